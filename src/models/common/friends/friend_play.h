#pragma once

#include "models/common/game_model.h"
#include "network/meeting.h"

namespace parlour {

/// Games with a friend elsewhere. It lays the meeting's words and offers over those of plain play, and ends when the
/// meeting does or another game comes. Over a game that was left unfinished it stays, to say so.
class FriendPlay : public Activity {
    Q_OBJECT

public:
    /// What a game's window adds.
    struct Hooks {
        Terms terms;
        /// Asks what the person brings for a seat, such as a word. Nothing if they cancel.
        std::function<std::optional<QString>(int seat)> bring;
        std::function<bool(const QString& question)> confirm;
        std::function<void(const QString& text)> copy;
        std::function<void(const QString& cause)> fail;
        /// The meeting goes on in another game's window.
        std::function<void(const Appointment&)> move;
    };

    /// Brings a meeting back with its game.
    static Way way(GameModel& model, const Hooks& hooks);
    /// These take the place of whatever the model is doing.
    static void host(GameModel& model, const Hooks& hooks, const QString& name, const QHostAddress& address,
                     quint16 port);
    static void keep(GameModel& model, const Hooks& hooks, const Appointment& appointment);
    /// The games that friends can play, by their ids.
    static QMap<QString, QString> titles();

    /// Without a meeting, the game was left.
    FriendPlay(GameModel& model, Hooks hooks, std::unique_ptr<Meeting> meeting);

    QString kind() const override { return "meeting"; }
    Role role() const override { return Role::Leader; }
    Prompt prompt() const override;
    QString objectionTo(Command command) const override;
    QJsonObject state() const override;
    void end() override;
    bool ownsGame() const override { return m_meeting && m_meeting->holdsGame(); }
    QString questionBeforeEnd() const override;

    /// The meeting, while the friend is here and no game is going on.
    const Meeting* betweenGames() const;
    bool awaitsFirstGame() const { return m_meeting && m_meeting->round() == 0; }
    bool isInterrupted() const { return m_meeting && m_meeting->isPlaying() && !m_wasLinked; }
    void getReady();
    void propose(const QString& game);
    /// The window closes. An open game or invitation comes back with it; after a finished game, that is goodbye.
    void close();

private:
    static void begin(GameModel& model, const Hooks& hooks, const std::function<Meeting::Started()>& start);

    void adopt(std::unique_ptr<Meeting> meeting);
    void follow();
    void followEnd();
    std::unique_ptr<Meeting> letGo();
    void guardBoard(const QString& refusal);
    QString whyNoMove() const;

    Prompt beforeFirstGame() const;
    Prompt duringGame(Prompt prompt) const;
    Prompt afterGame(Prompt prompt) const;
    /// What is said and offered about the next game. No words if nobody has a wish yet.
    Prompt ofNextGame() const;
    QString absence() const;
    Offer copyOffer() const;
    Offer leaveOffer() const;
    Offer meetingOffer(const QString& name, const QString& text, std::function<void(Meeting&)> effect) const;
    void copyInvitation();
    void leaveMeeting();

    GameModel& m_model;
    Hooks m_hooks;
    std::unique_ptr<Meeting> m_meeting;
    QString m_farewell; ///< Why the game was left, if the friend's doing.
    bool m_wasAskedToBring = false;
    bool m_wasLinked = false;
    bool m_guardsBoard = false;
};

} // namespace parlour
