#include "support/counting_game.h"

namespace parlour::test {

void CountingGame::undo() {
    m_history.undo();
    markAssisted();
    emit changed();
}

void CountingGame::redo() {
    m_history.redo();
    emit changed();
}

void CountingGame::requestHint() {
    markAssisted();
    emit changed();
}

void CountingGame::step() {
    m_history.push(1, count() + 1);
    if (count() == 3) {
        reportEnd("easy", GameResult::Won);
    }
    emit changed();
}

void CountingGame::restart() {
    m_history = History<int, int>(0);
    beginNewGame();
    emit changed();
}

ReadResult<Opened> CountingGame::loadGame(const QString& text, const QString& /*path*/) {
    bool isNumber = false;
    const int start = text.toInt(&isNumber);
    if (!isNumber) {
        return Problem{text.trimmed() + " is no number.", 1};
    }
    m_history = History<int, int>(start);
    emit changed();
    const bool imported = text.startsWith(u'+');
    return Parsed<Opened>{Opened::Game, imported ? QStringList{"The sign was skipped."} : QStringList{}, imported};
}

} // namespace parlour::test
