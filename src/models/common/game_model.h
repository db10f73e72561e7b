#pragma once

#include "formats/common/parsed.h"
#include "formats/common/text_file.h"
#include "models/common/activity.h"
#include "models/common/sound.h"
#include "play/match_base.h"

#include <variant>

namespace parlour {

class Library;
class Profile;

/// What there is to say about a game that was loaded.
using Loaded = Parsed<std::monostate>;
using LoadResult = Result<Loaded, Problem>;

/// Wraps a game's match and its activities with what the shared window and saving need to know.
class GameModel : public QObject {
    Q_OBJECT

public:
    ~GameModel() override;

    MatchBase& anyMatch() const { return *m_match; }
    /// It follows whoever is given a seat.
    Profile& profile() const { return *m_profile; }
    /// Undoes a choice of person that led to no game or visit of theirs.
    void followSeats();
    /// Names the game in stored files: "connect4", "hangman" or "mlstone".
    QString gameId() const { return m_match->anyRecord().game(); }
    bool isAssisted() const { return m_match->header().assisted; }
    /// "Kim", "You" or "Computer (Easy)".
    QString seatName(int seat) const;
    /// The words for a level of the computer's.
    virtual QString levelName(const QString& level) const = 0;
    /// All that the window shows of the game, for someone who cannot see it. The prompt is said before it.
    virtual QString stateInWords() const { return {}; }
    virtual qint64 maxFileBytes() const { return kMebibyte; }

    /// The uppermost one.
    Activity& anyActivity() const { return *uppermost<Activity>(); }
    /// The uppermost one of this class, or null.
    template <class Wanted>
    Wanted* uppermost() const {
        for (Activity* activity : {m_visitor, m_leader, m_play}) {
            if (auto* found = dynamic_cast<Wanted*>(activity)) {
                return found;
            }
        }
        return nullptr;
    }
    Activity& plainPlay() const { return *m_play; }
    Activity* leader() const { return m_leader; }
    bool showsGame() const { return m_visitor == nullptr; }
    /// It takes the place of the one in its role, and a leader ends the visitor too. Null does nothing.
    void begin(std::unique_ptr<Activity> activity);
    void returnToGame() { end(m_visitor); }
    void addWay(Way way) { m_ways.push_back(std::move(way)); }
    const std::vector<Way>& ways() const { return m_ways; }
    bool beginWay(const QString& kind, const QJsonObject& state = {});
    /// The uppermost activity's, with whatever the game lays over it.
    virtual Prompt prompt() const { return anyActivity().prompt(); }
    /// Menus, keys and typed commands all ask this. Empty if the command can be had.
    QString whyNot(Activity::Command command) const;

    /// The game as its file holds it. An unchanged game gives the same text.
    QString saveText() const { return m_match->anyRecord().text(); }
    /// Replaces the game with the one in `text`; after a failure nothing has changed. `path` may be empty.
    virtual LoadResult load(const QString& text, const QString& path) = 0;

    /// What resuming needs beyond saveText(). It is restored after that text was loaded.
    QJsonObject resumeState() const;
    void restoreResumeState(const QJsonObject& state);
    /// Whether that state comes back with something else in front of the game.
    static bool resumesVisitor(const QJsonObject& state);

    virtual bool canUndo() const { return m_match->canUndo(); }
    virtual bool canRedo() const { return m_match->canRedo(); }
    virtual bool canHint() const = 0;
    virtual void undo() { m_match->undo(); }
    virtual void redo() { m_match->redo(); }
    virtual void requestHint() = 0;

signals:
    /// After every change to the game, the prompt or what can be done.
    void changed();
    /// The game is a new one, so it no longer belongs to a file.
    void replaced();
    /// An activity has begun or ended. changed() follows.
    void activitySwitched();
    /// A plain sentence for the window's notice bar.
    void notice(const QString& message);
    /// An event in words, for a screen reader. Like sounded(), it is not sent on loading or looking back.
    /// Prompts are left to the banner.
    void announced(const QString& words);
    void sounded(parlour::Sound sound);

protected:
    explicit GameModel(Library& library);

    /// The constructor calls this with two of the model's members.
    void attach(MatchBase& match, Activity& play);
    /// For a destructor, if activities use members of the model until they are gone.
    void deleteActivities();
    /// The match or an activity has changed. An override brings its own state up to date, and then emits changed().
    virtual void refresh() { emit changed(); }
    /// A game that shows its last moves later overrides this, and calls soundResult() then.
    virtual void matchEnded() { soundResult(); }
    void soundResult();

    virtual QJsonObject resumeExtras() const { return {}; }
    virtual void restoreResumeExtras(const QJsonObject& /*extras*/) {}

private:
    void listenTo(Activity& activity);
    void seat(std::unique_ptr<Activity> activity);
    void drop(Activity*& place);
    void end(Activity* activity);
    void followMatch();
    void findLeader();

    std::unique_ptr<Profile> m_profile;
    MatchBase* m_match = nullptr;
    Activity* m_play = nullptr;
    // Children.
    Activity* m_leader = nullptr;
    Activity* m_visitor = nullptr;
    std::vector<Way> m_ways;
    bool m_isNewGame = false;
    Seats m_seats;
};

} // namespace parlour
