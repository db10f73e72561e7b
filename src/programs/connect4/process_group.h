#pragma once

#include <QProcess>

#include <memory>

namespace parlour::connect4 {

/// Holds a program and all that it starts. They end with this, and with Parlour, however that ends.
class ProcessGroup {
public:
    ProcessGroup();
    ~ProcessGroup();
    Q_DISABLE_COPY_MOVE(ProcessGroup)

    /// Waits until it has started, and tells whether it has.
    bool start(QProcess& process, const QStringList& words);

private:
    struct Native;
    std::unique_ptr<Native> m_native;
};

} // namespace parlour::connect4
