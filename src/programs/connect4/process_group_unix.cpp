#include "programs/connect4/process_group.h"

#include <csignal>
#include <unistd.h>

namespace parlour::connect4 {

/// Ctrl+C does not reach another group, and a killed Parlour can end nobody. So the group's leader waits for its input
/// to close, which happens when Parlour is gone, and then kills the group.
struct ProcessGroup::Native {
    QProcess leader;
    pid_t id = 0;
};

ProcessGroup::ProcessGroup() : m_native(std::make_unique<Native>()) {
    m_native->leader.setChildProcessModifier([] { setpgid(0, 0); });
    m_native->leader.start("/bin/sh", {"-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"});
    if (m_native->leader.waitForStarted()) {
        m_native->id = static_cast<pid_t>(m_native->leader.processId());
    }
}

ProcessGroup::~ProcessGroup() {
    if (m_native->id > 0) {
        kill(-m_native->id, SIGKILL);
        m_native->leader.waitForFinished();
    }
}

bool ProcessGroup::start(QProcess& process, const QStringList& words) {
    process.setChildProcessModifier([id = m_native->id] { setpgid(0, id); });
    process.start(words.first(), words.mid(1));
    return process.waitForStarted();
}

} // namespace parlour::connect4
