#pragma once

#include "formats/connect4/grid_style.h"

namespace parlour::connect4 {

/// What there is to ask about a text that looks like a grid, with the likeliest answers.
struct GridSurvey {
    QStringList lines{};   ///< To show, from line 1.
    QStringList cells{};   ///< The different cells in the grid.
    GridStyle guess{};     ///< Leaves only the turn unsaid, and the size where the text gives it.
    bool isKnown = false;  ///< The reader takes these symbols so without being told.
    bool isUneven = false; ///< The lines are stacks of discs.
    /// The same for texts that one program wrote, whatever their discs: what stands on which line.
    QString shape{};
};

/// Nothing if the text does not look like a grid.
std::optional<GridSurvey> surveyGrid(const QString& text);

} // namespace parlour::connect4
