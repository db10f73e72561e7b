#pragma once

#include "models/common/activity.h"
#include "models/hangman/openings.h"

namespace parlour::hangman {

class Model;

/// What stands above the table while words follow one another.
struct Scoreboard {
    struct Side {
        QString name;
        int score = 0;
        bool isToMove = false;
    };

    QList<Side> sides = {}; ///< Without any, there is no board.
    int words = 0;          ///< 0 for no end.
    int index = 0;          ///< The word on the table.
    QList<bool> found = {}; ///< For each word that is over.
};

/// Leads from one word to the next. Each word is a game, which plain play words unless the series says otherwise.
class Series : public Activity {
    Q_OBJECT

public:
    Role role() const override { return Role::Leader; }
    Prompt prompt() const override;
    bool ownsGame() const override { return m_isPutting; }
    void end() override;

    /// The model calls this when the series has become its leader. Only the first call counts.
    void takeLead();
    /// What follows a word that is over, and the name of that command; empty for "Next Word".
    virtual void next() = 0;
    virtual QString nextText() const { return {}; }
    /// Help of its own, while it covers the table.
    virtual bool hasHint() const { return false; }
    virtual void hint() {}
    /// Adds what the game on the table does not tell of the choices behind it.
    virtual void complete(Setup& /*setup*/) const {}

    virtual Scoreboard scoreboard() const { return {}; }
    /// Who is to guess, if not the one in the seat.
    virtual QString guesser() const { return {}; }
    /// A sentence to follow the news that a guess was right.
    virtual QString reward() const { return {}; }
    virtual bool showsClue() const { return false; }
    /// Whether a page of its own is shown in place of the table, and what that says to someone who cannot see it.
    virtual bool coversTable() const { return false; }
    virtual QString coverInWords() const { return {}; }

protected:
    explicit Series(Model& model) : m_model(model) {}

    /// From here on it may put words on the table.
    virtual void begin() {}
    /// Starts a game of its own. If the word cannot be played, the series ends with a notice.
    void put(const Openings& openings, const Word& word, bool isDealt);
    /// Takes an earlier word out of My Games for good, so that the one on the table stands for the whole series.
    void dropGame(const QString& id) const;
    Model& model() const { return m_model; }

private:
    Model& m_model;
    bool m_hasBegun = false;
    bool m_isPutting = false;
};

} // namespace parlour::hangman
