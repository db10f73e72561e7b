#include "formats/common/file_kind.h"
#include "formats/common/text_decoder.h"
#include "formats/connect4/board_file.h"
#include "formats/connect4/grid_survey.h"
#include "formats/connect4/several_games.h"
#include "records/connect4/record.h"

#include <cstdint>
#include <cstdlib>

using namespace parlour;
using namespace parlour::connect4;

namespace {

void readInStyle(const QString& text, const GridStyle& style) {
    const ReadResult<SavedGame> game = readBoard(text, {}, style);
    if (game ? !readBoard(writeGame(game->value)) : game.error().cause.isEmpty()) {
        std::abort();
    }
}

/// As the window would first offer it, and with options that the text's length and its first line choose.
void readInStyles(const QString& text) {
    const qsizetype dice = text.size();
    GridStyle stated{readSymbols(text.section(u'\n', 0, 0).left(20)).value_or(QStringList())};
    if (dice % 5 < 4) {
        stated.layout = kGridLayouts.at(dice % 5);
    }
    if (dice % 2 == 0) {
        stated.size =
            Size{Size::kMinSide + static_cast<int>(dice / 10 % 6), Size::kMinSide + static_cast<int>(dice / 60 % 6)};
    }
    readInStyle(text.section(u'\n', 1), stated);
    if (std::optional<GridSurvey> survey = surveyGrid(text)) {
        readInStyle(text, survey->guess);
        std::ignore = readSymbols(writeSymbols(survey->guess.symbols));
        std::swap(survey->guess.symbols[0], survey->guess.symbols[dice % 3]);
        survey->guess.layout = kGridLayouts.at(dice % 4);
        survey->guess.skipped = QSet{static_cast<int>(dice % 7)};
        readInStyle(text, survey->guess);
    }
}

} // namespace

/// Any bytes are refused, or give a game that survives being saved and loaded.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const ReadResult<QString> text = decodeText(QByteArrayView(data, static_cast<qsizetype>(size)));
    const ReadResult<Record> game = text ? Rules::read(text->value) : text.error();
    if (text) {
        readInStyles(text->value);
        std::ignore = readSeveralGames(text->value, {});
        std::ignore = gameForFile({}, text->value);
    }
    if (game) {
        const ReadResult<Record> again = Rules::read(game->value.text());
        if (!again || moveStringsOf(again->value) != moveStringsOf(game->value) ||
            again->value.state() != game->value.state()) {
            std::abort();
        }
    }
    return 0;
}
