#include "models/connect4/import/board_import_answers.h"

#include "formats/connect4/move_string.h"

#include <QJsonArray>

#include <algorithm>

namespace parlour::connect4 {
namespace {

QJsonObject storedAnswer(const QString& shape, const GridStyle& style) {
    QList<int> lines = style.skipped.value_or(QSet<int>()).values();
    std::ranges::sort(lines);
    QJsonArray skipped;
    std::ranges::copy(lines, std::back_inserter(skipped));
    return {{"shape", shape},
            {"symbols", QJsonArray::fromStringList(style.symbols)},
            {"layout", layoutKey(style.layout.value_or(GridLayout::RowsDown))},
            {"size", style.size ? sizeText(*style.size) : QString()},
            {"skipped", skipped}};
}

GridStyle styleOfAnswer(const QJsonObject& answer) {
    QSet<int> skipped;
    for (const auto& line : answer["skipped"].toArray()) {
        skipped << line.toInt();
    }
    return {answer["symbols"].toVariant().toStringList(), layoutNamed(answer["layout"].toString()),
            readSize(answer["size"].toString()), skipped};
}

/// What Parlour saved has one reading, whatever else may be wrong with it.
std::optional<GridSurvey> surveyIfForeign(const QString& text) {
    return text.contains(u"# parlour-connect4:") ? std::nullopt : surveyGrid(text);
}

} // namespace

ReadResult<SavedGame> BoardImportAnswers::read(const QString& text, Size size) const {
    ReadResult<SavedGame> plain = readBoard(text, size);
    const std::optional<GridSurvey> survey = isUnsure(plain) ? surveyIfForeign(text) : std::nullopt;
    const std::optional<GridStyle> style = survey ? recall(text, *survey) : std::nullopt;
    if (!style) {
        return plain;
    }
    ReadResult<SavedGame> told = readBoard(text, size, *style);
    if (!told) {
        return plain;
    }
    told->notices.prepend(tr("It was read in the way chosen for boards of this look."));
    return told;
}

bool BoardImportAnswers::isUnsure(const ReadResult<SavedGame>& game) {
    return !game || (game->imported && !game->notices.isEmpty() && game->value.line.moves.empty());
}

std::unique_ptr<BoardImport> BoardImportAnswers::ask(const QString& text) const {
    const std::optional<GridSurvey> survey = surveyIfForeign(text);
    if (!survey) {
        return nullptr;
    }
    auto question = std::make_unique<BoardImport>(text, *survey, recall(text, *survey).value_or(survey->guess));
    return question->board() ? std::move(question) : std::make_unique<BoardImport>(text, *survey, survey->guess);
}

void BoardImportAnswers::remember(const BoardImport& answer) {
    m_lastText = answer.text();
    m_lastStyle = answer.style();
    QStringList symbols = m_lastStyle.symbols;
    symbols.sort();
    const QString& shape = answer.survey().shape;
    memos().setObject(shape + u' ' + symbols.join(u' '), storedAnswer(shape, m_lastStyle));
}

std::optional<GridStyle> BoardImportAnswers::recall(const QString& text, const GridSurvey& survey) const {
    if (text == m_lastText) {
        return m_lastStyle;
    }
    for (const Memo& memo : memos().all()) {
        const QJsonObject answer = storedObject(memo.value);
        GridStyle style = styleOfAnswer(answer);
        const auto isNamed = [&](const QString& cell) { return style.indexOf(cell) >= 0; };
        if (answer["shape"] == survey.shape && style.symbols.size() == 3 &&
            std::ranges::all_of(survey.cells, isNamed)) {
            return style;
        }
    }
    return std::nullopt;
}

} // namespace parlour::connect4
