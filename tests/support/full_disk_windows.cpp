#include "support/full_disk.h"

#include <qt_windows.h>

namespace parlour::test {
namespace {

BOOL WINAPI refuseFiles(HANDLE file, LPCVOID bytes, DWORD size, LPDWORD written, LPOVERLAPPED place) {
    if (GetFileType(file) != FILE_TYPE_DISK || file == GetStdHandle(STD_OUTPUT_HANDLE)) {
        return WriteFile(file, bytes, size, written, place);
    }
    SetLastError(ERROR_DISK_FULL);
    return FALSE;
}

/// Windows has no limit on a process's files, so Qt and SQLite are given another function to write with.
void replaceImport(ULONG_PTR from, ULONG_PTR to) {
    for (const wchar_t* library : {L"Qt6Core", L"sqlite3", L"libsqlite3-0"}) {
        auto* base = reinterpret_cast<BYTE*>(GetModuleHandleW(library));
        if (base == nullptr) {
            continue;
        }
        const auto* headers =
            reinterpret_cast<IMAGE_NT_HEADERS*>(base + reinterpret_cast<IMAGE_DOS_HEADER*>(base)->e_lfanew);
        const IMAGE_DATA_DIRECTORY imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
        const std::span table(reinterpret_cast<ULONG_PTR*>(base + imports.VirtualAddress), imports.Size / sizeof from);
        DWORD protection = 0;
        VirtualProtect(table.data(), table.size_bytes(), PAGE_READWRITE, &protection);
        std::ranges::replace(table, from, to);
        VirtualProtect(table.data(), table.size_bytes(), protection, &protection);
    }
}

} // namespace

FullDisk::FullDisk() {
    replaceImport(reinterpret_cast<ULONG_PTR>(&WriteFile), reinterpret_cast<ULONG_PTR>(&refuseFiles));
}

FullDisk::~FullDisk() {
    replaceImport(reinterpret_cast<ULONG_PTR>(&refuseFiles), reinterpret_cast<ULONG_PTR>(&WriteFile));
}

} // namespace parlour::test
