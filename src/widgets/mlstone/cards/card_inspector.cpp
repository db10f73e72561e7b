#include "widgets/mlstone/cards/card_inspector.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/mlstone/cards/card_zoom.h"
#include "widgets/mlstone/table/table.h"

#include <QAbstractItemView>
#include <QFocusEvent>
#include <QToolTip>

namespace parlour::mlstone {
namespace {

constexpr int kZoomDelayMs = 250;
constexpr quint64 kHoldMs = 500;

} // namespace

CardInspector::CardInspector(Table& table, QWidget& sidePanel, QWidget& window)
    : QObject(&table), m_table(table), m_sidePanel(sidePanel), m_zoom(new CardZoom(&window)) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &CardInspector::show);
    for (Piece* piece : table.findChildren<Piece*>()) {
        piece->installEventFilter(this);
    }
    connect(&table, &Table::pieceAdded, this, [this](Piece* piece) { piece->installEventFilter(this); });
    connect(&table, &Table::refreshed, this, [this] {
        if (m_piece) {
            inspect(m_piece);
        }
    });
}

void CardInspector::watchList(QAbstractItemView& list, std::function<std::optional<Face>(int row)> faceAt) {
    const auto showLine = [this, &list, faceAt = std::move(faceAt)](const QModelIndex& line) {
        dismiss();
        if (const auto face = line.isValid() ? faceAt(line.row()) : std::nullopt) {
            m_zoom->showBeside(*face,
                               {list.mapToGlobal(QPoint(0, list.visualRect(line).top())), QSize(list.width(), 1)});
        }
    };
    list.setMouseTracking(true);
    list.installEventFilter(this);
    connect(&list, &QAbstractItemView::entered, this, showLine);
    connect(&list, &QAbstractItemView::clicked, this, showLine);
    connect(&list, &QAbstractItemView::viewportEntered, this, &CardInspector::dismiss);
    connect(list.selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [&list, showLine](const QModelIndex& line) {
                if (showsFocus(list) && !list.underMouse()) {
                    showLine(line);
                }
            });
}

bool CardInspector::eventFilter(QObject* watched, QEvent* event) {
    auto* piece = qobject_cast<Piece*>(watched);
    const QEvent::Type type = event->type();
    if (piece != nullptr &&
        (type == QEvent::Enter ||
         (type == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason))) {
        inspect(piece);
    } else if (type == QEvent::Hide && piece == m_piece) {
        dismiss();
    } else if ((type == QEvent::Leave || type == QEvent::FocusOut) && piece == m_piece) {
        inspect(nullptr);
    }
    if (piece != nullptr && (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease)) {
        followFinger(*piece, *static_cast<QMouseEvent*>(event));
    } else if (piece != nullptr && type == QEvent::ToolTip) {
        showToolTip(*piece, static_cast<QHelpEvent*>(event)->globalPos());
        return true;
    }
    return false;
}

/// A finger cannot hover: it holds a card to read it, and that plays nothing.
void CardInspector::followFinger(Piece& piece, const QMouseEvent& event) {
    if (event.deviceType() != QInputDevice::DeviceType::TouchScreen) {
        return;
    }
    if (event.type() == QEvent::MouseButtonPress) {
        m_touchedAt = event.timestamp();
        inspect(&piece);
    } else if (event.timestamp() - m_touchedAt >= kHoldMs) {
        piece.setDown(false);
        showToolTip(piece, event.globalPosition().toPoint());
    }
}

/// Not the widget's own tooltip, which a screen reader would read as HTML. While aiming, it would cover the preview.
void CardInspector::showToolTip(Piece& piece, QPoint place) const {
    if (!piece.face().isCard() && m_table.selected() == nullptr) {
        QToolTip::showText(place, plainToolTip((piece.face().inFull() + u'\n' + piece.note()).trimmed()), &piece);
    }
}

/// The zoom lingers on the way from one card to the next, so that the log does not jump.
void CardInspector::inspect(Piece* piece) {
    m_piece = piece;
    if (piece != nullptr && m_zoom->isVisible()) {
        show();
    } else {
        m_delay.start(kZoomDelayMs);
    }
}

void CardInspector::dismiss() {
    m_piece = nullptr;
    m_delay.stop();
    m_zoom->hide();
}

void CardInspector::show() {
    if (m_piece && m_piece->isVisible() && m_piece->face().isCard()) {
        m_zoom->showAtopOf(m_sidePanel, m_piece->face(), m_piece->note());
    } else {
        m_zoom->hide();
    }
}

} // namespace parlour::mlstone
