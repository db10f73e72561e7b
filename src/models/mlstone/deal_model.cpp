#include "models/mlstone/deal_model.h"

#include "formats/mlstone/codes.h"
#include "formats/mlstone/file_limits.h"
#include "formats/mlstone/wording.h"

#include <algorithm>

namespace parlour::mlstone {

bool Abilities::* DealModel::abilityIn(int column) {
    return kAbilityCodes.at(column - Taunt).flag;
}

DealModel::DealModel(const State& deal)
    : m_camps{editable(deal.camps.player), editable(deal.camps.ai)}, m_abilities(deal.abilities), m_turn(deal.turn) {}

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
        m_abilities[row.card.name].*abilityIn(index.column()) = value.toInt() == Qt::Checked;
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
        m_camps[m_side].draws = draws() || row.pile == InDeck;
    } else {
        row.card.*std::array{&Card::cost, &Card::attack, &Card::health}.at(column - Cost) = static_cast<int>(number);
    }
    return true;
}

/// Abilities go by name: a card takes its own along, unless the new name has some already.
void DealModel::rename(Card& card, const QString& name) {
    const Abilities own = m_abilities[card.name];
    card.name = name.toStdString();
    const auto isNamesake = [&](const Row& row) { return &row.card != &card && row.card.name == card.name; };
    if (std::ranges::none_of(m_camps.player.rows, isNamesake) && std::ranges::none_of(m_camps.ai.rows, isNamesake)) {
        m_abilities[card.name] = own;
    }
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
    if (std::exchange(m_camps[m_side].health, health) != health) {
        emit edited();
    }
}

void DealModel::setTurn(int turn) {
    if (std::exchange(m_turn, turn) != turn) {
        emit edited();
    }
}

void DealModel::setDraws(bool draws) {
    m_camps[m_side].draws = draws;
    for (Row& row : rows()) {
        row.pile = !draws && row.pile == InDeck ? InHand : row.pile;
    }
    noteEdit();
}

Abilities DealModel::abilities(int row) const {
    const auto found = m_abilities.find(card(row).name);
    return found == m_abilities.end() || card(row).spell ? Abilities{} : found->second;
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

void DealModel::useDeck(Deck deck, Random& random) {
    const State dealt = dealDecks({deck, deck}, random.next());
    beginResetModel();
    m_camps[m_side] = editable(dealt.camps[m_side]);
    for (const auto& [name, abilities] : dealt.abilities) {
        m_abilities[name] = abilities;
    }
    endResetModel();
    emit edited();
}

void DealModel::shuffle(Random& random) {
    std::vector<Card> cards;
    for (const Row& row : rows()) {
        if (row.pile != OnTable) {
            cards.push_back(row.card);
        }
    }
    random.shuffle(cards);
    for (Row& row : rows()) {
        if (row.pile != OnTable) {
            row.card = cards.back();
            cards.pop_back();
        }
    }
    noteEdit();
}

QList<int> DealModel::costCurve() const {
    constexpr int kDearest = 7;
    QList<int> curve(kDearest + 1, 0);
    for (const Row& row : rows()) {
        curve[std::min(row.card.cost, kDearest)] += row.pile == OnTable ? 0 : 1;
    }
    return curve;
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
        for (const Row& row : m_camps[side].rows) {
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

State DealModel::deal() const {
    State state;
    state.turn = state.energy = m_turn;
    for (const Side side : kSides) {
        Camp& camp = state.camps[side];
        camp.health = m_camps[side].health;
        if (m_camps[side].draws) {
            camp.deck.emplace();
        }
        for (const auto& [card, pile] : m_camps[side].rows) {
            if (const auto found = m_abilities.find(card.name);
                found != m_abilities.end() && found->second != Abilities{}) {
                state.abilities.insert(*found);
            }
            if (pile == OnTable) {
                camp.creatures.push_back(freshCreature(state, card.name, card.attack, card.health));
            } else {
                (pile == InHand ? camp.hand : *camp.deck).push_back(card);
            }
        }
    }
    return state;
}

} // namespace parlour::mlstone
