#include "models/mlstone/activities/mulligan.h"

#include "engine/mlstone/hidden_cards.h"
#include "language/mlstone/card_text.h"
#include "models/mlstone/model.h"

#include <algorithm>

namespace parlour::mlstone {

Way Mulligan::way(Model& model) {
    return {kKind, [&model](const QJsonObject& state) -> std::unique_ptr<Activity> {
                const Record& record = model.keptMatch().record();
                if (record.moveCount() > 0 || !record.start().hasDecks() ||
                    !record.header.has(Participant::Kind::Person) || record.header.has(Participant::Kind::Remote)) {
                    return nullptr;
                }
                return std::make_unique<Mulligan>(model,
                                                  viewpointOf(record.header, sideIn(state["seat"].toInt())).near);
            }};
}

Prompt Mulligan::prompt() const {
    return {tr("Your first hand"),
            tr("Click the cards that you would rather swap for others. Cheap ones make a good start."),
            Prompt::signOf(seatOf(m_side)),
            Prompt::Tone::Playing,
            {offer("actionKeepHand", m_places.empty() ? tr("Keep This Hand") : tr("Swap These"), &Mulligan::finish)}};
}

bool Mulligan::swaps(int place) const {
    return std::ranges::count(m_places, place) > 0;
}

void Mulligan::toggleCard(int place) {
    const bool isSwapped = std::erase(m_places, place) == 0;
    if (isSwapped) {
        m_places.push_back(place);
    }
    emit announced((isSwapped ? tr("%1 will be swapped.") : tr("%1 will be kept."))
                       .arg(CardText::name(at(model().shown().camps[m_side].hand, place).name)));
    emit changed();
}

void Mulligan::finish() {
    const Record& dealt = model().match().record();
    const Side side = m_side;
    std::ranges::sort(m_places);
    State start = mulligan(dealt.start(), side, m_places, dealt.details.seed);
    // Without effects, a seed deals the computer the hand that it always did.
    if (!sharesScreen(dealt.header) && start.hasEffects()) {
        start = mulligan(start, other(side), cardsToGiveBack(start, other(side)), dealt.details.seed);
    }
    Record record(std::move(start), {}, dealt.details);
    record.header = dealt.header;
    const bool isAnothersTurn = sharesScreen(dealt.header) && side == Side::Player;
    m_side = isAnothersTurn ? Side::Ai : side;
    m_places.clear();
    model().match().revise(std::move(record));
    if (!isAnothersTurn) {
        emit left();
    }
}

} // namespace parlour::mlstone
