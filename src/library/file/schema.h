#pragma once

namespace parlour {

class Connection;

inline constexpr int kLibraryVersion = 2;

/// Brings an empty or older library to the `wanted` version, completely or not at all.
bool upgradeSchema(Connection& connection, int wanted = kLibraryVersion);

} // namespace parlour
