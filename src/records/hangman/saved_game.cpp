#include "records/hangman/saved_game.h"

#include "formats/common/text_file.h"
#include "language/common/printable.h"
#include "records/common/record_fields.h"
#include "records/hangman/record.h"

#include <QHash>
#include <QJsonDocument>

#include <algorithm>

namespace parlour::hangman {
namespace {

constexpr QStringView kSavedGameMark = u"# Parlour Hangman ";
constexpr int kVersion = 3;
/// What has no lesson is written so that Parlour 1.1 reads it.
constexpr int kPlainVersion = 2;
constexpr qsizetype kMaxLength = kMebibyte;
constexpr int kMostSavedMoves = 5000;

/// Base64, so that a glance at the file does not spoil the game.
QString veiled(const QString& text) {
    return QString::fromLatin1(text.toUtf8().toBase64());
}

class SavedGameReader {
    Q_DECLARE_TR_FUNCTIONS(SavedGameReader)

public:
    ReadResult<Record> read(const QString& text) {
        if (text.size() > kMaxLength) {
            return tooLarge(kMaxLength);
        }
        readLines(text.split(u'\n'));
        const Details details = readDetails();
        const auto start = readStart(details);
        if (m_problem || !start) {
            return *m_problem;
        }
        Record record = recordOf(*start, details);
        if (m_version == 1) {
            replayGuesses(record);
        } else {
            replayMoves(record);
        }
        if (m_problem) {
            return *m_problem;
        }
        const QStringList notices = applyFields(record, m_shared, kMostSavedMoves);
        return Parsed<Record>{std::move(record), notices};
    }

private:
    struct Value {
        QString value;
        int line = 0;
    };

    void readLines(const QStringList& lines) {
        const auto first = std::ranges::find_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); });
        const bool isMarked = first != lines.end() && looksLikeSavedGame(*first);
        m_version = isMarked ? first->trimmed().mid(kSavedGameMark.size()).toInt() : 0;
        if (m_version < 1 || m_version > kVersion) {
            m_problem = m_version > kVersion ? Problem::fromNewerVersion(1)
                                             : Problem{tr("This is not a saved game of Hangman."), 1};
            return;
        }
        const char* movesKey = m_version == 1 ? "guesses" : "moves";
        const QStringList keys{"mode",       "language", "letters", "list",     "difficulty",
                               "level",      "topic",    "riddle",  "spelling", "clue",
                               "clue-shown", "allowed",  "undone",  "lesson",   movesKey};
        for (int index = 0; index < lines.size() && !m_problem; ++index) {
            const QString line = lines[index].trimmed();
            const QString key = line.section(u':', 0, 0).trimmed();
            if (keys.contains(key) && !m_fields.contains(key)) {
                m_fields.insert(key, {line.section(u':', 1).trimmed(), index + 1});
            } else if (isFieldKey(key)) {
                m_shared.append({key, line.section(u':', 1).trimmed()});
            } else if (!line.isEmpty() && !line.startsWith(u'#')) {
                m_problem = Problem{tr("“%1” is not expected here.").arg(printable(key.left(30))), index + 1};
            }
        }
        for (const char* key : {"mode", "riddle", "allowed", movesKey}) {
            if (!m_problem && !m_fields.contains(key)) {
                m_problem = Problem{tr("The line “%1” is missing.").arg(key)};
            }
        }
    }

    Details readDetails() {
        const QStringList spelling = unveiled("spelling").split(u'\t');
        return {.mode = static_cast<Mode>(choice("mode", modeNames())),
                .spec = {value("language"), value("letters")},
                .list = QString::fromUtf8(QByteArray::fromPercentEncoding(value("list").toUtf8())),
                .difficulty = static_cast<Difficulty>(choice("difficulty", difficultyNames())),
                .level = static_cast<ReadingLevel>(choice("level", readingLevelNames())),
                .word = {{spelling.value(0), spelling.value(1), spelling.value(2)},
                         unveiled("clue"),
                         value("topic"),
                         spelling.value(3)},
                .isClueShown = flag("clue-shown"),
                .lesson = readLesson()};
    }

    QJsonObject readLesson() {
        QJsonObject lesson = QJsonDocument::fromJson(unveiled("lesson").toUtf8()).object();
        if (lesson.isEmpty() && m_fields.contains("lesson")) {
            reject("lesson");
        }
        return lesson;
    }

    std::optional<Game> readStart(const Details& details) {
        const auto alphabet = buildAlphabet(details.spec);
        std::u32string riddle = unveiled("riddle").toStdU32String();
        const bool mayBeUnknown = details.mode == Mode::Computer || details.mode == Mode::Friend;
        if (mayBeUnknown && !alphabet->isValidLetter(U'_')) {
            std::ranges::replace(riddle, U'_', kHidden);
        }
        const auto game = Game::start(alphabet, riddle, number("allowed", kMostMissesAllowed));
        if (!game || riddle.size() > kLongestRiddle || game->isComplete()) {
            reject("riddle");
            return std::nullopt;
        }
        return *game;
    }

    /// Version 1 has no answers, but the last riddle, which explains them all.
    void replayGuesses(Record& record) {
        const Game last = record.start().game;
        const bool isComputer = record.details.mode == Mode::Computer;
        if (isComputer) {
            record = recordOf(last.withRiddle(last.sight().pattern), record.details);
        }
        const std::u32string guesses = last.alphabet().plain(value("guesses").toStdU32String());
        for (std::size_t count = 1; count <= guesses.size() && !m_problem; ++count) {
            const std::u32string answer =
                isComputer ? patternOf(last.riddle(), guesses.substr(0, count), last.alphabet()) : last.riddle();
            if (record.append({Guess{Guess::Kind::Letter, {guesses[count - 1]}}}) ||
                (record.state().asked && record.append({.answer = answer}))) {
                reject("guesses");
            }
        }
        const int undone = number("undone", static_cast<int>(guesses.size()));
        const int movesEach = record.start().answers == State::Answers::FromHost ? 2 : 1;
        // Taking back an answer to the computer leaves its question standing.
        goBack(record, (undone * movesEach) - (isComputer && undone > 0 ? 1 : 0));
    }

    void replayMoves(Record& record) {
        for (const QString& code : value("moves").split(u',', Qt::SkipEmptyParts)) {
            const auto move = Rules::moveOf(code.trimmed());
            if (!move || record.append(*move)) {
                reject("moves");
                return;
            }
        }
        goBack(record, number("undone", record.moveCount()));
    }

    static void goBack(Record& record, int moves) {
        for (; moves > 0 && record.current != kRoot; --moves) {
            record.goTo(record.tree.parent(record.current));
        }
    }

    QString value(const QString& key) const { return m_fields.value(key).value; }

    QString unveiled(const QString& key) {
        const auto bytes =
            QByteArray::fromBase64Encoding(value(key).toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes) {
            reject(key);
        }
        return QString::fromUtf8(*bytes);
    }

    int number(const QString& key, int max) {
        bool ok = true;
        const int result = m_fields.contains(key) ? value(key).toInt(&ok) : 0;
        if (!ok || result < 0 || result > max) {
            reject(key);
            return 0;
        }
        return result;
    }

    int choice(const QString& key, const QStringList& names) {
        const qsizetype index = m_fields.contains(key) ? names.indexOf(value(key)) : 0;
        if (index < 0) {
            reject(key);
            return 0;
        }
        return static_cast<int>(index);
    }

    bool flag(const QString& key) { return choice(key, {"no", "yes"}) == 1; }

    void reject(const QString& key) {
        if (!m_problem) {
            m_problem = Problem{tr("The value of “%1” is not valid.").arg(key), m_fields.value(key).line};
        }
    }

    QHash<QString, Value> m_fields;
    Fields m_shared;
    int m_version = 0;
    std::optional<Problem> m_problem;
};

} // namespace

