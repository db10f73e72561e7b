#include "models/hangman/school/markbook.h"

#include "library/schedules.h"
#include "models/hangman/lists/word_source.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

// An attempt's detail. The second goes on with what was typed.
constexpr QLatin1StringView kOnPaper("paper");
constexpr QLatin1StringView kTypedAs("typed ");

Mark::Kind markFor(Grade grade) {
    const Mark::Kind passed = grade == Grade::Hard ? Mark::Kind::Shaky : Mark::Kind::Right;
    return grade == Grade::Again ? Mark::Kind::Wrong : passed;
}

} // namespace

Stored<Markbook> Markbook::of(Library& library, const QString& className, const SharedList& list,
                              const QString& topic) {
    const auto pupils = Pupils(library).of(className);
    if (!pupils) {
        return pupils.error();
    }
    Markbook book;
    book.m_library = &library;
    book.m_list = list;
    book.m_pupils = *pupils;
    QSet<QString> ids;
    // Further on in a dictionary there is nothing that a class is tested on.
    constexpr int kMostSought = 5000;
    for (int entry = 0; entry < std::min(kMostSought, list->words().entries.size()); ++entry) {
        const QString own = wordOf(*list, entry).topic;
        if (!book.m_topics.contains(own)) {
            book.m_topics << own;
        }
        if ((topic.isEmpty() || own == topic) && !ids.contains(list->wordId(entry))) {
            ids << list->wordId(entry);
            book.m_entries << entry;
        }
    }
    book.m_isCut = book.m_entries.size() > kMostWords;
    book.m_entries = book.m_entries.mid(0, kMostWords);
    book.m_marks.fill(QList<Mark>(book.wordCount()), book.pupilCount());
    for (int pupil = 0; pupil < book.pupilCount(); ++pupil) {
        if (const auto problem = book.read(pupil)) {
            return *problem;
        }
    }
    return book;
}

std::optional<Problem> Markbook::read(int pupil) {
    const auto attempts = m_library->attempts().read(m_pupils[pupil].id, wordAttemptsOf(m_list->id()));
    if (!attempts) {
        return attempts.error();
    }
    const Day today = dayOf(m_library->now());
    QHash<QString, Mark> marks;
    QHash<QString, Day> lastDays;
    const auto schedules = schedulesOf(*attempts, today, [&](const Attempt& attempt, Day day) {
        Mark& latest = marks[attempt.item];
        const bool isSecondTry = std::exchange(lastDays[attempt.item], day) == day && latest.isWeak();
        const bool isTyped = attempt.detail.startsWith(kTypedAs);
        latest.kind = markFor(attempt.grade);
        latest.isTypedToday = isTyped ? day == today : latest.isTypedToday;
        if (attempt.detail == kOnPaper && day == today) {
            latest.onPaperToday = latest.kind;
        }
        if (isSecondTry && !latest.isWeak()) {
            latest.kind = Mark::Kind::Shaky;
        } else {
            latest.typed = isTyped ? attempt.detail.mid(kTypedAs.size()) : QString();
        }
    });
    for (int word = 0; word < wordCount(); ++word) {
        const QString id = m_list->wordId(entry(word));
        m_marks[pupil][word] = marks.value(id);
        m_marks[pupil][word].isDue = schedules.contains(id) && schedules[id].isDue(today);
    }
    return std::nullopt;
}

QList<int> Markbook::wordsOf(int pupil, const std::function<bool(const Mark&)>& test) const {
    QList<int> words;
    for (int word = 0; word < wordCount(); ++word) {
        if (test(mark(pupil, word))) {
            words << word;
        }
    }
    return words;
}

int Markbook::weakPupilsOn(int word) const {
    return static_cast<int>(std::ranges::count_if(m_marks, [word](const auto& row) { return row[word].isWeak(); }));
}

QList<int> Markbook::weakWords() const {
    QList<int> words;
    for (int word = 0; word < wordCount(); ++word) {
        if (weakPupilsOn(word) > 0) {
            words << word;
        }
    }
    std::ranges::sort(words, {}, [this](int word) { return std::pair(-weakPupilsOn(word), word); });
    return words;
}

void Markbook::note(int pupil, int word, const QString& detail, Grade grade) {
    m_library->attempts().add(m_pupils[pupil].id, wordAttemptsOf(m_list->id()),
                              {.item = m_list->wordId(entry(word)), .detail = detail, .grade = grade});
}

void Markbook::noteTyped(int pupil, int word, const QString& typed, Grade grade) {
    note(pupil, word, kTypedAs + (grade > Grade::Hard ? QString() : typed.simplified()), grade);
    read(pupil);
}

void Markbook::takeBackPaper(int pupil, int word) {
    Pupils(*m_library)
        .takeBack(m_pupils[pupil].id, wordAttemptsOf(m_list->id()), m_list->wordId(entry(word)), kOnPaper,
                  m_library->now().toLocalTime().date());
}

void Markbook::tick(int pupil, int word) {
    read(pupil);
    for (const int other : wordsOf(pupil, [](const Mark& own) { return own.onPaperToday == Mark::Kind::Unasked; })) {
        note(pupil, other, kOnPaper, Grade::Good);
    }
    takeBackPaper(pupil, word);
    note(pupil, word, kOnPaper, mark(pupil, word).onPaperToday == Mark::Kind::Wrong ? Grade::Good : Grade::Again);
    read(pupil);
}

void Markbook::tickAll(int pupil) {
    read(pupil);
    const bool hasTest =
        !wordsOf(pupil, [](const Mark& own) { return own.onPaperToday != Mark::Kind::Unasked; }).isEmpty();
    for (int word = 0; word < wordCount(); ++word) {
        if (hasTest) {
            takeBackPaper(pupil, word);
        } else {
            note(pupil, word, kOnPaper, Grade::Good);
        }
    }
    read(pupil);
}

QString Markbook::nameOf(Mark::Kind kind) {
    return QStringList{QString(), tr("right"), tr("shaky"), tr("wrong")}.at(static_cast<int>(kind));
}

QList<QStringList> Markbook::table() const {
    QList<QStringList> rows{QStringList{tr("Pupil"), tr("Right"), tr("Weak")}};
    QStringList totals{tr("Weak pupils"), QString(), QString()};
    for (int word = 0; word < wordCount(); ++word) {
        rows.first() << written(word);
        totals << QString::number(weakPupilsOn(word));
    }
    for (int pupil = 0; pupil < pupilCount(); ++pupil) {
        const QList<Mark>& marks = m_marks[pupil];
        rows << QStringList{m_pupils[pupil].name,
                            QString::number(std::ranges::count(marks, Mark::Kind::Right, &Mark::kind)),
                            QString::number(std::ranges::count_if(marks, &Mark::isWeak))};
        for (const Mark& own : marks) {
            rows.last() << (own.typed.isEmpty() ? nameOf(own.kind) : nameOf(own.kind) + ": " + own.typed);
        }
    }
    return rows << totals;
}

} // namespace parlour::hangman
