#pragma once

#include <QCoreApplication>
#include <QString>

namespace parlour {

/// Why input was refused or a file was not written.
struct Problem {
    Q_DECLARE_TR_FUNCTIONS(Problem)

public:
    QString cause;             ///< A whole sentence, as plain text.
    int line = 0;              ///< From 1; 0 when the cause has no place.
    int column = 0;            ///< From 1; 0 when unknown.
    bool newerVersion = false; ///< The file may be sound, so it must be left alone.

    /// "Line 3, column 7: cause".
    QString describe() const;

    static Problem fromNewerVersion(int line = 0);
};

} // namespace parlour
