#pragma once

#include <QIODevice>

#include <functional>
#include <memory>

namespace parlour {

/// The program's own streams, unbuffered. They carry UTF-8, and leave line ends as they are.
struct StandardStreams {
    std::unique_ptr<QIODevice> in;
    std::unique_ptr<QIODevice> out;
    std::unique_ptr<QIODevice> err;
    /// It obeys escape sequences.
    bool errIsTerminal = false;
};

/// Check that each is open.
StandardStreams openStandardStreams();

/// While the result lives, the event loop calls `ready` whenever `input` has something to read, or has ended.
/// Null for a device that is not the standard input, and so never makes its reader wait.
std::unique_ptr<QObject> watchInput(QIODevice& input, const std::function<void()>& ready);

} // namespace parlour
