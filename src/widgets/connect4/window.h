#pragma once

#include "models/connect4/model.h"
#include "widgets/common/game_window.h"
#include "widgets/connect4/board/board_scene.h"

#include <memory>

namespace parlour::connect4 {

class BoardImportCommands;
class MessageCommands;
class PastedGameCommands;
class ProgramPanel;

namespace Ui {
class Table;
}

class Window : public GameWindow {
    Q_OBJECT

public:
    explicit Window(Library& library);
    /// The seed repeats the computer's moves and the puzzles.
    Window(Library& library, quint64 seed);
    ~Window() override;

    Model& model() const { return static_cast<Model&>(gameModel()); }
    void review() override;

protected:
    void offerGames(NewGamePage& page) override;
    void presentGame() override;
    QIcon seatIcon(int seat) const override;
    void changePlayers() override;
    bool takeMaterial(const QString& path, const QString& text) override;
    std::optional<QString> whatToBring(int seat) override;
    QString rules() const override;
    QList<KeyHelp> gameKeys() const override;
    QJsonObject panelLayout() const override;
    void restorePanelLayout(const QJsonObject& layout) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void placeActions();
    void connectActions();
    void refreshActions();
    BoardScene scene() const;

    void connectCoach();
    void offerLearning();
    void offerOtherOpponents();
    void showOwnSolver(bool shown);
    void unlessStaying(void (Model::*start)());
    void chooseDepth();
    void exportPicture();

    std::unique_ptr<Ui::Table> m_ui;
    BoardImportCommands* m_imports = nullptr;
    MessageCommands* m_messages = nullptr;
    PastedGameCommands* m_pasted = nullptr;
    ProgramPanel* m_programs = nullptr; ///< Made at first need.
};

} // namespace parlour::connect4
