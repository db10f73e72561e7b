#include "formats/hangman/office/parts.h"

#include <QBuffer>
#include <QDir>
#include <QUrl>
#include <QXmlStreamReader>

namespace parlour::hangman {

Result<Parts::Links, Problem> Parts::linksOf(const QString& name) const {
    const QString folder = name.left(name.lastIndexOf(u'/') + 1);
    Links links;
    const auto problem = walk(folder + "_rels/" + name.mid(folder.size()) + ".rels", {}, [&](const auto& xml) {
        if (xml.isStartElement() && xml.name() == u"Relationship" && attributeOf(xml, u"TargetMode") != u"External") {
            const QString target = QUrl::fromPercentEncoding(attributeOf(xml, u"Target").toUtf8()).replace(u'\\', u'/');
            const QString part = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target);
            links.ofId.insert(attributeOf(xml, u"Id"), part);
            links.ofType.insert(attributeOf(xml, u"Type").section(u'/', -1), part);
        }
        return XmlStep::Continue;
    });
    if (problem) {
        return *problem;
    }
    return links;
}

std::optional<Problem> Parts::walk(const QString& name, const Progress& progress, const XmlVisitor& visit) const {
    auto bytes = bytesOf(name);
    return bytes ? walkBytes(std::move(*bytes), progress, visit) : bytes.error();
}

std::optional<Problem> Parts::walkBytes(QByteArray bytes, const Progress& progress, const XmlVisitor& visit) {
    constexpr int kDeepest = 200;
    const auto damaged = [](const QString& cause) {
        return Problem{tr("The document inside the file is damaged: %1").arg(cause)};
    };
    if (bytes.isEmpty()) {
        return std::nullopt;
    }
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    int depth = 0;
    int skippedDepth = 0;
    while (!xml.atEnd() && progress.goOn(buffer.pos(), bytes.size())) {
        xml.readNext();
        depth += xml.isStartElement() ? 1 : 0;
        if (xml.isDTD() || depth > kDeepest) {
            return damaged(tr("No office program writes XML like this."));
        }
        const XmlStep step = skippedDepth > 0 ? XmlStep::Continue : visit(xml);
        if (step == XmlStep::Stop) {
            break;
        }
        skippedDepth = step == XmlStep::SkipElement ? depth : skippedDepth;
        if (xml.isEndElement() && depth-- == skippedDepth) {
            skippedDepth = 0;
        }
    }
    return xml.hasError() ? std::optional(damaged(xml.errorString())) : std::nullopt;
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

bool isSwitchedOn(const QXmlStreamReader& xml, QStringView name) {
    const QString value = attributeOf(xml, name);
    return value == u"1" || value == u"true" || value == u"on";
}

} // namespace parlour::hangman
