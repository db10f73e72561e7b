#pragma once

#include <QStringList>

namespace parlour::connect4 {

/// A command cut as people on this system write it. No shell sees it. Empty if a quote is left open.
QStringList commandWords(const QString& command);

} // namespace parlour::connect4
