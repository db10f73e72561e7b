#pragma once

#include "models/common/game_document.h"
#include "widgets/common/file_commands.h"
#include "widgets/common/help_dialogs.h"
#include "widgets/common/main_window.h"
#include "widgets/common/status_banner.h"

#include <QTimer>

#include <memory>

namespace parlour {

class Curtain;
class Autosave;
class FriendCommands;
class NewGamePage;
class PlayersButton;
struct Appointment;
struct Terms;

namespace Ui {
class GameWindow;
}

/// The frame of every game: menus, toolbar, files, notices and the status banner. It never asks which game it holds.
class GameWindow : public MainWindow {
    Q_OBJECT

public:
    ~GameWindow() override;

    GameDocument& document() { return m_document; }
    FileCommands& files() const { return *m_files; }
    NoticeBar& noticeBar() const { return *m_noticeBar; }
    StatusBanner& statusBanner() const;

    /// Brings back the waiting game and the layout, and from then on keeps every game in the library.
    /// With the handOver() of another window, it goes on from that instead.
    void resume(const QJsonObject& handedOver = {});
    QJsonObject handOver();
    /// Opens a game of the library, and tells whether that happened.
    bool openKept(const QString& id);
    /// Joins a friend, or goes on with one who has changed to this game.
    void meet(const Appointment& appointment);
    QString manualPage() const override;
    /// Asks whatever must be asked before the game is replaced, and tells whether it may be.
    bool confirmLeavingGame();
    /// Begins one of the model's ways, after asking if it would replace the game, and tells whether that happened.
    bool beginWay(const QString& kind, const QJsonObject& state = {});
    /// Starts this game's review, if it has one.
    virtual void review() {}

signals:
    void homeRequested();
    /// It is for another game's window.
    void appointmentMade(const parlour::Appointment& appointment);
    /// The window has agreed to close.
    void closed();

protected:
    GameWindow(std::unique_ptr<GameModel> model, QString title, FileTypes fileTypes);

    /// Adds the game's choices to New Game. A friend elsewhere and the model's ways follow them.
    virtual void offerGames(NewGamePage& /*page*/) {}
    /// Brings the game's views and actions up to date, after every change of the model's.
    virtual void presentGame() {}
    /// The model's, unless the views have something to add.
    virtual Prompt prompt() const { return m_model->prompt(); }
    /// The picture of a seat in the banner.
    virtual QIcon seatIcon(int seat) const;
    /// Asks who is to play on, for instance with askSeats(), and tells the match.
    virtual void changePlayers() = 0;
    /// Sees a file's path, or else a pasted text, before it is read as a game. True takes it, as for a word list.
    virtual bool takeMaterial(const QString& /*path*/, const QString& /*text*/) { return false; }
    /// What the person in `seat` brings to a game with a friend elsewhere, such as a word. Nothing if they cancel.
    virtual std::optional<QString> whatToBring(int /*seat*/) { return QString(); }
    /// The rules, as HTML without a title.
    virtual QString rules() const = 0;
    /// The keys that are not the shortcut of an action.
    virtual QList<KeyHelp> gameKeys() const = 0;
    /// Open panels and the like. Call layoutChanged() when they change.
    virtual QJsonObject panelLayout() const { return {}; }
    virtual void restorePanelLayout(const QJsonObject& /*layout*/) {}
    void layoutChanged();

    /// Shows the New Game page.
    void newGame();
    /// Calls presentGame() and shows prompt(). A game's constructor ends with this.
    void present();
    /// Shows a page in place of the game and the toolbar, and owns it, until closePage(), another game or any of the
    /// game's commands.
    void showPage(QWidget* page);
    /// Does nothing if that page is no longer shown.
    void closePage(QWidget* page);

    GameModel& gameModel() const { return *m_model; }
    /// The empty widget below the banner: set up the game's form on it, and give it a focus proxy.
    QWidget* content() const;
    /// Hides the banner and the game while two people change places.
    Curtain& curtain();

    /// Lets New Game offer a friend on another computer.
    void offerFriends(const Terms& terms);

    // Places for a game's own commands.
    QAction* newAction() const;
    void addToFileMenu(QAction* action);
    QMenu* editMenu() const;
    QMenu* gameMenu() const;
    /// It begins with Hint.
    QMenu* coachMenu() const;
    QMenu* viewMenu() const;
    /// The one menu that is the game's own, between Coach and View.
    QMenu* insertMenu(const QString& title);
    void addToToolBar(QAction* action);
    void askForHint();

    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpActions();
    void connectActions();
    void saveIfShown(bool (FileCommands::*save)());
    void giveUp();
    void connectSpeech();
    void describe();
    void refresh();
    void saveLayout();
    void fitToolBar();

    std::unique_ptr<Ui::GameWindow> m_ui;
    std::unique_ptr<GameModel> m_model;
    GameDocument m_document;
    std::unique_ptr<FileCommands> m_files;
    std::unique_ptr<Autosave> m_autosave;
    std::unique_ptr<FriendCommands> m_friends;
    PlayersButton* m_playersButton = nullptr;
    NoticeBar* m_noticeBar = nullptr;
    QWidget* m_page = nullptr;
    Curtain* m_curtain = nullptr;
    QString m_title;
    QTimer m_layoutTimer;
    /// The match has ended, and the banner does not say so yet.
    bool m_awaitsEndBanner = false;
};

} // namespace parlour
