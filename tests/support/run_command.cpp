#include "support/run_command.h"

#include "support/scratch_home.h"

#include <QBuffer>

namespace parlour::test {

CommandOutput run(const Command& command, const QStringList& arguments, const QByteArray& input) {
    QBuffer in;
    QBuffer out;
    QBuffer err;
    in.setData(input);
    in.open(QIODevice::ReadOnly);
    out.open(QIODevice::WriteOnly);
    err.open(QIODevice::WriteOnly);
    Console console(in, out, err, false, library());
    const ExitStatus status = console.finish(command(arguments, console));
    return {static_cast<int>(status), QString::fromUtf8(out.data()), QString::fromUtf8(err.data())};
}

} // namespace parlour::test
