#include "widgets/mlstone/run/run_page.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/card_text.h"
#include "library/profile.h"
#include "models/mlstone/model.h"
#include "models/mlstone/run/run_overview.h"
#include "models/mlstone/setup.h"
#include "ui_mlstone_run_page.h"
#include "widgets/common/game_window.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/mlstone/cards/card_preview.h"

#include <QRegularExpressionValidator>

namespace parlour::mlstone {
namespace {

constexpr int kRewards = 3;
constexpr QSize kOpponentSize(80, 104);
constexpr QSize kRewardSize(156, 208);

double cardScale() {
    constexpr double kMostGrowth = 1.4;
    return std::min(fontScale(), kMostGrowth);
}

} // namespace

RunPage::RunPage(RunOverview& overview, Model& model, GameWindow& window)
    : m_ui(std::make_unique<Ui::RunPage>()), m_overview(overview), m_model(model), m_window(window) {
    m_ui->setupUi(this);
    addCards();
    m_ui->runSeed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,19}"), this));
    connect(m_ui->runSeed, &QLineEdit::textEdited, &overview,
            [&overview](const QString& seed) { overview.offerNewRun(seed.toULongLong()); });
    connect(m_ui->deckCards, &QComboBox::currentIndexChanged, this, &RunPage::refreshRewards);
    connect(m_ui->removeCard, &QPushButton::clicked, this, [this] {
        m_overview.choose([this](Run& run) {
            run.removeCard(std::string(at(run.deck.entries, m_ui->deckCards->currentIndex()).design.card.name));
        });
    });
    connect(&overview, &RunOverview::fightWanted, this, &RunPage::fight);
    connect(&overview, &RunOverview::newRunWanted, this, &RunPage::offerNewRun);
    connect(&overview, &Activity::changed, this, &RunPage::refresh);
    refresh();
}

RunPage::~RunPage() = default;

void RunPage::addCards() {
    for (int stage = 0; stage < kRunOpponents; ++stage) {
        m_opponents << new CardPreview(this);
        m_opponents.last()->setFixedSize(kOpponentSize * cardScale());
        m_marks << new QLabel(this);
        m_marks.last()->setAlignment(Qt::AlignCenter);
        auto* rung = new QVBoxLayout;
        rung->addWidget(m_opponents.last(), 0, Qt::AlignHCenter);
        rung->addWidget(m_marks.last());
        m_ui->ladder->addLayout(rung);
    }
    for (int place = 0; place <= kRewards; ++place) {
        m_rewards << new CardPreview(m_ui->rewards);
        m_rewards.last()->setFixedSize(kRewardSize * cardScale());
        m_ui->rewardGrid->addWidget(m_rewards.last(), 0, place < kRewards ? place : place + 1, Qt::AlignCenter);
    }
    for (int place = 0; place < kRewards; ++place) {
        m_adders << new QPushButton(tr("Add This Card"), m_ui->rewards);
        m_adders.last()->setObjectName(QStringLiteral("addCard%1").arg(place));
        m_ui->rewardGrid->addWidget(m_adders.last(), 1, place);
        connect(m_adders.last(), &QPushButton::clicked, this,
                [this, place] { m_overview.choose([place](Run& run) { run.addCard(place); }); });
    }
    //: Stands between the three cards to add and the card to remove.
    m_ui->rewardGrid->addWidget(new QLabel(tr("or"), m_ui->rewards), 0, kRewards, Qt::AlignCenter);
    m_ui->rewardGrid->addWidget(m_ui->removeCard, 1, kRewards + 1);
    QWidget* previous = m_adders.first();
    for (QWidget* next : QWidgetList{m_adders[1], m_adders[2], m_ui->deckCards, m_ui->removeCard, m_ui->runSeed}) {
        setTabOrder(std::exchange(previous, next), next);
    }
}

void RunPage::fight() {
    if (!m_overview.isUpToDate()) {
        return;
    }
    const RunProgress progress = m_overview.progress();
    const auto kept = m_model.profile().library().games().find(progress.gameId);
    if (!progress.isCounted && (progress.gameId == m_model.anyMatch().header().id || (kept && kept->moves > 0))) {
        if (m_window.openKept(progress.gameId)) {
            m_model.returnToGame();
        }
    } else if (m_window.confirmLeavingGame()) {
        m_overview.dealNextGame();
    }
}

void RunPage::offerNewRun() {
    if (m_overview.progress().isOver() || ask(this, tr("Leave this run? It is lost once the new one begins."),
                                              {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes) {
        m_overview.offerNewRun(Setup::freshSeed());
    }
}

void RunPage::refresh() {
    const Run& run = m_overview.progress().run;
    const bool showsLadder = run.phase != Run::Phase::Choosing;
    for (int stage = 0; stage < kRunOpponents; ++stage) {
        m_opponents[stage]->setVisible(showsLadder);
        m_marks[stage]->setVisible(showsLadder);
        const RunOpponent opponent = runOpponent(run.seed, stage);
        Face face = Face::ofDesign(*opponent.deck.find(opponent.champion), opponent.deck.tokens);
        face.dimmed = stage < run.wins;
        face.effects.clear();
        const bool isMet = stage <= run.wins;
        m_opponents[stage]->setFace(isMet ? face : Face{Face::Kind::Back, Side::Ai});
        m_marks[stage]->setText(stage < run.wins ? tr("Beaten") : Setup::title(opponent.level));
    }
    if (m_ui->runSeed->text().toULongLong() != run.seed) {
        m_ui->runSeed->setText(QString::number(run.seed));
    }
    m_ui->runSeed->setReadOnly(!m_overview.isNew());
    m_ui->rewards->setVisible(run.phase == Run::Phase::Choosing);
    const DeckList& deck = run.deck;
    m_ui->deckLabel->setText((m_overview.progress().run.phase == Run::Phase::Choosing
                                  ? tr("Card to remove from your deck of %1:")
                                  : tr("Your deck of %1 cards:"))
                                 .arg(deck.size()));
    m_ui->deckCards->clear();
    for (const auto& [design, copies] : deck.entries) {
        m_ui->deckCards->addItem(CardText::deckLine(design.card, copies));
    }
}

void RunPage::refreshRewards() {
    const Run& run = m_overview.progress().run;
    if (run.phase != Run::Phase::Choosing || m_ui->deckCards->currentIndex() < 0) {
        return;
    }
    const auto offers = run.offers();
    for (int place = 0; place < kRewards; ++place) {
        m_rewards[place]->setFace(Face::ofDesign(at(offers, place), cardPool().tokens));
        m_adders[place]->setAccessibleDescription(m_rewards[place]->face().inFull());
    }
    m_rewards.last()->setFace(
        Face::ofDesign(at(run.deck.entries, m_ui->deckCards->currentIndex()).design, run.deck.tokens));
    m_ui->removeCard->setAccessibleDescription(m_rewards.last()->face().inFull());
    m_ui->removeCard->setEnabled(run.canRemoveCard());
}

} // namespace parlour::mlstone
