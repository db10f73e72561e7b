#pragma once

#include <QtGlobal>

namespace parlour::test {

/// While it lives, this process can write to no file. One at a time.
class FullDisk {
public:
    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)
};

} // namespace parlour::test
