#pragma once

#include <QString>

#include <chrono>

class QLockFile;

namespace parlour {

/// Takes the lock. False only if someone else holds it: where no lock can be written, nothing else can either, so that
/// is no obstacle.
bool claim(QLockFile& lock, std::chrono::milliseconds patience = {});

/// Whether a new lock beside this file would be left half made. QSettings would then wait for it for ever.
bool wouldLockStick(const QString& path);

} // namespace parlour
