#include "formats/mlstone/bindings.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

// lupdate would file this sentence under a wrong context inside a function that returns a std::string.
QString expectsText(const QString& what) {
    return Bindings::tr("%1: text in double quotes is expected here.").arg(what);
}

} // namespace

qint64 saturatedNumber(QStringView digits, int base, bool negative) {
    constexpr qint64 kHuge = qint64{1} << 62;
    bool fits = false;
    const qint64 number = digits.toLongLong(&fits, base);
    return (fits ? number : kHuge) * (negative ? -1 : 1);
}

const Datum* Bindings::find(const QString& name) {
    const Datum* last = nullptr;
    for (Binding& binding : m_bindings) {
        if (binding.name.compare(name, m_names) == 0) {
            binding.used = true;
            last = &binding.value;
        }
    }
    if (last != nullptr && last->kind == Datum::Kind::Expression) {
        refuse(last->place,
               tr("%1 must be a plain value, but here is an expression or a misplaced comma or bracket.").arg(name));
    }
    return last;
}

QStringList Bindings::skipped() const {
    constexpr int kMostNames = 12;
    constexpr int kLongestName = 40;
    QStringList unknown;
    for (const Binding& binding : m_bindings) {
        if (!binding.used && unknown.size() <= kMostNames && !unknown.contains(binding.name)) {
            unknown << (unknown.size() < kMostNames ? binding.name.left(kLongestName) : QStringLiteral("..."));
        }
    }
    QStringList notices;
    if (!unknown.isEmpty()) {
        notices << tr("Unknown names were skipped: %1.").arg(unknown.join(u", "));
    }
    if (m_firstCodeLine > 0) {
        notices << tr("Functions and other code were skipped, first on line %1.").arg(m_firstCodeLine);
    }
    return notices;
}

int toNumber(const Datum& datum, const QString& what, int min, int max) {
    if (datum.kind != Datum::Kind::Number || datum.number < min || datum.number > max) {
        refuse(datum.place, Bindings::tr("%1: a whole number from %2 to %3 is expected here.")
                                .arg(what, QString::number(min), QString::number(max)));
    }
    return static_cast<int>(datum.number);
}

bool toBoolean(const Datum& datum, const QString& what) {
    if (datum.kind != Datum::Kind::Boolean && (datum.kind != Datum::Kind::LispList || !datum.items.empty())) {
        refuse(datum.place, Bindings::tr("%1: true or false is expected here.").arg(what));
    }
    return datum.number != 0;
}

const std::string& toText(const Datum& datum, const QString& what) {
    if (datum.kind != Datum::Kind::Text) {
        refuse(datum.place, expectsText(what));
    }
    return datum.text;
}

const std::vector<Datum>& toList(const Datum& datum, const QString& what) {
    if (datum.kind != Datum::Kind::List && datum.kind != Datum::Kind::LispList) {
        refuse(datum.place, Bindings::tr("%1: a list is expected here.").arg(what));
    }
    return datum.items;
}

const std::vector<Datum>& toTuple(const Datum& datum, const QString& what, const QString& shape) {
    const bool isTuple = datum.kind == Datum::Kind::Tuple || datum.kind == Datum::Kind::LispList;
    if (!isTuple || std::ssize(datum.items) != shape.count(u',') + 1) {
        refuse(datum.place, Bindings::tr("%1: a tuple of the shape %2 is expected here.").arg(what, shape));
    }
    return datum.items;
}

} // namespace parlour::mlstone
