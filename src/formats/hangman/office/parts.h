#pragma once

#include "formats/hangman/sheet.h"

class QXmlStreamReader;

namespace parlour::hangman {

enum class XmlStep { Continue, SkipElement, Stop };
using XmlVisitor = std::function<XmlStep(const QXmlStreamReader&)>;

/// The XML files inside an office file.
class Parts {
    Q_DECLARE_TR_FUNCTIONS(Parts)

public:
    /// Unpacks a part by its name; a missing part is empty.
    using Source = std::function<Result<QByteArray, Problem>(const QString& name)>;

    /// The names of the parts that a part's relationships lead to.
    struct Links {
        QHash<QString, QString> ofId;
        QHash<QString, QString> ofType; ///< By the last word of the type, such as "styles".
    };

    explicit Parts(Source source) : m_source(std::move(source)) {}

    Result<QByteArray, Problem> bytesOf(const QString& name) const { return m_source(name); }
    /// Those of the package itself for an empty name.
    Result<Links, Problem> linksOf(const QString& name) const;

    /// Shows every token of a part to `visit`, but for the rest of an element that it skips.
    std::optional<Problem> walk(const QString& name, const Progress& progress, const XmlVisitor& visit) const;
    static std::optional<Problem> walkBytes(QByteArray bytes, const Progress& progress, const XmlVisitor& visit);

private:
    Source m_source;
};

/// The value of the current element's attribute, whatever its namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);
/// Whether an attribute says yes, in any of the ways that the formats allow.
bool isSwitchedOn(const QXmlStreamReader& xml, QStringView name);

} // namespace parlour::hangman
