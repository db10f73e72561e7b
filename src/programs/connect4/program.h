#pragma once

#include "engine/common/result.h"
#include "engine/connect4/position.h"

#include <QCoreApplication>
#include <QStringList>

#include <stop_token>

namespace parlour::connect4 {

/// Somebody's own solver: a command that is given a board file's path, and prints a column.
struct Program {
    Q_DECLARE_TR_FUNCTIONS(parlour::connect4::Program)

public:
    static constexpr int kUsualSeconds = 10;
    static constexpr int kMostSeconds = 3600;

    QString command = {};
    int seconds = kUsualSeconds; ///< For each move.

    /// Why it cannot be started, as a sentence; empty if it can.
    QString objection() const;
    /// Runs it and waits. Gives a legal column from 0, or the cause of its failure with the end of its standard error.
    /// Whatever it started has been ended by then.
    Result<int, QString> choose(const Position& position, const std::stop_token& stop = {}) const;
    /// Such a cause in one line, with the error that its traceback ends in.
    static QString gistOf(const QString& failure);

    bool operator==(const Program&) const = default;

private:
    static Result<int, QString> columnIn(const QString& output, const Position& position);
};

} // namespace parlour::connect4
