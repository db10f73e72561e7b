#pragma once

#include "formats/common/parsed.h"
#include "formats/common/text_file.h"
#include "models/common/sound.h"
#include "play/match_base.h"

#include <QJsonObject>
#include <QObject>

#include <variant>

namespace parlour {

/// What there is to say about a game that was loaded.
using Loaded = Parsed<std::monostate>;
using LoadResult = Result<Loaded, Problem>;

/// Wraps a game's match with what the shared window and saving need to know.
class GameModel : public QObject {
    Q_OBJECT

public:
    MatchBase& anyMatch() const { return *m_match; }
    /// Names the game in stored files: "connect4", "hangman" or "mlstone".
    QString gameId() const { return m_match->anyRecord().game(); }
    bool isAssisted() const { return m_match->header().assisted; }
    /// "Kim", "You" or "Computer (Easy)".
    QString seatName(int seat) const;
    /// The words for a level of the computer's.
    virtual QString levelName(const QString& level) const = 0;
    /// All that the window shows of the game, for someone who cannot see it. The banner's status is said before it.
    virtual QString stateInWords() const { return {}; }
    virtual qint64 maxFileBytes() const { return kMebibyte; }

    /// The game as its file holds it. An unchanged game gives the same text.
    QString saveText() const { return m_match->anyRecord().text(); }
    /// Replaces the game with the one in `text`; after a failure nothing has changed. `path` may be empty.
    virtual LoadResult load(const QString& text, const QString& path) = 0;

    /// What resuming needs beyond saveText(). It is restored after that text was loaded.
    QJsonObject resumeState() const { return {{"extras", resumeExtras()}}; }
    void restoreResumeState(const QJsonObject& state);

    virtual bool canUndo() const { return m_match->canUndo(); }
    virtual bool canRedo() const { return m_match->canRedo(); }
    virtual bool canHint() const = 0;
    virtual void undo() { m_match->undo(); }
    virtual void redo() { m_match->redo(); }
    virtual void requestHint() = 0;

signals:
    /// After every change to the game, and whenever canUndo(), canRedo() or canHint() may have changed.
    void changed();
    /// The game is a new one, so it no longer belongs to a file.
    void replaced();
    /// A plain sentence for the window's notice bar.
    void notice(const QString& message);
    /// An event in words, for a screen reader. Like sounded(), it is not sent on loading or looking back.
    /// The end of a match is left to the window, which says its banner.
    void announced(const QString& words);
    void sounded(parlour::Sound sound);

protected:
    /// The constructor calls this with the model's match.
    void attach(MatchBase& match);
    /// An override brings its own state up to date first, and ends by emitting changed().
    virtual void matchChanged() { emit changed(); }
    /// A game that shows its last moves later overrides this, and calls soundResult() then.
    virtual void matchEnded() { soundResult(); }
    void soundResult();

    virtual QJsonObject resumeExtras() const { return {}; }
    virtual void restoreResumeExtras(const QJsonObject& /*extras*/) {}

private:
    MatchBase* m_match = nullptr;
};

} // namespace parlour
