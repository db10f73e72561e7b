#include "widgets/mlstone/cards/hero_pictures.h"

#include "engine/mlstone/heroes.h"
#include "widgets/mlstone/cards/card_pictures.h"

namespace parlour::mlstone {

QString faceFile(const std::string& name) {
    if (heroNamed(name) == nullptr && bossNamed(name) == nullptr) {
        return {};
    }
    return ":/faces/" + QString::fromStdString(name).toLower().replace(u' ', u'-') + ".svg";
}

QString ruleFile(const std::string& name) {
    for (const HeroDesign& design : builtInHeroes()) {
        if (design.hero.power && design.hero.power->name == name) {
            return faceFile(design.hero.name);
        }
    }
    for (const Boss& boss : bosses()) {
        if (boss.hero.rules.front().name == name) {
            return faceFile(boss.hero.name);
        }
    }
    const Treasure* treasure = treasureNamed(name);
    return treasure != nullptr ? pictureFile(treasure->picture) : QString();
}

} // namespace parlour::mlstone
