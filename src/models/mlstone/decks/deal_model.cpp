#include "models/mlstone/decks/deal_model.h"

#include "engine/mlstone/rules.h"
#include "formats/mlstone/file_limits.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/wording.h"

#include <algorithm>

namespace parlour::mlstone {

bool Abilities::* DealModel::abilityIn(int column) {
    return kAbilityCodes.at(column - Taunt).flag;
}

DealModel::DealModel(const State& deal)
    : m_now{{editable(deal.camps.player), editable(deal.camps.ai)},
            {deal.loreOf(Side::Player), deal.loreOf(Side::Ai)},
            deal.turn},
      m_sharesLore(m_now.lore.player == m_now.lore.ai), m_heroes(deal.heroes()) {}

DealModel::EditedCamp DealModel::editable(const Camp& camp) {
    EditedCamp edited{std::max(camp.health, 1), camp.deck.has_value(), {}};
    for (const Card& card : camp.hand) {
        edited.rows.push_back({card, InHand});
    }
    for (const Creature& creature : camp.creatures) {
        edited.rows.push_back({{1, false, creature.name, creature.attack, creature.health}, OnTable});
    }
    for (const Card& card : camp.deck.value_or(std::vector<Card>{})) {
        edited.rows.push_back({card, InDeck});
    }
    return edited;
}

QVariant DealModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && section >= Taunt) {
        return Wording::abilityRule(abilityIn(section));
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }
    return section >= Taunt
               ? Wording::abilityName(abilityIn(section))
               : QStringList{tr("Name"), tr("Kind"), tr("Place"), tr("Cost"), tr("Attack"), tr("Health")}.value(
                     section);
}

QStringList DealModel::choices(int column) {
    if (column == Kind) {
        return {tr("Creature"), tr("Spell")};
    }
    return column == Place ? QStringList{tr("Hand"), tr("Table"), tr("Deck")} : QStringList{};
}

QVariant DealModel::editValue(const QModelIndex& index) const {
    const auto& [card, pile] = at(rows(), index.row());
    const QVariantList values{toDisplay(card.name), card.spell ? 1 : 0, static_cast<int>(pile), card.cost,
                              card.attack,          card.health};
    return flags(index).testFlag(Qt::ItemIsEditable) ? values.value(index.column()) : QVariant();
}

QVariant DealModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::EditRole:
        return editValue(index);
    case Qt::DisplayRole:
        if (index.column() == Name) {
            return CardText::name(card(index.row()).name);
        }
        return choices(index.column()).isEmpty() ? editValue(index)
                                                 : choices(index.column()).at(editValue(index).toInt());
    case Qt::CheckStateRole:
        if (flags(index).testFlag(Qt::ItemIsUserCheckable)) {
            return abilities(index.row()).*abilityIn(index.column()) ? Qt::Checked : Qt::Unchecked;
        }
        return {};
    case Qt::TextAlignmentRole:
        return index.column() >= Cost ? QVariant(Qt::AlignCenter) : QVariant();

    case kProblemRole:
        return problemWith(at(rows(), index.row()), index.column());
    default:
        return {};
    }
}

Qt::ItemFlags DealModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    if (!index.isValid()) {
        return plain;
    }
    const Row& row = at(rows(), index.row());
    if (index.column() >= Taunt) {
        return row.card.spell ? plain : plain | Qt::ItemIsUserCheckable;
    }
    return index.column() == Cost && row.pile == OnTable ? plain : plain | Qt::ItemIsEditable;
}

bool DealModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const bool checks = role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable);
    if (!checks && (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))) {
        return false;
    }
    Row& row = at(rows(), index.row());
    if (checks) {
        changeLore([&](Lore& lore) {
            lore.traits[row.card.name].abilities.*abilityIn(index.column()) = value.toInt() == Qt::Checked;
        });
    } else if (value == editValue(index)) {
        return true;
    } else if (index.column() == Name) {
        rename(row.card, value.toString());
    } else if (!setNumber(row, index.column(), value)) {
        return false;
    }
    noteEdit();
    return true;
}

bool DealModel::setNumber(Row& row, int column, const QVariant& value) {
    bool isNumber = false;
    const qint64 number = value.toLongLong(&isNumber);
    const qint64 most = choices(column).isEmpty() ? kMaxCardNumber : choices(column).size() - 1;
    if (!isNumber || number < 0 || number > most) {
        return false;
    }
    if (column == Kind) {
        row.card.spell = number == 1;
    } else if (column == Place) {
        row.pile = static_cast<Pile>(number);
        m_now.camps[m_side].draws = draws() || row.pile == InDeck;
    } else {
        row.card.*std::array{&Card::cost, &Card::attack, &Card::health}.at(column - Cost) = static_cast<int>(number);
    }
    return true;
}

/// Abilities and effects go by name: a card takes its own along, unless the new name is in use already.
void DealModel::rename(Card& card, const QString& name) {
    const bool joinsNamesake = isInUse(name.toStdString(), m_side);
    const std::string oldName = std::exchange(card.name, name.toStdString());
    const bool leavesNamesake = isInUse(oldName, m_side);
    changeLore([&](Lore& lore) {
        if (!joinsNamesake) {
            lore.traits[card.name] = lore.traits[oldName];
        }
        if (!leavesNamesake) {
            lore.traits.erase(oldName);
        }
    });
}

