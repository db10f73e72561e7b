#pragma once

#include "models/common/prompt.h"

#include <QJsonObject>
#include <QObject>

#include <memory>

namespace parlour {

/// Whatever a window is doing. Under all others lies plain play of the kept game. Over that there may be one activity
/// that leads games, such as a round, a run or a meeting; and over both one visitor, such as a puzzle or a review.
/// GameModel begins and ends them.
class Activity : public QObject {
    Q_OBJECT

public:
    enum class Role { Play, Leader, Visitor };
    enum class Command { Save, GiveUp, ChangePlayers, Hint };

    /// Never changes, since it is stored. It also picks the manual's page.
    virtual QString kind() const = 0;
    virtual Role role() const { return Role::Visitor; }
    virtual Prompt prompt() const = 0;
    /// Why a command is not to be had, as a sentence; empty if it is. A visitor has hints, and none of the others.
    virtual QString objectionTo(Command command) const;
    /// What resuming needs. If it is empty, the activity is not resumed.
    virtual QJsonObject state() const { return {}; }

    /// It is over, and must let go of the match now. It is deleted later.
    virtual void end() {}

    /// Asked of a leader when another game has come. Unless that is one of its own, the leader ends.
    virtual bool ownsGame() const { return false; }
    /// A question to ask before a leader ends, if that loses something.
    virtual QString questionBeforeEnd() const { return {}; }
    /// The same before a hint.
    virtual QString questionBeforeHint() const { return {}; }

signals:
    void changed();
    /// An event for a screen reader that neither a move nor the prompt tells.
    void announced(const QString& words);
    /// Asks to be ended. The activity is deleted later.
    void left();

protected:
    Offer backToGame() const;
    /// For an offer made in a const function: its effect runs later, on the activity as it is then.
    template <class Derived>
    Offer offer(const QString& name, const QString& text, void (Derived::*effect)()) const {
        return {name, text, std::bind_front(effect, const_cast<Derived*>(static_cast<const Derived*>(this)))};
    }

private:
    void leave() { emit left(); }
};

/// How an activity comes about. New Game offers those with a title.
struct Way {
    QString kind;
    /// From an activity's state(), or afresh from an empty one. Null if that cannot be.
    std::function<std::unique_ptr<Activity>(const QJsonObject& state)> make;
    QString title = {};
    QString summary = {};
    QString icon = {};
    bool replacesGame = false;
    /// For a leader: makes it for a game that has come from elsewhere, such as My Games, if that is one of its own.
    std::function<std::unique_ptr<Activity>()> claim = {};
};

} // namespace parlour
