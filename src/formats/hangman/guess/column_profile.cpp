#include "formats/hangman/guess/column_profile.h"

#include "formats/hangman/clue_gaps.h"
#include "formats/hangman/guess/headings.h"
#include "formats/hangman/spelling.h"

#include <QRegularExpression>
#include <QSet>

namespace parlour::hangman {

bool nearlyAll(int part, int whole) {
    return part > 0 && (part * 10 >= whole * 9 || (whole >= 5 && part + 1 == whole));
}

int endOfEntries(const CellTable& table) {
    constexpr int kMostNotes = 4;
    const auto numberingOf = [&table](int row) {
        const QStringView cell = table.cell(row, 0);
        return cell.chopped(withoutNumbering(cell).size()).trimmed();
    };
    const auto isItem = [&](int row) {
        const QStringView numbering = numberingOf(row);
        const bool hasOwnCell = numbering == table.cell(row, 0) && table.width(row) > 1;
        return !numbering.isEmpty() && (hasOwnCell || !numbering.back().isDigit());
    };
    // A word or two without a number is an entry that was added later.
    const auto isNote = [&](int row) {
        const QStringView cell = table.cell(row, 0);
        const QStringView text = cell.chopped(closingRemark(cell).size());
        return !cell.isEmpty() && numberingOf(row).isEmpty() &&
               (wordCount(text) > 2 || QStringView(u".!?_").contains(cell.back()));
    };
    int end = table.rowCount();
    while (end > 2 && table.rowCount() - end < kMostNotes && isNote(end - 1)) {
        --end;
    }
    return end >= 2 && isItem(end - 1) && isItem(end - 2) ? end : table.rowCount();
}

ColumnProfile::ColumnProfile(const CellTable& table, int firstRow, int column) {
    constexpr int kSampleSize = 300;
    static const QRegularExpression kCode(R"(^(?=\S*\d)\S+$|^https?:|\.(png|jpe?g|gif|svg|mp3|ogg|wav)$|^/.*/$|)"
                                          R"([\[/][^\]]*[ˈˌːəɪʊʃʒɛɔɑæʌ])");
    QSet<QStringView> values;
    QSet<QStringView> stems;
    double previous = -1;
    const int step = 1 + ((table.rowCount() - firstRow) / kSampleSize);
    const int end = endOfEntries(table);
    for (int row = firstRow; row < end; row += step) {
        ++rows;
        const QStringView cell = table.cell(row, column).left(1000);
        if (cell.isEmpty()) {
            continue;
        }
        const QStringView word = withoutNumbering(cell);
        const bool hasNumbering = word.size() < cell.size();
        const QStringView numbering = cell.chopped(word.size()).trimmed();
        ++filled;
        lettered += hasLetter(word) ? 1 : 0;
        coded += kCode.match(word.toString()).hasMatch() ? 1 : 0;
        single += wordCount(word) == 1 ? 1 : 0;
        spaced += table.untrimmedCell(row, column).startsWith(u' ') ? 1 : 0;
        numbered += hasNumbering ? 1 : 0;
        punctuated += hasNumbering && !numbering.back().isDigit() ? 1 : 0;
        counted += withoutCount(word).size() < word.size() ? 1 : 0;
        values << cell;
        stems << withoutCount(word);
        isAscending = isAscending && !hasLetter(cell) && cell.toDouble() > previous;
        previous = cell.toDouble();
    }
    distinct = static_cast<int>(values.size());
    distinctStems = static_cast<int>(stems.size());
}

ClueProfile::ClueProfile(const CellTable& table, int firstRow, int wordColumn, int column) {
    constexpr int kSampleSize = 100;
    // The phonetic alphabet, or a respelling such as "SHUV-ul".
    static const QRegularExpression kPhonetic(
        R"([ˈˌːəɪʊʃʒɛɔɑʌɒɜŋɡɹɾʁʔ]|^[/\[].*[/\]]$|^(?=.*[a-z])([a-z]+-)*[A-Z]{2,}(-[a-z]+)*$)");
    static const QRegularExpression kBracketed(R"([(（][\p{Hiragana}\p{Katakana}ー]+[)）])"); // Ruby, in plain text.
    static const QRegularExpression kHan(R"(\p{Han})");
    // Kana, Bopomofo, or Pinyin with its tones.
    static const QRegularExpression kReading(R"(^[\p{Hiragana}\p{Katakana}\p{Bopomofo}ー・ˊˇˋ˙\s]+$|)"
                                             R"([āēīōūǖǘǎěǐǒǔǚǜàèìòùáéíóú]|^([a-zü:]+[1-5] ?)+$)");
    const int step = 1 + ((table.rowCount() - firstRow) / kSampleSize);
    for (int row = firstRow; row < table.rowCount(); row += step) {
        const QString word = tidied(withoutNumbering(table.cell(row, wordColumn).left(200)));
        const QString cell = tidied(table.cell(row, column).left(200));
        if (!cell.isEmpty()) {
            ++filled;
            const QString bare = QString(cell).remove(kBracketed);
            const bool isStem = wordCount(bare) == 1 && clueWithGaps(word, bare) == QString();
            echoes += isStem || clueWithGaps(bare, word) == QString() ? 1 : 0;
            const bool isReading = word.contains(kHan) && cell.size() <= 8 * word.size() && cell.contains(kReading);
            sounds += isReading || (wordCount(cell) <= 2 * wordCount(word) + 1 && cell.contains(kPhonetic)) ? 1 : 0;
        }
    }
}

bool ColumnProfile::isNumbered() const {
    // "1. otter" is numbered beyond doubt, but "101 dalmatians" needs company.
    return nearlyAll(numbered, filled) && (punctuated * 2 > numbered || (filled >= 2 && distinctStems * 2 > distinct));
}

bool ColumnProfile::isCounted() const {
    // The numbers of "apollo 11" and "apollo 12" are all that tells them apart.
    return nearlyAll(counted, filled) && filled >= 2 && distinctStems * 2 > distinct;
}

} // namespace parlour::hangman
