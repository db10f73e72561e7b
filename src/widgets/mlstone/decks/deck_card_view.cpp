#include "widgets/mlstone/decks/deck_card_view.h"

#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/cards/card_zoom.h"
#include "widgets/mlstone/cards/shapes.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace parlour::mlstone {
namespace {

constexpr int kTileMargin = 6;

int stepperHeight() {
    return scaled(28);
}

Face faceOfKit(const CardKit& kit) {
    return Face::ofDesign(kit.design, kit.tokens);
}

class DeckCardDelegate : public QStyledItemDelegate {
public:
    DeckCardDelegate(DeckCardView& view, const DeckGallery& gallery)
        : QStyledItemDelegate(&view), m_view(&view), m_gallery(&gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return showsCards() ? m_view->gridSize() : QSize(0, stepperHeight());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(Theme::current().accentSoft);
            painter->drawRoundedRect(option.rect, 8, 8);
        }
        if (option.state.testFlag(QStyle::State_HasFocus) && showsFocus(*m_view)) {
            drawFocusRing(*painter, option.rect, 8);
        }
        const Face face = faceOfKit(m_gallery->kit(index.row()));
        if (showsCards()) {
            drawFace(*painter, option.rect.adjusted(kTileMargin, kTileMargin, -kTileMargin, -stepperHeight() - 5),
                     face);
        } else {
            drawLine(*painter, option.rect, face, m_view->buttonRect(index, -1).left());
        }
        drawStepper(*painter, index);
        painter->restore();
    }

private:
    bool showsCards() const { return m_view->isWrapping(); }

    static void drawLine(QPainter& painter, const QRect& line, const Face& face, int right) {
        const Theme& theme = Theme::current();
        drawBadge(painter, shapes::gem(), QPointF(line.left() + scaled(14), QRectF(line).center().y()), scaled(10),
                  CardColours::of(theme).cost, theme.paper, face.cost);
        const QRect picture(line.left() + scaled(28), line.top() + 2, line.height() - 4, line.height() - 4);
        painter.save();
        painter.setClipRect(picture, Qt::IntersectClip);
        drawArt(painter, picture, face);
        painter.restore();
        painter.setPen(theme.text);
        painter.setFont(pixelFont(scaled(13)));
        drawFittedText(painter, QRect(QPoint(picture.right() + 7, line.top()), QPoint(right, line.bottom())), face.name,
                       11, Qt::AlignLeft | Qt::AlignVCenter);
    }

    void drawStepper(QPainter& painter, const QModelIndex& index) const {
        const Theme& theme = Theme::current();
        const int copies = m_gallery->copies(index.row());
        const QPoint pointer = m_view->viewport()->mapFromGlobal(QCursor::pos());
        for (const int step : {-1, 1}) {
            if (copies + step < 0) {
                continue;
            }
            const QRect button = m_view->buttonRect(index, step);
            if (m_view->viewport()->underMouse() && button.contains(pointer)) {
                painter.fillPath(shapes::circle(button.width() / 2.0, QRectF(button).center()), theme.border);
            }
            QRect sign(0, 0, scaled(16), scaled(16));
            sign.moveCenter(button.center());
            themedIcon(step > 0 ? "plus" : "minus", &Theme::accent).paint(&painter, sign);
        }
        if (copies == 0) {
            return;
        }
        const QRectF between(m_view->buttonRect(index, -1) | m_view->buttonRect(index, 1));
        const bool standsOut = showsCards();
        if (standsOut) {
            painter.fillPath(shapes::circle(scaled(11), between.center()), theme.accent);
        }
        painter.setPen(standsOut ? theme.onAccent : theme.text);
        painter.setFont(pixelFont(scaled(13), QFont::Bold));
        painter.drawText(between, Qt::AlignCenter, QString::number(copies));
    }

    const DeckCardView* m_view;
    const DeckGallery* m_gallery;
};

} // namespace

void DeckCardView::setUp(DeckGallery& gallery, Look look, CardZoom& zoom) {
    m_gallery = &gallery;
    m_look = look;
    m_zoom = &zoom;
    setModel(&gallery);
    setItemDelegate(new DeckCardDelegate(*this, gallery));
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    if (look == Look::Cards) {
        setFlow(LeftToRight);
        setWrapping(true);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        verticalScrollBar()->setSingleStep(stepperHeight());
    }
    connect(verticalScrollBar(), &QScrollBar::valueChanged, &zoom, &QWidget::hide);
    connect(&gallery, &DeckGallery::rowsRemoved, &zoom, &QWidget::hide);
}

