#include "models/connect4/last_choices.h"

#include "library/profile.h"
#include "records/connect4/record.h"

namespace parlour::connect4 {
namespace {

constexpr auto kNewGameMemo = "newGame";

} // namespace

LastChoices LastChoices::recall(const Profile& profile) {
    if (const ReadResult<Record> last =
            Rules::read(profile.memos(Rules::kGame).get(kNewGameMemo).value_or(QString()))) {
        Seats seats = last->value.header.seats;
        for (Participant& seat : seats) {
            // They may have changed their name since.
            const std::optional<Person> person = profile.library().people().find(seat);
            seat = person && seats[0] != seats[1] ? person->seated() : seat;
        }
        return {last->value.start(), seats};
    }
    return {Position(), {profile.person().seated(), computerAt(Level::Easy)}};
}

void LastChoices::remember(const Profile& profile) const {
    profile.memos(Rules::kGame).set(kNewGameMemo, Record(start, seats).text());
}

Participant LastChoices::opponent() const {
    const Participant& other = seats[otherSeat(ownSeat())];
    return other.isHuman() ? computerAt(Level::Easy) : other;
}

Seats LastChoices::seatsFor(const Profile& profile, const Position& position) const {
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
    chosen[seatOf(position.toMove())] = profile.person().seated();
    return chosen;
}

std::optional<Level> LastChoices::nextLevel(const Profile& profile, const GameHeader& header) {
    constexpr int kGames = 5;
    constexpr int kWins = 3;
    const std::optional<int> seat = header.solePerson();
    if (!seat || header.assisted || header.winner != winnerIn(*seat)) {
        return std::nullopt;
    }
    Library& library = profile.library();
    const std::optional<Level> level = levelOf(header.seats[otherSeat(*seat)]);
    const std::optional<Person> person = library.people().find(header.seats[*seat]);
    if (!level || level == kLevels.back() || !person ||
        library.results().latest(person->id, Rules::kGame, kGames, levelKey(*level)).won < kWins) {
        return std::nullopt;
    }
    return kLevels.at(static_cast<std::size_t>(*level) + 1);
}

} // namespace parlour::connect4
