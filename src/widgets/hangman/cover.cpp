#include "widgets/hangman/cover.h"

#include "models/common/seat_names.h"
#include "models/hangman/lists/list_library.h"
#include "models/hangman/round.h"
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

QString resultOfLesson(const QString& text) {
    const auto parsed = text.contains("\nlesson:") ? Rules::read(text) : Problem();
    const auto round = parsed ? Round::fromJson(parsed->value.details.lesson) : std::nullopt;
    if (!round || round->teams.isEmpty()) {
        return {};
    }
    if (!round->isOver()) {
        return QCoreApplication::translate("parlour::hangman::Cover", "Word %1 of %2")
            .arg(round->index + 1)
            .arg(round->words.size());
    }
    const QStringList best = round->bestTeams(parsed->value);
    return best.size() == 1 ? QCoreApplication::translate("parlour::hangman::Cover", "%1 won").arg(best.first())
                            : QCoreApplication::translate("parlour::hangman::Cover", "Tied");
}

QString players(const Seats& seats, const QString& text) {
    // Teams share the first seat, and play each other.
    if (!resultOfLesson(text).isEmpty()) {
        return seats[kGuesser].name;
    }
    // A computer that only picks the word is no opponent.
    const bool isAlone = seats[kHost].isComputer() && seats[kHost].name != hostLevel({.mode = Mode::Devious});
    return isAlone ? SeatNames::of(seats, kGuesser, Wording::levelName) : QString();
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
            .today = today,
            .resultOfSeries = resultOfLesson,
            .ownPlayers = players};
}

} // namespace parlour::hangman
