#include "widgets/connect4/cover.h"

#include "models/connect4/learning/mistake_book.h"
#include "models/connect4/learning/progress.h"
#include "models/connect4/learning/today.h"
#include "models/connect4/wording.h"
#include "records/connect4/record.h"
#include "widgets/common/look/theme.h"
#include "widgets/connect4/board/pieces.h"

#include <QPainter>

#include <algorithm>

namespace parlour::connect4 {
namespace {

struct CoverWords {
    Q_DECLARE_TR_FUNCTIONS(CoverWords)
};

/// The end of the main line, in flat colours that stay clear at a few pixels a cell.
void paintSmallBoard(QPainter& painter, const QRectF& box, const QString& text) {
    const ReadResult<Record> game = Rules::read(text);
    if (!game) {
        return;
    }
    const Position& position = game->value.tree.state(game->value.tree.lineEnd());
    const QSizeF cells(position.width() + 0.4, position.height() + 0.4);
    const double cell = std::min(box.width() / cells.width(), box.height() / cells.height());
    QRectF frame({}, cells * cell);
    frame.moveCenter(box.center());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().blue);
    painter.drawRoundedRect(frame, cell / 2, cell / 2);
    for (const Cell each : position.cellsOf(position.allCells())) {
        const std::optional<Player> disc = position.at(each);
        painter.setBrush(disc ? discColour(*disc) : Theme::current().window);
        painter.drawEllipse(frame.bottomLeft() + (QPointF(each.column + 0.7, -each.row - 0.7) * cell), 0.41 * cell,
                            0.41 * cell);
    }
    painter.restore();
}

QList<Trend> trendsOf(Library& library, PersonId person) {
    return {{CoverWords::tr("Accuracy"), MistakeBook::accuracies(library, person), CoverWords::tr("%1%")},
            {CoverWords::tr("Puzzle rating"), Progress::ratings(library, person)}};
}

} // namespace

GameCover cover() {
    Levels levels;
    for (const Level level : kLevels) {
        levels.append({levelKey(level), Wording::level(level)});
    }
    return {.id = Rules::kGame,
            .title = CoverWords::tr("Connect Four"),
            .summary = CoverWords::tr("Four in a line wins. Learn from a perfect coach."),
            .suffix = "txt",
            .levels = levels,
            .materialHeading = CoverWords::tr("Board"),
            .materialName = [](Library& /*library*/, const QString& size) { return size; },
            .paintGame = paintSmallBoard,
            .hasReview = true,
            .today = today,
            .trends = trendsOf};
}

} // namespace parlour::connect4
