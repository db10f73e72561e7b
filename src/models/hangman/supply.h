#pragma once

#include "models/hangman/lists/word_source.h"
#include "models/hangman/openings.h"

namespace parlour::hangman {

class Model;

/// Gets words from their lists onto the table. Reading and picking run in the background where they take long, and
/// until then the game stays as it is.
class Supply : public QObject {
    Q_OBJECT

public:
    Supply(Model& model, std::uint64_t seed);

    /// A built-in word in the program's language.
    Record firstGame();
    /// Openings has no objection to `setup`. The notices follow the new game.
    void start(Setup setup, const QStringList& notices = {});
    /// Goes on with a list that was just opened. One with translations is practised, and a short one is played as a
    /// round.
    void play(const SharedList& list, const QStringList& notices = {});

    // The steps of a start, for an activity that takes them itself.
    void withList(const QString& id, const WordSource::Receiver& receive);
    /// Without a level that the list does not have.
    Openings openings(Setup setup, const LoadedList& list) const;
    void deal(const SharedList& list, const Setup& setup, const std::function<void(const QList<Word>&)>& receive);
    /// False, with a notice, if the word cannot be played. One that `isDealt` counts towards dealing its list through.
    bool put(const Openings& openings, const Word& word, bool isDealt);

    bool isBusy() const { return m_source.isReading() || m_thread.isBusy(); }
    void cancel();
    WordSource& source() { return m_source; }
    Worker& thread() { return m_thread; }
    Random& random() { return m_random; }

    // For the model to tell of its match.
    void noteNewGame();
    void noteMove();
    void noteEnd();

signals:
    void changed();

private:
    void begin(const Openings& games, const SharedList& list);
    void beginDevious(const Openings& games, const SharedList& list);
    void open(const Record& game);

    Model& m_model;
    Random m_random;
    WordSource m_source;
    /// A resumed game usually replaces firstGame(), so that word counts as dealt only once it is played.
    bool m_isFirstWordUnnoted = true;
    QStringList m_notices; ///< For the game that is being dealt.
    Worker m_thread;
};

/// All built-in words in the program's language.
QString defaultList();

} // namespace parlour::hangman
