#include "formats/hangman/recipe.h"

#include "formats/hangman/guess/column_profile.h"
#include "formats/hangman/guess/headings.h"
#include "formats/hangman/spelling.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <map>

namespace parlour::hangman {
namespace {

constexpr std::array kStoredNumbers{
    std::pair{"firstRow", &Recipe::firstRow}, std::pair{"wordColumn", &Recipe::wordColumn},
    std::pair{"clueColumn", &Recipe::clueColumn}, std::pair{"topicColumn", &Recipe::topicColumn}};
constexpr std::array kStoredFlags{std::pair{"clueRunsOn", &Recipe::clueRunsOn},
                                  std::pair{"stripsNumbering", &Recipe::stripsNumbering},
                                  std::pair{"stripsCounts", &Recipe::stripsCounts},
                                  std::pair{"remarksAreClues", &Recipe::remarksAreClues},
                                  std::pair{"showsAsides", &Recipe::showsAsides},
                                  std::pair{"takesFirstAlternative", &Recipe::takesFirstAlternative},
                                  std::pair{"dropsPossessives", &Recipe::dropsPossessives},
                                  std::pair{"dropsNames", &Recipe::dropsNames}};

constexpr std::array kStoredRowUses{std::pair{"leftOutRows", Recipe::RowUse::LeftOut},
                                    std::pair{"headingRows", Recipe::RowUse::Heading}};

/// In the order of the enumeration. Release 1.1 stored none.
QStringList scopeNames() {
    return {"largest", "first", "all", ""};
}

class Cook {
    Q_DECLARE_TR_FUNCTIONS(Cook)

public:
    Cook(const Sheet& sheet, const Recipe& recipe, const SkipLog& log)
        : m_sheet(sheet), m_table(sheet.table), m_recipe(recipe), m_log(log) {}

    ListFile cook(const Progress& progress) {
        const int rows = m_table.rowCount();
        m_firstRow = std::clamp(m_recipe.firstRow, 0, rows);
        const int end = m_recipe.stripsNumbering ? endOfEntries(m_table) : rows;
        for (const QString& name : m_sheet.columnNames) {
            m_columnTopics << (Heading::of(name).role == Heading::Role::Unknown ? name : QString());
        }
        for (int row = m_firstRow; row < rows && progress.goOn(row, rows); ++row) {
            const auto use = m_recipe.useOfRow(m_table, row);
            if (use == Recipe::RowUse::Heading) {
                beginTopic(row);
            } else if (use == Recipe::RowUse::LeftOut) {
                leaveOut(m_table.cell(row, std::max(0, m_recipe.wordColumn)), m_unwanted);
            } else if (row >= end) {
                leaveOut(m_table.cell(row, 0), tr("It is a note below the numbered words."));
            } else if (m_recipe.wordColumn == Recipe::kAllColumns) {
                holdEveryCell(row);
            } else if (!repeatsHeader(row)) {
                addRow(row);
            }
        }
        addHeldCells();
        const QString language = m_recipe.language.isEmpty() ? m_sheet.language : m_recipe.language;
        return {title(), language, std::move(m_entries), m_recipe.showsAsides};
    }

private:
    QString title() const {
        QStringList top = m_firstRow > 0 ? m_table.cells(0, m_table.width(0)) : QStringList();
        top.removeAll(QString());
        const bool hasTitleRow = top.size() == 1 && wordCount(top.first()) > 1;
        return m_sheet.title.isEmpty() && hasTitleRow ? tidied(top.first().left(100)) : m_sheet.title;
    }

    /// As at the top of each printed page.
    bool repeatsHeader(int row) const {
        const auto repeats = [&](int column) {
            return m_table.cell(row, column) == m_table.cell(m_firstRow - 1, column);
        };
        return m_firstRow > 0 && m_table.width(row) > 1 && repeats(m_recipe.wordColumn) && repeats(0) && repeats(1);
    }

