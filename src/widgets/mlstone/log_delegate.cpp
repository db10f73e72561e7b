#include "widgets/mlstone/log_delegate.h"

#include "models/mlstone/log_model.h"
#include "widgets/common/look/theme.h"

#include <QListView>
#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>

namespace parlour::mlstone {
namespace {

constexpr QMargins kLogPadding(16, 3, 4, 3);
constexpr int kHeadingGap = 5;
constexpr int kLongestText = 300;

struct Paragraph {
    QString text;
    QFont font;
    QColor colour;
    int gapBelow = 0;

    /// Its height, and with a painter it is drawn too. One layout does both, or the two may break a line differently.
    int place(const QRect& box, QPainter* painter = nullptr) const {
        if (text.isEmpty()) {
            return 0;
        }
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), font);
        layout.setTextOption(wrapping);
        int height = 0;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(box.width());
            line.setPosition(QPoint(0, height));
            height += qCeil(line.height());
        }
        layout.endLayout();
        if (painter != nullptr) {
            painter->setPen(colour);
            layout.draw(painter, box.topLeft());
        }
        return height + gapBelow;
    }
};

std::array<Paragraph, 3> paragraphsOf(const QFont& font, const QModelIndex& index) {
    QFont title = font;
    title.setWeight(index.data(LogModel::IsHeadingRole).toBool() ? QFont::DemiBold : QFont::Normal);
    QFont detail = font;
    detail.setPointSizeF(QFontInfo(font).pointSizeF() * 0.9);
    return {
        Paragraph{index.data(LogModel::ClosingRole).toString().left(kLongestText), detail, Theme::current().mutedText,
                  2 * kHeadingGap},
        Paragraph{index.data(LogModel::TitleRole).toString().left(kLongestText), title, Theme::current().text},
        Paragraph{index.data(LogModel::DetailRole).toString().left(kLongestText), detail, Theme::current().mutedText}};
}

int gapAbove(const QModelIndex& index) {
    const bool beginsTurn =
        index.data(LogModel::IsHeadingRole).toBool() && index.data(LogModel::ClosingRole).toString().isEmpty();
    return index.row() > 0 && beginsTurn ? kHeadingGap : 0;
}

} // namespace

LogDelegate::LogDelegate(QListView& view) : QStyledItemDelegate(&view), m_view(view) {}

void LogDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const QRect row = option.rect.adjusted(0, gapAbove(index), 0, 0);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    if ((option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) != 0) {
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme.accentSoft : theme.sunken);
        painter->drawRoundedRect(row, 6, 6);
    }
    QRect box = row - kLogPadding;
    box.setWidth(textWidth());
    const auto paragraphs = paragraphsOf(option.font, index);
    const QColor side = index.data(LogModel::HasFirstColourRole).toBool() ? theme.blue : theme.coral;
    if (index.data(LogModel::IsHeadingRole).toBool()) {
        painter->setBrush(side);
        painter->drawEllipse(
            QPointF(row.left() + 8, box.top() + paragraphs.front().place(box) + (option.fontMetrics.height() / 2.0)), 4,
            4);
    } else {
        painter->fillRect(QRect(row.left() + 7, row.top(), 2, row.height()), withAlpha(side, 0.4));
    }
    for (const Paragraph& paragraph : paragraphs) {
        box.setTop(box.top() + paragraph.place(box, painter));
    }
    painter->restore();
}

QSize LogDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    int height = gapAbove(index) + kLogPadding.top() + kLogPadding.bottom();
    for (const Paragraph& paragraph : paragraphsOf(option.font, index)) {
        height += paragraph.place({0, 0, textWidth(), 0});
    }
    return {textWidth() + kLogPadding.left() + kLogPadding.right(), height};
}

/// As if the scroll bar were there, so that no line breaks anew when it comes.
int LogDelegate::textWidth() const {
    return m_view.contentsRect().width() - m_view.verticalScrollBar()->sizeHint().width() - kLogPadding.left() -
           kLogPadding.right();
}

} // namespace parlour::mlstone
