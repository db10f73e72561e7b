#include "programs/connect4/process_group.h"

#include <qt_windows.h>

namespace parlour::connect4 {

struct ProcessGroup::Native {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
};

ProcessGroup::ProcessGroup() : m_native(std::make_unique<Native>()) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_native->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

ProcessGroup::~ProcessGroup() {
    CloseHandle(m_native->job);
}

bool ProcessGroup::start(QProcess& process, const QStringList& words) {
    // It waits until it is in the job, so that nothing that it starts is outside.
    const PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier([&started](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started = arguments->processInformation;
    });
    process.start(words.first(), words.mid(1));
    process.setCreateProcessArgumentsModifier({});
    if (!process.waitForStarted()) {
        return false;
    }
    AssignProcessToJobObject(m_native->job, started->hProcess);
    ResumeThread(started->hThread);
    return true;
}

} // namespace parlour::connect4
