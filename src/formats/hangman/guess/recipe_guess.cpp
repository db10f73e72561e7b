#include "engine/hangman/game.h"
#include "formats/hangman/guess/column_profile.h"
#include "formats/hangman/guess/headings.h"
#include "formats/hangman/guess/top_rows.h"
#include "formats/hangman/recipe.h"
#include "formats/hangman/spelling.h"
#include "language/common/literals.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::hangman {
namespace {

class RecipeGuesser {
    Q_DECLARE_TR_FUNCTIONS(RecipeGuesser)

public:
    explicit RecipeGuesser(const Sheet& sheet) : m_sheet(sheet), m_table(sheet.table), m_names(sheet.columnNames) {}

    Parsed<Recipe> guess(std::optional<int> wordColumn, std::optional<int> clueColumn) {
        m_recipe.showsAsides = m_sheet.showsAsides;
        if (m_sheet.form == Sheet::Form::Fixed || m_sheet.form == Sheet::Form::Own) {
            m_recipe.wordColumn = wordColumn.value_or(clueColumn == 0 ? 1 : 0);
            m_recipe.clueColumn = clueColumn.value_or(m_recipe.wordColumn == 0 ? 1 : 0);
            noteColumnsLeftOut();
            return {m_recipe, m_notices};
        }
        findFirstRow();
        for (int column = 0; column < std::min(m_table.columnCount(), ColumnProfile::kMostColumns); ++column) {
            const bool isWordless = m_sheet.wordlessColumns.contains(column);
            m_columns.push_back({ColumnProfile(m_table, m_recipe.firstRow, column),
                                 isWordless ? Heading{Heading::Role::Other} : Heading::of(m_names.value(column))});
        }
        m_recipe.wordColumn = Recipe::kNoColumn;
        m_recipe.clueColumn = clueColumn.value_or(Recipe::kNoColumn);
        m_recipe.wordColumn = wordColumn ? *wordColumn : guessWordColumn();
        if (m_recipe.wordColumn == Recipe::kAllColumns) {
            guessTopicRow();
        } else {
            compareWithWords();
            m_recipe.clueColumn = clueColumn ? *clueColumn : guessClueColumn(wordColumn.has_value());
            m_recipe.topicColumn = guessTopicColumn();
            m_recipe.clueRunsOn = doesClueRunOn();
            if (!clueColumn) {
                guessSpareClues();
            }
        }
        if (m_recipe.firstRow > 0) {
            m_notices.prepend(tr("%n row(s) at the top were read as a header.", nullptr, m_recipe.firstRow));
        }
        guessStripping();
        guessRemarks();
        noteRareSeparator();
        noteColumns(wordColumn.has_value(), clueColumn.has_value());
        return {m_recipe, m_notices};
    }

private:
    using Role = Heading::Role;

    struct Column {
        ColumnProfile profile;
        Heading heading;
        ClueProfile asClue = {};
        bool isSecondBest = false; ///< As a clue, it has to give way to a meaning.
    };

    void findFirstRow() {
        if (m_names.isEmpty() && (m_sheet.form == Sheet::Form::Loose || m_table.columnCount() > 1)) {
            const TopRows top = findTopRows(m_table);
            m_recipe.firstRow = top.count;
            m_names = top.names;
        }
    }

    void guessTopicRow() {
        const bool isBelowHeader = m_recipe.firstRow > 0 && !m_names.isEmpty();
        const int row = m_recipe.firstRow - (isBelowHeader ? 1 : 0);
        const auto isRole = [](const QString& name) { return Heading::of(name).isSure; };
        if (!m_sheet.columnNames.isEmpty() || row >= m_table.rowCount() ||
            (isBelowHeader ? std::ranges::any_of(m_names, isRole) : !headsColumns(m_table, row))) {
            return;
        }
        m_recipe.firstRow = row;
        m_recipe.rowUses.insert(Recipe::keyOfRow(m_table, row), Recipe::RowUse::Heading);
        m_notices << tr("The first row names the topic of each column.");
    }

