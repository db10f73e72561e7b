#pragma once

#include <QSize>
#include <QString>

namespace parlour::hangman {

/// In millimetres: the paper of the country that the system's settings name for it.
QSize localPaperSize();

} // namespace parlour::hangman