/// Whether a card or a token that goes by the lore of `side` has this name.
bool DealModel::isInUse(const std::string& name, Side side) const {
    const auto holds = [&](Side holder) {
        return std::ranges::any_of(m_now.camps[holder].rows, [&](const Row& row) { return row.card.name == name; });
    };
    return m_now.lore[side].tokens.contains(name) || holds(side) || (m_sharesLore && holds(other(side)));
}

void DealModel::changeLore(const std::function<void(Lore&)>& change) {
    change(m_now.lore[m_side]);
    if (m_sharesLore) {
        m_now.lore[other(m_side)] = m_now.lore[m_side];
    }
}

void DealModel::restore(const Snapshot& snapshot) {
    beginResetModel();
    if (snapshot.camps[other(m_side)] != m_now.camps[other(m_side)]) {
        m_side = other(m_side);
    }
    m_now = snapshot;
    endResetModel();
    emit edited();
}

void DealModel::noteEdit() {
    // One edit can change other cells: those of the same name, or those that a spell has no use for.
    if (!rows().empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
    emit edited();
}

void DealModel::showSide(Side side) {
    beginResetModel();
    m_side = side;
    endResetModel();
}

void DealModel::setHeroHealth(int health) {
    if (std::exchange(m_now.camps[m_side].health, health) != health) {
        emit edited();
    }
}

void DealModel::setTurn(int turn) {
    if (std::exchange(m_now.turn, turn) != turn) {
        emit edited();
    }
}

void DealModel::setDraws(bool draws) {
    m_now.camps[m_side].draws = draws;
    for (Row& row : rows()) {
        row.pile = !draws && row.pile == InDeck ? InHand : row.pile;
    }
    noteEdit();
}

Abilities DealModel::abilities(int row) const {
    const auto& traits = m_now.lore[m_side].traits;
    const auto found = traits.find(card(row).name);
    return found == traits.end() || card(row).spell ? Abilities{} : found->second.abilities;
}

int DealModel::addCard(int row) {
    const bool copies = row >= 0 && row < rowCount();
    const Row added =
        copies ? at(rows(), row) : Row{{1, false, tr("New card").toStdString(), 1, 1}, draws() ? InDeck : InHand};
    const int place = copies ? row + 1 : rowCount();
    beginInsertRows({}, place, place);
    rows().insert(rows().begin() + place, added);
    endInsertRows();
    emit edited();
    return place;
}

void DealModel::removeCard(int row) {
    if (row >= 0 && row < rowCount()) {
        beginRemoveRows({}, row, row);
        rows().erase(rows().begin() + row);
        endRemoveRows();
        emit edited();
    }
}

QString DealModel::problemWith(const Row& row, int column) {
    const QString name = toDisplay(row.card.name);
    if (column == Name && name.trimmed().isEmpty()) {
        return tr("A card needs a name.");
    }
    if (column == Place && row.card.spell && row.pile == OnTable) {
        return tr("%1 is a spell and cannot stand on the table.").arg(name);
    }
    if (column == Health && !row.card.spell && row.card.health == 0) {
        return tr("%1 is a creature and needs health.").arg(name);
    }
    if (column == Health && row.pile != OnTable && row.card.health > kMaxCardNumber) {
        return tr("%1 has too much health for a card.").arg(name);
    }
    return {};
}

QString DealModel::problem() const {
    for (const Side side : kSides) {
        for (const Row& row : m_now.camps[side].rows) {
            for (const int column : {Name, Place, Health}) {
                if (QString cause = problemWith(row, column); !cause.isEmpty()) {
                    return cause;
                }
            }
        }
    }
    const State state = deal();
    return whyBeyondLimits(state).value_or(isOver(state) ? tr("Neither side can win with these cards.") : QString());
}

std::optional<State> DealModel::mended() const {
    PerSide<EditedCamp> camps = m_now.camps;
    for (const Side side : kSides) {
        for (Row& row : camps[side].rows) {
            row.card.name = problemWith(row, Name).isEmpty() ? row.card.name : "?";
            row.pile = problemWith(row, Place).isEmpty() ? row.pile : InHand;
            if (!problemWith(row, Health).isEmpty()) {
                row.card.health = std::clamp(row.card.health, 1, kMaxCardNumber);
            }
        }
    }
    const State state = dealOf(camps);
    return whyBeyondLimits(state) ? std::nullopt : std::optional(state);
}

State DealModel::dealOf(const PerSide<EditedCamp>& camps) const {
    State state;
    state.turn = state.energy = m_now.turn;
    PerSide<Lore> lore = m_now.lore;
    for (const Side side : kSides) {
        std::erase_if(lore[side].traits,
                      [&](const auto& entry) { return entry.second.effects.empty() && !isInUse(entry.first, side); });
    }
    state.setLore(std::move(lore), m_heroes);
    for (const Side side : kSides) {
        Camp& camp = state.camps[side];
        camp.health = camps[side].health;
        if (camps[side].draws) {
            camp.deck.emplace();
        }
        for (const auto& [card, pile] : camps[side].rows) {
            if (pile == OnTable) {
                camp.creatures.push_back({card.name, card.attack, card.health, card.health, true,
                                          state.abilitiesOf(side, card.name).shield});
            } else {
                (pile == InHand ? camp.hand : *camp.deck)
                    .push_back({card.cost, card.spell, card.name, card.attack, card.health});
            }
        }
    }
    state.numberPieces();
    return state;
}

} // namespace parlour::mlstone
