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
    const QHash<QString, Schedule> schedules = schedulesOf(m_profile, kMistakeAttempts);
    QList<Entry> entries;
    for (const Memo& memo : m_profile.memos(kMistakeMemos).all()) {
        entries.append({memo.key, memo.value.toShort() - 1, schedules.value(memo.key)});
    }
    std::ranges::stable_sort(
        entries, {}, [](const Entry& entry) { return std::pair(entry.schedule.dueDay, entry.schedule.lastDay); });
    return entries;
}

int MistakeBook::dueAmong(const QList<Entry>& entries) const {
    return static_cast<int>(std::ranges::count_if(entries, [this](const Entry& entry) { return isDue(entry); }));
}

int MistakeBook::addAttempt(const QString& board, bool solved, bool helped) {
    m_profile.addAttempt(kMistakeAttempts, {board, solved, helped});
    return static_cast<int>(schedulesOf(m_profile, kMistakeAttempts).value(board).dueDay - dayOf(m_profile.now()));
}

} // namespace parlour::connect4
