#pragma once

#include "models/connect4/import/board_import_answers.h"

namespace parlour {
class GameWindow;
}

namespace parlour::connect4 {

/// Asks how to read a grid that was opened, dropped or pasted: at once if it cannot be read, and on request if the
/// reader had to assume something.
class BoardImportCommands : public QObject {
    Q_OBJECT

public:
    BoardImportCommands(GameWindow& window, BoardImportAnswers& answers);

    /// Sees a file's path, or else a text, before it is read as a game, and tells whether it asks about it instead.
    bool take(const QString& path, const QString& pasted);

private:
    void offerToAsk();
    void ask(const QString& path, const QString& text);

    GameWindow& m_window;
    BoardImportAnswers& m_answers;
    QString m_path;
    QString m_unsureText; ///< Of what is being opened; empty if there is nothing to ask about it.
};

} // namespace parlour::connect4
