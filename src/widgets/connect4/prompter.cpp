#include "widgets/connect4/prompter.h"

#include "widgets/common/look/icons.h"
#include "widgets/connect4/board/pieces.h"

#include <QAction>

namespace parlour::connect4 {
namespace {

QIcon iconOf(Prompt::Sign sign) {
    switch (sign) {
    case Prompt::Sign::Red:
        return discIcon(Player::One);
    case Prompt::Sign::Yellow:
        return discIcon(Player::Two);
    case Prompt::Sign::Right:
        return themedIcon("check", &Theme::good);
    case Prompt::Sign::Wrong:
        return themedIcon("close", &Theme::bad);
    case Prompt::Sign::Trophy:
        return themedIcon("trophy", &Theme::good);
    case Prompt::Sign::Tie:
        return themedIcon("equal", &Theme::accent);
    case Prompt::Sign::Puzzle:
        return themedIcon("puzzle");
    case Prompt::Sign::Edit:
        return themedIcon("edit", &Theme::accent);
    case Prompt::Sign::Hint:
        break;
    }
    return themedIcon("hint", &Theme::accent);
}

} // namespace

Status Prompter::statusOf(const Prompt& prompt) {
    constexpr std::array kTones{Status::Tone::Playing, Status::Tone::Won, Status::Tone::Lost, Status::Tone::Tied};
    Status status{prompt.headline, prompt.detail, iconOf(prompt.sign),
                  kTones.at(static_cast<std::size_t>(prompt.tone))};
    m_effects.clear();
    for (const Offer& offer : prompt.offers) {
        status.actions << (offer.effect ? actionFor(offer) : m_window.findChild<QAction*>(offer.name));
    }
    return status;
}

QAction* Prompter::actionFor(const Offer& offer) {
    QAction*& action = m_actions[offer.name];
    if (action == nullptr) {
        action = new QAction(&m_window);
        action->setObjectName(offer.name);
        QObject::connect(action, &QAction::triggered, &m_window, [this, name = offer.name] {
            // A copy, since the effect brings the next prompt.
            if (const std::function<void()> effect = m_effects.value(name)) {
                effect();
            }
        });
    }
    m_effects[offer.name] = offer.effect;
    action->setIconText(offer.text);
    action->setEnabled(offer.enabled);
    return action;
}

} // namespace parlour::connect4
