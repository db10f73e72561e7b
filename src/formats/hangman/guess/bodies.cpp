#include "formats/hangman/guess/bodies.h"

#include "formats/hangman/guess/column_profile.h"
#include "formats/hangman/guess/headings.h"
#include "formats/hangman/guess/top_rows.h"
#include "formats/hangman/recipe.h"
#include "formats/hangman/spelling.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace parlour::hangman {
namespace {

/// About how many entries the best column has. A sentence is seldom one, and a repeated cell counts once.
double weightOf(const CellTable& table) {
    constexpr int kSampleSize = 2000;
    const int step = 1 + (table.rowCount() / kSampleSize);
    double most = 0;
    for (int column = 0; column < std::min(table.columnCount(), ColumnProfile::kMostColumns); ++column) {
        QSet<QStringView> seen;
        double weight = 0;
        for (int row = 0; row < table.rowCount(); row += step) {
            const QStringView cell = withoutNumbering(table.cell(row, column).left(200));
            if (hasLetter(cell) && !seen.contains(cell)) {
                seen << cell;
                const bool isSentence = wordCount(cell) > 4 || QStringView(u".!?:").contains(cell.back());
                weight += isSentence ? 0.25 : 1;
            }
        }
        most = std::max(most, weight * step);
    }
    if (table.rowCount() == 1 && table.columnCount() >= kFewestWordsInRow) {
        most = table.columnCount();
    }
    return isRegister(table) ? most / 10 : most;
}

/// For each column of the joined table, the column of a sheet that goes there.
std::vector<int> alignment(const Recipe& own, const Recipe& model, int width) {
    std::vector<int> sources(std::max({width, model.wordColumn + 1, model.clueColumn + 1}));
    std::iota(sources.begin(), sources.end(), 0);
    for (const auto column : {&Recipe::clueColumn, &Recipe::wordColumn}) {
        const auto source = std::ranges::find(sources, own.*column);
        if (source != sources.end() && model.*column >= 0) {
            std::swap(*source, sources[model.*column]);
        }
    }
    return sources;
}

/// "0,1" for Word and Meaning; empty unless the cells name their columns.
QString layoutOfHeader(const QStringList& cells) {
    const auto placeOf = [&cells](Heading::Role role) {
        const auto found = std::ranges::find(cells, role, [](const QString& cell) { return Heading::of(cell).role; });
        return found == cells.end() ? QString() : QString::number(found - cells.begin());
    };
    return namesColumns(cells) ? placeOf(Heading::Role::Word) + u',' + placeOf(Heading::Role::Clue) : QString();
}

} // namespace

bool isRegister(const CellTable& table) {
    constexpr int kRowsSearched = 3;
    int labels = 0;
    bool namesPerson = false;
    for (int row = 0; row < std::min(table.rowCount(), kRowsSearched); ++row) {
        for (const QString& cell : table.cells(row, ColumnProfile::kMostColumns)) {
            if (Heading::of(cell).role == Heading::Role::Word && Heading::of(cell).isSure) {
                return false;
            }
            labels += isFormLabel(cell) ? 1 : 0;
            namesPerson = namesPerson || isPersonLabel(cell);
        }
    }
    return namesPerson && (labels >= 2 || table.rowCount() == 1);
}

void Bodies::add(Parsed<Sheet> body) {
    const CellTable& table = body.value.table;
    if (table.rowCount() > 0 || table.hasOverflowed()) {
        m_cells += table.hasOverflowed() ? CellTable::kMostCells + 1 : table.cellCount();
        m_characters += table.characterCount();
        m_bodies.push_back(std::move(body));
    }
}

QStringList Bodies::names() const {
    QStringList result;
    for (const Parsed<Sheet>& body : m_bodies) {
        result << body.value.sheetName;
    }
    return result;
}

qsizetype Bodies::largest() const {
    if (m_bodies.size() == 1) {
        return 0;
    }
    std::vector<double> weights(m_bodies.size());
    std::ranges::transform(m_bodies, weights.begin(), [](const auto& body) { return weightOf(body.value.table); });
    return std::ranges::max_element(weights) - weights.begin();
}

