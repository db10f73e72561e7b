#pragma once

#include "engine/connect4/coach/ruling.h"
#include "engine/connect4/repertoire/purpose.h"
#include "models/connect4/course/course_activity.h"

#include <set>

namespace parlour::connect4 {

/// "Beat Perfect": goes through a branch a line at a time, what is due before what is new. A line with something new is
/// shown first, with reasons and its plan drawn, and then asked for.
class Course : public CourseActivity {
    Q_OBJECT

public:
    /// With an empty state it goes on where the person last was.
    Course(Model& model, const QJsonObject& state);

    QString kind() const override { return kCourse; }
    QJsonObject state() const override;
    Prompt prompt() const override;
    Marks marks() const override;
    /// The plan in words, while it is drawn.
    QString aside() const override;
    bool awaitsMove() const override { return stage() == Stage::Asking; }
    void play(int column) override;
    bool playInstead(int column) override;
    bool canUndo() const override { return stage() == Stage::Astray; }
    void undo() override;
    bool takeHint() override;
    bool work() override;

private:
    enum class Stage { Unread, Asking, Replying, Judging, Astray, Done };

    Stage stage() const;
    /// Up to the person's move, if that has left the repertoire.
    RepertoireGame game() const { return gameAfter(m_moves.size() - (m_isAstray ? 1 : 0)); }
    /// Whether the entry's move or plan is there to be seen.
    bool isShown(std::optional<std::size_t> entry) const;
    void miss(std::optional<std::size_t> entry);
    void judge();
    void prepareWords();

    bool restore(const QJsonObject& state);
    bool returnToLastPlace();
    void rememberPlace() const;
    std::optional<Syllabus::Walk> nextWalk();
    void beginNextLine();
    void beginLine(bool showsNew);
    void repeatFromMemory() { beginLine(false); }
    void showAnswer();
    void askForLesson() { emit lessonOnPlansWanted(state()); }

    Prompt question() const;
    Prompt verdict() const;
    Prompt conclusion() const;

    Syllabus::Walk m_walk;
    bool m_isEverything = false; ///< It goes on from chapter to chapter by itself.
    bool m_showsNew = false;
    bool m_isAstray = false;
    std::optional<Ruling> m_ruling;
    bool m_isHinted = false; ///< For this move.

    // The entries of this line that were…
    std::set<std::size_t> m_revealed;
    std::set<std::size_t> m_missed;
    std::set<std::size_t> m_excused; ///< …answered with another winning move.

    PlanAdviser m_planWords;
    std::optional<Purpose> m_purpose;
    std::optional<Position> m_purposeFor;
};

} // namespace parlour::connect4
