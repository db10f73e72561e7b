#pragma once

#include "language/common/literals.h"
#include "library/library.h"
#include "models/common/game_model.h"
#include "play/match.h"
#include "support/scratch_home.h"

namespace parlour::test {

/// The smallest game, for testing what all games share. The seats take turns to add 1 or 2, and who reaches 9 wins.
/// Its file is the start, the moves shown and the fields; a start with a plus sign is an imported form.
struct Counting {
    struct State {
        int count = 0;
        int seat = 0;
        bool operator==(const State&) const = default;
    };
    using Move = int;
    using Details = std::monostate;
    using Record = GameRecord<Counting>;
    static constexpr auto kGame = "counting";
    static constexpr int kGoal = 9;

    static Result<State, QString> apply(const State& state, Move move);
    static int seatToMove(const State& state) { return state.seat; }
    static std::optional<Winner> winner(const State& state);
    static State viewOf(const State& state, int /*seat*/) { return state; }
    static Record seenBy(const Record& record, int /*seat*/) { return record; }
    static QString code(Move move) { return QString::number(move); }
    static std::optional<Move> moveOf(const QString& code);
    static ReadResult<Record> read(const QString& text);
    static QString write(const Record& record);
    static QString caption(const Record& record) { return u"from %1"_s.arg(record.start().count); }
    static QString material(const Record& record, int /*seat*/) { return QString::number(record.start().count); }
};

/// At every level the computer adds 1.
class CountingGame : public GameModel {
public:
    explicit CountingGame(Library& library = test::library());

    Match<Counting>& match() { return m_match; }
    int count() const { return m_match.state().count; }
    void step(int amount = 1) { m_match.play(amount); }
    /// Without seats, one person plays both sides.
    void restart(const Seats& seats = {}) { m_match.start(Counting::Record({}, seats)); }
    void setPrompt(const Prompt& prompt) {
        m_play.shown = prompt;
        emit changed();
    }

    LoadResult load(const QString& text, const QString& path) override;
    QString levelName(const QString& level) const override { return level.toUpper(); }
    bool canHint() const override { return m_match.awaitsPerson(); }
    void requestHint() override { m_match.markAssisted(); }

private:
    struct Play : Activity {
        Prompt shown{"Count on", {}, Prompt::Sign::Question, Prompt::Tone::Playing, {}, QString()};

        QString kind() const override { return "game"; }
        Role role() const override { return Role::Play; }
        Prompt prompt() const override { return shown; }
    };

    Match<Counting> m_match;
    Play m_play;
};

} // namespace parlour::test
