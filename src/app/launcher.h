#pragma once

#include "app/window_place.h"
#include "language/common/language.h"
#include "widgets/common/game_window.h"
#include "widgets/home/home_window.h"

#include <map>
#include <memory>
#include <optional>

namespace parlour {

/// Owns the windows: the home window, and at most one a game.
class Launcher : public QObject {
    Q_OBJECT

public:
    explicit Launcher(Library& library);

    /// Shows the games that were open last time, or else the home window.
    void resume();
    HomeWindow& showHome();
    /// Null for an unknown id.
    GameWindow* showGame(const QString& id);
    static bool isLink(const QString& argument);
    /// Takes what a desktop hands over: a path, a file's URL or an invitation.
    void open(const QString& argument);
    /// Opens a file in the game that it is meant for. A fault is told in `origin`, or else in the home window.
    void openFile(const QString& path, NoticeBar* origin = nullptr);
    /// Ends the program at once and without a question. The next start comes back to the same games.
    void stop();

signals:
    /// From any game.
    void sounded(parlour::Sound sound);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Like showGame(), for something that is to take the place of the game there, such as the library's `keptId`.
    GameWindow* showGameToReplace(const QString& id, const QString& keptId = {});
    GameWindow* addGame(const QString& id, const QJsonObject& handedOver);
    /// `game` is the window's own, or empty.
    void connectShared(MainWindow& window, NoticeBar& notices, const QString& game);
    void showMyGames(MainWindow& parent, const QString& game);
    void openClipboard();
    /// Asks first, with the invitation in `text` filled in.
    void joinFriend(const QString& text);
    /// The window of the appointment's game takes the place of `origin`.
    void meet(const Appointment& appointment, GameWindow* origin = nullptr);
    void applyLanguage();
    void rebuildWindows();
    void windowClosed(const QString& id);
    void rememberOpenGames() const;
    void saveLayouts();
    void quit();

    Library& m_library;
    WindowPlace m_place;
    std::optional<Language> m_language;
    std::unique_ptr<HomeWindow> m_home;
    std::map<QString, std::unique_ptr<GameWindow>> m_games;
    bool m_quitting = false;
};

} // namespace parlour
