#pragma once

#include "models/hangman/lists/list_library.h"
#include "widgets/common/game_window.h"

namespace parlour::hangman {

class ListCommands;
class Model;
class TableView;
class TeacherCommands;

namespace Ui {
class Table;
}

class Window : public GameWindow {
    Q_OBJECT

public:
    Window();
    ~Window() override;

    Model& model() const;

protected:
    void newGame() override;
    void changePlayers() override;
    std::optional<QString> whatToBring(int seat) override;
    bool takeMaterial(const QString& path, const QString& text) override;
    QString rules() const override;
    QList<KeyHelp> gameKeys() const override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Ui::Table& ui() const;
    void setUpGameActions();
    void setUpListActions();
    void setUpTeacherActions();
    void setUpViewActions();
    /// Runs `use` on the list of the game, once that has been read.
    void withList(const std::function<void(const SharedList&)>& use);
    void present();
    void presentActions();
    QList<QAction*> bannerActions() const;
    void scaleFrame();
    /// Asks before a lesson that teams have begun is given up for another round.
    bool confirmLeavingLesson();
    void goOn();
    void checkWord();
    void showPractice(const SharedList& list);

    std::unique_ptr<TableView> m_table;
    std::unique_ptr<ListCommands> m_lists;
    std::unique_ptr<TeacherCommands> m_teacher;
};

} // namespace parlour::hangman
