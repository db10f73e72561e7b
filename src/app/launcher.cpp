#include "app/launcher.h"

#include "app/games.h"
#include "formats/common/file_kind.h"
#include "models/common/preferences.h"
#include "widgets/common/notice_bar.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace parlour {
namespace {

const Setting<QStringList> kOpenGames{"openGames", {}};
constexpr qint64 kLargestFileOfAnyGame = 64 * kMebibyte;

void bringForward(QWidget& window) {
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

Launcher::Launcher() {
    applyLanguage();
    connect(&Preferences::instance(), &Preferences::changed, this, [this](const QString& key) {
        if (key == QLatin1String(settings::kLanguage.key)) {
            QTimer::singleShot(0, this, &Launcher::rebuildWindows);
        }
    });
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
        m_home = std::make_unique<HomeWindow>(Games::covers());
        connect(m_home.get(), &HomeWindow::gameChosen, this, &Launcher::showGame);
        connect(m_home.get(), &MainWindow::openRequested, this, [this](const QString& path) { openFile(path); });
        connect(m_home.get(), &MainWindow::quitRequested, this, &Launcher::quit);
    }
    bringForward(*m_home);
    return *m_home;
}

GameWindow* Launcher::showGame(const QString& id) {
    if (!m_games.contains(id)) {
        auto made = Games::makeWindow(id);
        if (!made) {
            return nullptr;
        }
        GameWindow* window = (m_games[id] = std::move(made)).get();
        window->resume();
        connect(window, &GameWindow::openRequested, this,
                [this, window](const QString& path) { openFile(path, &window->noticeBar()); });
        connect(window, &GameWindow::quitRequested, this, &Launcher::quit);
        connect(window, &GameWindow::closed, this, [this, id] { windowClosed(id); });
        connect(window, &GameWindow::homeRequested, this, [this, window] {
            // Shown first, or closing the last window would end the program.
            showHome();
            if (!window->close()) {
                m_home->hide();
            }
        });
        rememberOpenGames();
    }
    bringForward(*m_games[id]);
    if (m_home) {
        m_home->hide();
    }
    return m_games[id].get();
}

void Launcher::openFile(const QString& path, NoticeBar* origin) {
    const auto text = readTextFile(path, kLargestFileOfAnyGame);
    if (!text) {
        NoticeBar& notices = origin != nullptr ? *origin : showHome().noticeBar();
        notices.dismiss();
        notices.addError(FileCommands::notOpened(path, text.error()));
    } else if (GameWindow* window = showGame(gameForFile(path, text->value))) {
        // What resuming had to say would be lost when the file clears the bar.
        const QStringList earlier = origin == nullptr ? window->noticeBar().messages() : QStringList();
        window->files().openFile(path);
        window->noticeBar().addNotices(earlier);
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
    // Every game has saved itself, so new windows carry on where these stop.
    const bool homeWasShown = m_home && m_home->isVisible();
    QApplication::setQuitOnLastWindowClosed(false);
    m_games.clear();
    m_home.reset();
    applyLanguage();
    resume();
    if (homeWasShown) {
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

void Launcher::quit() {
    const QScopedValueRollback quitting(m_quitting, true);
    QApplication::closeAllWindows();
}

} // namespace parlour
