#pragma once

#include "formats/common/fields.h"
#include "records/common/game_record.h"

namespace parlour {

inline constexpr int kLongestNote = 2000;

/// "first", "second" or "tie", as files and the terminal have it.
QString winnerCode(Winner winner);

/// The header, the notes and, if there are several, the lines. The file itself holds the start and the line shown.
Fields fieldsOf(const RecordBase& record);

/// Completes a record that holds the line shown. What does not fit is left out, and the notices say so.
QStringList applyFields(RecordBase& record, const Fields& fields, int mostMoves = 20'000);

} // namespace parlour
