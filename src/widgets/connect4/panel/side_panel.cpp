#include "widgets/connect4/panel/side_panel.h"

#include "models/connect4/coach/commentary.h"
#include "models/connect4/coach/retry.h"
#include "models/connect4/coach/study.h"
#include "models/connect4/set_up.h"
#include "models/connect4/wording.h"
#include "ui_side_panel.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/connect4/panel/move_delegate.h"
#include "widgets/connect4/panel/plan_panel.h"
#include "widgets/connect4/panel/set_up_panel.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>

namespace parlour::connect4 {

SidePanel::SidePanel(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::SidePanel>()) {
    m_ui->setupUi(this);
    m_ui->lineBack->setIcon(themedIcon("previous"));
    m_ui->lineForward->setIcon(themedIcon("next"));
    m_ui->wholeLine->setIcon(themedIcon("eye"));
    for (QWidget* part : QWidgetList{m_ui->reviewSection, m_ui->graph}) {
        part->setMaximumHeight(scaled(part->maximumHeight()));
    }
    for (QWidget* part : QWidgetList{m_ui->graph, m_ui->moveList}) {
        part->setMinimumHeight(scaled(part->minimumHeight()));
    }
    m_ui->scroller->viewport()->setAutoFillBackground(false);
    m_ui->page->setAutoFillBackground(false);
    m_ui->page->installEventFilter(this);
    parent->installEventFilter(this);
    hide();
}

SidePanel::~SidePanel() = default;

void SidePanel::attachMoveList(const QList<QAction*>& lineEdits) {
    Model& model = *m_model;
    m_ui->moveList->addActions(lineEdits);
    m_ui->moveList->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_ui->moveList->installEventFilter(this);
    m_ui->moveList->setModel(&model.moveList());
    m_ui->moveList->setItemDelegate(new MoveDelegate(model.moveList(), this));
    m_ui->moveList->viewport()->setAttribute(Qt::WA_Hover);
    // Rows that come and go move the selection too, which is no wish to go there.
    connect(m_ui->moveList->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& to) {
                if (!m_refreshing && to.isValid() && m_model->moveList().isSettled()) {
                    m_model->goTo(m_model->moveList().entry(to.row()).node);
                }
            });
    // The sections above come and go, and the current move must stay in view.
    connect(
        m_ui->moveList->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [list = m_ui->moveList] { list->scrollTo(list->currentIndex()); }, Qt::QueuedConnection);
}

void SidePanel::fitWidth() {
    // Long translations need more than the usual width. It is kept, so that the board does not move to and fro.
    constexpr double kWidthInLines = 17.5;
    const int borders = (2 * frameWidth()) + m_ui->scroller->verticalScrollBar()->sizeHint().width();
    const QMargins margins = m_ui->column->contentsMargins();
    m_widest = std::max(m_widest, qRound(fontMetrics().height() * kWidthInLines));
    for (const QWidget* section : m_ui->page->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        m_widest = std::max(m_widest, section->minimumSizeHint().width() + margins.left() + margins.right() + borders);
    }
    // With a large font the board still gets its share.
    constexpr double kLargestShare = 0.5;
    setFixedWidth(std::min(m_widest, qRound(kLargestShare * parentWidget()->width())));
    emit widthChosen(maximumWidth());
}

bool SidePanel::eventFilter(QObject* watched, QEvent* event) {
    const bool isLaidOut = watched == parent() || watched == m_ui->page;
    if (isLaidOut && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
        fitWidth();
    }
    if (isLaidOut || event->type() != QEvent::KeyPress) {
        return QFrame::eventFilter(watched, event);
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        // A list would search its items for the digit. Ignored, it goes on to the window, which plays it.
        event->ignore();
        return true;
    }
    if (watched != m_ui->moveList) {
        return false;
    }
    // Up and Down go from row to row, and so from line to line. These stay on the line shown.
    if (key == Qt::Key_Left || key == Qt::Key_PageUp) {
        m_model->step(-1);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        m_model->jumpTo(key == Qt::Key_Home ? 0 : m_model->position().size().area());
    } else if (key == Qt::Key_Right || key == Qt::Key_PageDown) {
        m_model->step(1);
    } else if (key == Qt::Key_Delete && m_model->showsGame()) {
        m_model->lines().remove();
    } else {
        return false;
    }
    return true;
}

void SidePanel::attach(Model& model, const QList<QAction*>& lineEdits, QAction* previousMistake, QAction* nextMistake) {
    m_model = &model;
    attachMoveList(lineEdits);
    m_plan = new PlanPanel(model, this);
    m_ui->column->addWidget(m_plan, 1);
    addSection(SetUp::kKind, new SetUpPanel(model));
    addSection(Study::kKind, new QWidget(this)); // It keeps the best line at the top.
    m_ui->previousMistake->setDefaultAction(previousMistake);
    m_ui->nextMistake->setDefaultAction(nextMistake);
    connect(m_ui->graph, &ReviewGraph::chosen, &model, &Model::jumpTo);

    const auto on = [this](QAbstractButton* button, auto effect) {
        connect(button, &QAbstractButton::clicked, this, effect);
    };
    on(m_ui->lineBack, [this] { m_model->analyst().stepLine(-1); });
    on(m_ui->lineForward, [this] { m_model->analyst().stepLine(1); });
    on(m_ui->wholeLine,
       [this](bool shown) { m_model->analyst().stepLine((shown ? 1 : -1) * m_model->analyst().lineLength()); });
    on(m_ui->cancelReview, [this] { m_model->reviewer().setOn(false); });
    on(m_ui->decidingMove, [this] { m_model->jumpTo(decidingMove(m_model->reviewer().review()).value_or(0) + 1); });
    on(m_ui->leftRepertoire, [this] { m_model->jumpTo(m_model->departure().value_or(Departure{}).ply + 1); });
}

