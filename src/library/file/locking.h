#pragma once

#include <chrono>

class QLockFile;

namespace parlour {

/// Takes the lock. False only if someone else holds it: where no lock can be written, nothing else can either, so that
/// is no obstacle.
bool claim(QLockFile& lock, std::chrono::milliseconds patience = {});

} // namespace parlour