Parsed<Sheet> Bodies::takeJoined(bool namesAreTopics) {
    Sheet joined;
    if (isFull()) {
        joined.table.markOverflowed();
    }
    if (isEmpty() || isFull()) {
        return {std::move(joined)};
    }
    const Sheet& model = m_bodies[largest()].value;
    const Recipe modelRecipe = guessRecipe(model).value;
    joined.form = Sheet::Form::Records;
    joined.columnNames = model.columnNames;
    if (modelRecipe.firstRow > 0) {
        const QStringList header = model.table.cells(modelRecipe.firstRow - 1, ColumnProfile::kMostColumns);
        joined.columnNames = namesColumns(header) ? header : QStringList();
    }
    for (const Parsed<Sheet>& body : m_bodies) {
        const CellTable& table = body.value.table;
        const Recipe recipe = guessRecipe(body.value).value;
        const std::vector<int> sources = alignment(recipe, modelRecipe, table.columnCount());
        for (int row = recipe.firstRow; row < table.rowCount() && !joined.table.hasOverflowed(); ++row) {
            joined.table.setTopic(namesAreTopics ? body.value.sheetName : table.section(row).topic);
            const int width = std::max({table.width(row), modelRecipe.wordColumn + 1, modelRecipe.clueColumn + 1,
                                        recipe.wordColumn + 1, recipe.clueColumn + 1});
            for (int column = 0; column < std::min<int>(width, static_cast<int>(sources.size())); ++column) {
                joined.table.placeCell(column, table.cell(row, sources[column]));
            }
            joined.table.endRow();
        }
    }
    return {std::move(joined)};
}

void TableGroups::add(const CellTable& table, const QString& topic, int width, const QStringList& names) {
    if (table.rowCount() == 0) {
        return;
    }
    if (isRegister(table) || std::ranges::count_if(names, isFormLabel) >= 2) {
        addTo("people", table, topic, names);
        return;
    }
    QString layout = layoutOfHeader(names.isEmpty() ? table.cells(0, ColumnProfile::kMostColumns) : names);
    layout = layout.isEmpty() ? m_lastLayoutOfWidth.value(width, QString::number(width)) : layout;
    m_lastLayoutOfWidth.insert(width, layout);
    addTo(layout, table, topic, names);
}

void TableGroups::addByWidth(const CellTable& table, const QString& topic) {
    addTo(QString::number(table.columnCount()), table, topic, {});
}

bool TableGroups::isContinuedBy(const CellTable& table) const {
    return m_lastLayoutOfWidth.contains(table.columnCount());
}

void TableGroups::addTo(const QString& layout, const CellTable& table, const QString& topic, const QStringList& names) {
    constexpr qsizetype kMostGroups = 100;
    if (!m_layouts.contains(layout) && m_layouts.size() < kMostGroups) {
        m_layouts << layout;
        Sheet& added = m_groups.emplace_back();
        added.sheetName = QString::number(m_groups.size());
        added.columnNames = names;
        added.form = names.isEmpty() ? Sheet::Form::Loose : Sheet::Form::Records;
    }
    if (const qsizetype index = m_layouts.indexOf(layout); index >= 0) {
        CellTable& whole = m_groups[index].table;
        whole.setTopic(topic);
        for (int row = 0; row < table.rowCount(); ++row) {
            whole.addRow(table.cells(row, table.columnCount()));
        }
        if (table.hasOverflowed()) {
            whole.markOverflowed();
        }
    }
}

Parsed<Sheet> TableGroups::chooseWith(Parsed<Sheet> text, const Decoding& decoding) {
    std::erase_if(m_groups,
                  [](const Sheet& group) { return group.table.rowCount() < 2 && group.columnNames.isEmpty(); });
    if (isEmpty()) {
        return text;
    }
    QString wanted = decoding.sheetName;
    const Sheet& tallest = *std::ranges::max_element(m_groups, {}, [](const Sheet& s) { return s.table.rowCount(); });
    if (wanted.isEmpty() && decoding.scope == Decoding::Scope::Released) {
        wanted = tallest.sheetName;
    }
    Bodies bodies;
    for (Sheet& group : m_groups) {
        bodies.add({std::move(group)});
    }
    text.value.sheetName = kText.toString();
    bodies.add(std::move(text));
    const QStringList names = bodies.names();
    const bool joins = decoding.scope == Decoding::Scope::All && names.size() > 1;
    const auto takeOne = [&] {
        return names.contains(wanted) ? bodies.take(names.indexOf(wanted)) : bodies.takeLargest();
    };
    Parsed<Sheet> result = joins ? bodies.takeJoined(false) : takeOne();
    result.value.sheetNames = names;
    result.value.isDocument = true;
    return result;
}

} // namespace parlour::hangman
