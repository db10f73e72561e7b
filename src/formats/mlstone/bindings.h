#pragma once

#include "formats/mlstone/source.h"

#include <QStringList>

#include <string>
#include <vector>

namespace parlour::mlstone {

/// A value written out in Standard ML or Lisp.
struct Datum {
    enum class Kind {
        Number,
        Boolean,
        Text,
        List,
        Tuple,
        LispList,   ///< serves as a list or a tuple; an empty one is also false
        Expression, ///< would have to be run; refused if its name is ever asked for
    };

    Kind kind = Kind::Expression;
    Place place;
    qint64 number = 0; ///< 1 for true
    std::string text = {};
    std::vector<Datum> items = {};
};

/// A whole number that may be too large for any type: it then stops at a value beyond every limit.
qint64 saturatedNumber(QStringView digits, int base, bool negative);

/// What a file binds, in either language. It remembers which names were asked for, to report the others.
class Bindings {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::Bindings)

public:
    explicit Bindings(Qt::CaseSensitivity names) : m_names(names) {}

    void bind(const QString& name, Datum value) { m_bindings.push_back({name, std::move(value)}); }
    void noteCode(Place place) { m_firstCodeLine = m_firstCodeLine > 0 ? m_firstCodeLine : place.line; }
    void noteComment() { m_hasComments = true; }

    /// The last value bound to `name`, or null.
    const Datum* find(const QString& name);
    /// A sentence on the names that nobody asked for, and one on skipped code.
    QStringList skipped() const;
    bool hasComments() const { return m_hasComments; }

private:
    struct Binding {
        QString name;
        Datum value;
        bool used = false;
    };

    Qt::CaseSensitivity m_names;
    std::vector<Binding> m_bindings;
    int m_firstCodeLine = 0;
    bool m_hasComments = false;
};

// These refuse a datum of any other kind. `what` is the binding's name, for the message.
int toNumber(const Datum& datum, const QString& what, int min, int max);
bool toBoolean(const Datum& datum, const QString& what);
const std::string& toText(const Datum& datum, const QString& what);
const std::vector<Datum>& toList(const Datum& datum, const QString& what);
/// `shape` shows the fields, such as "(name, attack, health)".
const std::vector<Datum>& toTuple(const Datum& datum, const QString& what, const QString& shape);

} // namespace parlour::mlstone
