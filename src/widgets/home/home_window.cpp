#include "widgets/home/home_window.h"

#include "library/profile.h"
#include "models/common/game_model.h"
#include "network/meeting.h"
#include "ui_home_window.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/help_dialogs.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/common/preferences_dialog.h"
#include "widgets/home/backup_menu.h"
#include "widgets/home/people_menu.h"

#include <QCloseEvent>
#include <QMenu>
#include <QShortcut>

namespace parlour {

HomeWindow::HomeWindow(QList<GameCover> covers, Library& library)
    : m_ui(std::make_unique<Ui::HomeWindow>()), m_covers(std::move(covers)), m_library(library) {
    m_ui->setupUi(this);
    fitToScreen(*this);
    m_ui->logo->setPixmap(themedIcon("parlour").pixmap(QSize(52, 52) * fontScale(), devicePixelRatio()));
    QWidget* previous = m_ui->moreButton;
    for (const GameCover& cover : std::as_const(m_covers)) {
        auto* column = new GameColumn(cover, m_ui->tiles);
        m_ui->tileRow->addWidget(column);
        m_columns << column;
        for (QWidget* stop : column->stops()) {
            setTabOrder(std::exchange(previous, stop), stop);
        }
        connect(&column->tile(), &GameTile::clicked, this, [this, id = cover.id] { emit gameChosen(id); });
        connect(column, &GameColumn::offerChosen, this, &HomeWindow::offerChosen);
    }
    m_columns.first()->tile().setFocus();
    setUpMenus();
    setUpFooter();
    for (QToolButton* button : centralWidget()->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly)) {
        button->setIconSize(QSize(20, 20) * fontScale());
        button->setPopupMode(QToolButton::InstantPopup);
        // Like the tiles between them.
        auto* enter = new QShortcut(button);
        enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
        enter->setContext(Qt::WidgetShortcut);
        connect(enter, &QShortcut::activated, button,
                [button] { button->menu() != nullptr ? button->showMenu() : button->click(); });
    }
    new QShortcut(QKeySequence::Paste, this, this, &HomeWindow::pasteRequested);
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, this, &HomeWindow::quitRequested);
    new QShortcut(Qt::CTRL | Qt::Key_W, this, this, &HomeWindow::close);
    connect(&library.people(), &People::changed, this, [this] {
        // The last person's offers must not be clicked while this one's are counted.
        dropOffers();
        refresh();
    });
    connect(&library.database(), &Database::reloaded, this, &HomeWindow::refresh);
    m_ui->noticeBar->follow(library.database());
}

void HomeWindow::setUpMenus() {
    m_ui->personButton->setIcon(themedIcon("person"));
    m_ui->personButton->setMenu(new PeopleMenu(m_library, *this));

    m_backups = new BackupMenu(m_library, noticeBar(), *this);
    auto* more = new QMenu(this);
    more->addAction(themedIcon("open"), tr("&Open a File…"), QKeySequence::Open, this, &HomeWindow::chooseFile);
    more->addMenu(m_backups);
    more->addSeparator();
    more->addAction(themedIcon("settings"), tr("&Preferences"), Qt::CTRL | Qt::Key_Comma, this,
                    [this] { PreferencesDialog(this).exec(); });
    more->addAction(fullScreenAction());
    more->addSeparator();
    more->addAction(manualAction());
    more->addAction(tr("&About Parlour"), this, [this] { HelpDialogs::showAbout(*this); });
    m_ui->moreButton->setIcon(themedIcon("more"));
    m_ui->moreButton->setMenu(more);
}

void HomeWindow::setUpFooter() {
    m_ui->footer->setAlignment(Qt::AlignHCenter);
    m_ui->myGamesButton->setIcon(themedIcon("list"));
    m_ui->myGamesButton->setShortcut(Qt::CTRL | Qt::Key_G);
    connect(m_ui->myGamesButton, &QToolButton::clicked, this, &HomeWindow::myGamesRequested);
    m_ui->statisticsButton->setIcon(themedIcon("chart"));
    connect(m_ui->statisticsButton, &QToolButton::clicked, this, &HomeWindow::statisticsRequested);
    m_ui->joinButton->setIcon(themedIcon("people"));
    connect(m_ui->joinButton, &QToolButton::clicked, this, &HomeWindow::joinRequested);
}

HomeWindow::~HomeWindow() = default;

NoticeBar& HomeWindow::noticeBar() const {
    return *m_ui->noticeBar;
}

void HomeWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(BackupCommands::confirmClosing(*this, m_library));
}

void HomeWindow::showEvent(QShowEvent* event) {
    MainWindow::showEvent(event);
    refresh();
}

void HomeWindow::hideEvent(QHideEvent* event) {
    MainWindow::hideEvent(event);
    dropOffers();
}

void HomeWindow::paintEvent(QPaintEvent* event) {
    MainWindow::paintEvent(event);
    if (std::exchange(m_offersAreStale, false)) {
        QTimer::singleShot(0, this, &HomeWindow::countOffers);
    }
}

void HomeWindow::changeEvent(QEvent* event) {
    MainWindow::changeEvent(event);
    // A dialog or another copy may have changed the library.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        refresh();
    }
}

QString HomeWindow::formOf(const Score& score) {
    if (score.streak >= 3) {
        return tr("Won the last %n game(s)", nullptr, score.streak);
    }
    if (score.played() == 1) {
        return score.won == 1 ? tr("Won the last game") : tr("One game played");
    }
    return score.played() > 1 ? tr("Won %1 of the last %2 games").arg(score.won).arg(score.played()) : QString();
}

void HomeWindow::refresh() {
    constexpr int kLatestGames = 10;
    const Person person = m_library.people().current();
    m_ui->personButton->setText(person.name.isEmpty() ? tr("People") : plainMenuText(person.name));
    for (int index = 0; index < m_covers.size(); ++index) {
        const GameCover& cover = m_covers[index];
        const WaitingGame waiting = m_library.games().waiting(cover.id, person.id).value(0);
        const auto game = m_library.games().find(waiting.id);
        const bool isWaiting =
            game && game->moves > 0 && !game->header.winner && !Meeting::wasLeft(m_library, cover.id, game->header);
        QString line;
        if (!isWaiting) {
            line = formOf(m_library.results().latest(person.id, cover.id, kLatestGames));
        } else if (!GameModel::resumesVisitor(waiting.state["state"].toObject())) {
            const QString players = cover.players(game->header, m_library.games().text(game->header.id));
            line = players == person.label() ? QString() : players;
        }
        m_columns[index]->tile().present(plainSentences(line), isWaiting);
    }
    m_offersAreStale = true;
    update();
}

void HomeWindow::countOffers() {
    const auto count = [covers = m_covers, &library = m_library,
                        person = m_library.people().current().id](const std::stop_token&) {
        Profile profile(library);
        profile.become(person);
        Offers offers;
        for (const GameCover& cover : covers) {
            offers << (cover.today ? cover.today(profile) : QList<PracticeItem>());
        }
        return offers;
    };
    m_counter.submit(count, [this](const Offers& offers) { showOffers(offers); });
}

void HomeWindow::dropOffers() {
    m_counter.cancel();
    showOffers({});
}

void HomeWindow::showOffers(const Offers& offers) {
    for (int index = 0; index < m_columns.size(); ++index) {
        m_columns[index]->offer(offers.value(index));
    }
}

void HomeWindow::chooseFile() {
    const QString path = askFileToOpen(this, {tr("Open a Game or a Word List")});
    if (!path.isEmpty()) {
        emit openRequested(path);
    }
}

} // namespace parlour
