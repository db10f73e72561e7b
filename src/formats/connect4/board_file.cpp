#include "formats/connect4/board_file.h"

#include "formats/connect4/annotations.h"
#include "formats/connect4/board_forms.h"
#include "formats/connect4/drawn/board_line.h"
#include "formats/connect4/grid.h"
#include "formats/connect4/move_string.h"

namespace parlour::connect4 {
namespace {

Annotations annotationsIn(const QString& text) {
    Annotations annotations;
    int number = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++number;
        if (const std::optional<QString> comment = commentIn(line)) {
            annotations.add(*comment, number);
        }
    }
    return annotations;
}

} // namespace

ReadResult<SavedGame> readBoard(const QString& text, Size size, const GridStyle& style) {
    if (text.size() > kMaxBoardBytes) {
        return tooLarge(kMaxBoardBytes);
    }
    const Annotations annotations = annotationsIn(text);
    if (const std::optional<Problem> problem = annotations.versionProblem()) {
        return *problem;
    }
    const ReadResult<Size> named = annotations.sizeOr(size);
    const ReadResult<FoundBoard> found = named ? readAnyForm(text, named->value, style) : named.error();
    if (!found) {
        return found.error();
    }
    if (!found->value.isGrid) {
        return Parsed<SavedGame>{SavedGame{found->value.line}, found->notices, true};
    }
    Parsed<SavedGame> game = annotations.gameEndingIn(found->value.line.start);
    game.notices = found->notices + game.notices;
    game.imported = game.imported || found->imported || annotations.includeRemarks();
    return game;
}

QString writeBoard(const Position& position) {
    return writeRows(position).join(u'\n') + u'\n' + QString::number(playerNumber(position.toMove())) + u'\n';
}

QString writeMoves(const Line& line) {
    if (line.start != Position(line.start.size())) {
        return writeGame({line});
    }
    const QString moves = writeMoveString(line.moves);
    return line.start.size() == Size{} ? moves : moves + u'\n' + Annotations::writeSize(line.start.size()) + u'\n';
}

QString writeGame(const SavedGame& game) {
    return writeBoard(game.line.end()) + Annotations::write(game).join(u'\n') + u'\n';
}

} // namespace parlour::connect4
