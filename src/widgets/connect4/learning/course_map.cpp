#include "widgets/connect4/learning/course_map.h"

#include "models/connect4/course/course_words.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace parlour::connect4 {
namespace {

enum MapColumn { kDefenceColumn, kKnownColumn, kDueColumn };
constexpr int kBranchRole = Qt::UserRole;
constexpr int kShareRole = Qt::UserRole + 1;

Moves branchOfRow(const QTreeWidgetItem* row) {
    return row->data(kDefenceColumn, kBranchRole).value<Moves>();
}

/// Underlines a number with a bar of the share that is known.
class ShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar = option.rect.adjusted(scaled(3), option.rect.height() - scaled(4), -scaled(3), -1);
        painter->fillRect(bar, Theme::current().border);
        bar.setWidth(bar.width() * index.data(kShareRole).toDouble());
        painter->fillRect(bar, Theme::current().good);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, scaled(8));
    }
};

} // namespace

CourseMap::CourseMap(QWidget* parent) : QuietView(parent) {
    setObjectName("courseMap");
    setAccessibleName(tr("Map of the course"));
    setHeaderLabels({tr("Yellow"), tr("Known"), tr("Due")});
    setItemDelegateForColumn(kKnownColumn, new ShareDelegate(this));
    setIndentation(scaled(8));
    setExpandsOnDoubleClick(false);
    setAllColumnsShowFocus(true);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setSectionsMovable(false);
    // Names that are cut short all look alike.
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemExpanded, this, &CourseMap::unfold);
}

QTreeWidgetItem* CourseMap::makeRow(const Moves& branch, const QString& name) const {
    auto* row = new QTreeWidgetItem({name});
    row->setData(kDefenceColumn, kBranchRole, QVariant::fromValue(branch));
    row->setTextAlignment(kKnownColumn, Qt::AlignCenter);
    row->setTextAlignment(kDueColumn, Qt::AlignCenter);
    if (!branch.empty() && !builtInSyllabus().branchesOf(branch).empty()) {
        row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    }
    return row;
}

void CourseMap::unfold(QTreeWidgetItem* row) {
    const Moves branch = branchOfRow(row);
    if (row->childCount() == 0 && !branch.empty()) {
        for (const Moves& next : builtInSyllabus().branchesOf(branch)) {
            row->addChild(makeRow(next, CourseWords::defence(next, branch.size())));
            fill(row->child(row->childCount() - 1));
        }
    }
}

void CourseMap::fill(QTreeWidgetItem* row) {
    if (!m_progress) {
        return;
    }
    const Moves branch = branchOfRow(row);
    const CourseProgress::Tally tally = m_progress->tallyOf(branch);
    const bool hasPassed = m_progress->hasPassed(branch);
    const QString words = tr("%1 of %2 positions known, %3 due.").arg(tally.known).arg(tally.total).arg(tally.due) +
                          (hasPassed ? u' ' + tr("Exam passed.") : QString());
    row->setText(kKnownColumn, QStringLiteral("%1/%2").arg(tally.known).arg(tally.total));
    row->setData(kKnownColumn, kShareRole, static_cast<double>(tally.known) / tally.total);
    row->setText(kDueColumn, tally.due > 0 ? QString::number(tally.due) : QString());
    row->setIcon(kKnownColumn, hasPassed ? themedIcon("trophy") : QIcon());
    row->setToolTip(kDefenceColumn, words);
    row->setData(kDefenceColumn, Qt::AccessibleDescriptionRole, words);
}

void CourseMap::showProgress(const CourseProgress& progress) {
    m_progress = progress;
    setColumnHidden(kDueColumn, progress.tallyOf({}).due == 0);
    if (topLevelItemCount() == 0) {
        addTopLevelItem(makeRow({}, tr("Any")));
        for (const Moves& defence : builtInSyllabus().defences()) {
            addTopLevelItem(makeRow(defence, CourseWords::defence(defence)));
        }
    }
    for (QTreeWidgetItemIterator row(this); *row != nullptr; ++row) {
        fill(*row);
    }
}

void CourseMap::select(const Moves& branch) {
    // The iterator goes on into the rows that unfolding adds.
    for (QTreeWidgetItemIterator row(this); *row != nullptr; ++row) {
        const Moves moves = branchOfRow(*row);
        if (moves == branch) {
            setCurrentItem(*row);
            scrollToItem(*row, PositionAtCenter);
            return;
        }
        if (std::ranges::mismatch(moves, branch).in1 == moves.end()) {
            unfold(*row);
            (*row)->setExpanded(true);
        }
    }
}

Moves CourseMap::selected() const {
    return currentItem() != nullptr ? branchOfRow(currentItem()) : Moves();
}

void CourseMap::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    // A plan's words take room from the map. A scroll bar does too, while someone unfolds other rows.
    if (currentItem() != nullptr && !underMouse()) {
        scrollToItem(currentItem(), PositionAtCenter);
    }
}

void CourseMap::keyPressEvent(QKeyEvent* event) {
    // A tree would search its rows for a digit. Ignored, it goes on to the window, which plays it.
    if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_9) {
        event->ignore();
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

} // namespace parlour::connect4
