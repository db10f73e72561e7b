#pragma once

#include "models/hangman/model.h"
#include "support/scratch_home.h"
#include "widgets/hangman/table/tile.h"
#include "widgets/hangman/window.h"

#include <QDialogButtonBox>

class QDialog;

namespace parlour::test {

inline constexpr int kPatience = 60'000;

template <class Widget>
Widget* child(const QWidget& parent, const char* name) {
    return parent.findChild<Widget*>(name);
}

void press(QDialog& dialog, QDialogButtonBox::StandardButton button);

/// A Hangman window in a home of its own, and a player's eyes and hands.
class TableDriver {
protected:
    void openHome();
    /// Closes the window, if there is one, and opens another that resumes its game.
    void openWindow();
    void closeHome();

    hangman::Model& model() const { return m_window->model(); }
    const Prompt& status() const { return m_window->statusBanner().prompt(); }
    const QList<hangman::Tile*>& places() const;
    hangman::Tile* key(QChar letter) const;
    /// The riddle as its tiles show it.
    QString shown() const;
    QString label(const char* name) const;

    void clickKeys(const QString& letters) const;
    void type(const QString& text) const;
    void hit(Qt::Key key) const;
    void clickBanner(int index) const;
    void regainFocus() const;
    /// Opens a file of these lines, with a tab before each clue.
    void openList(const QString& lines);
    /// `fillIn` sees the page before the choice is clicked.
    void newGame(const char* way, const std::function<void(QWidget&)>& fillIn = {});
    void playDevious();
    /// On the page that is shown.
    void push(const char* name) const;

    std::optional<ScratchHome> m_home;
    std::unique_ptr<hangman::Window> m_window;
    int m_lists = 0;
};

} // namespace parlour::test