void SidePanel::addSection(const QString& kind, QWidget* section) {
    if (m_ui->column->indexOf(section) < 0) {
        m_ui->column->addWidget(section, 1);
    }
    m_sections.insert(kind, section);
    for (QComboBox* choice : section->findChildren<QComboBox*>()) {
        choice->installEventFilter(this);
    }
}

void SidePanel::setMovesWanted(bool wanted) {
    m_movesWanted = wanted;
    refresh();
}

void SidePanel::showTool(QWidget* tool) {
    if (QWidget* old = std::exchange(m_tool, tool)) {
        old->hide();
    }
    if (tool != nullptr && m_ui->column->indexOf(tool) < 0) {
        m_ui->column->addWidget(tool, 1);
    }
    refresh();
}

void SidePanel::refresh() {
    const QScopedValueRollback refreshing(m_refreshing, true);
    const QString kind = m_model->activity().kind();
    const bool analyses = m_model->showsAnalysis();
    const bool studies = analyses && !m_model->showsGame();
    const bool reviews = m_model->reviewer().isOn();
    const bool plans = m_model->showsPlan() && m_model->coaching().planAdviser().plan() != nullptr;
    const bool hasRoom = !plans && (m_model->showsGame() || kind == Retry::kKind);
    const bool showsTool = hasRoom && m_tool != nullptr;
    const bool lists = hasRoom && !showsTool && (m_movesWanted || analyses || reviews);

    for (QWidget* section : std::as_const(m_sections)) {
        section->setVisible(m_sections.contains(kind, section));
    }
    m_ui->analysisSection->setVisible((lists && analyses) || studies);
    m_ui->reviewSection->setVisible(lists && reviews);
    m_ui->movesSection->setVisible(lists);
    m_plan->setVisible(plans);
    if (m_tool != nullptr) {
        m_tool->setVisible(showsTool);
    }
    setVisible(lists || plans || showsTool || m_sections.contains(kind));
    if (studies) {
        refreshAnalysis();
    } else if (lists) {
        refreshAnalysis();
        refreshReview();
        refreshMoves();
    }
}

void SidePanel::refreshAnalysis() {
    const Analyst& analyst = m_model->analyst();
    const Analysis* analysis = analyst.liveAnalysis();
    const int shown = static_cast<int>(analyst.shownLine().size());
    m_ui->lineBack->setEnabled(analyst.lineLength() > 0);
    m_ui->lineForward->setEnabled(analyst.lineLength() > 0);
    m_ui->wholeLine->setEnabled(analyst.lineLength() > 0);
    m_ui->wholeLine->setChecked(shown > 0 && shown == analyst.lineLength());
    m_ui->lineHeading->setText(shown > 0 ? tr("Best line: %1 of %2").arg(shown).arg(analyst.lineLength())
                                         : tr("Best line"));
    if (analysis == nullptr) {
        m_ui->analysisState->setText(m_model->position().isOver() ? tr("Go back a move to see it.")
                                                                  : tr("Shown on your move."));
        return;
    }
    //: %1 is Red or Yellow, and %2 the columns of the next moves, such as "4, 4, 5".
    QString words =
        tr("%1 begins: %2").arg(Wording::colour(analysis->position.toMove()), Wording::line(analysis->bestLine));
    if (!analysis->isExact()) {
        words = analysis->finished ? words + u'\n' + tr("Estimated at depth %1.").arg(analysis->depth)
                                   : tr("Estimated so far…");
    }
    m_ui->analysisState->setText(words);
    m_ui->analysisState->setToolTip(
        analysis->isExact() ? QString() : tr("An estimate above 0 is good for Red, and one below 0 for Yellow."));
}

void SidePanel::refreshReview() {
    const Reviewer& reviewer = m_model->reviewer();
    const GameReview& review = reviewer.review();
    const bool isComplete = reviewer.isComplete();
    const std::optional<int> deciding = decidingMove(review);
    const bool isMainLine = m_model->game().shape().isOnMainLine(m_model->game().record().lineEnd);
    m_ui->reviewHeading->setText(isMainLine ? tr("Review") : tr("Review of a side line"));
    m_ui->graph->present(reviewer, m_model->game().cursor());
    m_ui->progressRow->setVisible(!isComplete);
    m_ui->progress->setRange(0, static_cast<int>(review.size()));
    m_ui->progress->setValue(reviewer.judgedCount());
    for (QWidget* part : QWidgetList{m_ui->reviewState, m_ui->previousMistake, m_ui->decidingMove, m_ui->nextMistake}) {
        part->setVisible(isComplete);
    }
    const std::optional<Departure> left = isComplete ? m_model->departure() : std::nullopt;
    m_ui->leftRepertoire->setVisible(left.has_value());
    if (left) {
        m_ui->leftRepertoire->setText(tr("Left the Course: Move %1").arg(left->ply + 1));
    }
    // A screen reader is told of each change of words, even of hidden ones.
    if (!isComplete) {
        return;
    }
    m_ui->decidingMove->setEnabled(deciding.has_value());
    m_ui->decidingMove->setText(deciding ? tr("Deciding Move: %1").arg(*deciding + 1) : tr("No Deciding Move"));
    m_ui->reviewState->setText(Commentary::accuracy(review, reviewer.line().start.toMove()));
    m_ui->reviewState->setToolTip(tr("Accuracy is the share of a side’s moves that were no mistake."));
}

void SidePanel::refreshMoves() {
    const QModelIndex current = m_model->moveList().indexOf(m_model->game().current());
    if (!m_ui->moveList->selectionModel()->isSelected(current)) {
        m_ui->moveList->setCurrentIndex(current);
    }
}

} // namespace parlour::connect4
