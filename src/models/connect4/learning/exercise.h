#pragma once

#include "engine/connect4/coach/ruling.h"
#include "models/connect4/learning/mistake_book.h"
#include "models/connect4/model.h"

namespace parlour::connect4 {

/// What puzzles, lessons and the drill share: a position is posed, the solver rules on each of the person's moves, and
/// a wrong one is shown why it fails.
class Exercise : public BoardActivity {
    Q_OBJECT

public:
    Line line() const override { return m_line; }
    Prompt prompt() const override;
    Marks marks() const override;
    bool awaitsMove() const override { return m_stage == Stage::Asking; }
    void play(int column) override;
    bool canUndo() const override;
    void undo() override;
    bool takeHint() override;
    std::optional<Line> lineToStudy() const override;
    bool work() override;

protected:
    enum class Stage { Preparing, Asking, Judging, Right, Wrong };

    explicit Exercise(Model& model) : m_searcher(model.searcher()), m_profile(model.profile()) {}

    const Profile& profile() const { return m_profile; }

    /// Starts or keeps the search for something to pose, and tells whether it has one.
    virtual bool prepare() { return false; }
    virtual Prompt whilePreparing() const { return {}; }
    virtual Prompt question() const = 0;
    virtual Prompt praise() const = 0;
    /// The buttons that go on to another task, after a wrong move too.
    virtual std::vector<Offer> onward() const { return {}; }
    virtual QString reproach() const { return tr("Not that one"); }
    /// Called when it first ends, rightly or wrongly. Later tries do not count.
    virtual void record(bool /*right*/) {}
    /// Under which a first wrong move goes into My Mistakes, if it does.
    virtual std::optional<MistakeBook::Source> source() const { return MistakeBook::Source::Course; }
    /// Called whenever it ends rightly.
    virtual void solved() {}

    /// The person is to move at the end of `given`.
    void pose(const Line& given, const Demand& demand);
    void startOver();
    /// The board and how far it has come, for state().
    QJsonObject progress() const;
    /// Goes on from progress(), in which `given` moves came before the person's first. False if it is unusable.
    bool restore(const QJsonObject& progress, const Demand& demand, int given = 0);

    Stage stage() const { return m_stage; }
    bool wasHelped() const { return m_helped; }
    /// The person's moves so far.
    int movesMade() const { return (static_cast<int>(m_line.moves.size()) - m_given + 1) / 2; }
    Player person() const { return m_line.positions()[m_given].toMove(); }
    /// Of the person's last move that was judged.
    Worth lastWorth() const { return m_ruling.worth; }

    /// Runs `work`, which gives a Result, on the search thread, and passes its value to `done`.
    template <class Work, class Done>
    void search(const Position& position, int detail, const Work& work, const Done& done) {
        m_searcher.run({Task::Kind::Activity, position, detail}, work, [this, done](const auto& result) {
            if (result) {
                done(*result);
                emit changed();
            } else {
                emit m_searcher.outOfMemory();
                emit left();
            }
        });
    }

private:
    void judge();
    void conclude(bool right);
    void noteMistake() const;
    void showAnswer();
    QString whyWrong() const;

    Searcher& m_searcher;
    const Profile& m_profile;
    Stage m_stage = Stage::Preparing;
    Line m_line;
    int m_given = 0;
    Demand m_demand;
    Ruling m_ruling;
    bool m_helped = false;
    bool m_recorded = false;
};

} // namespace parlour::connect4
