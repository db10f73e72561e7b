#include "widgets/connect4/side_panel.h"

#include "models/connect4/settings.h"
#include "ui_side_panel.h"
#include "widgets/common/icons.h"
#include "widgets/connect4/move_delegate.h"
#include "widgets/connect4/pieces.h"

#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>

namespace parlour::connect4 {

SidePanel::SidePanel(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::SidePanel>()) {
    m_ui->setupUi(this);
    m_ui->lineBack->setIcon(themedIcon("previous"));
    m_ui->lineForward->setIcon(themedIcon("next"));
    for (int moves = Puzzle::kFewestMoves; moves <= Puzzle::kMostMoves; ++moves) {
        m_ui->puzzleLength->addItem(tr("Win in %1").arg(moves), moves);
    }
    setFixedWidth(fontMetrics().height() * 17);
    hide();
}

SidePanel::~SidePanel() = default;

void SidePanel::attach(Model& model) {
    m_model = &model;
    m_ui->moveList->setModel(&model.moveList());
    m_ui->moveList->setItemDelegate(new MoveDelegate(model.moveList(), this));
    m_ui->moveList->viewport()->setAttribute(Qt::WA_Hover);
    // Rows that come and go move the selection too, which is no wish to go there.
    connect(m_ui->moveList->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& to) {
                if (!m_refreshing && to.isValid() && m_model->moveList().isSettled()) {
                    m_model->jumpTo(to.row());
                }
            });
    // The sections above come and go, and the current move must stay in view.
    connect(
        m_ui->moveList->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [list = m_ui->moveList] { list->scrollTo(list->currentIndex()); }, Qt::QueuedConnection);
    connect(m_ui->graph, &ReviewGraph::chosen, &model, &Model::jumpTo);
    connect(m_ui->puzzleLength, &QComboBox::activated, this,
            [this] { m_model->startPuzzle(m_ui->puzzleLength->currentData().toInt()); });
    connect(m_ui->addRed, &QAbstractButton::toggled, this, &SidePanel::brushChanged);

    const auto on = [this](QAbstractButton* button, auto effect) {
        connect(button, &QAbstractButton::clicked, this, effect);
    };
    on(m_ui->lineBack, [this] { m_model->analyst().stepLine(-1); });
    on(m_ui->lineForward, [this] { m_model->analyst().stepLine(1); });
    on(m_ui->cancelReview, [this] { m_model->reviewer().setOn(false); });
    on(m_ui->decidingMove, [this] { m_model->jumpTo(decidingMove(m_model->reviewer().review()).value_or(0) + 1); });
    on(m_ui->leavePuzzles, [this] { m_model->returnToGame(); });
    on(m_ui->redMoves, [this] { m_model->setUpTurn(Player::One); });
    on(m_ui->yellowMoves, [this] { m_model->setUpTurn(Player::Two); });
    on(m_ui->clearBoard, [this] { m_model->clearSetUp(); });
}

Player SidePanel::brush() const {
    return m_ui->addRed->isChecked() ? Player::One : Player::Two;
}

void SidePanel::refresh(bool movesWanted) {
    const QScopedValueRollback refreshing(m_refreshing, true);
    const std::optional<Exercise>& exercise = m_model->trainer().exercise();
    const bool setsUp = m_model->mode() == Model::Mode::SetUp;
    const bool puzzles = exercise && exercise->kind == Exercise::Kind::Puzzle;
    const bool analyses = m_model->analyst().isLive() && !exercise;
    const bool reviews = m_model->reviewer().isOn();
    const bool lists = !setsUp && !puzzles && (movesWanted || analyses || reviews);

    m_ui->setUpSection->setVisible(setsUp);
    m_ui->puzzleSection->setVisible(puzzles);
    m_ui->analysisSection->setVisible(lists && analyses);
    m_ui->reviewSection->setVisible(lists && reviews);
    m_ui->movesSection->setVisible(lists);
    setVisible(setsUp || puzzles || lists);
    if (setsUp) {
        refreshSetUp();
    } else if (puzzles) {
        refreshPuzzle();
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
    m_ui->lineHeading->setText(shown > 0 ? tr("Best line: %1 of %2").arg(shown).arg(analyst.lineLength())
                                         : tr("Best line"));
    if (analysis == nullptr) {
        m_ui->analysisState->setText(m_model->position().isOver() ? tr("Go back a move to see it.")
                                                                  : tr("Shown on your move."));
    } else if (analysis->isExact()) {
        m_ui->analysisState->setText(tr("Exact values."));
    } else if (!analysis->finished) {
        m_ui->analysisState->setText(tr("Estimates so far…"));
    } else {
        m_ui->analysisState->setText(tr("Estimates, at depth %1.").arg(analysis->depth));
    }
    m_ui->analysisState->setToolTip(tr("An estimate above 0 is good for Red, and one below 0 for Yellow."));
}

void SidePanel::refreshReview() {
    const Reviewer& reviewer = m_model->reviewer();
    const GameReview& review = reviewer.review();
    const bool isComplete = reviewer.judgedCount() == std::ssize(review);
    const std::optional<int> deciding = decidingMove(review);
    m_ui->graph->present(reviewer, m_model->game().cursor());
    m_ui->progressRow->setVisible(!isComplete);
    m_ui->progress->setRange(0, static_cast<int>(review.size()));
    m_ui->progress->setValue(reviewer.judgedCount());
    m_ui->decidingMove->setVisible(isComplete && deciding);
    m_ui->decidingMove->setText(tr("Deciding Move: %1").arg(deciding.value_or(0) + 1));
    m_ui->reviewState->setVisible(isComplete && !deciding);
    const bool isExact = std::ranges::all_of(review, [](const auto& move) { return move && move->exact; });
    m_ui->reviewState->setText(isExact ? tr("No move has changed the result.") : tr("The early moves are estimates."));
}

void SidePanel::refreshMoves() {
    const QModelIndex current = m_model->moveList().index(m_model->game().cursor());
    if (!m_ui->moveList->selectionModel()->isSelected(current)) {
        m_ui->moveList->setCurrentIndex(current);
    }
}

void SidePanel::refreshPuzzle() {
    m_ui->puzzleLength->setCurrentIndex(m_ui->puzzleLength->findData(m_model->trainer().exercise()->moves));
    m_ui->streak->setNum(Preferences::get(kPuzzleStreak));
    m_ui->bestStreak->setText(tr("Best so far: %1").arg(Preferences::get(kBestPuzzleStreak)));
}

void SidePanel::refreshSetUp() {
    (m_model->position().toMove() == Player::One ? m_ui->redMoves : m_ui->yellowMoves)->setChecked(true);
    for (QAbstractButton* button : {m_ui->addRed, m_ui->redMoves}) {
        button->setIcon(discIcon(Player::One));
    }
    for (QAbstractButton* button : {m_ui->addYellow, m_ui->yellowMoves}) {
        button->setIcon(discIcon(Player::Two));
    }
}

} // namespace parlour::connect4
