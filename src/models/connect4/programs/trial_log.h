#pragma once

#include "programs/connect4/trial_report.h"

#include <QDateTime>

namespace parlour {
class Library;
}

namespace parlour::connect4 {

/// The figures of every match and grading, so that versions of a program can be compared.
class TrialLog {
    Q_DECLARE_TR_FUNCTIONS(TrialLog)

public:
    struct Entry {
        QString name;
        QString command;
        QString level = {};      ///< The key of a match's level.
        QString file = {};       ///< The name of a grading's file.
        TrialReport report = {}; ///< Its wrong answers are not kept.
        QDateTime at = {};       ///< Set by add().
    };

    explicit TrialLog(Library& library) : m_library(library) {}

    void add(const Entry& entry) const;
    /// Newest first.
    QList<Entry> entries() const;

    /// A few short lines.
    static QString describe(const Entry& entry);
    /// Empty without a move.
    static QString describe(const Pace& pace);

private:
    Library& m_library;
};

} // namespace parlour::connect4