std::optional<CardKit> DeckCardView::currentKit() const {
    return selectionModel()->isSelected(currentIndex()) ? std::optional(m_gallery->kit(currentIndex().row()))
                                                        : std::nullopt;
}

QRect DeckCardView::buttonRect(const QModelIndex& index, int step) const {
    const QRect item = visualRect(index);
    const bool isTile = m_look == Look::Cards;
    QRect button(0, 0, isTile ? stepperHeight() : scaled(24), stepperHeight());
    button.moveCenter(
        {isTile ? item.center().x() + (step * scaled(28)) : item.right() - scaled(34) + (step * scaled(21)), 0});
    button.moveBottom(item.bottom());
    return button;
}

int DeckCardView::stepAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    for (const int step : {-1, 1}) {
        if (index.isValid() && buttonRect(index, step).contains(point)) {
            return step;
        }
    }
    return 0;
}

void DeckCardView::requestStep(const QModelIndex& index, int step) {
    if (index.isValid() && step != 0) {
        // A copy, since the step may take the row away.
        const CardKit kit = m_gallery->kit(index.row());
        emit stepWanted(kit, step);
    }
}

void DeckCardView::enlarge(const QModelIndex& index) {
    if (index.isValid()) {
        const QRect item = visualRect(index);
        m_zoom->showBeside(faceOfKit(m_gallery->kit(index.row())),
                           {viewport()->mapToGlobal(item.topLeft()), item.size()});
    }
}

bool DeckCardView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const QPoint point = static_cast<QHelpEvent*>(event)->pos();
        enlarge(stepAt(point) == 0 ? indexAt(point) : QModelIndex());
        return true;
    }
    if (event->type() == QEvent::Leave && m_zoom != nullptr) {
        m_zoom->hide();
    }
    return QListView::viewportEvent(event);
}

void DeckCardView::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    m_pressed = indexAt(event->pos());
    if (event->button() == Qt::LeftButton) {
        requestStep(indexAt(event->pos()), stepAt(event->pos()));
    }
    // A finger cannot hover.
    if (event->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        m_zoom->hide();
        m_pointedAt = m_pressed;
        enlarge(stepAt(event->pos()) == 0 ? QModelIndex(m_pressed) : QModelIndex());
    }
}

void DeckCardView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click may have moved another card under the pointer.
    if (const QModelIndex index = indexAt(event->pos()); m_pressed == index && event->button() == Qt::LeftButton) {
        const int step = stepAt(event->pos());
        requestStep(index, step == 0 && m_look == Look::Cards ? 1 : step);
    }
}

void DeckCardView::mouseMoveEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (m_pointedAt != index) {
        m_pointedAt = index;
        m_zoom->hide();
    }
    update(index);
    QListView::mouseMoveEvent(event);
}

void DeckCardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Return || key == Qt::Key_Enter) {
        requestStep(currentIndex(), 1);
    } else if (key == Qt::Key_Minus || key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        requestStep(currentIndex(), -1);
    } else if (key == Qt::Key_Escape && m_zoom->isVisible()) {
        m_zoom->hide();
    } else {
        const QModelIndex before = currentIndex();
        QListView::keyPressEvent(event);
        enlarge(currentIndex() == before ? QModelIndex() : currentIndex());
    }
}

void DeckCardView::focusOutEvent(QFocusEvent* event) {
    m_zoom->hide();
    QListView::focusOutEvent(event);
}

void DeckCardView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_gallery->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(Theme::current().mutedText);
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
    }
}

void DeckCardView::resizeEvent(QResizeEvent* event) {
    if (m_look == Look::Cards) {
        // The view also keeps room for its frame and its scroll bar's margin.
        const int room = viewport()->width() - 4;
        const int tile = room / std::max(1, room / std::clamp(room / 7, std::max(120, scaled(88)), scaled(200)));
        setGridSize({tile, qRound((tile - (2 * kTileMargin)) / kCardAspect) + kTileMargin + stepperHeight() + 5});
    }
    QListView::resizeEvent(event);
}

} // namespace parlour::mlstone
