#include "models/connect4/learning/own_games.h"

#include "records/connect4/record.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

constexpr int kOpeningDiscs = 12;

} // namespace

std::optional<Player> ownSide(const Profile& profile, const Seats& seats) {
    const Participant own = profile.person().seated();
    if ((seats[0] == own) == (seats[1] == own)) {
        return std::nullopt;
    }
    return seats[0] == own ? Player::One : Player::Two;
}

QList<OwnGame> ownGames(const Profile& profile, int latest) {
    Library& library = profile.library();
    const Person person = profile.person();
    QList<OwnGame> games;
    for (const GameSummary& game : library.games().list({.game = Rules::kGame, .person = person.id}, latest)) {
        const GameHeader& header = game.header;
        if (!header.winner || header.seats[0] == header.seats[1]) {
            continue;
        }
        const int seat = header.seats[0] == person.seated() ? 0 : 1;
        const GameEnd decided = header.winner == winnerIn(seat) ? GameEnd::Won : GameEnd::Lost;
        games.append({header.id, game.caption, seat == 0 ? Player::One : Player::Two,
                      header.winner == Winner::Nobody ? GameEnd::Tied : decided, game.moves});
    }
    return games;
}

void OwnOpenings::read(const Profile& profile) {
    constexpr int kLatestGames = 500;
    m_scores.clear();
    for (const OwnGame& game : ownGames(profile, kLatestGames)) {
        // The caption is nothing but the moves for a game from the standard start.
        if (!std::ranges::all_of(game.caption, [](QChar character) { return character.isDigit(); })) {
            continue;
        }
        Position position;
        for (const QChar digit : game.caption.left(kOpeningDiscs)) {
            const int column = digit.digitValue() - 1;
            if (!position.canPlay(column)) {
                break;
            }
            if (position.toMove() == game.side) {
                m_scores[{position.key(), column}].add(game.end);
            }
            position = position.played(column);
        }
    }
}

QString OwnOpenings::textOf(const Score& score) {
    const QString won = tr("Won\n%1 of %2", "two very short lines").arg(score.won).arg(score.played());
    return score.tied == 0 ? won : won + u'\n' + tr("tied %1").arg(score.tied);
}

void OwnOpenings::mark(Marks& marks, const Profile& profile, const Position& position, const GameHeader& game) {
    if (position.size() != Size{} || position.discCount() >= kOpeningDiscs) {
        return;
    }
    // The person's finished games change when this one ends or is replaced, or another person sits down.
    const std::tuple occasion(game.id, game.winner.has_value(), profile.id());
    if (std::exchange(m_occasion, occasion) != occasion) {
        read(profile);
    }
    for (const int column : position.legalMoves()) {
        if (const auto score = m_scores.find({position.key(), column}); score != m_scores.end()) {
            marks.notes.push_back({{column, position.height() - 1}, textOf(score->second)});
        }
    }
}

} // namespace parlour::connect4
