#include "widgets/mlstone/side_panel.h"

#include "engine/mlstone/hidden_cards.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"
#include "models/mlstone/activities/review_session.h"
#include "models/mlstone/model.h"
#include "ui_mlstone_window.h"
#include "widgets/mlstone/cards/card_inspector.h"
#include "widgets/mlstone/log_delegate.h"

#include <QFocusEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace parlour::mlstone {

SidePanel::SidePanel(const Ui::Window& ui, Model& model, CardInspector& inspector)
    : QObject(ui.sidePanel), m_ui(ui), m_model(model), m_log(model) {
    setUpLog();
    inspector.watchList(*ui.log, [this](int row) { return actorAt(row - 1); });
    inspector.watchList(*ui.cardsLeft, [this](int row) {
        return row > 0 && row <= m_cardsLeft.size() ? std::optional(m_cardsLeft[row - 1]) : std::nullopt;
    });
    connect(ui.graph, &ReviewGraph::stepChosen, &model, &Model::lookBackAt);
    connect(ui.actionCardsLeft, &QAction::toggled, this, &SidePanel::refreshCardsLeft);
    connect(&model, &Model::changed, this, &SidePanel::refresh);
    refresh();
}

void SidePanel::setUpLog() {
    m_ui.log->setModel(&m_log);
    m_ui.log->setItemDelegate(new LogDelegate(*m_ui.log));
    m_ui.log->installEventFilter(this);
    m_ui.log->viewport()->setAttribute(Qt::WA_Hover);
    // The view lays its rows out later than they change, so the current one is followed from here.
    QScrollBar* bar = m_ui.log->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int /*top*/, int bottom) {
        if (m_model.phase() != Model::Phase::LookingBack) {
            bar->setValue(bottom);
        }
    });
    // Only the person's choice of a line looks back, not the view's own when rows come and go.
    connect(m_ui.log->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& line) {
        if (!m_refreshing && line.isValid() && m_log.rowCount() == m_model.playback().revealedStep() + 1) {
            m_model.lookBackAt(line.row());
        }
    });
}

/// The card or creature that acts at a step.
std::optional<Face> SidePanel::actorAt(int step) const {
    const Playback& playback = m_model.playback();
    if (step < 0 || step >= playback.presentStep() || playback.actionAt(step).kind == Action::Kind::End) {
        return std::nullopt;
    }
    const State& state = playback.stateAt(step);
    const Action& action = playback.actionAt(step);
    if (action.kind == Action::Kind::Power) {
        return Face::ofPower(state, state.toMove);
    }
    return action.kind == Action::Kind::Play
               ? Face::ofCard(state, at(state.mover().hand, action.source), state.toMove)
               : Face::ofCreature(state, at(state.mover().creatures, action.source), state.toMove);
}

bool SidePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason) {
        const QScopedValueRollback guard(m_refreshing, true);
        m_ui.log->selectionModel()->setCurrentIndex(m_log.index(m_model.playback().shownStep()),
                                                    QItemSelectionModel::NoUpdate);
    }
    return false;
}

/// Qt tells a screen reader that a new current line has the focus, so the log has one only while that is true.
void SidePanel::refreshLog() {
    const QScopedValueRollback guard(m_refreshing, true);
    const QModelIndex shown = m_log.index(m_model.playback().shownStep());
    QItemSelectionModel& selection = *m_ui.log->selectionModel();
    selection.setCurrentIndex(m_ui.log->hasFocus() ? shown : QModelIndex(), QItemSelectionModel::NoUpdate);
    selection.select(m_model.phase() == Model::Phase::LookingBack ? shown : QModelIndex(),
                     QItemSelectionModel::ClearAndSelect);
    m_ui.log->scrollTo(shown);
}

void SidePanel::refresh() {
    refreshLog();
    refreshPlan();
    refreshGraph();
    refreshCardsLeft();
}

void SidePanel::refreshPlan() {
    const QStringList steps = m_model.uppermost<ReviewSession>() != nullptr ? m_model.pointedSteps() : QStringList();
    m_ui.hintText->setText(steps.join(u'\n'));
    m_ui.hintPanel->setVisible(!steps.isEmpty());
}

void SidePanel::refreshGraph() {
    const auto* review = m_model.uppermost<ReviewSession>();
    m_ui.graph->setVisible(review != nullptr);
    if (review != nullptr) {
        const Viewpoint view = m_model.viewpoint();
        m_ui.graph->setContent({review->turns(),
                                review->moments(),
                                m_model.playback().presentStep(),
                                m_model.playback().shownStep(),
                                view.near,
                                {Wording::heroName(Side::Player, view), Wording::heroName(Side::Ai, view)},
                                view.colourOf(view.near)});
    }
}

void SidePanel::refreshCardsLeft() {
    const State& state = m_model.shown();
    const Side side = m_model.viewpoint().near;
    const auto& deck = state.camps[side].deck;
    m_ui.actionCardsLeft->setEnabled(deck.has_value());
    m_ui.cardsLeft->setVisible(deck && m_ui.actionCardsLeft->isChecked());
    if (!deck || m_ui.cardsLeft->isHidden()) {
        return;
    }
    QList<Face> faces;
    QStringList lines{tr("Left in the deck: %1").arg(deck->size())};
    for (const auto& [card, copies] : deckContents(state, side)) {
        faces << Face::ofCard(state, card, side);
        lines << CardText::deckLine(card, copies);
    }
    m_cardsLeft = faces;
    if (std::exchange(m_linesLeft, lines) == lines) {
        return;
    }
    const int scrolled = m_ui.cardsLeft->verticalScrollBar()->value();
    m_ui.cardsLeft->clear();
    m_ui.cardsLeft->addItems(lines);
    QFont bold = m_ui.cardsLeft->font();
    bold.setWeight(QFont::DemiBold);
    m_ui.cardsLeft->item(0)->setFont(bold);
    for (int place = 0; place < faces.size(); ++place) {
        m_ui.cardsLeft->item(place + 1)->setData(Qt::AccessibleDescriptionRole, faces[place].inFull());
    }
    m_ui.cardsLeft->verticalScrollBar()->setValue(scrolled);
}

} // namespace parlour::mlstone
