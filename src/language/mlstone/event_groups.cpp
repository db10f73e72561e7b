#include "language/mlstone/event_groups.h"

#include "language/mlstone/card_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace parlour::mlstone {
namespace {

using Kind = Event::Kind;

bool hasSameCause(const Event& one, const Event& another) {
    return one.other.id != kNoPiece && another.other.id != kNoPiece && one.other.side == another.other.side &&
           one.other.name == another.other.name;
}

/// Adds an event to what the same effect has done to the same piece, if a sum can tell both.
bool addUp(EventGroup& group, const Event& event) {
    Event& sum = group.event;
    if (sum.piece.id != event.piece.id || !hasSameCause(sum, event) || event.fatal || sum.fatal) {
        return false;
    }
    if (sum.kind == Kind::AttackChanged && event.kind == Kind::HealthChanged) {
        group.attack = sum.amount;
        sum = event;
    } else if (sum.kind == Kind::HealthChanged && event.kind == Kind::AttackChanged) {
        group.attack += event.amount;
    } else if (sum.kind == event.kind && event.amount != 0) {
        sum.amount = std::clamp(sum.amount + event.amount, -kMaxNumber, kMaxNumber);
    } else {
        return false;
    }
    return true;
}

bool isAlike(const EventGroup& group, const EventGroup& next) {
    const Event& one = group.event;
    const Event& another = next.event;
    if (one.kind == Kind::Triggered && another.kind == Kind::Triggered) {
        return one.piece.side == another.piece.side && one.piece.name == another.piece.name &&
               one.piece.isHero() == another.piece.isHero();
    }
    if (one.piece.isHero() || another.piece.isHero() || one.kind == Kind::Drew || !hasSameCause(one, another)) {
        return false;
    }
    return one.piece.side == another.piece.side && one.fatal == another.fatal &&
           (one.fatal || (one.kind == another.kind && one.amount == another.amount && group.attack == next.attack));
}

/// Only for built-in English names whose plural is regular.
QString several(qsizetype copies, const std::string& name) {
    static const QRegularExpression kRegular(QStringLiteral("^[A-Z][A-Za-z ]*[^fhsxy](?<!man|Mouse)$"));
    QString shown = CardText::name(name);
    if (copies == 1) {
        return shown;
    }
    const bool isRegular = CardText::isTranslated(name) && shown.toStdString() == name && shown.contains(kRegular);
    return QString::number(copies) + (isRegular ? u' ' + shown + u's' : " × " + shown);
}

QString signedNumber(int number) {
    return (number < 0 ? u'−' : u'+') + QString::number(std::abs(number));
}

} // namespace

std::vector<EventGroup> EventGroup::of(const std::vector<Event>& events) {
    std::vector<EventGroup> sums;
    for (const Event& event : events) {
        if (std::none_of(sums.rbegin(), sums.rend(), [&](EventGroup& sum) { return addUp(sum, event); })) {
            sums.push_back({event, {event.piece}});
        }
    }
    std::vector<EventGroup> groups;
    for (const EventGroup& sum : sums) {
        const auto alike = std::ranges::find_if(groups, [&](const EventGroup& group) { return isAlike(group, sum); });
        if (alike == groups.end()) {
            groups.push_back(sum);
        } else if (std::ranges::count(alike->pieces, sum.event.piece) == 0) {
            alike->pieces.push_back(sum.event.piece);
        }
    }
    return groups;
}

QString EventGroup::names() const {
    constexpr int kMostKinds = 3;
    QStringList kinds;
    for (const Actor& piece : pieces) {
        kinds << several(std::ranges::count(pieces, piece.name, &Actor::name), piece.name);
    }
    kinds.removeDuplicates();
    if (kinds.size() > kMostKinds) {
        return tr("%1 creatures").arg(pieces.size());
    }
    const QString last = kinds.takeLast();
    return kinds.isEmpty() ? last : tr("%1 and %2").arg(kinds.join(u", "), last);
}

QString EventGroup::sentence() const {
    const bool isOne = pieces.size() == 1;
    if (attack != 0 && !event.fatal && !event.piece.isHero()) {
        //: %2 is attack and health, such as +1/+2.
        return (isOne ? tr("%1 gets %2.") : tr("%1 get %2."))
            .arg(names(), signedNumber(attack) + u'/' + signedNumber(event.amount));
    }
    if (isOne) {
        return {};
    }
    if (event.fatal) {
        return tr("%1 fall.").arg(names());
    }
    const QString amount = QString::number(std::abs(event.amount));
    const bool isLoss = event.kind == Kind::Damaged || event.amount < 0;
    switch (event.kind) {
    case Kind::Damaged:
    case Kind::Healed:
    case Kind::HealthChanged:
        return (isLoss ? tr("%1 lose %2 health.") : tr("%1 gain %2 health.")).arg(names(), amount);
    case Kind::AttackChanged:
        return (isLoss ? tr("%1 lose %2 attack.") : tr("%1 gain %2 attack.")).arg(names(), amount);
    case Kind::ShieldLost:
        return tr("%1 lose their shields.").arg(names());
    case Kind::ShieldGained:
        return tr("%1 gain shields.").arg(names());
    case Kind::Readied:
        return tr("%1 may attack at once.").arg(names());
    case Kind::Summoned:
        return tr("%1 join the table.").arg(names());
    case Kind::Triggered:
        return tr("%1 take effect.").arg(names());
    default:
        return {};
    }
}

} // namespace parlour::mlstone
