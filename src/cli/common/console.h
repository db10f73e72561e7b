#pragma once

#include "formats/common/parsed.h"

#include <functional>
#include <optional>

class QIODevice;

namespace parlour {

class Library;

enum class ExitStatus { Success = 0, BadInput = 1, WrongUsage = 2 };

/// What a command works with: the library, and the three standard streams as UTF-8. Control characters other than tabs
/// and line ends never pass raw.
class Console {
public:
    Console(QIODevice& in, QIODevice& out, QIODevice& err, bool errIsTerminal, Library& library);

    Library& library() const { return m_library; }

    /// A result, on standard output: with a line end, or as it is.
    void print(const QString& line);
    void write(const QString& text);

    /// These go to standard error. `source` is a file's name, or empty.
    void notice(const QString& message);
    void notices(const QString& source, const QStringList& messages);
    ExitStatus fail(const QString& message);
    ExitStatus fail(const QString& source, const Problem& problem);
    ExitStatus misuse(const QString& message);
    /// A line that the next output replaces. Shown only when standard error is a terminal.
    void progress(const QString& line);

    QIODevice& input() { return m_in; }
    /// The next line of standard input, without its end; nothing once the input has ended.
    std::optional<QString> readLine();
    /// readLine() asks this instead, unless it is the caller. For waiting on more than the input.
    using LineReader = std::function<std::optional<QString>()>;
    void setLineReader(LineReader reader) { m_lineReader = std::move(reader); }
    /// The text of a file, or of standard input for "-". Prints the notices, or the problem and then gives nothing.
    std::optional<QString> readInput(const QString& path, qint64 maxBytes);

    /// Prints the notices or the problem of a parser's result.
    template <class Value>
    std::optional<Value> accept(const QString& source, ReadResult<Value> result) {
        if (!result) {
            fail(source, result.error());
            return std::nullopt;
        }
        notices(source, result->notices);
        return std::move(result->value);
    }

    /// Whether some result could not be written, so that working on is in vain.
    bool outputLost() const { return m_outputLost; }
    /// The program's exit status: `status`, unless results were lost on their way out.
    ExitStatus finish(ExitStatus status);

private:
    void clearProgress();

    QIODevice& m_in;
    QIODevice& m_out;
    QIODevice& m_err;
    Library& m_library;
    LineReader m_lineReader;
    bool m_errIsTerminal;
    bool m_progressShown = false;
    bool m_outputLost = false;
};

} // namespace parlour
