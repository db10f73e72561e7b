#pragma once

#include "formats/connect4/board_file.h"
#include "formats/connect4/grid_survey.h"

#include <QObject>

namespace parlour::connect4 {

/// A text that looks like a grid, while a person says how to read it.
class BoardImport : public QObject {
    Q_OBJECT

public:
    BoardImport(QString text, GridSurvey survey, const GridStyle& start);

    const QString& text() const { return m_text; }
    const GridSurvey& survey() const { return m_survey; }
    /// With a turn wherever the text needs one.
    const GridStyle& style() const { return m_style; }
    /// What that style gives.
    const Result<Position, Problem>& board() const { return m_board; }

    /// `owner` is 0 for empty, or a player's number. Whoever had that cell gets the owner's old one.
    void setSymbol(int owner, const QString& cell);
    void setLayout(GridLayout layout);
    void setSize(Size size);
    void setSkipped(int line, bool skipped);
    void setTurn(Player player);

signals:
    void changed();

private:
    void read();

    QString m_text;
    GridSurvey m_survey;
    GridStyle m_style;
    std::optional<Player> m_chosenTurn;
    Result<Position, Problem> m_board = Problem{};
};

} // namespace parlour::connect4
