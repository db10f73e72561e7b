#pragma once

#include "library/pupils.h"
#include "models/hangman/lists/list_library.h"
#include "records/hangman/record.h"

namespace parlour::hangman {

/// How a pupil last did with a word.
struct Mark {
    /// Shaky is an answer that was nearly right, or right only at the second try of a day.
    enum class Kind { Unasked, Right, Shaky, Wrong };

    Kind kind = Kind::Unasked;
    QString typed = {}; ///< What made it weak, if that was typed.
    bool isDue = false;
    bool isTypedToday = false;
    Kind onPaperToday = Kind::Unasked;

    bool isWeak() const { return kind == Kind::Shaky || kind == Kind::Wrong; }
    /// It is not known, or by the schedule may have been forgotten.
    bool isNeeded() const { return kind != Kind::Right || isDue; }
};

/// The pupils of a class by the words of a list, from each one's attempts. Both are counted from 0.
class Markbook {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::Markbook)

public:
    static constexpr int kMostWords = 100;

    Markbook() = default;
    /// An empty `topic` is the whole list.
    static Stored<Markbook> of(Library& library, const QString& className, const SharedList& list,
                               const QString& topic);

    const SharedList& list() const { return m_list; }
    /// Of the whole list, in its order.
    const QStringList& topics() const { return m_topics; }
    const QList<Pupil>& pupils() const { return m_pupils; }
    int pupilCount() const { return static_cast<int>(m_pupils.size()); }
    int wordCount() const { return static_cast<int>(m_entries.size()); }
    /// Whether there were more than kMostWords.
    bool isCut() const { return m_isCut; }
    int entry(int word) const { return m_entries[word]; }
    QString written(int word) const { return m_list->words().entries.word(entry(word)).toString(); }
    const Mark& mark(int pupil, int word) const { return m_marks[pupil][word]; }

    /// The words whose mark for this pupil meets `test`.
    QList<int> wordsOf(int pupil, const std::function<bool(const Mark&)>& test) const;
    int weakPupilsOn(int word) const;
    /// The word that most pupils are weak on comes first.
    QList<int> weakWords() const;

    void noteTyped(int pupil, int word, const QString& typed, Grade grade);
    /// Turns a word of today's paper test from right to wrong, or back. A pupil's other words start as right.
    void tick(int pupil, int word);
    /// All right for a pupil who has no test today; otherwise takes that test back.
    void tickAll(int pupil);

    static QString nameOf(Mark::Kind kind);
    /// A header, a row for each pupil, and one of totals.
    QList<QStringList> table() const;

private:
    std::optional<Problem> read(int pupil);
    void note(int pupil, int word, const QString& detail, Grade grade);
    void takeBackPaper(int pupil, int word);

    Library* m_library = nullptr;
    SharedList m_list;
    QStringList m_topics;
    QList<Pupil> m_pupils;
    QList<int> m_entries;
    bool m_isCut = false;
    QList<QList<Mark>> m_marks;
};

} // namespace parlour::hangman