bool looksLikeSavedGame(QStringView text) {
    return text.trimmed().startsWith(kSavedGameMark);
}

ReadResult<Record> Rules::read(const QString& text) {
    return SavedGameReader().read(text);
}

QString Rules::write(const Record& record) {
    const Details& details = record.details;
    const Spelling& spelling = details.word.spelling;
    std::u32string riddle = record.start().game.riddle();
    std::ranges::replace(riddle, kHidden, U'_');
    QStringList codes;
    for (const Move& move : record.tree.movesTo(record.lineEnd)) {
        codes << code(move);
    }
    const int undone = record.tree.depth(record.lineEnd) - record.tree.depth(record.current);
    const QString written = QStringList{spelling.before, spelling.guessed, spelling.after}.join(u'\t') +
                            (details.word.id.isEmpty() ? QString() : u'\t' + details.word.id);
    const QByteArray lesson =
        details.lesson.isEmpty() ? QByteArray() : QJsonDocument(details.lesson).toJson(QJsonDocument::Compact);
    const Fields own{{"mode", modeNames().at(static_cast<int>(details.mode))},
                     {"language", details.spec.language},
                     {"letters", details.spec.letters},
                     {"list", QString::fromLatin1(details.list.toUtf8().toPercentEncoding("/:@"))},
                     {"difficulty", difficultyNames().at(static_cast<int>(details.difficulty))},
                     {"level", readingLevelNames().at(static_cast<int>(details.level))},
                     {"topic", details.word.topic.simplified()},
                     {"riddle", veiled(toText(riddle))},
                     {"spelling", details.word.written().isEmpty() ? QString() : veiled(written)},
                     {"clue", veiled(details.word.clue)},
                     {"clue-shown", details.isClueShown ? "yes" : ""},
                     {"lesson", veiled(QString::fromUtf8(lesson))},
                     {"allowed", QString::number(record.start().game.missesAllowed())},
                     {"undone", undone > 0 ? QString::number(undone) : QString()}};
    QString text =
        kSavedGameMark.toString() + QString::number(details.lesson.isEmpty() ? kPlainVersion : kVersion) + '\n';
    for (const auto& [key, value] : own + fieldsOf(record)) {
        text += value.isEmpty() ? QString() : key + ": " + value + '\n';
    }
    // Last and never left out, so that a file that was cut short is noticed.
    return text + ("moves: " + codes.join(u',')).trimmed() + '\n';
}

} // namespace parlour::hangman
