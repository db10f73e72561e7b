// MinGW's libraries can hang for ever while they are unloaded at the end: they wait for a lock that a thread held when
// Windows ended it, just after its work was done. So the program's own statics are destroyed, and nothing is unloaded.

#include <process.h>
#include <windows.h>

extern "C" void __wrap_exit(int status) {
    _cexit();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}
