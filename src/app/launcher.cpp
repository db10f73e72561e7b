#include "app/launcher.h"

#include "app/games.h"
#include "formats/common/file_kind.h"
#include "library/profile.h"
#include "library/release/migrations.h"
#include "models/common/game_of_file.h"
#include "models/common/preferences.h"
#include "network/meeting.h"
#include "widgets/common/friends/friend_dialogs.h"
#include "widgets/common/notice_bar.h"
#include "widgets/home/backup_menu.h"
#include "widgets/home/my_games_dialog.h"
#include "widgets/home/statistics_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QScopedValueRollback>
#include <QUrl>

namespace parlour {
namespace {

const Setting<QStringList> kOpenGames{"openGames", {}};

} // namespace

Launcher::Launcher(Library& library) : m_library(library) {
    applyLanguage();
    migrateOnOpening(m_library);
    connect(&Preferences::instance(), &Preferences::changed, this, [this](const QString& key) {
        if (key == QLatin1String(settings::kLanguage.key)) {
            QTimer::singleShot(0, this, &Launcher::rebuildWindows);
        }
    });
    qApp->installEventFilter(this);
    // Windows ends the process without a further word.
    connect(qApp, &QGuiApplication::commitDataRequest, this, &Launcher::saveLayouts);
}

void Launcher::resume() {
    GameWindow* last = nullptr;
    for (const QString& id : Preferences::get(kOpenGames)) {
        GameWindow* window = showGame(id);
        last = window != nullptr ? window : last;
    }
    NoticeBar& notices = last != nullptr ? last->noticeBar() : showHome().noticeBar();
    if (Preferences::instance().isFromNewerVersion()) {
        notices.addNotices(
            {tr("The preferences are from a newer version of Parlour, so changes to them are not kept.")});
    }
}

HomeWindow& Launcher::showHome() {
    if (!m_home) {
        m_home = std::make_unique<HomeWindow>(Games::covers(), m_library);
        connect(m_home.get(), &HomeWindow::gameChosen, this, &Launcher::showGame);
        connect(m_home.get(), &HomeWindow::offerChosen, this,
                [this](const PracticeItem& item) { showGame(item.game)->beginWay(item.kind, item.state); });
        connect(m_home.get(), &HomeWindow::pasteRequested, this, &Launcher::openClipboard);
        connect(m_home.get(), &HomeWindow::joinRequested, this,
                [this] { joinFriend(QApplication::clipboard()->text()); });
        connectShared(*m_home, m_home->noticeBar(), {});
    }
    m_place.show(*m_home);
    return *m_home;
}

GameWindow* Launcher::showGame(const QString& id) {
    GameWindow* window = m_games.contains(id) ? m_games[id].get() : addGame(id, {});
    if (window != nullptr) {
        m_place.show(*window);
        if (m_home) {
            m_home->hide();
        }
    }
    return window;
}

GameWindow* Launcher::showGameToReplace(const QString& id, const QString& keptId) {
    const bool wasOpen = m_games.contains(id);
    GameWindow* window = showGame(id);
    // Nobody wants to be asked about a game that they have not seen yet. My Games has its changes.
    if (window != nullptr && !wasOpen && window->document().isModified() &&
        window->document().model().anyMatch().header().id != keptId) {
        window->document().forgetFile();
    }
    return window;
}

GameWindow* Launcher::addGame(const QString& id, const QJsonObject& handedOver) {
    auto made = Games::makeWindow(id, m_library);
    if (!made) {
        return nullptr;
    }
    GameWindow* window = (m_games[id] = std::move(made)).get();
    window->resume(handedOver);
    window->statusBanner().sayAloud();
    connectShared(*window, window->noticeBar(), id);
    connect(&window->document().model(), &GameModel::sounded, this, &Launcher::sounded);
    connect(window, &GameWindow::appointmentMade, this,
            [this, window](const Appointment& appointment) { meet(appointment, window); });
    connect(window, &GameWindow::closed, this, [this, id] { windowClosed(id); });
    connect(window, &GameWindow::homeRequested, this, [this, window] {
        // Shown first, or closing the last window would end the program.
        showHome();
        if (!window->close()) {
            m_home->hide();
        }
    });
    rememberOpenGames();
    return window;
}

void Launcher::connectShared(MainWindow& window, NoticeBar& notices, const QString& game) {
    connect(&window, &MainWindow::openRequested, this,
            [this, &notices](const QString& path) { openFile(path, &notices); });
    connect(&window, &MainWindow::myGamesRequested, this, [this, &window, game] { showMyGames(window, game); });
    connect(&window, &MainWindow::statisticsRequested, this,
            [this, &window, game] { StatisticsDialog(Games::covers(), game, m_library, &window).exec(); });
    connect(&window, &MainWindow::quitRequested, this, &Launcher::quit);
}

void Launcher::showMyGames(MainWindow& parent, const QString& game) {
    MyGamesDialog dialog(Games::covers(), game, m_library, &parent);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const GameSummary& chosen = dialog.chosen();
    GameWindow* window = showGameToReplace(chosen.game, chosen.header.id);
    if (window != nullptr && window->openKept(chosen.header.id) && dialog.wantsReview()) {
        // The game may have been left in a line that was only tried.
        MatchBase& match = window->document().model().anyMatch();
        if (!match.shape().isOnMainLine(match.current())) {
            match.goTo(match.shape().lineEnd());
        }
        window->review();
    }
}

bool Launcher::isLink(const QString& argument) {
    return argument.startsWith(u"parlour:", Qt::CaseInsensitive);
}

void Launcher::open(const QString& argument) {
    if (isLink(argument)) {
        joinFriend(argument);
    } else {
        openFile(argument.startsWith(u"file:/", Qt::CaseInsensitive) ? QUrl(argument).toLocalFile() : argument);
    }
}

void Launcher::openFile(const QString& path, NoticeBar* origin) {
    if (QFileInfo(path).suffix().toLower() == QLatin1String(kBackupSuffix)) {
        // Later, for it asks a question, and the program may be still starting.
        BackupMenu& backups = showHome().backups();
        QTimer::singleShot(0, &backups, [&backups, path] { backups.offerToRestore(path); });
        return;
    }
    const Result<QString, Problem> game = gameOfFile(path);
    if (!game) {
        NoticeBar& notices = origin != nullptr ? *origin : showHome().noticeBar();
        notices.dismiss();
        notices.addError(FileCommands::notOpened(path, game.error()));
    } else if (GameWindow* window = showGameToReplace(*game)) {
        // What resuming had to say would be lost when the file clears the bar.
        const QStringList earlier = origin == nullptr ? window->noticeBar().messages() : QStringList();
        window->files().openFile(path);
        window->noticeBar().addNotices(earlier);
    }
}

void Launcher::openClipboard() {
    const QString text = QApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        m_home->noticeBar().addNotices({tr("Copy a game or a word list first.")});
    } else if (Invitation::find(text)) {
        joinFriend(text);
    } else {
        showGameToReplace(gameForFile({}, text))->files().openText(text);
    }
}

