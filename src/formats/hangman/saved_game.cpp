#include "formats/hangman/saved_game.h"

#include "formats/common/printable.h"
#include "formats/common/text_file.h"

#include <QHash>

#include <algorithm>

namespace parlour::hangman {
namespace {

constexpr QStringView kMark = u"# Parlour Hangman ";
constexpr int kVersion = 1;
constexpr qsizetype kMaxLength = kMebibyte;

QString veiled(const QString& text) {
    return QString::fromLatin1(text.toUtf8().toBase64());
}

class SavedGameReader {
    Q_DECLARE_TR_FUNCTIONS(SavedGameReader)

public:
    ReadResult<Round> read(const QString& text) {
        if (text.size() > kMaxLength) {
            return tooLarge(kMaxLength);
        }
        readLines(text.split(u'\n'));
        const auto mode = static_cast<Mode>(choice("mode", modeNames()));
        const AlphabetSpec spec{value("language"), value("letters")};
        const auto start = readStart(mode, spec);
        if (m_problem || !start) {
            return *m_problem;
        }
        Round round(*start);
        round.mode = mode;
        round.spec = spec;
        round.list = QString::fromUtf8(QByteArray::fromPercentEncoding(value("list").toUtf8()));
        round.difficulty = static_cast<Difficulty>(choice("difficulty", difficultyNames()));
        round.topic = value("topic");
        round.clue = unveiled("clue");
        round.isClueShown = flag("clue-shown");
        round.isAssisted = flag("assisted");
        replay(round.history);
        if (m_problem) {
            return *m_problem;
        }
        return Parsed<Round>{std::move(round)};
    }

private:
    struct Field {
        QString value;
        int line = 0;
    };

    void readLines(const QStringList& lines) {
        const auto first = std::ranges::find_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); });
        const bool isMarked = first != lines.end() && looksLikeSavedGame(*first);
        const int version = isMarked ? first->trimmed().mid(kMark.size()).toInt() : 0;
        if (version != kVersion) {
            m_problem = version > kVersion ? Problem::fromNewerVersion(1)
                                           : Problem{tr("This is not a saved game of Hangman."), 1};
            return;
        }
        const QStringList keys{"mode", "language",   "letters",  "list",    "difficulty", "topic",  "riddle",
                               "clue", "clue-shown", "assisted", "allowed", "undone",     "guesses"};
        for (int index = 0; index < lines.size() && !m_problem; ++index) {
            const QString line = lines[index].trimmed();
            const QString key = line.section(u':', 0, 0).trimmed();
            if (keys.contains(key) && !m_fields.contains(key)) {
                m_fields.insert(key, {line.section(u':', 1).trimmed(), index + 1});
            } else if (!line.isEmpty() && !line.startsWith(u'#')) {
                m_problem = Problem{tr("“%1” is not expected here.").arg(printable(key.left(30))), index + 1};
            }
        }
        for (const char* key : {"mode", "riddle", "allowed", "guesses"}) {
            if (!m_problem && !m_fields.contains(key)) {
                m_problem = Problem{tr("The line “%1” is missing.").arg(key)};
            }
        }
    }

    std::optional<Game> readStart(Mode mode, const AlphabetSpec& spec) {
        std::u32string riddle = unveiled("riddle").toStdU32String();
        if (mode == Mode::Computer) {
            std::ranges::replace(riddle, U'_', kHidden);
        }
        const auto game = Game::start(buildAlphabet(spec), riddle, number("allowed", kMostMissesAllowed));
        if (!game || riddle.size() > kLongestRiddle || game->isComplete()) {
            reject("riddle");
            return std::nullopt;
        }
        return *game;
    }

    void replay(History<Game, char32_t>& history) {
        for (const char32_t letter : value("guesses").toStdU32String()) {
            const auto next = history.current().guess(letter);
            if (!next || next->sight() == history.current().sight()) {
                reject("guesses");
                return;
            }
            history.push(*next->alphabet().letterOf(letter), *next);
        }
        history.jumpTo(history.size() - number("undone", history.size()));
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

    QHash<QString, Field> m_fields;
    std::optional<Problem> m_problem;
};

} // namespace

QStringList modeNames() {
    return {"solo", "friend", "devious", "computer"};
}

QStringList difficultyNames() {
    return {"any", "easy", "medium", "hard"};
}

bool looksLikeSavedGame(QStringView text) {
    return text.trimmed().startsWith(kMark);
}

ReadResult<Round> parseSavedGame(const QString& text) {
    return SavedGameReader().read(text);
}

QString writeSavedGame(const Round& round) {
    const auto& history = round.history;
    std::u32string riddle = history.stateAt(history.size()).riddle();
    std::ranges::replace(riddle, kHidden, U'_');

    QString text = kMark.toString() + QString::number(kVersion) + '\n';
    const auto addUnlessEmpty = [&text](const QString& key, const QString& value) {
        text += value.isEmpty() ? QString() : key + ": " + value + '\n';
    };
    addUnlessEmpty("mode", modeNames()[static_cast<int>(round.mode)]);
    addUnlessEmpty("language", round.spec.language);
    addUnlessEmpty("letters", round.spec.letters);
    addUnlessEmpty("list", QString::fromLatin1(round.list.toUtf8().toPercentEncoding("/:@")));
    addUnlessEmpty("difficulty", difficultyNames()[static_cast<int>(round.difficulty)]);
    addUnlessEmpty("topic", round.topic.simplified());
    addUnlessEmpty("riddle", veiled(toText(riddle)));
    addUnlessEmpty("clue", veiled(round.clue));
    addUnlessEmpty("clue-shown", round.isClueShown ? "yes" : "");
    addUnlessEmpty("assisted", round.isAssisted ? "yes" : "");
    addUnlessEmpty("allowed", QString::number(history.start().missesAllowed()));
    addUnlessEmpty("undone", history.canRedo() ? QString::number(history.size() - history.cursor()) : QString());
    return text + ("guesses: " + toText({history.moves().data(), history.moves().size()})).trimmed() + '\n';
}

} // namespace parlour::hangman