    /// Where every column holds words, a heading of several cells has one for each.
    void beginTopic(int row) {
        addHeldCells();
        QStringList cells = m_table.cells(row, m_table.width(row));
        for (QString& cell : cells) {
            cell.chop(cell.endsWith(u':') ? 1 : 0);
        }
        m_columnTopics = cells;
        cells.removeAll(QString());
        if (cells.size() < 2 || m_recipe.wordColumn != Recipe::kAllColumns) {
            m_columnTopics.clear();
            m_topic = cells.join(u' ');
            m_headedSection = &m_table.section(row);
        }
    }

    /// A heading holds until the file's own next one.
    QStringView topicAt(int row) const {
        const CellTable::Section& section = m_table.section(row);
        return m_topic.isEmpty() || (m_headedSection != nullptr && m_headedSection != &section) ? section.topic
                                                                                                : m_topic;
    }

    /// The words of a topic stay together, so columns with topics are read downwards.
    void holdEveryCell(int row) {
        const bool hasTopics = std::ranges::any_of(m_columnTopics, [](const QString& name) { return !name.isEmpty(); });
        for (int column = 0; column < m_table.width(row); ++column) {
            if (!hasLetter(m_table.cell(row, column)) || m_sheet.wordlessColumns.contains(column)) {
                continue;
            }
            if (hasTopics) {
                m_heldRows[column].push_back(row);
            } else {
                add(row, m_table.cell(row, column), {}, topicAt(row));
            }
        }
    }

    void addHeldCells() {
        for (const auto& [column, rows] : std::exchange(m_heldRows, {})) {
            const QString topic = m_columnTopics.value(column);
            for (const int row : rows) {
                add(row, m_table.cell(row, column), {}, topic.isEmpty() ? topicAt(row) : topic);
            }
        }
    }

    void addRow(int row) {
        // A sheet often names a topic only where it begins.
        if (const QStringView topic = m_table.cell(row, m_recipe.topicColumn); !topic.isEmpty()) {
            m_topic = topic.toString();
            m_headedSection = nullptr;
        }
        const QStringView topic = topicAt(row);
        const QStringView word = m_table.cell(row, m_recipe.wordColumn);
        const int clueColumn = m_recipe.clueColumn;
        if (!m_recipe.clueRunsOn || clueColumn < 0 || m_table.width(row) - 1 <= clueColumn) {
            add(row, word, m_recipe.clueIn(m_table, row), topic);
            return;
        }
        QString clue = m_table.untrimmedCell(row, clueColumn).toString();
        for (int column = clueColumn + 1; column < m_table.width(row); ++column) {
            if (!QStringView(clue).trimmed().isEmpty()) {
                clue += m_sheet.typedSeparator.isEmpty() ? " " : m_sheet.typedSeparator;
            }
            clue += m_table.untrimmedCell(row, column);
        }
        add(row, word, clue, topic);
    }

    void add(int row, QStringView word, QStringView clue, QStringView topic) {
        word = m_recipe.stripsNumbering ? withoutNumbering(word) : word;
        word = m_recipe.stripsCounts ? withoutCount(word) : word;
        const QStringView remark = m_recipe.remarksAreClues && clue.isEmpty() ? closingRemark(word) : QStringView();
        if (!remark.isEmpty()) {
            word = word.chopped(remark.size()).trimmed();
            clue = remark.sliced(1).chopped(1);
        }
        word = m_recipe.takesFirstAlternative ? firstAlternative(word) : word;
        if (m_recipe.dropsPossessives && isPossessive(word)) {
            leaveOut(word, m_possessive);
        } else if (m_recipe.dropsNames && isCapitalised(word)) {
            leaveOut(word, m_name);
        } else if (!word.isEmpty() || !clue.isEmpty()) {
            m_entries.add(word, clue, topic, m_table.section(row).level);
        }
    }

    void leaveOut(QStringView word, const QString& reason) const {
        if (m_log) {
            m_log(word, reason);
        }
    }

