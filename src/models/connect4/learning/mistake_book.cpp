#include "models/connect4/learning/mistake_book.h"

#include "formats/connect4/board_file.h"
#include "models/connect4/learning/own_games.h"
#include "records/connect4/record.h"

#include <algorithm>
#include <array>

namespace parlour::connect4 {
namespace {

// As they are stored.
constexpr auto kMistakeMemos = "connect4/mistakes";
constexpr auto kReadGameMemos = "connect4/games-read";
constexpr auto kMistakeAttempts = "connect4/mistake";
constexpr std::array kSourceKeys{"game", "puzzle", "lesson", "course"};

} // namespace

Statement MistakeBook::setting(const Mistake& mistake) const {
    const QString value = QString("%1 %2 %3")
                              .arg(mistake.played + 1)
                              .arg(kSourceKeys.at(static_cast<std::size_t>(mistake.source)))
                              .arg(mistake.winIn);
    return m_profile.memos(kMistakeMemos).setting(writeBoard(mistake.position), value);
}

void MistakeBook::bringBack(const QList<Mistake>& mistakes) {
    const QHash<QString, Schedule> schedules = schedulesOf(m_profile, kMistakeAttempts);
    for (const Mistake& mistake : mistakes) {
        if (const QString board = writeBoard(mistake.position); !schedules.value(board).isDue(dayOf(m_profile.now()))) {
            m_profile.addAttempt(kMistakeAttempts, {board, false});
        }
    }
}

void MistakeBook::add(const Mistake& mistake) {
    m_profile.library().database().write(QList{setting(mistake)});
    bringBack({mistake});
}

std::optional<MistakeBook::Game> MistakeBook::nextUnread() const {
    constexpr int kLatestGames = 30;
    const Memos read = m_profile.memos(kReadGameMemos);
    for (const OwnGame& game : ownGames(m_profile, kLatestGames)) {
        const int moves = read.getObject(game.id)["moves"].toInt(-1);
        if (moves >= game.moves) {
            continue;
        }
        if (const ReadResult<Record> record = Rules::read(m_profile.library().games().text(game.id))) {
            const Line line = lineTo(record->value, record->value.tree.lineEnd());
            if (moves < std::ssize(line.moves)) {
                return Game{game.id, line, game.side, record->value.header.played};
            }
        }
    }
    return std::nullopt;
}

void MistakeBook::enter(const Game& game, const GameReview& review) {
    const std::vector<Position> positions = game.line.positions();
    const Memos read = m_profile.memos(kReadGameMemos);
    // Looking at a game again is not making its mistakes again.
    const std::optional<QString> before = read.get(game.id);
    const int known = before ? storedObject(*before)["moves"].toInt(Size::kMaxSide * Size::kMaxSide) : 0;
    const Accuracy accuracy = accuracyOf(review, game.line.start.toMove(), game.side);
    QList<Statement> change{read.setting(game.id, storedText({{"moves", static_cast<int>(review.size())},
                                                              {"judged", accuracy.moves()},
                                                              {"errors", accuracy.errors},
                                                              {"played", game.played.toUTC().toString(Qt::ISODate)}}))};
    QList<Mistake> fresh;
    for (int index = 0; index < std::ssize(review); ++index) {
        const std::optional<MoveReview>& move = review[index];
        if (positions[index].toMove() == game.side && move && move->exact && move->isError()) {
            const Mistake mistake{positions[index], game.line.moves[index]};
            change << setting(mistake);
            if (index >= known) {
                fresh << mistake;
            }
        }
    }
    m_profile.library().database().write(change);
    bringBack(fresh);
}

QList<std::pair<QDateTime, int>> MistakeBook::accuracies(Library& library, PersonId person) {
    constexpr int kFewestMoves = 3;
    QList<std::pair<QDateTime, int>> games;
    for (const Memo& memo : library.memos(kReadGameMemos, person).all()) {
        const QJsonObject game = storedObject(memo.value);
        if (const int judged = game["judged"].toInt(); judged >= kFewestMoves) {
            const int errors = std::clamp(game["errors"].toInt(), 0, judged);
            games.prepend({QDateTime::fromString(game["played"].toString(), Qt::ISODate),
                           static_cast<int>(100LL * (judged - errors) / judged)});
        }
    }
    std::ranges::stable_sort(games, {}, &std::pair<QDateTime, int>::first);
    return games;
}

QList<MistakeBook::Entry> MistakeBook::entries() const {
    const QHash<QString, Schedule> schedules = schedulesOf(m_profile, kMistakeAttempts);
    QList<Entry> entries;
    for (const Memo& memo : m_profile.memos(kMistakeMemos).all()) {
        const QStringList words = memo.value.split(u' ');
        const auto* key = std::ranges::find_if(kSourceKeys, [&](const char* each) { return words.value(1) == each; });
        const auto source = static_cast<Source>(key == kSourceKeys.end() ? 0 : key - kSourceKeys.begin());
        entries.append({memo.key, words[0].toShort() - 1, source, words.value(2).toShort(), schedules.value(memo.key)});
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
