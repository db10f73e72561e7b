#include "language/mlstone/wording.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/mlstone/window.h"

// The pages of the Help menu.

namespace parlour::mlstone {

QString Window::rules() const {
    return plainSection(
               tr("The duel"),
               {tr("Bring the other hero’s health down to 0 before it does the same to you. In each turn you have as "
                   "much energy as the turn’s number, and pay for cards from it. A card’s cost is at its top left."),
                tr("A creature has attack (bottom left) and health (bottom right). From the turn after it is played, "
                   "it may attack once a turn. Two creatures that fight each lose the other’s attack in health. A hero "
                   "does not hit back."),
                tr("A spell on an enemy deals its damage there, and heals your hero by its healing. A spell without "
                   "damage may heal one of your creatures instead. Health has no upper limit."),
                tr("The game is a tie once neither side has the cards to win.")}) +
           plainSection(
               tr("Decks"),
               {tr("With decks, you draw a card at the start of each turn, and neither side sees the other’s hand. "
                   "Drawing from an empty deck costs 1 health, then 2, and so on."),
                tr("Whoever moves second starts with more cards, and more health or a creature. Before the first turn "
                   "you may swap "
                   "cards of your hand for others."),
                Wording::abilityRule(&Abilities::taunt), Wording::abilityRule(&Abilities::charge),
                Wording::abilityRule(&Abilities::shield),
                tr("Many cards have effects, which are written on them. Point at a card, or hold a finger on it, to "
                   "see it large. Click your deck to see what is left in it."),
                tr("Three dots on a card mean that it has more text than fits, and “zZ” that the creature cannot "
                   "attack now.")}) +
           plainSection(tr("Heroes"),
                        {tr("A hero’s power lies beside its face. It costs energy like a card, and can be used once in "
                            "each turn."),
                         tr("Treasures and a boss’s rule lie beside the hand, and hold for the whole game.")}) +
           plainSection(tr("Typed commands"),
                        {tr("View ▸ Type a Command opens a line that takes these commands, in English. The heroes are "
                            "called %1 and %2, "
                            "and %3 is the second target of that name.")
                             .arg(R"("Player")", R"("AI")", R"("name"#2)"),
                         R"(Play "card" · Play "card" on "target" · Attack "target" with "creature")",
                         R"(End · Hint · Undo · Save "file" · Help · Quit)"});
}

QList<KeyHelp> Window::gameKeys() const {
    return {{tr("Arrow keys"), tr("Move between cards, creatures and targets")},
            {tr("Enter or Space"), tr("Choose a card, a creature or a target")},
            {tr("Esc"), tr("Cancel, close the hint, or skip the computer’s turn")},
            {"P", tr("Use your hero’s power")},
            {"A", tr("Attack the enemy hero with every ready creature")},
            {"E, " + QKeySequence(Qt::CTRL | Qt::Key_E).toString(QKeySequence::NativeText), tr("End the turn")}};
}

} // namespace parlour::mlstone
