#include "support/system.h"

#include <qt_windows.h>

extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);
extern "C" LONG NTAPI NtResumeProcess(HANDLE process);

namespace parlour::test {

void setSuspended(qint64 process, bool isSuspended) {
    HANDLE handle = OpenProcess(PROCESS_SUSPEND_RESUME, FALSE, static_cast<DWORD>(process));
    (isSuspended ? NtSuspendProcess : NtResumeProcess)(handle);
    CloseHandle(handle);
}

// A read-only file binds an administrator too.
void actAsNobody(bool /*isNobody*/) {}

} // namespace parlour::test
