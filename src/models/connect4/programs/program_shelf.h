#pragma once

#include "play/seat.h"
#include "programs/connect4/program.h"
#include "records/connect4/record.h"

namespace parlour {
class Library;
class Memos;
} // namespace parlour

namespace parlour::connect4 {

/// The solvers that were added here, by name. A game holds only a name, so only a command on this shelf is ever run.
class ProgramShelf {
public:
    explicit ProgramShelf(Library& library) : m_library(library) {}

    /// In alphabetical order.
    QStringList names() const;
    std::optional<Program> find(const QString& name) const;
    void put(const QString& name, const Program& program) const;
    void remove(const QString& name) const;

    static Participant seated(const QString& name) { return {Participant::Kind::Program, name}; }
    /// Null for anyone but a program on the shelf.
    std::unique_ptr<Seat<Rules>> seatFor(const Participant& participant) const;

private:
    Memos memos() const;

    Library& m_library;
};

} // namespace parlour::connect4
