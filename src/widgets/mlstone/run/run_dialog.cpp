#include "widgets/mlstone/run/run_dialog.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/card_text.h"
#include "models/mlstone/setup.h"
#include "ui_mlstone_run_dialog.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/mlstone/cards/card_preview.h"

#include <QRegularExpressionValidator>
#include <QScreen>

namespace parlour::mlstone {
namespace {

constexpr int kRewards = 3;
constexpr QSize kOpponentSize(80, 104);
constexpr QSize kRewardSize(156, 208);

/// The height that the ladder and the rewards need together, with the usual font.
constexpr int kFullHeight = 620;

double cardScale() {
    constexpr double kMostGrowth = 1.4;
    return std::min(fontScale(), kMostGrowth);
}

} // namespace

RunDialog::RunDialog(QWidget* parent) : QDialog(parent), m_ui(std::make_unique<Ui::RunDialog>()) {
    m_ui->setupUi(this);
    addCards();
    QFont headline = font();
    headline.setPointSizeF(QFontInfo(headline).pointSizeF() * 1.3);
    headline.setWeight(QFont::DemiBold);
    m_ui->runHeadline->setFont(headline);
    m_ui->runSeed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,19}"), this));

    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->runSeed, &QLineEdit::textEdited, this, [this](const QString& seed) {
        m_progress = {Run::start(seed.toULongLong())};
        refresh();
    });
    connect(m_ui->newRun, &QPushButton::clicked, this, [this] {
        if (m_isNew || m_progress.isOver() ||
            ask(this, tr("Leave this run? It is lost once the new one begins."), {QMessageBox::No, QMessageBox::Yes}) ==
                QMessageBox::Yes) {
            offerNewRun();
            focusNextStep();
        }
    });
    connect(m_ui->deckCards, &QComboBox::currentIndexChanged, this, &RunDialog::refreshRewards);
    connect(m_ui->removeCard, &QPushButton::clicked, this, [this] {
        choose([this](Run& run) {
            run.removeCard(std::string(at(run.deck.entries, m_ui->deckCards->currentIndex()).design.card.name));
        });
    });

    if (const auto kept = RunProgress::load()) {
        m_progress = *kept;
        m_ui->runSeed->setText(QString::number(m_progress.run.seed));
        refresh();
    } else {
        offerNewRun();
    }
    focusNextStep();
}

RunDialog::~RunDialog() = default;

void RunDialog::addCards() {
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
        m_adders.last()->setObjectName(u"addCard%1"_qs.arg(place));
        m_ui->rewardGrid->addWidget(m_adders.last(), 1, place);
        connect(m_adders.last(), &QPushButton::clicked, this,
                [this, place] { choose([place](Run& run) { run.addCard(place); }); });
    }
    //: Stands between the three cards to add and the card to remove.
    m_ui->rewardGrid->addWidget(new QLabel(tr("or"), m_ui->rewards), 0, kRewards, Qt::AlignCenter);
    m_ui->rewardGrid->addWidget(m_ui->removeCard, 1, kRewards + 1);
    QWidget* previous = m_adders.first();
    for (QWidget* next :
         QWidgetList{m_adders[1], m_adders[2], m_ui->deckCards, m_ui->removeCard, m_ui->runSeed, m_ui->newRun}) {
        setTabOrder(std::exchange(previous, next), next);
    }
}

void RunDialog::offerNewRun() {
    m_isNew = true;
    m_progress = {Run::start(Setup::remembered().seed)};
    m_ui->runSeed->setText(QString::number(m_progress.run.seed));
    refresh();
}

void RunDialog::choose(const std::function<void(Run&)>& change) {
    change(m_progress.run);
    m_progress.save();
    refresh();
    focusNextStep();
}

void RunDialog::focusNextStep() {
    if (m_progress.run.phase == Run::Phase::Choosing) {
        m_adders.first()->setFocus();
    } else {
        (m_progress.isOver() ? m_ui->newRun : m_ui->buttons->button(QDialogButtonBox::Ok))->setFocus();
    }
}

void RunDialog::refresh() {
    const Run& run = m_progress.run;
    const bool showsLadder =
        run.phase != Run::Phase::Choosing || screen()->availableSize().height() >= kFullHeight * cardScale();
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
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(m_progress.isCounted ? tr("&Play") : tr("&Continue"));
    m_ui->runSeed->setReadOnly(!m_isNew);
    m_ui->rewards->setVisible(run.phase == Run::Phase::Choosing);
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setEnabled(run.phase == Run::Phase::Fighting && m_ui->runSeed->hasAcceptableInput());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setVisible(!m_progress.isOver());
    refreshWords();
    refreshDeck();
}

void RunDialog::refreshWords() {
    const Run& run = m_progress.run;
    QString headline = tr("Add one card to your deck, or remove one");
    QStringList detail;
    if (m_progress.isOver()) {
        headline = run.phase == Run::Phase::Won
                       ? tr("You have won the run!")
                       : tr("The run is over: %1 of %2 beaten").arg(run.wins).arg(kRunOpponents);
        detail << (m_progress.isHelped ? tr("It was played with help.") : QString())
               << tr("The most that you have beaten without help: %1.").arg(RunProgress::mostWins());
    } else {
        const RunOpponent next = run.opponent();
        const QString name = CardText::name(next.champion);
        if (run.phase == Run::Phase::Fighting) {
            headline =
                tr("Opponent %1 of %2: %3").arg(QString::number(run.wins + 1), QString::number(kRunOpponents), name);
        }
        detail << (m_progress.isCounted ? tr("Next comes %1, with %2 health.").arg(name, QString::number(next.health))
                                        : tr("This fight has begun."));
        if (const DeckList* theme = builtInDeck(next.deck.name)) {
            detail << CardText::description(*theme);
        }
    }
    if (m_isNew) {
        detail << tr("Beat all eight in a row. After each win you add a card to your deck, or remove one.");
    }
    m_ui->runHeadline->setText(headline);
    m_ui->runDetail->setText(detail.join(u' ').trimmed());
    const QString words = headline + u'\n' + m_ui->runDetail->text();
    if (std::exchange(m_words, words) != words && isVisible()) {
        announce(*this, words);
    }
}

void RunDialog::refreshDeck() {
    const DeckList& deck = m_progress.run.deck;
    m_ui->deckLabel->setText((m_progress.run.phase == Run::Phase::Choosing ? tr("Card to remove from your &deck of %1:")
                                                                           : tr("Your &deck of %1 cards:"))
                                 .arg(deck.size()));
    m_ui->deckCards->clear();
    for (const auto& [design, copies] : deck.entries) {
        m_ui->deckCards->addItem(CardText::deckLine(design.card, copies));
    }
}

void RunDialog::refreshRewards() {
    const Run& run = m_progress.run;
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