    void compareWithWords() {
        for (int column = 0; column < std::ssize(m_columns); ++column) {
            Column& other = m_columns[column];
            if (column != m_recipe.wordColumn) {
                other.asClue = ClueProfile(m_table, m_recipe.firstRow, m_recipe.wordColumn, column);
            }
            other.isSecondBest = other.asClue.oftenRepeatsWords() || other.asClue.isPronunciation() ||
                                 namesPronunciation(m_names.value(column));
        }
    }

    bool isFree(int column) const {
        return column != m_recipe.clueColumn && column != m_recipe.wordColumn &&
               !m_columns[column].asClue.repeatsWords();
    }

    /// The first free column from `from` on that passes.
    template <class Test>
    std::optional<int> find(Test passes, int from = 0) const {
        for (int column = from; column < std::ssize(m_columns); ++column) {
            if (isFree(column) && passes(m_columns[column])) {
                return column;
            }
        }
        return std::nullopt;
    }

    std::optional<int> named(Role role) const {
        std::optional<int> best;
        for (int column = 0; column < std::ssize(m_columns); ++column) {
            const Column& candidate = m_columns[column];
            const bool isFit = role == Role::Word ? candidate.profile.holdsText() : candidate.profile.filled > 0;
            if (isFree(column) && isFit && candidate.heading.role == role &&
                (!best || candidate.heading.rank < m_columns[*best].heading.rank)) {
                best = column;
            }
        }
        return best;
    }

    static bool isOpenText(const Column& column) {
        const Role role = column.heading.role;
        return column.profile.holdsText() && role != Role::Other && role != Role::Topic;
    }

    static bool isVariedText(const Column& column) {
        return isOpenText(column) && !column.profile.isRepetitive() && !column.profile.isCoded();
    }

    int guessWordColumn() const {
        if (const auto column = named(Role::Word)) {
            return *column;
        }
        if (m_names.isEmpty() && m_recipe.clueColumn < 0 && holdsOnlyWords()) {
            return Recipe::kAllColumns;
        }
        const auto isLikely = [](const Column& column) {
            const Role role = column.heading.role;
            return isVariedText(column) && column.profile.isMostlyFilled() && role != Role::Clue &&
                   role != Role::Example;
        };
        return find(isLikely).value_or(find(isOpenText).value_or(0));
    }

    /// One line of words, or such lines wrapped, or a numbered list in several columns.
    bool holdsOnlyWords() const {
        const int rows = m_table.rowCount() - m_recipe.firstRow;
        if (m_sheet.separator == " " && m_table.columnCount() > ColumnProfile::kMostColumns) {
            return true;
        }
        if (rows == 1) {
            const int width = m_table.width(m_recipe.firstRow);
            int brief = 0;
            qsizetype length = 0;
            for (int column = 0; column < width; ++column) {
                brief += wordCount(m_table.cell(m_recipe.firstRow, column)) <= 3 ? 1 : 0;
                length += m_table.cell(m_recipe.firstRow, column).size();
            }
            return width >= kFewestWordsInRow && m_sheet.wordlessColumns.isEmpty() &&
                   (nearlyAll(brief, width) || (length > kLongestRiddle && width >= 2 * kFewestWordsInRow));
        }
        const auto all = [this](auto passes) {
            return std::ranges::all_of(m_columns,
                                       [&](const Column& c) { return c.profile.filled == 0 || passes(c.profile); });
        };
        if (m_columns.size() >= 2 && m_columns[1].profile.filled > 0 &&
            all([](const ColumnProfile& p) { return p.isNumbered() && p.holdsText(); })) {
            return true;
        }
        if (m_columns.size() < kFewestWordsInRow || m_sheet.separator != ",") {
            return false;
        }
        const ColumnProfile& fourth = m_columns[kFewestWordsInRow - 1].profile;
        return fourth.filled * 2 >= rows && fourth.spaced * 2 > fourth.filled && all([](const ColumnProfile& p) {
                   return p.holdsText() && p.single * 3 >= p.filled * 2 && !p.isRepetitive();
               });
    }

