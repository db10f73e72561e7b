#include "models/mlstone/mulligan.h"

#include "engine/mlstone/hidden_cards.h"
#include "language/mlstone/card_text.h"
#include "models/mlstone/model.h"

#include <algorithm>

namespace parlour::mlstone {

Mulligan::Mulligan(Model& model)
    : Activity(model), m_choice{viewpointOf(model.anyMatch().header(), Side::Player).near} {}

bool Mulligan::isPossibleIn(const Record& record) {
    return record.moveCount() == 0 && record.start().hasDecks() && record.header.has(Participant::Kind::Person) &&
           !record.header.has(Participant::Kind::Remote);
}

Guidance Mulligan::guidance() const {
    return {tr("Your first hand"),
            tr("Click the cards that you would rather swap for others. Cheap ones make a good start."),
            Guidance::Mood::Playing,
            {m_choice.places.empty() ? Offer::KeepHand : Offer::SwapCards}};
}

void Mulligan::toggleCard(int place) {
    const bool isSwapped = std::erase(m_choice.places, place) == 0;
    if (isSwapped) {
        m_choice.places.push_back(place);
    }
    emit model().announced((isSwapped ? tr("%1 will be swapped.") : tr("%1 will be kept."))
                               .arg(CardText::name(at(model().shown().camps[m_choice.side].hand, place).name)));
    model().settle();
}

void Mulligan::take(Offer /*offer*/) {
    const Record& dealt = model().match().record();
    const Side side = m_choice.side;
    std::ranges::sort(m_choice.places);
    State start = mulligan(dealt.start(), side, m_choice.places, dealt.details.seed);
    // Without effects, a seed deals the computer the hand that it always did.
    if (!sharesScreen(dealt.header) && start.hasEffects()) {
        start = mulligan(start, other(side), cardsToGiveBack(start, other(side)), dealt.details.seed);
    }
    Record record(std::move(start), {}, dealt.details);
    record.header = dealt.header;
    const bool isAnothersTurn = sharesScreen(dealt.header) && side == Side::Player;
    m_choice = {isAnothersTurn ? Side::Ai : side};
    model().match().revise(std::move(record));
    if (!isAnothersTurn) {
        model().leaveActivity();
    }
}

} // namespace parlour::mlstone
