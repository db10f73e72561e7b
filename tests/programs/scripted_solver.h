#pragma once

#include <QCoreApplication>
#include <QDir>

namespace parlour::test {

/// The command of a solver that takes these steps. See scripted_solver.cpp.
inline QString solverThat(const QStringList& steps) {
    const QString program = QDir::toNativeSeparators(QCoreApplication::applicationDirPath() + "/scripted_solver");
    return u'"' + (QStringList{program} + steps).join("\" \"") + u'"';
}

} // namespace parlour::test
