#include "widgets/common/new_game/new_game_page.h"

#include "library/profile.h"
#include "ui_new_game_page.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/new_game/choice_card.h"
#include "widgets/common/seat_picker.h"

#include <QKeyEvent>
#include <QPointer>
#include <QScrollBar>

namespace parlour {
namespace {

constexpr int kCardsInRow = 3;

} // namespace

NewGamePage::NewGamePage(Profile& profile, std::function<bool()> mayReplaceGame)
    : m_profile(profile), m_mayReplaceGame(std::move(mayReplaceGame)) {
    Ui::NewGamePage ui;
    ui.setupUi(this);
    m_title = ui.newGameTitle;
    m_rows = ui.rows;
    m_large = ui.large;
    m_small = ui.small;
    m_more = ui.moreForm;
    m_moreButton = ui.moreButton;
    m_problem = ui.newGameProblem;
    for (int column = 0; column < kCardsInRow; ++column) {
        m_large->setColumnStretch(column, 1);
        m_small->setColumnStretch(column, 1);
    }
    ui.sheet->setMaximumWidth(scaled(1000));
    ui.backButton->setIcon(themedIcon("previous"));
    for (QWidget* later : QWidgetList{ui.moreButton, ui.morePanel, m_problem}) {
        later->hide();
    }
    if (profile.library().people().all().size() > 1) {
        auto* who = new SeatPicker(profile.library().people(), profile.person().seated());
        who->setObjectName("whoPlays");
        who->setAccessibleName(tr("Who is playing"));
        ui.head->insertWidget(1, who);
        connect(who, &SeatPicker::participantChanged, this,
                [this, who] { m_profile.follow({who->participant(), who->participant()}); });
    }
    connect(ui.backButton, &QAbstractButton::clicked, this, &NewGamePage::finished);
    connect(ui.moreButton, &QAbstractButton::toggled, this, [ui](bool isShown) {
        ui.morePanel->setVisible(isShown);
        // Once the page has grown.
        QTimer::singleShot(0, ui.scroller, [ui] { ui.scroller->ensureWidgetVisible(ui.morePanel, 0, 0); });
    });
}

void NewGamePage::setTitle(const QString& title) {
    m_title->setText(title);
    m_title->parentWidget()->setAccessibleName(title);
}

void NewGamePage::addRow(QWidget* row) {
    m_rows->addWidget(row);
}

ChoiceCard* NewGamePage::makeCard(const Choice& choice, bool isLarge) {
    auto* card = new ChoiceCard(choice.title, choice.icon, isLarge, this);
    card->setObjectName(choice.name);
    card->setSummary(choice.summary);
    connect(card, &QAbstractButton::clicked, this, [this, choice] {
        const QPointer page(this);
        if ((!choice.replacesGame || m_mayReplaceGame()) && choice.start() && page) {
            emit finished();
        }
    });
    return card;
}

ChoiceCard* NewGamePage::addLarge(const Choice& choice) {
    ChoiceCard* card = makeCard(choice, true);
    const int row = 2 * (m_largeCount / kCardsInRow);
    const int column = m_largeCount++ % kCardsInRow;
    m_large->addWidget(card, row, column);
    if (choice.option != nullptr) {
        choice.option->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_large->addWidget(choice.option, row + 1, column, Qt::AlignTop);
    }
    if (focusProxy() == nullptr) {
        setFocusProxy(card);
    }
    return card;
}

ChoiceCard* NewGamePage::addSmall(const Choice& choice) {
    ChoiceCard* card = makeCard(choice, false);
    const int count = m_small->count();
    m_small->addWidget(card, count / kCardsInRow, count % kCardsInRow);
    return card;
}

ChoiceCard* NewGamePage::addTwoPlayers(const GameHeader& last, const std::function<bool(const Seats&)>& start) {
    const Participant own = m_profile.person().seated();
    const bool wereNamed = last.seats[0].isPerson() && last.seats[1].isPerson() && last.seats[0] != last.seats[1];
    auto* other = new SeatPicker(m_profile.library().people(),
                                 wereNamed ? last.seats[last.seats[0] == own ? 1 : 0] : Participant());
    other->setObjectName("otherPlayer");
    other->setAccessibleName(tr("The other player"));
    other->offerGuest(m_profile);
    const auto startTwo = [this, other, start] {
        const Participant guest = other->participant();
        return start(guest.name.isEmpty() ? Seats{} : Seats{m_profile.person().seated(), guest});
    };
    return addLarge({"playTwo", tr("Two Players"), tr("Take turns with someone beside you."),
                     themedIcon("people", &Theme::accent), startTwo, other});
}

QFormLayout& NewGamePage::more() {
    m_moreButton->show();
    return *m_more;
}

void NewGamePage::showProblem(const QString& problem) {
    m_problem->setText(problem);
    m_problem->show();
    announce(*this, problem);
}

/// No key gets through to the game behind the page.
void NewGamePage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit finished();
    }
}

/// In a tall window the choices stand near the middle, and stay there when More opens.
void NewGamePage::resizeEvent(QResizeEvent* /*event*/) {
    layout()->setContentsMargins(0, std::max(0, (height() - scaled(660)) / 3), 0, 0);
}

/// Tab goes as the eye does, whatever the order in which a game added its parts.
void NewGamePage::showEvent(QShowEvent* /*event*/) {
    QWidgetList stops;
    for (const QLayout* part : std::array<QLayout*, 3>{m_rows, m_large, m_small}) {
        for (int index = 0; index < part->count(); ++index) {
            QWidget* stop = part->itemAt(index)->widget();
            stops << stop << stop->findChildren<QWidget*>();
        }
    }
    stops << m_moreButton << m_more->parentWidget()->findChildren<QWidget*>();
    stops.removeIf([this](const QWidget* stop) {
        return (stop->focusPolicy() & Qt::TabFocus) == 0 || stop->focusProxy() != nullptr || stop->window() != window();
    });
    for (qsizetype index = 1; index < stops.size(); ++index) {
        setTabOrder(stops[index - 1], stops[index]);
    }
}

} // namespace parlour
