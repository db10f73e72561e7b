#include "widgets/mlstone/decks/deal_delegate.h"

#include "models/mlstone/decks/deal_model.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>
#include <QSpinBox>

namespace parlour::mlstone {
namespace {

void drawCheckBox(QPainter& painter, const QRect& cell, bool checked) {
    const Theme& theme = Theme::current();
    QRect box(0, 0, scaled(16), scaled(16));
    box.moveCenter(cell.center());
    painter.setPen(checked ? theme.accent : theme.outline);
    painter.setBrush(checked ? theme.accent : theme.surface);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (checked) {
        themedIcon("check", &Theme::onAccent).paint(&painter, box);
    }
}

} // namespace

QWidget* DealDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const {
    if (const QStringList choices = DealModel::choices(index.column()); !choices.isEmpty()) {
        auto* box = new QComboBox(parent);
        box->addItems(choices);
        connect(box, &QComboBox::activated, this,
                [self = const_cast<DealDelegate*>(this), box] { emit self->commitData(box); });
        return box;
    }
    QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
    if (auto* number = qobject_cast<QSpinBox*>(editor)) {
        number->setRange(0, kMaxCardNumber);
        number->setButtonSymbols(QAbstractSpinBox::NoButtons);
        number->setAlignment(Qt::AlignCenter);
    }
    return editor;
}

void DealDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (auto* box = qobject_cast<QComboBox*>(editor)) {
        box->setCurrentIndex(index.data(Qt::EditRole).toInt());
    } else {
        QStyledItemDelegate::setEditorData(editor, index);
    }
}

void DealDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    if (const auto* box = qobject_cast<QComboBox*>(editor)) {
        model->setData(index, box->currentIndex());
    } else {
        QStyledItemDelegate::setModelData(editor, model, index);
    }
}

// A style draws check boxes at a cell's edge; here they stand in the middle, and the whole cell is their button.
void DealDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const QVariant check = index.data(Qt::CheckStateRole);
    QStyleOptionViewItem plain = option;
    plain.state.setFlag(QStyle::State_HasFocus, false);
    if (!check.isValid()) {
        QStyledItemDelegate::paint(painter, plain, index);
    } else if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, theme.accentSoft);
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (check.isValid()) {
        drawCheckBox(*painter, option.rect, check.toInt() == Qt::Checked);
    }
    const bool isFaulty = !index.data(DealModel::kProblemRole).toString().isEmpty();
    if (isFaulty || option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(QPen(isFaulty ? theme.bad : theme.accent, 2, isFaulty ? Qt::DotLine : Qt::SolidLine));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);
    }
    painter->restore();
}

bool DealDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                               const QModelIndex& index) {
    const QVariant check = index.data(Qt::CheckStateRole);
    if (!check.isValid() || dynamic_cast<QMouseEvent*>(event) == nullptr) {
        return QStyledItemDelegate::editorEvent(event, model, option, index);
    }
    return event->type() == QEvent::MouseButtonRelease &&
           model->setData(index, check.toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

} // namespace parlour::mlstone
