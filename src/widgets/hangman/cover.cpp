#include "widgets/hangman/cover.h"

#include "models/hangman/lists/list_library.h"
#include "models/hangman/wording.h"
#include "widgets/hangman/table/pictures.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>

namespace parlour::hangman {
namespace {

QString listName(const QString& id) {
    if (!ListLibrary::isBuiltIn(id)) {
        return QFileInfo(id).completeBaseName();
    }
    const auto file = ListLibrary::read(id);
    return u"%1 (%2)"_qs.arg(file ? file->value.title : id, languageName(ListLibrary::shelfOf(id)));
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
            .paintGame = paintThumbnail};
}

} // namespace parlour::hangman