    const Sheet& m_sheet;
    const CellTable& m_table;
    const Recipe& m_recipe;
    const SkipLog& m_log;
    const QString m_possessive = tr("It is a possessive.");
    const QString m_name = tr("It starts with a capital, as names do.");
    const QString m_unwanted = tr("You left its row out.");
    int m_firstRow = 0;
    QString m_topic;
    const CellTable::Section* m_headedSection = nullptr;
    QStringList m_columnTopics;
    std::map<int, std::vector<int>> m_heldRows;
    Entries m_entries;
};

} // namespace

QString Recipe::keyOfRow(const CellTable& table, int row) {
    constexpr int kMostCells = 8;
    constexpr int kLongestCell = 60;
    QString key;
    for (int column = 0, taken = 0; column < table.width(row) && taken < kMostCells; ++column) {
        if (const QStringView cell = table.cell(row, column); !cell.isEmpty()) {
            key.append(taken++ > 0 ? "\t" : "").append(cell.left(kLongestCell));
        }
    }
    return key;
}

std::optional<Recipe::RowUse> Recipe::useOfRow(const CellTable& table, int row) const {
    const auto found = rowUses.isEmpty() ? rowUses.end() : rowUses.find(keyOfRow(table, row));
    return found == rowUses.end() ? std::nullopt : std::optional(*found);
}

QStringView Recipe::clueIn(const CellTable& table, int row) const {
    QStringView clue = table.cell(row, clueColumn);
    for (const int column : spareClueColumns) {
        clue = clue.isEmpty() ? table.cell(row, column) : clue;
    }
    return clue;
}

Recipe Recipe::fittedTo(const Sheet& sheet) const {
    Recipe fitted = *this;
    if (decoding.scope == Decoding::Scope::Released && !sheet.hiddenRows.isEmpty()) {
        fitted.decoding.scope = Decoding::Scope::First;
        for (const int row : sheet.hiddenRows) {
            fitted.firstRow -= row < fitted.firstRow ? 1 : 0;
        }
    }
    return fitted;
}

QJsonObject Recipe::toJson() const {
    QJsonObject object{{"encoding", decoding.encoding},
                       {"sheet", decoding.sheetName},
                       {"scope", scopeNames().at(static_cast<int>(decoding.scope))},
                       {"language", language}};
    if (decoding.separator) {
        object["separator"] = *decoding.separator;
    }
    QJsonArray spares;
    std::ranges::copy(spareClueColumns, std::back_inserter(spares));
    object["spareClueColumns"] = spares;
    for (const auto& [key, use] : kStoredRowUses) {
        object[key] = QJsonArray::fromStringList(rowUses.keys(use));
    }
    for (const auto& [key, member] : kStoredNumbers) {
        object[key] = this->*member;
    }
    for (const auto& [key, member] : kStoredFlags) {
        object[key] = this->*member;
    }
    return object;
}

Recipe Recipe::fromJson(const QJsonObject& object) {
    Recipe recipe{.decoding = {object["encoding"].toString(), {}, object["sheet"].toString()},
                  .language = object["language"].toString()};
    if (object.contains("separator")) {
        recipe.decoding.separator = object["separator"].toString();
    }
    recipe.decoding.scope =
        static_cast<Decoding::Scope>(std::max<qsizetype>(0, scopeNames().indexOf(object["scope"].toString())));
    for (const auto& column : object["spareClueColumns"].toArray()) {
        recipe.spareClueColumns << column.toInt();
    }
    for (const auto& [key, use] : kStoredRowUses) {
        for (const auto& row : object[key].toArray()) {
            recipe.rowUses.insert(row.toString(), use);
        }
    }
    for (const auto& [key, member] : kStoredNumbers) {
        recipe.*member = object[key].toInt(recipe.*member);
    }
    for (const auto& [key, member] : kStoredFlags) {
        recipe.*member = object[key].toBool();
    }
    return recipe;
}

ListFile applyRecipe(const Sheet& sheet, const Recipe& recipe, const Progress& progress, const SkipLog& log) {
    return Cook(sheet, recipe.fittedTo(sheet), log).cook(progress);
}

} // namespace parlour::hangman