void Launcher::joinFriend(const QString& text) {
    const QString name = Meeting::usualName(Profile(m_library));
    if (const auto appointment = FriendDialogs::askJoining(showHome(), name, text)) {
        meet(*appointment);
    }
}

void Launcher::meet(const Appointment& appointment, GameWindow* origin) {
    if (GameWindow* window = showGameToReplace(appointment.invitation.game)) {
        if (origin != nullptr) {
            origin->close();
        }
        window->meet(appointment);
    }
}

void Launcher::applyLanguage() {
    const QString code = Preferences::get(settings::kLanguage);
    m_language.emplace(code.isEmpty() ? QLocale::system() : QLocale(code));
}

void Launcher::rebuildWindows() {
    if (QApplication::activeModalWidget() != nullptr) {
        QTimer::singleShot(100, this, &Launcher::rebuildWindows);
        return;
    }
    // Handed over directly: the library's latest game may be another copy's, or the disk may be full.
    std::map<QString, QJsonObject> games;
    for (const auto& [id, window] : m_games) {
        games[id] = window->handOver();
    }
    const bool homeWasShown = m_home && m_home->isVisible();
    QApplication::setQuitOnLastWindowClosed(false);
    m_games.clear();
    m_home.reset();
    applyLanguage();
    for (const auto& [id, game] : games) {
        m_place.show(*addGame(id, game));
    }
    if (homeWasShown || games.empty()) {
        showHome();
    }
    QApplication::setQuitOnLastWindowClosed(true);
}

void Launcher::windowClosed(const QString& id) {
    m_games.extract(id).mapped().release()->deleteLater();
    // Closing the last window is quitting, and the next start comes back to that game.
    const bool goesOn = !m_games.empty() || (m_home && m_home->isVisible());
    if (goesOn && !m_quitting) {
        rememberOpenGames();
    }
}

void Launcher::rememberOpenGames() const {
    QStringList ids;
    for (const auto& [id, window] : m_games) {
        ids << id;
    }
    Preferences::set(kOpenGames, ids);
}

void Launcher::saveLayouts() {
    for (const auto& [id, window] : m_games) {
        window->handOver();
    }
    m_place.save();
}

bool Launcher::eventFilter(QObject* watched, QEvent* event) {
    // Qt would close each window, with its questions, and the session cannot wait for an answer.
    if (watched == qApp && event->type() == QEvent::Quit) {
        stop();
        return true;
    }
    return QObject::eventFilter(watched, event);
}

void Launcher::stop() {
    saveLayouts();
    // This also ends the loops of open dialogs, as if they were cancelled.
    QCoreApplication::exit(0);
}

void Launcher::quit() {
    const QScopedValueRollback quitting(m_quitting, true);
    QApplication::closeAllWindows();
}

} // namespace parlour
