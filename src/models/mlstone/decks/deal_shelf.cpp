#include "models/mlstone/decks/deal_shelf.h"

#include "library/library.h"
#include "records/mlstone/game_reader.h"
#include "records/mlstone/game_writer.h"

#include <algorithm>

namespace parlour::mlstone {

Stored<QList<Thing>> DealShelf::all() const {
    return m_library.things().all(kKind);
}

Stored<QList<Thing>> DealShelf::deleted() const {
    return m_library.things().deleted(kKind);
}

Result<KeptDeal, Problem> DealShelf::open(const QString& id) const {
    const auto whole = m_library.things().read(id);
    if (!whole) {
        return whole.error();
    }
    const auto read = readGame(*whole ? (*whole)->body : QString());
    if (!read) {
        return read.error();
    }
    m_library.things().setDeleted(id, false);
    return KeptDeal{read->value.start(), (*whole)->thing};
}

void DealShelf::save(KeptDeal& kept, const State& deal) const {
    kept.deal = deal;
    if (kept.thing) {
        kept.thing = m_library.things().save(*kept.thing, {.body = writeDeal(deal)});
        return;
    }
    const auto others = all();
    QString name = tr("My deal");
    for (int number = 2; others && std::ranges::count(*others, name, &Thing::name) > 0; ++number) {
        name = tr("My deal") + u' ' + QString::number(number);
    }
    kept.thing = m_library.things().add({kKind, name}, writeDeal(deal));
}

void DealShelf::remove(const KeptDeal& kept) const {
    m_library.things().setDeleted(kept.thing->id, true);
}

} // namespace parlour::mlstone
