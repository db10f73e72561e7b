#pragma once

#include "models/connect4/course/course_progress.h"
#include "models/connect4/model.h"

namespace parlour::connect4 {

/// What the course and its exam share: a game from the empty board with the person as Red, within one branch.
class CourseActivity : public BoardActivity {
    Q_OBJECT

public:
    static constexpr auto kCourse = "course";
    static constexpr auto kExam = "exam";

    /// The state with which either begins afresh in this branch. With no moves, that is the whole repertoire.
    static QJsonObject stateFor(const Moves& branch);
    /// Yellow's move against a plan. The hardest alone would give the same game every time, which can be recited.
    static int variedReply(const Plan& plan, const Position& position, Random& random);

    Line line() const override { return {Position(), m_moves}; }
    const Moves& branch() const { return m_branch; }
    const CourseProgress& progress() const { return m_progress; }

signals:
    void winThrownAway(const parlour::connect4::Position& position, int column);
    void lessonOnPlansWanted(const QJsonObject& stateToReturnTo);

protected:
    /// A branch in `state` that the repertoire lacks is taken for the whole.
    CourseActivity(Model& model, const QJsonObject& state);

    /// Nothing unless they can be played.
    static std::optional<Moves> movesIn(const QJsonValue& value);
    /// After the first `count` moves, which keep to the repertoire.
    RepertoireGame gameAfter(std::size_t count) const;
    /// The entry that the next move of this game belongs to: its plan's, or its position's.
    static std::optional<std::size_t> entryOf(const RepertoireGame& game);
    /// Plays Red's move. If that is the mirror image of the one in `route`, the route is mirrored too.
    void playRed(int column, Moves& route);
    /// Yellow's reply in a game that keeps to the repertoire: along `route`, and then wherever the need is greatest.
    void reply(const Moves& route);
    Offer offerWay(const QString& name, const QString& text, const QString& kind, const Moves& branch) const;
    Prompt waiting() const;

    /// Runs `work`, which gives a Result, on the search thread, and passes its value to `done`.
    template <class Work, class Done>
    void search(const Work& work, const Done& done) {
        m_model.searcher().run({Task::Kind::Activity, line().end()}, work, [this, done](const auto& result) {
            if (result) {
                done(*result);
                emit changed();
            } else {
                emit m_model.searcher().outOfMemory();
                emit left();
            }
        });
    }

    Model& m_model;
    CourseProgress m_progress;
    Moves m_branch;
    Moves m_moves;
};

} // namespace parlour::connect4
