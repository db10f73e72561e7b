#pragma once

#include "play/seat.h"
#include "programs/connect4/program.h"
#include "records/connect4/record.h"

namespace parlour::connect4 {

/// The solvers that were added here, by name. A game holds only a name, so only a command on this shelf is ever run.
class ProgramShelf {
public:
    /// In alphabetical order.
    static QStringList names();
    static std::optional<Program> find(const QString& name);
    static void put(const QString& name, const Program& program);
    static void remove(const QString& name);

    static Participant seated(const QString& name) { return {Participant::Kind::Program, name}; }
    /// Null for anyone but a program on the shelf.
    static std::unique_ptr<Seat<Rules>> seatFor(const Participant& participant);
};

} // namespace parlour::connect4
