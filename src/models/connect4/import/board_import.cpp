#include "models/connect4/import/board_import.h"

namespace parlour::connect4 {

BoardImport::BoardImport(QString text, GridSurvey survey, const GridStyle& start)
    : m_text(std::move(text)), m_survey(std::move(survey)), m_style(start), m_chosenTurn(start.turn) {
    read();
}

void BoardImport::setSymbol(int owner, const QString& cell) {
    const qsizetype former = m_style.symbols.indexOf(cell);
    if (former >= 0) {
        m_style.symbols.swapItemsAt(owner, former);
    } else {
        m_style.symbols[owner] = cell;
    }
    read();
}

void BoardImport::setLayout(GridLayout layout) {
    m_style.layout = layout;
    read();
}

void BoardImport::setSize(Size size) {
    m_style.size = size;
    read();
}

void BoardImport::setSkipped(int line, bool skipped) {
    const QSet<int> lines = m_style.skipped.value_or(QSet<int>());
    m_style.skipped = skipped ? lines + QSet{line} : lines - QSet{line};
    read();
}

void BoardImport::setTurn(Player player) {
    m_chosenTurn = player;
    read();
}

void BoardImport::read() {
    m_style.turn = m_chosenTurn;
    ReadResult<SavedGame> game = readBoard(m_text, {}, m_style);
    if (!game && !m_style.turn) {
        // Where the disc counts do not tell the turn, the person sees a likely one and can change it.
        m_style.turn = Player::One;
        game = readBoard(m_text, {}, m_style);
        const Position position = game ? game->value.line.end() : Position();
        if (position.discCount(Player::Two) < position.discCount(Player::One)) {
            m_style.turn = Player::Two;
            game = readBoard(m_text, {}, m_style);
        }
    }
    m_board = game ? Result<Position, Problem>(game->value.line.end()) : game.error();
    emit changed();
}

} // namespace parlour::connect4