    int guessClueColumn(bool isWordColumnGiven) const {
        const int next = find([](const Column& c) { return c.profile.filled > 0; }, m_recipe.wordColumn + 1)
                             .value_or(m_recipe.wordColumn + 1);
        const auto isNumeral = [](const Column& column) {
            return column.profile.filled > 0 && column.profile.isAscending && column.heading.role == Role::Unknown;
        };
        // A column far from the words that is mostly empty holds remarks.
        const auto isNear = [&](const Column& column) {
            return &column - m_columns.data() == next || column.profile.isMostlyFilled();
        };
        const auto isMeaning = [&](const Column& column) {
            return isVariedText(column) && !column.isSecondBest && (isNear(column) || m_columns[next].isSecondBest);
        };
        // Words that repeat are poor clues, but better than none; so are the numerals beside "one" and "two".
        for (const auto column :
             {named(Role::Clue), find(isMeaning, next),
              find([&](const Column& c) { return isVariedText(c) && isNear(c); }, next), named(Role::Example),
              isWordColumnGiven ? find(isVariedText) : std::nullopt,
              find([&](const Column& c) { return isOpenText(c) && !c.profile.isCoded() && isNear(c); }, next),
              m_columns.size() == 2 ? find(isOpenText, next) : std::nullopt, find(isNumeral, next)}) {
            if (column) {
                return isTypedLine(next, *column) ? next : *column;
            }
        }
        return Recipe::kNoColumn;
    }

    /// "otter, a swimmer, brown" has one clue, whatever its parts look like.
    bool isTypedLine(int next, int column) const {
        return m_names.isEmpty() && !m_sheet.typedSeparator.isEmpty() && column > next &&
               m_columns[column].profile.spaced > 0 && m_columns[next].profile.holdsText() &&
               !m_columns[next].isSecondBest;
    }

    /// The columns of the clue's own kind, such as a second definition, fill its gaps.
    void guessSpareClues() {
        const int clue = m_recipe.clueColumn;
        if (clue < 0 || m_recipe.clueRunsOn || !m_columns[clue].profile.holdsText()) {
            return;
        }
        for (int column = clue + 1; column < std::ssize(m_columns); ++column) {
            const Column& spare = m_columns[column];
            const bool isAlike = spare.heading.role == m_columns[clue].heading.role && isVariedText(spare) &&
                                 spare.isSecondBest == m_columns[clue].isSecondBest &&
                                 spare.heading.role != Role::Language;
            if (isFree(column) && isAlike && column != m_recipe.topicColumn) {
                m_recipe.spareClueColumns << column;
            }
        }
        const auto isFilledIn = [&](int row) {
            return m_table.cell(row, clue).isEmpty() && !m_recipe.clueIn(m_table, row).isEmpty();
        };
        if (countRows(isFilledIn) > 0) {
            m_notices << tr("Where a clue was missing, a later column gave it.");
        }
    }

    int guessTopicColumn() const {
        const auto isUnnamedTopic = [](const Column& column) {
            return column.heading.role == Role::Unknown && column.profile.holdsText() && !column.profile.isCoded() &&
                   (column.profile.isRepetitive() || !column.profile.isMostlyFilled());
        };
        const int unnamed = find(isUnnamedTopic).value_or(Recipe::kNoColumn);
        const auto topic = named(Role::Topic);
        if (topic && !m_columns[*topic].profile.holdsText() && m_columns[*topic].profile.distinct == 1) {
            return Recipe::kNoColumn;
        }
        return topic.value_or(unnamed < m_recipe.wordColumn ? unnamed : Recipe::kNoColumn);
    }

    /// People do not quote a clue such as "swims, and holds hands"; spreadsheets do, and fill their columns evenly.
    bool doesClueRunOn() const {
        const int clue = m_recipe.clueColumn;
        if (m_sheet.typedSeparator.isEmpty() || clue <= m_recipe.wordColumn || clue + 1 >= std::ssize(m_columns)) {
            return false;
        }
        if (!m_names.isEmpty()) {
            return clue + 1 == m_names.size();
        }
        const ColumnProfile& after = m_columns[clue + 1].profile;
        return after.spaced > 0 || after.filled < m_columns[clue].profile.filled || after.rows == 1;
    }

    void guessStripping() {
        const ColumnProfile words(m_table, m_recipe.firstRow, std::max(0, m_recipe.wordColumn));
        m_recipe.stripsNumbering = words.isNumbered();
        m_recipe.stripsCounts = words.isCounted();
        if (m_recipe.stripsNumbering) {
            m_notices << tr("The numbers or bullets before the words were left out.");
        }
        if (m_recipe.stripsCounts) {
            m_notices << tr("The numbers after the words were left out.");
        }
        if (m_recipe.stripsNumbering && endOfEntries(m_table) < m_table.rowCount()) {
            m_notices << tr("The notes below the numbered words were left out.");
        }
    }

