#pragma once

#include "widgets/common/game_window.h"

namespace parlour::hangman {

class Model;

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
    QString rules() const override;
    QList<KeyHelp> gameKeys() const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpGameActions();
    void setUpListActions();
    void setUpPictureAction();
    void present();
    QList<QAction*> bannerActions() const;
    void nextRiddle();
    void checkWord();
    void editList(const QString& id);

    std::unique_ptr<Ui::Table> m_ui;
};

} // namespace parlour::hangman
