#pragma once

#include "models/hangman/lists/list_library.h"
#include "widgets/common/game_window.h"

namespace parlour::hangman {

class ListCommands;
class Model;
class Page;
class PracticeViews;
class TableView;
class TeacherCommands;

namespace Ui {
class Table;
}

class Window : public GameWindow {
    Q_OBJECT

public:
    explicit Window(Library& library);
    ~Window() override;

    Model& model() const;

protected:
    void offerGames(NewGamePage& page) override;
    void presentGame() override;
    void changePlayers() override;
    std::optional<QString> whatToBring(int seat) override;
    bool takeMaterial(const QString& path, const QString& text) override;
    QString rules() const override;
    QList<KeyHelp> gameKeys() const override;
    void showEvent(QShowEvent* event) override;

private:
    const Ui::Table& ui() const;
    void setUpGameActions();
    void setUpListActions();
    void setUpTeacherActions();
    void setUpViewActions();
    /// Runs `use` on the list of the game, once that has been read.
    void withList(const std::function<void(const SharedList&)>& use);
    void presentActions();
    void focusBanner();
    void openPage(Page* page);
    void goOn();
    void checkWord();

    std::unique_ptr<TableView> m_table;
    std::unique_ptr<PracticeViews> m_practice;
    std::unique_ptr<ListCommands> m_lists;
    std::unique_ptr<TeacherCommands> m_teacher;
};

} // namespace parlour::hangman
