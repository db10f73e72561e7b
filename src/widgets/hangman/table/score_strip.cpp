#include "widgets/hangman/table/score_strip.h"

#include "language/common/printable.h"
#include "models/hangman/wording.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"

#include <QPainter>

#include <algorithm>

namespace parlour::hangman {

void ScoreStrip::present(const Scoreboard& board) {
    m_board = board;
    setVisible(!board.sides.isEmpty());
    QStringList spoken{Wording::progress(board)};
    for (Scoreboard::Side& side : m_board.sides) {
        side.name = printable(side.name);
        spoken << side.name + u' ' + QString::number(side.score);
    }
    spoken.removeAll(QString());
    if (const QString name = spoken.join(", "); name != accessibleName()) {
        setAccessibleName(name);
    }
    update();
}

void ScoreStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double unit = height();
    painter.setFont(pixelFont(unit * 0.46, QFont::DemiBold));
    painter.setPen(Theme::current().text);
    // Many teams need the room.
    const QString progress = m_board.sides.size() > 5 ? QString("%1/%2").arg(m_board.index + 1).arg(m_board.words)
                                                      : Wording::progress(m_board);
    const double textWidth = QFontMetricsF(painter.font()).horizontalAdvance(progress) + (unit * 0.5);
    const QRectF text(unit * 0.3, 0, textWidth, unit);
    painter.drawText(text, Qt::AlignVCenter, progress);

    const auto chips = static_cast<double>(m_board.sides.size());
    double wanted = unit * (chips > 1 ? 5 : 4);
    for (const Scoreboard::Side& side : std::as_const(m_board.sides)) {
        // Room for a score of two digits, so that the chips keep still while it grows.
        wanted = std::max(wanted, QFontMetricsF(painter.font()).horizontalAdvance(side.name + "00") + (unit * 1.4));
    }
    // The names shrink before the dots have to go.
    const double room = width() - text.right();
    const double besideDots = (room - (m_board.words * unit * 0.4)) / chips;
    const double chipWidth = std::min({wanted, std::max(besideDots, unit * 5), room / chips});
    QRectF place(width() - (chips * chipWidth), 0, chipWidth, unit);
    paintDots(painter, QRectF(text.topRight(), place.bottomLeft()));
    for (const Scoreboard::Side& side : std::as_const(m_board.sides)) {
        paintChip(painter, place.adjusted(unit * 0.2, 1, -1, -1), side);
        place.translate(chipWidth, 0);
    }
}

void ScoreStrip::paintDots(QPainter& painter, const QRectF& box) const {
    const Theme& theme = Theme::current();
    const double step = std::min(box.height() * 0.66, box.width() / std::max(1, m_board.words));
    // Too small to tell a tick from a cross, they would say it by colour alone.
    for (int word = 0; word < m_board.words && step >= 10; ++word) {
        QRectF dot(0, 0, step * 0.84, step * 0.84);
        dot.moveCenter({box.left() + ((word + 0.5) * step), box.center().y()});
        const bool isPlayed = word < m_board.found.size();
        const bool wasFound = isPlayed && m_board.found[word];
        painter.setPen(word == m_board.index && !isPlayed ? QPen(theme.accent, step * 0.11) : QPen(Qt::NoPen));
        painter.setBrush(isPlayed ? (wasFound ? theme.good : theme.bad) : theme.border);
        painter.drawEllipse(dot);
        if (const double inset = step * 0.12; isPlayed) {
            themedIcon(wasFound ? "check" : "close", &Theme::onAccent)
                .paint(&painter, dot.adjusted(inset, inset, -inset, -inset).toRect());
        }
    }
}

void ScoreStrip::paintChip(QPainter& painter, const QRectF& box, const Scoreboard::Side& side) {
    const Theme& theme = Theme::current();
    const QString score = QString::number(side.score);
    const double radius = box.height() / 2;
    painter.setPen(side.isToMove ? theme.accent : theme.border);
    painter.setBrush(side.isToMove ? theme.accent : theme.surface);
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(side.isToMove ? theme.onAccent : theme.text);
    const double inset = std::min(radius * 0.8, box.width() / 10);
    const QRectF inside = box.adjusted(inset, 0, -inset, 0);
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, score);
    const double scoreWidth = QFontMetricsF(painter.font()).horizontalAdvance(score) + (inset / 2);
    drawFittedText(painter, inside.adjusted(0, 0, -scoreWidth, 0), side.name, qRound(radius * 0.55),
                   Qt::AlignVCenter | Qt::AlignLeft);
}

} // namespace parlour::hangman
