#include "formats/hangman/entries.h"

namespace parlour::hangman {

QString tidied(QStringView text) {
    QString result = text.toString();
    result.removeIf([](QChar c) { return c == QChar::SoftHyphen || c == QChar::ByteOrderMark || c == u'\u200B'; });
    return std::move(result).simplified().normalized(QString::NormalizationForm_C);
}

void Entries::add(QStringView word, QStringView clue) {
    Ends ends;
    m_text += tidied(word);
    ends.word = m_text.size();
    m_text += tidied(clue);
    ends.clue = m_text.size();
    m_ends.push_back(ends);
}

QStringView Entries::word(int index) const {
    const std::uint32_t start = index == 0 ? 0 : m_ends[index - 1].clue;
    return QStringView(m_text).sliced(start, m_ends[index].word - start);
}

QStringView Entries::clue(int index) const {
    return QStringView(m_text).sliced(m_ends[index].word, m_ends[index].clue - m_ends[index].word);
}

} // namespace parlour::hangman
