#include "formats/common/problem.h"

namespace parlour {

QString Problem::describe() const {
    if (line > 0 && column > 0) {
        return tr("Line %1, column %2: %3").arg(line).arg(column).arg(cause);
    }
    return line > 0 ? tr("Line %1: %2").arg(line).arg(cause) : cause;
}

Problem Problem::fromNewerVersion(int line) {
    return {tr("This file is from a newer version of Parlour. Update Parlour to open it."), line, 0, true};
}

} // namespace parlour
