#include "formats/hangman/text/hunspell.h"

#include "formats/common/text_decoder.h"
#include "language/hangman/alphabets.h"

#include <QDir>
#include <QSet>

namespace parlour::hangman {
namespace {

struct Hunspell {
    Q_DECLARE_TR_FUNCTIONS(Hunspell)
};

struct StemLine {
    QString stem;
    QStringView flags;
};

/// Flags follow a slash that is not escaped; fields follow a tab, or look like " po:noun".
StemLine stemOf(QStringView line) {
    StemLine result;
    for (qsizetype place = 0; place < line.size(); ++place) {
        const QChar character = line[place];
        if (character == u'/') {
            const QStringView rest = line.sliced(place + 1);
            result.flags = {rest.begin(), std::ranges::find_if(rest, [](QChar c) { return c == u' ' || c == u'\t'; })};
        }
        const bool startsField = character == u' ' && place + 3 < line.size() && line[place + 3] == u':';
        if (character == u'/' || character == u'\t' || startsField) {
            break;
        }
        result.stem += character == u'\\' && place + 1 < line.size() ? line[++place] : character;
    }
    return result;
}

/// Shows each stem to `visit`, with its flags.
template <class Visit>
void forEachStem(QStringView text, const Affixes& affixes, const Progress& progress, Visit visit) {
    bool isFirst = true;
    for (const QStringView line : text.trimmed().tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (!progress.goOn(line.begin() - text.begin(), text.size())) {
            break;
        }
        const bool isCount = std::exchange(isFirst, false) && line.front().isDigit();
        if (!isCount && !line.front().isSpace() && line.front() != u'#') {
            const StemLine parts = stemOf(line);
            visit(parts.stem, affixes.isEmpty() ? QStringList() : affixes.flagsOf(parts.flags));
        }
    }
}

} // namespace

Affixes::Affixes(const QByteArray& bytes) {
    static const QRegularExpression kSet(R"(^(?:ï»¿)?\h*SET\h+(?:microsoft-)?(\S+))",
                                         QRegularExpression::MultilineOption);
    m_encoding = kSet.match(withPlainLineEnds(QString::fromLatin1(bytes))).captured(1).remove("-2533");
    m_encoding = m_encoding.isEmpty() ? "ISO8859-1" : m_encoding;
    const auto text = decodeText(bytes, {}, m_encoding);
    for (const QStringView line : (text ? QStringView(text->value) : QStringView()).tokenize(u'\n')) {
        readLine(line.left(2000).toString().replace(u'\t', u' ').split(u' ', Qt::SkipEmptyParts));
    }
}

Affixes Affixes::beside(const QFileInfo& dictionary) {
    if (dictionary.suffix().toLower() == u"dic") {
        for (const char* suffix : {".aff", ".AFF"}) {
            const QFileInfo file(dictionary.dir().filePath(dictionary.completeBaseName() + suffix));
            if (const auto bytes = file.isFile() ? readFileBytes(file.filePath(), kMaxListBytes) : Problem{}) {
                return Affixes(*bytes);
            }
        }
    }
    return {};
}

void Affixes::readLine(const QStringList& words) {
    static const QStringList kSettings{"FLAG",      "FORBIDDENWORD", "NEEDAFFIX", "ONLYINCOMPOUND",
                                       "CIRCUMFIX", "WARN",          "FORBIDWARN"};
    const QString key = words.value(0) == u"PSEUDOROOT" ? "NEEDAFFIX" : words.value(0);
    if (key == u"AF") {
        m_aliases << words.value(1); // The first is their count, so each stands at its number.
    } else if ((key == u"SFX" || key == u"PFX") && words.size() >= 4) {
        readAffix(words);
    } else if (kSettings.contains(key)) {
        m_settings.insert(key, words.value(1));
    }
}

/// "SFX flag stripped added/flags condition", with 0 for nothing.
void Affixes::readAffix(const QStringList& words) {
    constexpr qsizetype kMostOfFlag = 64;
    if (words[2] != words[3].section(u'/', 0, 0) || m_emptyAffixes.count(words[1]) >= kMostOfFlag) {
        return;
    }
    // A condition has only letters, dots and classes in brackets.
    QString condition = QRegularExpression::escape(words.value(4, "."));
    condition.replace("\\[\\^", "[^").replace("\\[", "[").replace("\\]", "]").replace("\\.", ".");
    const QRegularExpression pattern(words[0] == u"SFX" ? condition + u'$' : u'^' + condition);
    if (pattern.isValid()) {
        m_emptyAffixes.insert(words[1], {words[3].section(u'/', 1), pattern});
    }
}

QStringList Affixes::split(QStringView flags) const {
    const QString kind = m_settings.value("FLAG");
    if (kind == u"num") {
        return flags.toString().split(u',');
    }
    QStringList result;
    const int length = kind == u"long" ? 2 : 1;
    for (qsizetype place = 0; place < flags.size(); place += length) {
        result << flags.mid(place, length).toString();
    }
    return result;
}

QStringList Affixes::flagsOf(QStringView field) const {
    constexpr qsizetype kLongestField = 2000;
    if (field.isEmpty()) {
        return {};
    }
    return m_aliases.isEmpty() ? split(field.left(kLongestField)) : split(m_aliases.value(field.toInt()));
}

bool Affixes::has(const QStringList& flags, const QString& setting) const {
    return m_settings.contains(setting) && flags.contains(m_settings.value(setting));
}

bool Affixes::forbids(const QStringList& flags) const {
    return has(flags, "FORBIDDENWORD") || (m_settings.contains("FORBIDWARN") && has(flags, "WARN"));
}

bool Affixes::standsAlone(QStringView stem, const QStringList& flags) const {
    if (has(flags, "ONLYINCOMPOUND")) {
        return false;
    }
    if (!has(flags, "NEEDAFFIX")) {
        return true;
    }
    const auto completes = [&](const EmptyAffix& affix) {
        const QStringList next = flagsOf(affix.next);
        return !has(next, "NEEDAFFIX") && !has(next, "ONLYINCOMPOUND") && !has(next, "CIRCUMFIX") && !forbids(next) &&
               stem.toString().contains(affix.condition);
    };
    return std::ranges::any_of(flags, [&](const QString& flag) {
        const auto [first, last] = m_emptyAffixes.equal_range(flag);
        return std::any_of(first, last, completes);
    });
}

bool looksLikeHunspell(QStringView text, const QString& suffix) {
    static const QRegularExpression kCount(R"(\A\s*\d+[ \t]*(#.*)?\n)");
    static const QRegularExpression kFlagged(R"(^\S+/(\S*[A-Z\d]\S*)(\s|$))", QRegularExpression::MultilineOption);
    const QString start = text.left(20'000).toString();
    const bool hasCount = start.contains(kCount);
    const bool hasFlags = start.contains(kFlagged);
    return suffix == u"dic" ? hasCount || hasFlags : hasCount && hasFlags;
}

ReadResult<Sheet> readHunspell(QStringView text, const QString& name, const Affixes& affixes,
                               const Progress& progress) {
    static const QRegularExpression kLocale(R"(^[a-z]{2}($|[_-])|^[a-z]{3}[_-][A-Z]{2})");
    Sheet sheet;
    sheet.form = Sheet::Form::Fixed;
    sheet.language = name.contains(kLocale) && isKnownLanguage(name) ? baseLanguage(name) : QString();
    QSet<QString> forbidden;
    if (!affixes.isEmpty()) {
        forEachStem(text, affixes, progress.part(0, 40), [&](const QString& stem, const QStringList& flags) {
            if (affixes.forbids(flags)) {
                forbidden << stem;
            }
        });
    }
    QString previous;
    bool hasLeftOut = false;
    forEachStem(text, affixes, progress.part(40, 100), [&](const QString& stem, const QStringList& flags) {
        const bool isWord = !forbidden.contains(stem) && affixes.standsAlone(stem, flags);
        hasLeftOut = hasLeftOut || !isWord;
        // A stem stands once for each of its sets of flags.
        if (isWord && std::exchange(previous, stem) != stem) {
            sheet.table.addCell(stem);
            sheet.table.endRow();
        }
    });
    QStringList notices{Hunspell::tr("This is a spelling dictionary, so its stems were read.")};
    if (hasLeftOut) {
        notices << Hunspell::tr("Its misspellings, and the stems that never stand alone, were left out.");
    }
    return Parsed<Sheet>{std::move(sheet), notices};
}

} // namespace parlour::hangman
