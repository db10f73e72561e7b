#include "language/mlstone/turn_summary.h"

#include "engine/mlstone/achievement.h"
#include "language/common/literals.h"
#include "language/mlstone/card_text.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr int kMostSentences = 3;
constexpr int kMostNames = 3;

QString listed(const std::vector<std::string>& names) {
    QStringList items;
    for (const std::string& name : names) {
        const auto copies = std::ranges::count(names, name);
        items << (copies > 1 ? u"%1 × %2"_s.arg(QString::number(copies), CardText::name(name)) : CardText::name(name));
    }
    items.removeDuplicates();
    return items.size() > kMostNames ? TurnSummary::tr("%1 creatures").arg(names.size()) : items.join(u", ");
}

} // namespace

QString TurnSummary::of(const State& state, const Turn& turn) {
    const Achievement done = achievementOf(state, turn);
    if (done.wins) {
        return tr("It wins the game.");
    }
    QStringList sentences;
    const auto say = [&](bool applies, const QString& sentence) {
        if (applies && sentences.size() < kMostSentences) {
            sentences << sentence;
        }
    };
    say(done.avertsDefeat, tr("It stops an attack that would end the game."));
    say(!done.killed.empty(), done.lost.empty()
                                  ? tr("It removes %1.").arg(listed(done.killed))
                                  : tr("It trades %1 for %2.").arg(listed(done.lost), listed(done.killed)));
    say(done.damageToHero > 0, tr("It deals %1 damage to the enemy hero.").arg(done.damageToHero));
    say(!done.arrived.empty(), tr("It brings out %1.").arg(listed(done.arrived)));
    say(done.attackAdded > 0, tr("It adds %1 to your creatures’ attack.").arg(done.attackAdded));
    say(done.healthAdded > 0, tr("It adds %1 to your creatures’ health.").arg(done.healthAdded));
    say(done.attackRemoved > 0, tr("It takes %1 attack from the enemy.").arg(done.attackRemoved));
    say(done.healthGained > 0, tr("It heals your hero by %1.").arg(done.healthGained));
    say(done.cardsDrawn > 0 && !done.isUnfinished, tr("It draws more cards."));
    if (done.isUnfinished) {
        sentences << tr("The rest depends on the card that it draws.");
    }
    return sentences.isEmpty() ? tr("It waits: nothing that can be done now gains anything.") : sentences.join(u' ');
}

} // namespace parlour::mlstone
