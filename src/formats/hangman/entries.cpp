#include "formats/hangman/entries.h"

#include <limits>

namespace parlour::hangman {
namespace {

constexpr qsizetype kLongestTopic = 200;

/// True of nearly all text, and far cheaper to check than tidying is.
bool isTidyLatin(QStringView text) {
    char16_t before = u' ';
    const char16_t* const end = text.utf16() + text.size();
    for (const char16_t* place = text.utf16(); place != end; before = *place++) {
        const char16_t unit = *place;
        const bool isPlain = (unit > u' ' && unit <= u'~') || (unit >= u'À' && unit <= u'ž');
        if (!isPlain && (unit != u' ' || before == u' ')) {
            return false;
        }
    }
    return before != u' ' || text.isEmpty();
}

bool isInvisible(char32_t code) {
    const bool isSelector = (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0xE0100 && code <= 0xE01EF);
    // The grapheme joiner, Hangul's filler, and what a copied picture leaves behind.
    return code >= QChar::SoftHyphen && (QChar::category(code) == QChar::Other_Format || isSelector || code == 0x034F ||
                                         code == 0x3164 || code == 0xFFFC);
}

void appendTidied(QString& target, QStringView text) {
    if (isTidyLatin(text)) {
        target += text;
    } else {
        target += tidied(text);
    }
}

} // namespace

QStringList readingLevelNames() {
    return {"any", "first", "everyday", "hard"};
}

QString withoutInvisibles(QString text) {
    const auto isSuspect = [](char16_t unit) { return QChar::isSurrogate(unit) || isInvisible(unit); };
    const char16_t* const units = QStringView(text).utf16();
    if (std::none_of(units, units + text.size(), [&](char16_t unit) { return unit > u'~' && isSuspect(unit); })) {
        return text;
    }
    qsizetype kept = 0;
    char32_t before = 0;
    for (qsizetype place = 0; place < text.size();) {
        const bool isPair =
            text[place].isHighSurrogate() && place + 1 < text.size() && text[place + 1].isLowSurrogate();
        const char32_t code = isPair ? QChar::surrogateToUcs4(text[place], text[place + 1]) : text[place].unicode();
        const bool joins =
            (code == 0x200C || code == 0x200D) && before >= 0x0600 && (before < 0x1E00 || before > 0x25FF);
        const bool stays = joins || !isInvisible(code);
        before = stays ? code : before;
        for (const qsizetype end = place + (isPair ? 2 : 1); place < end; ++place) {
            text[kept] = text[place];
            kept += stays ? 1 : 0;
        }
    }
    text.truncate(kept);
    return text;
}

QString tidied(QStringView text) {
    return withoutInvisibles(text.toString()).simplified().normalized(QString::NormalizationForm_C);
}

void Entries::add(QStringView word, QStringView clue, QStringView topic, ReadingLevel level) {
    Ends ends{.topic = numberOfTopic(topic), .level = level};
    appendTidied(m_text, word);
    ends.word = m_text.size();
    appendTidied(m_text, clue);
    ends.clue = m_text.size();
    m_ends.push_back(ends);
}

std::uint16_t Entries::numberOfTopic(QStringView topic) {
    if (topic.isEmpty()) {
        return 0;
    }
    if (topic == m_topics.last()) {
        return m_topics.size() - 1;
    }
    const QString name = tidied(topic.left(kLongestTopic));
    // With more topics than this, the column holds something else.
    if (!m_topicNumbers.contains(name) && m_topics.size() <= std::numeric_limits<std::uint16_t>::max()) {
        m_topicNumbers.insert(name, m_topics.size());
        m_topics << name;
    }
    return m_topicNumbers.value(name);
}

QStringView Entries::word(int index) const {
    const std::uint32_t start = index == 0 ? 0 : m_ends[index - 1].clue;
    return QStringView(m_text).sliced(start, m_ends[index].word - start);
}

QStringView Entries::clue(int index) const {
    return QStringView(m_text).sliced(m_ends[index].word, m_ends[index].clue - m_ends[index].word);
}

bool Entries::hasLevels() const {
    return std::ranges::any_of(m_ends, [](const Ends& ends) { return ends.level != ReadingLevel::Any; });
}

bool Entries::operator==(const Entries& other) const {
    return m_text == other.m_text && std::ranges::equal(m_ends, other.m_ends, [&](const Ends& a, const Ends& b) {
               return a.word == b.word && a.clue == b.clue && a.level == b.level &&
                      m_topics[a.topic] == other.m_topics[b.topic];
           });
}

} // namespace parlour::hangman
