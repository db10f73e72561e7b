#include "library/library.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace parlour {
namespace {

std::optional<Library> sharedLibrary;

} // namespace

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/parlour";
}

Library::Library(QString folder, Clock clock)
    : m_folder(std::move(folder)), m_clock(std::move(clock)), m_database(m_folder + "/library.sqlite") {
    QObject::connect(
        &m_database, &Database::reloaded, &m_things, [this] { emit m_things.changed({}); }, Qt::QueuedConnection);
}

Library& Library::shared() {
    if (!sharedLibrary) {
        reopenShared();
    }
    return *sharedLibrary;
}

void Library::reopenShared(Clock clock) {
    if (!sharedLibrary) {
        // It may still have to write, and statics are destroyed too late for that.
        qAddPostRoutine([] { sharedLibrary.reset(); });
    }
    sharedLibrary.emplace(dataFolder(), std::move(clock));
}

} // namespace parlour
