#pragma once

#include <QStringList>

// The XDG variables count on every system, so that a test or a portable copy can keep away from a person's own things.
namespace parlour {

/// The folder of everything that Parlour keeps for itself, but for the preferences. The library makes it when needed.
QString dataFolder();
QString preferencesFile();
/// Every file or folder of this name among the data that programs share, such as dictionaries. The person's own is
/// first.
QStringList findSharedData(const QString& name);

} // namespace parlour
