#pragma once

#include "engine/connect4/repertoire/purpose.h"
#include "engine/connect4/repertoire/syllabus.h"

#include <QCoreApplication>

namespace parlour::connect4 {

class CourseWords {
    Q_DECLARE_TR_FUNCTIONS(parlour::connect4::CourseWords)

public:
    /// Yellow's cells after the first `skipped` moves, such as "d2, d4". Red's would give answers away.
    static QString defence(const Moves& branch, std::size_t skipped = 0);
    /// Why the repertoire plays this column, in a sentence or two.
    static QString reason(const Position& position, int column, const std::optional<Purpose>& purpose);
    /// Empty unless Red must stop a four now.
    static QString danger(const Position& position);

private:
    static QString effect(const Position& position, int column);
};

} // namespace parlour::connect4
