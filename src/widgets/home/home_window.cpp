#include "widgets/home/home_window.h"

#include "library/library.h"
#include "models/common/seat_names.h"
#include "ui_home_window.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/help_dialogs.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/common/name_dialog.h"
#include "widgets/common/preferences_dialog.h"

#include <QMenu>
#include <QShortcut>

namespace parlour {

HomeWindow::HomeWindow(const QList<GameCover>& covers) : m_ui(std::make_unique<Ui::HomeWindow>()) {
    m_ui->setupUi(this);
    fitToScreen(*this);
    m_ui->logo->setPixmap(themedIcon("parlour").pixmap(QSize(60, 60) * fontScale(), devicePixelRatio()));
    QWidget* previous = m_ui->personButton;
    for (const GameCover& cover : covers) {
        auto* tile = new GameTile(cover, m_ui->tiles);
        m_ui->tileRow->addWidget(tile);
        m_tiles.append({cover, tile});
        setTabOrder(std::exchange(previous, tile), tile);
        connect(tile, &GameTile::clicked, this, [this, id = cover.id] { emit gameChosen(id); });
    }
    m_ui->tileRow->itemAt(0)->widget()->setFocus();
    setUpButtons();
    connect(&Library::shared().people(), &People::changed, this, &HomeWindow::refresh);
    refresh();
    m_ui->noticeBar->follow(Library::shared().database());
}

void HomeWindow::setUpButtons() {
    for (QToolButton* button : centralWidget()->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly)) {
        button->setIconSize(QSize(20, 20) * fontScale());
        // Like the tiles between them.
        auto* enter = new QShortcut(button);
        enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
        enter->setContext(Qt::WidgetShortcut);
        connect(enter, &QShortcut::activated, button, &QToolButton::click);
    }
    m_ui->footer->setAlignment(Qt::AlignHCenter);
    auto* people = new QMenu(this);
    m_ui->personButton->setIcon(themedIcon("person"));
    m_ui->personButton->setMenu(people);
    m_ui->personButton->setPopupMode(QToolButton::InstantPopup);
    connect(people, &QMenu::aboutToShow, this, [this, people] { fillPeopleMenu(*people); });
    m_ui->myGamesButton->setIcon(themedIcon("list"));
    m_ui->myGamesButton->setShortcut(Qt::CTRL | Qt::Key_G);
    m_ui->statisticsButton->setIcon(themedIcon("chart"));
    connect(m_ui->myGamesButton, &QToolButton::clicked, this, &HomeWindow::myGamesRequested);
    connect(m_ui->statisticsButton, &QToolButton::clicked, this, &HomeWindow::statisticsRequested);
    m_ui->joinButton->setIcon(themedIcon("people"));
    connect(m_ui->joinButton, &QToolButton::clicked, this, &HomeWindow::joinRequested);
    m_ui->openButton->setIcon(themedIcon("open"));
    m_ui->openButton->setShortcut(QKeySequence::Open);
    m_ui->preferencesButton->setIcon(themedIcon("settings"));
    m_ui->preferencesButton->setShortcut(Qt::CTRL | Qt::Key_Comma);
    m_ui->aboutButton->setIcon(themedIcon("info"));
    connect(m_ui->openButton, &QToolButton::clicked, this, &HomeWindow::chooseFile);
    connect(m_ui->preferencesButton, &QToolButton::clicked, this, [this] { PreferencesDialog(this).exec(); });
    connect(m_ui->aboutButton, &QToolButton::clicked, this, [this] { HelpDialogs::showAbout(*this); });
    new QShortcut(QKeySequence::Paste, this, this, &HomeWindow::pasteRequested);
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, this, &HomeWindow::quitRequested);
    new QShortcut(Qt::CTRL | Qt::Key_W, this, this, &HomeWindow::close);
}

HomeWindow::~HomeWindow() = default;

NoticeBar& HomeWindow::noticeBar() const {
    return *m_ui->noticeBar;
}

void HomeWindow::showEvent(QShowEvent* event) {
    MainWindow::showEvent(event);
    refresh();
}

