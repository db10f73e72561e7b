#include "programs/connect4/command_words.h"

#include <QProcess>

namespace parlour::connect4 {

// Backslashes and apostrophes are parts of paths here. Three double quotes stand for one.
QStringList commandWords(const QString& command) {
    const bool isClosed = QString(command).remove(R"(""")").count(u'"') % 2 == 0;
    return isClosed ? QProcess::splitCommand(command) : QStringList();
}

} // namespace parlour::connect4
