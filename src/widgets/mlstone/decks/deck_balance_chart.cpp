#include "widgets/mlstone/decks/deck_balance_chart.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/card_text.h"
#include "models/mlstone/decks/balance_test.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/shapes.h"

#include <QPainter>

namespace parlour::mlstone {
namespace {

void drawScoreOn(QPainter& painter, const QRectF& track, const BalanceScore& score) {
    const Theme& theme = Theme::current();
    const auto point = [&](double share) {
        return QPointF(track.left() + (share * track.width()), track.center().y());
    };
    QColor colour = theme.accent;
    if (score.low > 0.5 || score.high < 0.5) {
        colour = score.share > 0.5 ? theme.good : theme.bad;
    }
    painter.setPen(QPen(withAlpha(colour, 0.35), 12, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(point(score.low), point(score.high));
    painter.fillPath(shapes::circle(6, point(score.share)), colour);
}

} // namespace

void DeckBalanceChart::setTallies(const std::vector<Tally>& tallies) {
    m_tallies = tallies;
    m_tallies.resize(builtInDecks().size());
    QStringList sentences;
    for (std::size_t place = 0; place < m_tallies.size(); ++place) {
        if (m_tallies[place].games() > 0) {
            sentences << tr("Against %1: %2.")
                             .arg(CardText::title(builtInDecks()[place]), BalanceScore::of(m_tallies[place]).text());
        }
    }
    setAccessibleDescription(sentences.join(u' '));
    update();
}

void DeckBalanceChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = std::min(48.0, height() / (count(m_tallies) + 1.0));
    const double words = fontMetrics().horizontalAdvance(u'0') * 13;
    QRectF track(words + 12, 0, width() - (2 * words) - 24, line);
    for (const int percent : {0, 50, 100}) {
        const double x = track.left() + (track.width() * percent / 100);
        painter.setPen(percent == 50 ? theme.outline : theme.border);
        painter.drawLine(QLineF(x, line, x, line * (count(m_tallies) + 1)));
        painter.setPen(theme.mutedText);
        drawFittedText(painter, {x - (words / 2), 0, words, line}, tr("%1%").arg(percent));
    }
    for (std::size_t place = 0; place < m_tallies.size(); ++place) {
        track.translate(0, line);
        painter.setPen(theme.text);
        drawFittedText(painter, {0, track.top(), words, line}, CardText::title(builtInDecks()[place]), 10,
                       Qt::AlignLeft | Qt::AlignVCenter);
        if (m_tallies[place].games() > 0) {
            const BalanceScore score = BalanceScore::of(m_tallies[place]);
            drawFittedText(painter, {width() - words, track.top(), words, line}, score.text(), 10,
                           Qt::AlignRight | Qt::AlignVCenter);
            drawScoreOn(painter, track, score);
        }
    }
}

} // namespace parlour::mlstone