    /// Among the first rows, which is where a typed list has all of its own.
    template <class Test>
    int countRows(Test passes) const {
        constexpr int kRowsSearched = 300;
        const int end = std::min(endOfEntries(m_table), m_recipe.firstRow + kRowsSearched);
        int count = 0;
        for (int row = m_recipe.firstRow; row < end; ++row) {
            count += passes(row) ? 1 : 0;
        }
        return count;
    }

    /// Only in a numbered list: elsewhere the brackets may belong to a film's or a song's name.
    void guessRemarks() {
        const auto hasRemark = [this](int row) {
            return m_table.cell(row, m_recipe.clueColumn).isEmpty() &&
                   !closingRemark(m_table.cell(row, m_recipe.wordColumn)).isEmpty();
        };
        const bool isNumbered =
            m_recipe.stripsNumbering ||
            (!m_columns.empty() && m_columns.front().profile.isAscending && m_columns.front().profile.filled > 0);
        m_recipe.remarksAreClues = isNumbered && countRows(hasRemark) > 0;
        if (m_recipe.remarksAreClues) {
            m_notices << tr("Remarks in brackets were read as clues.");
        }
    }

    /// A dash on few lines separates nothing, though the writer may have meant it to.
    void noteRareSeparator() {
        static const QRegularExpression kRare(R"(^[^(]*?\S(?:\h[-–—]\h|\h?(=)|(,)))");
        if (m_sheet.separator != QString()) {
            return;
        }
        const auto kindIn = [this](int row) {
            const auto match = kRare.match(withoutNumbering(m_table.cell(row, 0)).left(kLongestRiddle).toString());
            return match.lastCapturedIndex() == 0 ? u"-"_s : match.captured(1) + match.captured(2);
        };
        for (const QString& kind : {u"-"_s, u"="_s, u","_s}) {
            // One comma is surely a phrase's own.
            if (countRows([&](int row) { return kindIn(row) == kind; }) > (kind == u"," ? 1 : 0)) {
                m_notices << tr("Lines with “%1” were kept whole. If a clue follows it, choose it as the separator in "
                                "the preview, or put the line “sep=%1” at the top.")
                                 .arg(kind);
                return;
            }
        }
    }

    void noteColumns(bool isWordColumnGiven, bool isClueColumnGiven) {
        if (m_recipe.wordColumn == Recipe::kAllColumns) {
            if (!isWordColumnGiven) {
                m_notices << tr("Every field was read as a word.");
            }
            return;
        }
        if (!isWordColumnGiven && m_recipe.wordColumn != 0) {
            m_notices << tr("The words were taken from column %1.").arg(m_recipe.wordColumn + 1);
        }
        if (!isClueColumnGiven && m_recipe.clueColumn >= 0 && m_recipe.clueColumn != m_recipe.wordColumn + 1) {
            m_notices << tr("The clues were taken from column %1.").arg(m_recipe.clueColumn + 1);
        }
        if (m_recipe.topicColumn >= 0) {
            m_notices << tr("The topics were taken from column %1.").arg(m_recipe.topicColumn + 1);
        }
        noteColumnsLeftOut();
    }

    void noteColumnsLeftOut() {
        const int last = std::max({m_recipe.wordColumn, m_recipe.clueColumn, m_recipe.topicColumn});
        for (int row = m_recipe.firstRow; row < m_table.rowCount() && !m_recipe.clueRunsOn; ++row) {
            if (m_table.width(row) - 1 > last) {
                m_notices << tr("Columns other than the word and its clue were left out.");
                return;
            }
        }
    }

    const Sheet& m_sheet;
    const CellTable& m_table;
    QStringList m_names;
    std::vector<Column> m_columns;
    Recipe m_recipe;
    QStringList m_notices;
};

} // namespace

Parsed<Recipe> guessRecipe(const Sheet& sheet, std::optional<int> wordColumn, std::optional<int> clueColumn) {
    return RecipeGuesser(sheet).guess(wordColumn, clueColumn);
}

} // namespace parlour::hangman
