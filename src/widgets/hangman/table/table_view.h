#pragma once

#include <QWidget>

#include <memory>

namespace parlour::hangman {

class Model;

namespace Ui {
class Table;
}

/// All below the banner: the picture, the riddle and the keys, or else a round's summary or the field for a secret
/// word. Its text scales with it.
class TableView : public QObject {
    Q_OBJECT

public:
    TableView(Model& model, QWidget& content);
    ~TableView() override;

    /// The form, for its actions.
    const Ui::Table& ui() const { return *m_ui; }
    void present();
    /// Puts the focus where typing is meant to go. Someone who is reading the word may type there too.
    void takeFocus();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpWordField();
    void showWordField(bool shown);
    void presentRiddle();
    void presentSummary();
    void scaleText();
    void makeRoomForRiddle();

    std::unique_ptr<Ui::Table> m_ui;
    Model& m_model;
    QWidget& m_content;
    bool m_isNewGame = true; ///< Since the focus was last placed.
    bool m_hasMoved = false; ///< Since the tiles were last presented.
};

} // namespace parlour::hangman
