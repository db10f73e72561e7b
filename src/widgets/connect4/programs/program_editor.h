#pragma once

#include <QCoreApplication>

#include <optional>

class QWidget;

namespace parlour::connect4 {

class ProgramShelf;

class ProgramEditor {
    Q_DECLARE_TR_FUNCTIONS(parlour::connect4::ProgramEditor)

public:
    /// Asks for a solver's name, command and time limit, and puts it on the shelf in place of the one called `name`,
    /// if any. Gives its name, or nothing if the person cancels.
    static std::optional<QString> edit(QWidget& parent, const ProgramShelf& shelf, const QString& name);
};

} // namespace parlour::connect4
