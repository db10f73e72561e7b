#pragma once

#include "engine/mlstone/advice.h"
#include "language/mlstone/viewpoint.h"
#include "models/common/game_model.h"
#include "models/common/worker.h"
#include "models/mlstone/activities/table_activity.h"
#include "models/mlstone/autoplay.h"

namespace parlour::mlstone {

class Mulligan;

/// The kept match, what is being done with it or in its place, the step that the table shows, and the hint.
class Model : public GameModel {
    Q_OBJECT

public:
    enum class Phase { PlayersTurn, Waiting, CatchingUp, LookingBack, Held, Over };

    explicit Model(Library& library);
    ~Model() override;

    LoadResult load(const QString& text, const QString& path) override;
    QString levelName(const QString& level) const override;
    QString stateInWords() const override;
    bool canUndo() const override { return match().canUndo() && !activity().holdsPlay(); }
    bool canRedo() const override { return match().canRedo() && !activity().holdsPlay(); }
    void undo() override;
    void redo() override;
    bool canHint() const override {
        return phase() == Phase::PlayersTurn && match().allowsHelp() && !isCovered() &&
               activity().pointedTurn().empty();
    }
    void requestHint() override;

    /// The match on the table: the kept one, unless something is practised.
    const DuelMatch& match() const { return *m_onTable; }
    DuelMatch& match() { return *m_onTable; }
    const DuelMatch& keptMatch() const { return m_match; }
    bool isPractising() const { return m_onTable != &m_match; }
    const Playback& playback() const { return m_playback; }
    TableActivity& activity() const { return *uppermost<TableActivity>(); }
    Mulligan* mulligan() const;
    Autoplay& autoplay() { return m_autoplay; }
    Phase phase() const;
    Viewpoint viewpoint() const;
    /// Empty unless the computer plays one.
    static QString bossNameIn(const Record& record);
    const State& shown() const { return m_playback.stateAt(m_playback.shownStep()); }
    /// How a step came about, in a sentence or a few.
    QString story(int step) const;
    /// Whether the side to move has anything left that ending the turn would waste.
    bool hasUsefulAction() const;

    void start(Record record);
    /// The same for a game that is newly dealt, in which people may first swap cards.
    void deal(Record record);
    bool canReview() const;
    /// Whether anything has happened in the kept game. A newcomer has one that they never asked for.
    bool hasBegunGame() const { return m_match.cursor() > 0 || m_match.canRedo() || leader() != nullptr; }
    /// Returns to the game, or else to the choice of one.
    void leaveGuide();

    /// Makes the action of the person whose turn it is, or emits refused().
    void act(const Action& action);
    /// Says why something cannot be done.
    void refuse(const QString& reason);
    /// The start of the game, for the editor. Cards that must stay hidden are dealt anew.
    State dealToEdit() const;

    void lookBackAt(int step) { m_playback.lookAt(step); }
    /// Ends catching up or looking back.
    void showPresent();

    /// Whether the table must be hidden until the next of two people is ready.
    bool isCovered() const;
    void uncover();

    /// What is left of the hint: following its first action keeps the rest.
    const std::optional<Advice>& hint() const { return m_hint; }
    /// The action that an arrow on the table points out.
    std::optional<Action> pointedAction() const;
    /// The activity's pointed turn in words, numbered.
    QStringList pointedSteps() const;
    bool isSeekingHint() const { return m_search.isBusy() && !m_hint; }
    /// Makes its next step.
    void playHint();
    void dismissHint();

signals:
    void refused(const QString& reason);
    void welcomeWanted();

protected:
    void refresh() override;
    void matchEnded() override { m_owesResultSound = true; }

private:
    std::unique_ptr<Seat<Duel>> seatFor(const Participant& player) const;
    QString heroName(Side side) const;
    void changeTable();
    void settle();
    void followHint(const Action& action);
    void dropHint();

    DuelMatch m_match;
    DuelMatch* m_onTable = &m_match;
    bool m_hasOtherTable = true;    ///< another game or activity has come since the last refresh()
    bool m_owesResultSound = false; ///< until the table has shown the last blow
    QString m_nameElsewhere;        ///< under which a friend elsewhere knows the person here
    Playback m_playback{m_match};
    PlainPlay m_plainPlay{*this};
    std::optional<Side> m_uncoveredFor;
    std::optional<Advice> m_hint;
    Autoplay m_autoplay{*this};
    Worker m_search;
};

} // namespace parlour::mlstone
