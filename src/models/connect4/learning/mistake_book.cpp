#include "models/connect4/learning/mistake_book.h"

#include "formats/connect4/board_file.h"
#include "models/connect4/learning/own_games.h"
#include "records/connect4/record.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

// As they are stored.
constexpr auto kMistakeMemos = "connect4/mistakes";
constexpr auto kReadGameMemos = "connect4/games-read";
constexpr auto kMistakeAttempts = "connect4/mistake";

int daysAfter(int successesInARow) {
    constexpr std::array kDays{1, 3, 7, 16, 35, 80, 180};
    return kDays.at(std::min<std::size_t>(successesInARow, kDays.size() - 1));
}

struct Standing {
    int successesInARow = 0;
    QDate lastTried;
};

QHash<QString, Standing> standingsIn(const QList<Attempt>& attempts) {
    QHash<QString, Standing> standings;
    for (const Attempt& attempt : attempts) {
        Standing& standing = standings[attempt.item];
        standing = {attempt.solved && !attempt.helped ? standing.successesInARow + 1 : 0,
                    attempt.at.toLocalTime().date()};
    }
    return standings;
}

} // namespace

std::optional<MistakeBook::Unread> MistakeBook::nextUnread() const {
    constexpr int kLatestGames = 30;
    const Memos read = m_profile.memos(kReadGameMemos);
    for (const OwnGame& game : ownGames(m_profile, kLatestGames)) {
        if (read.get(game.id)) {
            continue;
        }
        if (const ReadResult<Record> record = Rules::read(m_profile.library().games().text(game.id))) {
            return Unread{game.id, lineTo(record->value, record->value.tree.lineEnd()), game.side};
        }
    }
    return std::nullopt;
}

void MistakeBook::enter(const Unread& game, const std::vector<int>& mistakes) {
    const std::vector<Position> positions = game.line.positions();
    const Memos book = m_profile.memos(kMistakeMemos);
    QList<Statement> change{m_profile.memos(kReadGameMemos).setting(game.id, {})};
    for (const int index : mistakes) {
        change << book.setting(writeBoard(positions[index]), QString::number(game.line.moves[index] + 1));
    }
    m_profile.library().database().write(change);
}

QList<MistakeBook::Entry> MistakeBook::entries() const {
    const QHash<QString, Standing> standings = standingsIn(m_profile.attempts(kMistakeAttempts));
    QList<Entry> entries;
    for (const Memo& memo : m_profile.memos(kMistakeMemos).all()) {
        const auto standing = standings.find(memo.key);
        entries.append({memo.key, memo.value.toShort() - 1,
                        standing == standings.end()
                            ? m_profile.now().toLocalTime().date()
                            : standing->lastTried.addDays(daysAfter(standing->successesInARow))});
    }
    std::ranges::stable_sort(entries, {}, &Entry::due);
    return entries;
}

int MistakeBook::addAttempt(const QString& board, bool solved, bool helped) {
    m_profile.addAttempt(kMistakeAttempts, {board, solved, helped});
    return daysAfter(standingsIn(m_profile.attempts(kMistakeAttempts)).value(board).successesInARow);
}

} // namespace parlour::connect4
