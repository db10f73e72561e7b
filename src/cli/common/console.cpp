#include "cli/common/console.h"

#include "formats/common/text_file.h"
#include "language/common/literals.h"
#include "language/common/printable.h"

#include <QIODevice>

namespace parlour {
namespace {

constexpr qint64 kLongestLine = 1 << 16;

QString withSource(const QString& source, const QString& message) {
    if (source.isEmpty()) {
        return message;
    }
    return (source == u"-" ? u"standard input"_s : printable(source)) + ": " + message;
}

} // namespace

Console::Console(QIODevice& in, QIODevice& out, QIODevice& err, bool errIsTerminal, Library& library)
    : m_in(in), m_out(out), m_err(err), m_library(library), m_errIsTerminal(errIsTerminal) {}

void Console::print(const QString& line) {
    write(line + u'\n');
}

void Console::write(const QString& text) {
    clearProgress();
    const QByteArray bytes = printableLines(text).toUtf8();
    m_outputLost |= m_out.write(bytes) != bytes.size();
}

void Console::notice(const QString& message) {
    clearProgress();
    m_err.write(("parlour-cli: " + printableLines(message) + u'\n').toUtf8());
}

void Console::notices(const QString& source, const QStringList& messages) {
    for (const QString& message : messages) {
        notice(withSource(source, message));
    }
}

ExitStatus Console::fail(const QString& message) {
    notice(message);
    return ExitStatus::BadInput;
}

ExitStatus Console::fail(const QString& source, const Problem& problem) {
    return fail(withSource(source, problem.describe()));
}

ExitStatus Console::misuse(const QString& message) {
    notice(message);
    return ExitStatus::WrongUsage;
}

void Console::progress(const QString& line) {
    if (m_errIsTerminal) {
        m_err.write("\r\033[K" + printable(line).toUtf8());
        m_progressShown = true;
    }
}

void Console::clearProgress() {
    if (std::exchange(m_progressShown, false)) {
        m_err.write("\r\033[K");
    }
}

std::optional<QString> Console::readLine() {
    if (const LineReader reader = std::exchange(m_lineReader, {})) {
        std::optional<QString> line = reader();
        m_lineReader = reader;
        return line;
    }
    QByteArray line = m_in.readLine(kLongestLine);
    if (line.isEmpty()) {
        return std::nullopt;
    }
    if (line.size() >= kLongestLine - 1) {
        notice("A line of the input is longer than 64 KiB, so reading stops here.");
        return std::nullopt;
    }
    while (line.endsWith('\n') || line.endsWith('\r')) {
        line.chop(1);
    }
    return QString::fromUtf8(line);
}

std::optional<QString> Console::readInput(const QString& path, qint64 maxBytes) {
    return accept(path, path == u"-" ? readText(m_in, maxBytes) : readTextFile(path, maxBytes));
}

ExitStatus Console::finish(ExitStatus status) {
    clearProgress();
    return m_outputLost ? fail("The output could not be written (" + m_out.errorString() + ").") : status;
}

} // namespace parlour