void HomeWindow::changeEvent(QEvent* event) {
    MainWindow::changeEvent(event);
    // A dialog or another copy may have changed the library.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        refresh();
    }
}

void HomeWindow::resizeEvent(QResizeEvent* event) {
    MainWindow::resizeEvent(event);
    // With a large font in a small window the heading gives way to the tiles, and the footer takes two rows.
    const bool hasRoom = height() >= scaled(minimumHeight());
    m_ui->logo->setVisible(hasRoom);
    m_ui->name->setVisible(hasRoom);
    const QList buttons{m_ui->myGamesButton, m_ui->statisticsButton, m_ui->joinButton, m_ui->openButton};
    int needed = 2 * m_ui->column->contentsMargins().left();
    for (const QToolButton* button : buttons) {
        needed += button->sizeHint().width() + m_ui->footer->spacing();
    }
    const int columns = needed <= width() ? 4 : 2;
    for (int index = 0; index < buttons.size(); ++index) {
        m_ui->footer->removeWidget(buttons[index]);
        m_ui->footer->addWidget(buttons[index], index / columns, index % columns);
    }
}

void HomeWindow::refresh() {
    constexpr int kLatestGames = 10;
    Library& library = Library::shared();
    const Person person = library.people().current();
    m_ui->personButton->setText(person.name.isEmpty() ? tr("People") : plainMenuText(person.name));
    m_ui->invitation->setText(plainSentences(person.name.isEmpty()
                                                 ? tr("What would you like to play?")
                                                 : tr("What would you like to play, %1?").arg(person.name)));
    for (const auto& [cover, tile] : std::as_const(m_tiles)) {
        const auto game = library.games().find(library.games().waiting(cover.id, person.id).value(0).id);
        const bool isWaiting = game && game->moves > 0 && !game->header.winner;
        QStringList lines;
        if (isWaiting) {
            const GameCover& names = cover;
            lines << SeatNames::pairing(game->header.seats, [&](const QString& key) { return names.levelName(key); });
        }
        const Score score = library.results().latest(person.id, cover.id, kLatestGames);
        if (score.streak >= 3) {
            lines << tr("Won the last %n game(s)", nullptr, score.streak);
        } else if (score.played() > 1) {
            lines << tr("Won %1 of the last %2 games").arg(score.won).arg(score.played());
        } else if (score.played() == 1) {
            lines << (score.won == 1 ? tr("Won the last game") : tr("One game played"));
        }
        tile->present(plainSentences(lines.join(u'\n')), isWaiting);
    }
}

void HomeWindow::fillPeopleMenu(QMenu& menu) {
    People& people = Library::shared().people();
    const Person current = people.current();
    menu.clear();
    for (const Person& person : people.all()) {
        QAction* action =
            menu.addAction(plainMenuText(person.label()), this, [&people, id = person.id] { people.setCurrent(id); });
        action->setCheckable(true);
        action->setChecked(person.id == current.id);
    }
    menu.addSeparator();
    menu.addAction(tr("&Another Person…"), this, [this, &people] {
        if (const auto person = NameDialog::addPerson(this)) {
            people.setCurrent(person->id);
        }
    });
    menu.addAction(tr("Change &Name…"), this, [this, current] { NameDialog::rename(current, this); });
    if (people.all().size() > 1) {
        menu.addAction(tr("&Remove This Person…"), this, &HomeWindow::removePerson);
    }
}

void HomeWindow::removePerson() {
    People& people = Library::shared().people();
    const Person person = people.current();
    const QString question =
        tr("Remove “%1”, with all results and progress? This cannot be undone. The games themselves stay in My Games.")
            .arg(person.label());
    if (ask(this, question, {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes) {
        people.remove(person.id);
    }
}

void HomeWindow::chooseFile() {
    const QString path = askFileToOpen(this, {tr("Open a Game or a Word List")});
    if (!path.isEmpty()) {
        emit openRequested(path);
    }
}

} // namespace parlour
