#include "formats/hangman/guess/headings.h"

#include "formats/hangman/entries.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::hangman {
namespace {

using HeadingRole = Heading::Role;

constexpr qsizetype kLongestHeading = 40;
/// Added to the rank of a name that is only part of a cell.
constexpr int kPartialRank = 10'000;

QHash<QString, Heading> knownHeadings() {
    QHash<QString, Heading> known;
    const auto add = [&known](HeadingRole role, bool isSure, const QString& names) {
        for (const QString& name : names.split(u' ')) {
            known.insert(name, {role, static_cast<int>(known.size()), isSure});
        }
    };
    add(HeadingRole::Word, true,
        "word words headword wort wörter vokabel vokabeln lernwort lernwörter stichwort palabra palabras mot mots "
        "lemma lemme lema vocab vocabulary vocabulario vocabulaire spellings");
    add(HeadingRole::Word, false,
        "riddle riddles answer answers term terms front rätsel antwort lösung begriff begriffe vorderseite adivinanza "
        "acertijo enigma respuesta término términos anverso devinette énigme réponse solution terme termes recto "
        "spelling phrase expression idiom entry");
    add(HeadingRole::Clue, true,
        "clue clues hint hints hinweis hinweise tipp tipps pista pistas indicio indice indices definition definitions "
        "definición définition meaning meanings bedeutung significado signification translation translations "
        "übersetzung traducción traduction description beschreibung descripción erklärung explanation def gloss");
    add(HeadingRole::Clue, false, "ayuda astuce aide sens back rückseite reverso verso question frage pregunta");
    add(HeadingRole::Example, false, "sentence satz frase example examples beispiel beispielsatz ejemplo exemple");
    add(HeadingRole::Topic, true, "category categories topic topics kategorie categoría categoria catégorie");
    add(HeadingRole::Topic, false, "theme thema tema thème subject sujet group gruppe grupo groupe");
    add(HeadingRole::Language, false,
        "english german spanish french italian latin deutsch englisch spanisch französisch italienisch latein español "
        "inglés alemán francés français anglais allemand espagnol en de es fr "
        "chinese japanese korean russian portuguese dutch hanzi kanji pinyin kana hiragana romaji simplified "
        "traditional");
    add(HeadingRole::Other, true, "# nr nº n° num núm id freq frequency häufigkeit frecuencia fréquence pos ipa cefr");
    add(HeadingRole::Other, false,
        "no number nummer número numéro index rank rang count anzahl level niveau nivel difficulty grade week woche "
        "semana semaine unit lesson type class wortart speech gender genus género genre article artikel artículo "
        "plural pronunciation phonetic audio image tags notes length letters date lang timestamp");
    return known;
}

constexpr auto kPersonLabels =
    u"((first|last|full|pupil|student)(.s)? )?name|surname|pupil|student|child|vorname|nachname|"
    u"schüler(in)?|nombre|apellidos?|alumn[oa]|nom|prénom|élève|naam";
constexpr auto kOtherLabels =
    u"date|class|score|marks?|grade|points|result|total|teacher|notes?|comments?|datum|klasse|"
    u"punkte|fecha|clase|curso|nota|classe";

QRegularExpression labelPattern(const QString& labels, const QString& after) {
    return QRegularExpression(QStringLiteral("^\\s*(%1)\\s*(%2)").arg(labels, after),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

QString formLabels() {
    return QString::fromUtf16(kPersonLabels) + u'|' + QString::fromUtf16(kOtherLabels);
}

} // namespace

bool isPersonLabel(QStringView cell) {
    static const QRegularExpression kLabel = labelPattern(QString::fromUtf16(kPersonLabels), "[:_…]|s?$");
    return cell.left(kLongestHeading).toString().contains(kLabel);
}

bool isFormLabel(QStringView cell) {
    static const QRegularExpression kLabel = labelPattern(formLabels(), "[:_…]|s?$");
    return cell.left(kLongestHeading).toString().contains(kLabel);
}

bool isBlankToFillIn(QStringView line) {
    static const QRegularExpression kBlank = labelPattern(formLabels(), R"(:\s*(_{3}|\.{4}|…{2}|$))");
    return line.left(kLongestHeading).toString().contains(kBlank);
}

bool namesPronunciation(QStringView cell) {
    static const QRegularExpression kName(
        R"(pronunc|prononc|aussprache|lautschrift|phonet|phonét|fonét|transcri|translit|romani[sz]|pinyin|zhuyin|)"
        R"(jyutping|romaji|furigana|hiragana|\bkana\b|\bipa\b|\breading\b|syllables)",
        QRegularExpression::CaseInsensitiveOption);
    return cell.left(kLongestHeading).toString().contains(kName);
}

Heading Heading::of(QStringView cell) {
    static const QHash<QString, Heading> kKnown = knownHeadings();
    static const QRegularExpression kBetween(R"(\(s\)|[\s_.:*/()-]+|(?<=\p{Ll})(?=\p{Lu}))");
    if (cell.size() > kLongestHeading) {
        return {};
    }
    const QStringList parts = tidied(cell).split(kBetween, Qt::SkipEmptyParts);
    if (parts.size() == 1) {
        return kKnown.value(parts.first().toLower());
    }
    // "Spelling word" holds words, but "word meaning" and "word class" do not.
    Heading best;
    for (const QString& part : parts.size() <= 3 ? parts : QStringList()) {
        const Heading heading = kKnown.value(part.toLower());
        const bool isQualifier = heading.role == Role::Unknown || heading.role == Role::Language;
        if (!isQualifier && (best.role == Role::Unknown || best.role == Role::Word)) {
            best = {heading.role, heading.rank + kPartialRank, false};
        }
    }
    return best;
}

bool namesColumns(const QStringList& cells) {
    int filled = 0;
    int known = 0;
    int whole = 0;
    int telling = 0;
    bool hasSure = false;
    bool areShort = true;
    for (const QString& cell : cells.mid(0, 64)) {
        const Heading heading = Heading::of(cell);
        const bool isKnown = heading.role != HeadingRole::Unknown;
        filled += cell.isEmpty() ? 0 : 1;
        known += isKnown ? 1 : 0;
        whole += isKnown && heading.rank < kPartialRank ? 1 : 0;
        telling += isKnown && heading.role != HeadingRole::Other ? 1 : 0;
        hasSure = hasSure || heading.isSure;
        // A count beside "word" is an entry of a frequency list.
        areShort = areShort && (cell.isEmpty() || isKnown || (wordCount(cell) <= 2 && hasLetter(cell)));
    }
    if (filled < 2) {
        return false;
    }
    const bool isMostlyKnown = known >= 2 && known * 2 >= filled && whole >= 1 && (telling >= 1 || hasSure);
    return isMostlyKnown || (hasSure && (areShort || whole >= 2));
}

bool soundsLikeTitle(QStringView line) {
    static const QRegularExpression kTitle(
        R"(\b(spellings?|list|words|vocab\w*|\w*liste|\w*wörter|vokabeln|wortschatz|lista|palabras|mots|dictée|)"
        R"((week|unit|lesson|year|grade|woche|lektion|klasse|semana|unidad|lección|semaine|unité|leçon) \d+)\b)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return line.size() <= 200 && wordCount(line) >= 2 && kTitle.match(line.toString()).hasMatch();
}

int wordCount(QStringView text) {
    return text.trimmed().isEmpty() ? 0 : static_cast<int>(text.trimmed().count(u' ')) + 1;
}

bool hasLetter(QStringView text) {
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter() || c.isSurrogate(); });
}

} // namespace parlour::hangman
