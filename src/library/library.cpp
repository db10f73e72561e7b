#include "library/library.h"

namespace parlour {

Library::Library(QString folder, Clock clock)
    : m_folder(std::move(folder)), m_clock(std::move(clock)), m_database(m_folder + "/library.sqlite") {
    QObject::connect(
        &m_database, &Database::reloaded, &m_things, [this] { emit m_things.changed({}); }, Qt::QueuedConnection);
}

} // namespace parlour
