#include "widgets/common/look/celebration.h"

#include "models/common/game_model.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QEvent>
#include <QPainter>
#include <QRandomGenerator>

#include <array>
#include <cmath>

namespace parlour {
namespace {

constexpr int kCelebrationMs = 1800;
constexpr int kConfettiPieces = 90;

/// A disc, a card or a spark, one unit across.
void drawConfettiShape(QPainter& painter, std::size_t kind) {
    constexpr double kWaist = 0.2;
    constexpr double kTip = 0.75;
    static const QPolygonF kSpark(QList<QPointF>{{0, -kTip},
                                                 {kWaist, -kWaist},
                                                 {kTip, 0},
                                                 {kWaist, kWaist},
                                                 {0, kTip},
                                                 {-kWaist, kWaist},
                                                 {-kTip, 0},
                                                 {-kWaist, -kWaist}});
    if (kind % 3 == 0) {
        painter.drawEllipse(QPointF(), 0.45, 0.45);
    } else if (kind % 3 == 1) {
        painter.drawRoundedRect(QRectF(-0.35, -0.55, 0.7, 1.1), 0.12, 0.12);
    } else {
        painter.drawPolygon(kSpark);
    }
}

} // namespace

void Celebration::follow(const GameModel& model, QWidget& stage) {
    connect(&model, &GameModel::sounded, &stage, [&model, &stage](Sound sound) {
        const int milliseconds = animationTime(kCelebrationMs);
        if (sound == Sound::Win && milliseconds > 0 && stage.isVisible()) {
            auto* celebration = new Celebration(stage, milliseconds);
            connect(&model, &GameModel::replaced, celebration, &QObject::deleteLater);
            celebration->show();
        }
    });
}

Celebration::Celebration(QWidget& stage, int milliseconds) : QWidget(&stage) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(stage.size());
    stage.installEventFilter(this);

    const auto between = [](double low, double high) { return low + QRandomGenerator::global()->bounded(high - low); };
    for (int number = 0; number < kConfettiPieces; ++number) {
        // From the two lower corners in turn, up and inwards.
        const bool isLeft = number % 2 == 0;
        m_pieces.push_back({.from = {isLeft ? 0.0 : 1.0, 1},
                            .reach = {between(0.03, 0.55) * (isLeft ? 1 : -1), -between(0.45, 1.08)},
                            .delay = between(0, 0.12),
                            .spin = between(-540, 540),
                            .size = between(0.018, 0.032)});
    }
    m_time.setStartValue(0.0);
    m_time.setEndValue(1.0);
    m_time.setDuration(milliseconds);
    connect(&m_time, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_time, &QVariantAnimation::finished, this, &QObject::deleteLater);
    m_time.start();
}

bool Celebration::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        resize(parentWidget()->size());
    }
    return false;
}

void Celebration::paintEvent(QPaintEvent* /*event*/) {
    constexpr double kDrag = 7;
    constexpr double kFall = 0.55;
    constexpr double kFadingShare = 0.3;
    const Theme& theme = Theme::current();
    const std::array colours{theme.gold, theme.coral, theme.teal, theme.violet, theme.green};
    const double now = m_time.currentValue().toDouble();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setOpacity(std::min(1.0, (1 - now) / kFadingShare));
    for (std::size_t number = 0; number < m_pieces.size(); ++number) {
        const Piece& piece = m_pieces[number];
        const double age = now - piece.delay;
        if (age <= 0) {
            continue;
        }
        const QPointF place = piece.from + piece.reach * (1 - std::exp(-kDrag * age)) + QPointF(0, kFall * age * age);
        const double size = piece.size * std::min(width(), height());
        painter.resetTransform();
        painter.translate(place.x() * width(), place.y() * height());
        painter.rotate(piece.spin * age);
        painter.scale(size, size);
        painter.setBrush(colours.at(number % colours.size()));
        drawConfettiShape(painter, number);
    }
}

} // namespace parlour
