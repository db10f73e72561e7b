#pragma once

#include "engine/mlstone/state.h"
#include "library/things.h"

#include <QCoreApplication>

namespace parlour {
class Library;
}

namespace parlour::mlstone {

struct KeptDeal {
    State deal;
    std::optional<Thing> thing = {}; ///< once it is in the library
};

/// The deals that were made in the editor. They are everyone's.
class DealShelf {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::DealShelf)

public:
    static constexpr auto kKind = "mlstone/deal";

    explicit DealShelf(Library& library) : m_library(library) {}

    Stored<QList<Thing>> all() const;
    Stored<QList<Thing>> deleted() const;
    /// A deleted one comes back.
    Result<KeptDeal, Problem> open(const QString& id) const;
    /// One that is new gets a name.
    void save(KeptDeal& kept, const State& deal) const;
    void remove(const KeptDeal& kept) const;

private:
    Library& m_library;
};

} // namespace parlour::mlstone
