#include "models/connect4/last_choices.h"

#include "library/library.h"
#include "records/connect4/record.h"

namespace parlour::connect4 {
namespace {

constexpr auto kNewGameMemo = "newGame";

Memos ownMemos() {
    return Library::shared().memos(Rules::kGame, Library::shared().people().current().id);
}

} // namespace

LastChoices LastChoices::recall() {
    if (const ReadResult<Record> last = Rules::read(ownMemos().get(kNewGameMemo).value_or(QString()))) {
        Seats seats = last->value.header.seats;
        for (Participant& seat : seats) {
            // They may have changed their name since.
            const std::optional<Person> person = Library::shared().people().find(seat);
            seat = person ? person->seated() : seat;
        }
        return {last->value.start(), seats};
    }
    return {Position(), {Library::shared().people().current().seated(), computerAt(Level::Easy)}};
}

void LastChoices::remember() const {
    ownMemos().set(kNewGameMemo, Record(start, seats).text());
}

Seats LastChoices::seatsFor(const Position& position) const {
    // Nobody here won or lost a game that was over when it came.
    if (position.isOver()) {
        return {};
    }
    if (seats[0].isPerson() && seats[1].isPerson()) {
        return seats;
    }
    // A program runs only where it was chosen.
    const Level level = levelOf(seats[1]).value_or(levelOf(seats[0]).value_or(Level::Easy));
    Seats chosen{computerAt(level), computerAt(level)};
    chosen[seatOf(position.toMove())] = Library::shared().people().current().seated();
    return chosen;
}

std::optional<Level> LastChoices::nextLevel(const GameHeader& header) {
    constexpr int kGames = 5;
    constexpr int kWins = 3;
    const std::optional<int> seat = header.solePerson();
    if (!seat || header.assisted || header.winner != winnerIn(*seat)) {
        return std::nullopt;
    }
    Library& library = Library::shared();
    const std::optional<Level> level = levelOf(header.seats[otherSeat(*seat)]);
    const std::optional<Person> person = library.people().find(header.seats[*seat]);
    if (!level || level == kLevels.back() || !person ||
        library.results().latest(person->id, Rules::kGame, kGames, levelKey(*level)).won < kWins) {
        return std::nullopt;
    }
    return kLevels.at(static_cast<std::size_t>(*level) + 1);
}

} // namespace parlour::connect4
