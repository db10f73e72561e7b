#pragma once

#include "library/file/connection.h"

#include <QMap>

namespace parlour {

/// What the bytes of a damaged library still hold.
struct Salvage {
    std::unique_ptr<Connection> library; ///< In memory, at today's version.
    /// The tables that could not be read to their end, each with the keys that it had if its index still tells them.
    QMap<QString, std::optional<Rows>> hurt = {};
};

/// Nothing if the library is sound.
std::optional<Salvage> salvage(QByteArray file);
/// Checks every page, index and text.
bool isWhole(Connection& library);

} // namespace parlour
