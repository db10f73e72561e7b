#include "widgets/hangman/school/mark_table.h"

#include "language/common/printable.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace parlour::hangman {
namespace {

constexpr int kMarkKindRole = Qt::UserRole;

/// A sign on a tint, and beside it what was typed. The cursor is a frame, which leaves the tint to be seen.
class MarkDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const int kind = index.data(kMarkKindRole).toInt();
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        const QRect cell = option.rect.adjusted(1, 1, -1, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_Selected)
                            ? QPen(theme.accent, 2)
                            : QPen(isHovered ? theme.outline : Qt::transparent));
        painter->setBrush(std::array{theme.window, theme.goodSoft, theme.warningSoft, theme.badSoft}.at(kind));
        painter->drawRoundedRect(cell, 4, 4);
        const QString text = index.data().toString();
        QRect rest = cell.adjusted(3, 0, -3, 0);
        if (kind > 0) {
            QRect sign(0, 0, scaled(16), scaled(16));
            sign.moveCenter({text.isEmpty() ? cell.center().x() : rest.left() + (sign.width() / 2), cell.center().y()});
            themedIcon(std::array{"check", "warning", "close"}.at(kind - 1),
                       std::array{&Theme::good, &Theme::warning, &Theme::bad}.at(kind - 1))
                .paint(painter, sign);
            rest.setLeft(sign.right() + 2);
        }
        painter->setPen(theme.text);
        painter->setFont(pixelFont(QFontInfo(option.font).pixelSize()));
        drawFittedText(*painter, rest, text);
        painter->restore();
    }
};

} // namespace

void MarkTableModel::present(const Markbook& book, bool isTicked) {
    const bool isAlike = book.pupilCount() == m_book.pupilCount() && book.wordCount() == m_book.wordCount();
    if (!isAlike) {
        beginResetModel();
    }
    m_book = book;
    m_isTicked = isTicked;
    if (!isAlike) {
        endResetModel();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

QVariant MarkTableModel::sumOf(int pupil, int role) const {
    const auto asked = m_book.wordsOf(pupil, [this](const Mark& mark) { return kindOf(mark) != Mark::Kind::Unasked; });
    const auto right = m_book.wordsOf(pupil, [this](const Mark& mark) { return kindOf(mark) == Mark::Kind::Right; });
    if (role == Qt::DisplayRole) {
        return asked.isEmpty() ? QString("–") : QString("%1/%2").arg(right.size()).arg(asked.size());
    }
    if (role == Qt::AccessibleTextRole) {
        return tr("%1: %2 of %3 right")
            .arg(m_book.pupils()[pupil].name, QString::number(right.size()), QString::number(asked.size()));
    }
    return {};
}

QVariant MarkTableModel::data(const QModelIndex& index, int role) const {
    if (index.column() == 0) {
        return sumOf(index.row(), role);
    }
    const Mark& mark = m_book.mark(index.row(), index.column() - 1);
    const QString typed = m_isTicked ? QString() : printable(mark.typed);
    if (role == Qt::AccessibleTextRole || role == Qt::ToolTipRole) {
        QStringList parts{m_book.pupils()[index.row()].name, m_book.written(index.column() - 1),
                          kindOf(mark) == Mark::Kind::Unasked ? tr("not asked") : Markbook::nameOf(kindOf(mark))};
        if (!typed.isEmpty()) {
            parts << tr("typed “%1”").arg(typed);
        }
        if (!m_isTicked && mark.isDue && !mark.isWeak()) {
            parts << tr("due again");
        }
        return role == Qt::ToolTipRole ? plainToolTip(parts.join(", ")) : parts.join(", ");
    }
    if (role == kMarkKindRole) {
        return static_cast<int>(kindOf(mark));
    }
    return role == Qt::DisplayRole ? typed : QVariant();
}

QVariant MarkTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return printable(m_book.pupils().value(section).name);
    }
    if (section == 0 || section > m_book.wordCount()) {
        return tr("Right") + "\n ";
    }
    const int weak = m_book.weakPupilsOn(section - 1);
    // Always two lines, so that the rows stay where they are under the pointer.
    return printable(m_book.written(section - 1)) + u'\n' +
           (weak > 0 && !m_isTicked ? tr("%n weak", nullptr, weak) : " ");
}

MarkTable::MarkTable() : m_marks(new MarkTableModel(this)) {
    setObjectName("marks");
    setAccessibleName(tr("Pupils by words"));
    setModel(m_marks);
    setItemDelegate(new MarkDelegate(this));
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMaximumWidth(scaled(260));
    verticalHeader()->setDefaultSectionSize(scaled(28));
    horizontalHeader()->setMaximumSectionSize(scaled(320));
    // In bold, a head would outgrow its column.
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(scaled(60));
    connect(verticalHeader(), &QHeaderView::sectionClicked, this,
            [this](int pupil) { setCurrentIndex(m_marks->index(pupil, 0)); });
    connect(this, &QTableView::clicked, this, &MarkTable::choose);
}

void MarkTable::present(const Markbook& book, bool isTicked) {
    m_marks->present(book, isTicked);
    const QFontMetrics metrics = horizontalHeader()->fontMetrics();
    for (int column = 0; column <= book.wordCount(); ++column) {
        const QString head = m_marks->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        setColumnWidth(column, metrics.size(0, head).width() + scaled(26));
    }
}

std::optional<Pupil> MarkTable::currentPupil() const {
    return selectionModel()->hasSelection() ? std::optional(m_marks->book().pupils().at(currentIndex().row()))
                                            : std::nullopt;
}

void MarkTable::choose(const QModelIndex& index) {
    if (index.isValid()) {
        emit chosen(index.row(), index.column() > 0 ? std::optional(index.column() - 1) : std::nullopt);
    }
}

void MarkTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace parlour::hangman
