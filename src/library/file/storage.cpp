#include "library/file/storage.h"

#include "library/file/ids.h"
#include "library/file/locking.h"
#include "library/file/schema.h"

#include <QLockFile>

#include <algorithm>

namespace parlour {
namespace {

constexpr std::chrono::milliseconds kNoPatience(10);

/// Puts the person who was chosen last in the place of kUnknownPerson.
bool runAsPerson(Connection& connection, Statement statement) {
    for (QVariant& value : statement.values) {
        if (value.typeId() == QMetaType::Int && value.toInt() == kUnknownPerson) {
            const std::optional<Rows> person = connection.rows({kPersonChosenLast});
            if (!person) {
                return false;
            }
            value = person->value(0).value(0);
        }
    }
    return connection.run(statement);
}

} // namespace

void Storage::open() {
    if (m_file && m_file->hasMoved()) {
        m_isDamaged = false;
        recover(m_patience);
    } else if (!m_file && !m_memory) {
        recover(m_patience);
    }
}

Stored<Rows> Storage::read(const Statement& query) {
    if (m_isBlind) {
        recover(kNoPatience);
    }
    // Once more, if the first try finds damage or loses changes that were not yet committed.
    for (int tries = 0; tries < 2 && !m_isBlind; ++tries) {
        Connection& source = m_file ? *m_file : *m_memory;
        if (std::optional<Rows> rows = source.rows(query)) {
            return std::move(*rows);
        }
        m_cause = source.cause();
        if (source.fault() == Connection::Fault::Damaged) {
            repair();
        } else if (m_file && !m_waiting.isEmpty() && !m_file->isInTransaction()) {
            recover(m_patience);
        } else {
            break;
        }
    }
    return unreadable();
}

Rows Storage::readWithoutFile(const Statement& query) {
    return m_isBlind ? m_memory->rows(query).value_or(Rows()) : Rows();
}

void Storage::add(const Change& change) {
    m_waiting << change;
    if (m_memory) {
        if (!apply(*m_memory, change) && m_memory->fault() == Connection::Fault::Damaged) {
            repair();
        }
    } else if (!(m_file->isInTransaction() || m_file->run({"BEGIN IMMEDIATE"})) || !apply(*m_file, change)) {
        m_isDamaged = m_file->fault() == Connection::Fault::Damaged;
        recover(kNoPatience);
    }
}

void Storage::commit(bool mayPutOff) {
    if (isSettled()) {
        return;
    }
    const std::chrono::milliseconds patience = mayPutOff ? kNoPatience : m_patience;
    if (m_file && !m_file->hasMoved()) {
        m_file->setPatience(patience);
        const bool isDone = m_file->run({"COMMIT"});
        m_file->setPatience(m_patience);
        if (isDone) {
            m_waiting.clear();
        }
        if (isDone || (mayPutOff && m_file->fault() == Connection::Fault::Busy)) {
            return;
        }
    }
    recover(kNoPatience);
}

void Storage::repair() {
    m_isDamaged = true;
    m_memory.reset();
    m_isBlind = false;
    recover(m_patience);
}

std::unique_ptr<Connection> Storage::copy(bool acceptsPart) {
    commit();
    auto rows = std::make_unique<Connection>();
    if ((m_isBlind && !acceptsPart) || !rows->copyFrom(m_file ? *m_file : *m_memory)) {
        m_cause = m_isBlind ? m_cause : rows->cause();
        return nullptr;
    }
    return rows;
}

bool Storage::holdsUnwrittenWork() const {
    return std::ranges::count(m_waiting, Database::Worth::Made, &Change::worth) > 0;
}

Problem Storage::unreadable() const {
    return {tr("The library %1 cannot be read (%2).").arg(m_path, m_cause)};
}

bool Storage::apply(Connection& connection, const Change& change) {
    const std::optional<Rows> found = change.unless ? connection.rows(*change.unless) : Rows();
    if (found && !found->isEmpty()) {
        return true;
    }
    if (!found || !connection.run({"SAVEPOINT change"})) {
        return false;
    }
    if (!std::ranges::all_of(change.statements, [&](const Statement& one) { return runAsPerson(connection, one); })) {
        if (connection.fault() != Connection::Fault::Statement) {
            return false;
        }
        // No later try would go better, and it must not hold up the others for ever.
        m_news.notices << tr("The library refused a change (%1).").arg(connection.cause());
        connection.run({"ROLLBACK TO change"});
    }
    return connection.run({"RELEASE change"});
}

bool Storage::applyWaiting(Connection& connection) {
    const auto applies = [&](const Change& change) { return apply(connection, change); };
    return m_waiting.isEmpty() || connection.transact([&] { return std::ranges::all_of(m_waiting, applies); });
}

void Storage::recover(std::chrono::milliseconds patience) {
    const bool isOtherFile = m_file ? m_file->hasMoved() : !m_memory || m_isBlind;
    m_file.reset();
    m_isDamaged = m_isDamaged || hasVanished(m_path);
    std::optional<FileFault> fault = m_isDamaged ? FileFault{Connection::Fault::Damaged} : writeToFile(patience);
    if (fault && fault->isDamage()) {
        m_isDamaged = true;
        fault = replaceFile();
        fault = fault ? fault : writeToFile(patience);
    }
    if (fault) {
        moveToMemory(*fault, patience);
    } else {
        m_memory.reset();
        m_isBlind = false;
        m_waiting.clear();
        m_trouble.clear();
    }
    if (isOtherFile && !m_isBlind) {
        noteOpening();
    }
    m_wasOpened = true;
}

std::optional<FileFault> Storage::writeToFile(std::chrono::milliseconds patience) {
    OpenedLibrary file = openLibraryFile(m_path, patience);
    if (!file) {
        return file.error();
    }
    if (!applyWaiting(**file)) {
        return FileFault::of(**file);
    }
    m_file = std::move(file).value();
    m_file->setPatience(m_patience);
    return std::nullopt;
}

std::optional<FileFault> Storage::replaceFile() {
    QLockFile turn(m_path + ".repair");
    if (!claim(turn, m_patience)) {
        return FileFault{Connection::Fault::Busy, tr("another copy of Parlour is repairing it")};
    }
    // Another copy may have repaired it meanwhile, and gone on writing. Then nothing is left to do.
    if (!m_rescue || m_rescue->stamp != damageStamp(m_path)) {
        auto rescue = rescueLibrary(m_path);
        if (!rescue) {
            return FileFault{Connection::Fault::Disk, rescue.error().cause};
        }
        m_rescue = std::move(rescue).value();
    }
    if (m_rescue) {
        const auto aside = replaceLibrary(m_path, *m_rescue);
        if (!aside) {
            return FileFault{Connection::Fault::Disk, aside.error().cause};
        }
        m_news.notices
            << (aside->isEmpty()
                    ? tr("The library was missing. %1").arg(m_rescue->report)
                    : tr("The library was damaged, and has been repaired. %1 The damaged file was kept as %2.")
                          .arg(m_rescue->report, *aside));
    }
    m_rescue.reset();
    m_isDamaged = false;
    noteOpening();
    return std::nullopt;
}

void Storage::moveToMemory(const FileFault& fault, std::chrono::milliseconds patience) {
    m_cause = fault.isNewer ? tr("it is from a newer version of Parlour") : fault.cause;
    m_trouble = fault.isNewer
                    ? tr("Games are not being kept: the library %1 is from a newer version of Parlour, and was left "
                         "as it is.")
                          .arg(m_path)
                    : tr("Games are not being kept: %1 cannot be written (%2). Parlour tries again after every move.")
                          .arg(m_path, fault.cause);
    if (m_memory && !m_isBlind) {
        return;
    }
    std::unique_ptr<Connection> rows;
    if (m_rescue) {
        rows = std::make_unique<Connection>();
        rows->copyFrom(*m_rescue->library);
    } else if (OpenedLibrary copied = copyOfLibraryFile(m_path, patience)) {
        rows = std::move(copied).value();
    }
    m_isBlind = !rows;
    if (rows || !m_memory) {
        m_memory = rows ? std::move(rows) : emptyLibrary(kLibraryVersion);
        if (!applyWaiting(*m_memory) && m_memory->fault() == Connection::Fault::Damaged && !m_isDamaged) {
            // The disk's fault hid damage, and the copy has it too.
            repair();
        }
    }
}

void Storage::noteOpening() {
    m_news.isOpened = true;
    m_news.isReloaded = m_wasOpened;
}

} // namespace parlour
