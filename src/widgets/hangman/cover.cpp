#include "widgets/hangman/cover.h"

#include "models/hangman/lists/list_library.h"
#include "models/hangman/today.h"
#include "models/hangman/wording.h"
#include "widgets/hangman/table/pictures.h"

#include <QPainter>
#include <QPainterPath>

namespace parlour::hangman {
namespace {

QString listName(Library& library, const QString& id) {
    const QString title = ListLibrary(library).titleOf(id);
    const QString language = ListLibrary::shelfOf(id);
    return language.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, languageName(language));
}

void paintThumbnail(QPainter& painter, const QRectF& box, const QString& text) {
    const auto parsed = Rules::read(text);
    if (!parsed) {
        return;
    }
    const Record& record = parsed->value;
    const NodeId end = record.tree.lineEnd();
    QPainterPath frame;
    frame.addRoundedRect(box, 6, 6);
    const double scale = box.height() / kStageHeight;
    painter.save();
    painter.setClipPath(frame, Qt::IntersectClip);
    painter.translate(box.center().x(), box.top());
    painter.scale(scale, scale);
    paintLandscape(painter, box.width() / scale / 2);
    paintBalloons(painter, Moment::of(record.tree.state(end).game, record.givenUpAt == end));
    painter.restore();
}

} // namespace

GameCover cover() {
    return {.id = Rules::kGame,
            .title = QCoreApplication::translate("parlour::hangman::Cover", "Hangman"),
            .summary = QCoreApplication::translate("parlour::hangman::Cover",
                                                   "Guess the word, in any language and from any list."),
            .suffix = "hangman",
            .levels = Wording::levels(),
            .materialHeading = QCoreApplication::translate("parlour::hangman::Cover", "Word list"),
            .materialName = listName,
            .paintGame = paintThumbnail,
            .today = today};
}

} // namespace parlour::hangman
