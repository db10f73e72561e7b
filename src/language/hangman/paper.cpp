#include "language/hangman/paper.h"

#include <QLocale>

#include <unicode/ulocdata.h>

namespace parlour::hangman {

QSize localPaperSize() {
    // Qt's system locale does not look at LC_PAPER.
    const QString named = qEnvironmentVariable(qEnvironmentVariableIsEmpty("LC_ALL") ? "LC_PAPER" : "LC_ALL");
    const QLocale locale = named.isEmpty() ? QLocale::system() : QLocale(named);
    QSize size(210, 297);
    if (UErrorCode status = U_ZERO_ERROR; locale.language() != QLocale::C) {
        ulocdata_getPaperSize(qPrintable(locale.name()), &size.rheight(), &size.rwidth(), &status);
    }
    return size;
}

} // namespace parlour::hangman
