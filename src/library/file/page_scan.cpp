#include "library/file/page_scan.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>

namespace parlour {
namespace {

/// SQLite's default, which Parlour has never changed.
constexpr qint64 kPageBytes = 4096;

/// Once it has been asked for more than there is, it has failed and gives nothing.
class ByteReader {
public:
    ByteReader(QByteArrayView bytes, quint64 start) : m_rest(bytes) { take(start); }

    QByteArrayView take(quint64 count) {
        m_hasFailed = m_hasFailed || count > static_cast<quint64>(m_rest.size());
        const auto size = m_hasFailed ? 0 : static_cast<qsizetype>(count);
        return std::exchange(m_rest, m_rest.sliced(size)).first(size);
    }

    quint64 number(int size) {
        quint64 value = 0;
        for (const char byte : take(size)) {
            value = value << 8U | static_cast<quint8>(byte);
        }
        return value;
    }

    quint64 varint() {
        quint64 value = 0;
        for (int count = 0; count < 8; ++count) {
            const quint64 byte = number(1);
            value = value << 7U | (byte & 0x7FU);
            if (byte < 0x80) {
                return value;
            }
        }
        return value << 8U | number(1);
    }

    qsizetype left() const { return m_rest.size(); }
    bool hasFailed() const { return m_hasFailed; }

private:
    QByteArrayView m_rest;
    bool m_hasFailed = false;
};

/// Nothing for a type that the library never stores, and for a text that is damaged.
std::optional<QVariant> valueOfType(quint64 type, ByteReader& body) {
    constexpr std::array kIntegerBytes{0, 1, 2, 3, 4, 6, 8};
    if (type == 0) {
        return QVariant();
    }
    if (type < kIntegerBytes.size()) {
        const int unused = 64 - (8 * kIntegerBytes.at(type));
        return QVariant(static_cast<qint64>(body.number(kIntegerBytes.at(type)) << unused) >> unused);
    }
    if (type == 8 || type == 9) {
        return QVariant(static_cast<qint64>(type - 8));
    }
    if (type < 13 || type % 2 == 0) {
        return std::nullopt;
    }
    QStringDecoder decode(QStringDecoder::Utf8,
                          QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    const QString text = decode(body.take((type - 13) / 2));
    const bool isWiped = text.endsWith(QChar::Null) || text.contains(QString(16, QChar::Null));
    return decode.hasError() || isWiped ? std::nullopt : std::optional(QVariant(text));
}

std::optional<QVariantList> valuesInRecord(QByteArrayView record) {
    ByteReader types(record, 0);
    ByteReader body(record, types.varint());
    const qsizetype bodyBytes = body.left();
    QVariantList values;
    while (types.left() > bodyBytes && !types.hasFailed() && !body.hasFailed()) {
        const std::optional<QVariant> value = valueOfType(types.varint(), body);
        if (!value) {
            return std::nullopt;
        }
        values << *value;
    }
    const bool isWhole = !types.hasFailed() && !body.hasFailed() && body.left() == 0 && !values.isEmpty();
    return isWhole ? std::optional(values) : std::nullopt;
}

/// How much of a record stands in its cell. The rest is in a chain of pages.
quint64 bytesInCell(quint64 size) {
    constexpr quint64 kMost = kPageBytes - 35;
    constexpr quint64 kLeast = ((kPageBytes - 12) * 32 / 255) - 23;
    if (size <= kMost) {
        return size;
    }
    const quint64 fitting = kLeast + ((size - kLeast) % (kPageBytes - 4));
    return fitting <= kMost ? fitting : kLeast;
}

std::optional<FoundRow> rowInCell(ByteReader cell, QByteArrayView file) {
    const quint64 size = cell.varint();
    const auto rowid = static_cast<qint64>(cell.varint());
    if (size > static_cast<quint64>(file.size())) {
        return std::nullopt;
    }
    QByteArray record = cell.take(bytesInCell(size)).toByteArray();
    const auto missing = [&] { return size - static_cast<quint64>(record.size()); };
    quint64 next = missing() > 0 ? cell.number(4) : 0;
    while (missing() > 0 && next > 0) {
        ByteReader page(file, (next - 1) * kPageBytes);
        next = page.number(4);
        record += page.take(std::min<quint64>(missing(), kPageBytes - 4));
    }
    const auto values = missing() == 0 && next == 0 ? valuesInRecord(record) : std::nullopt;
    return values ? std::optional(FoundRow{rowid, *values}) : std::nullopt;
}

} // namespace

QList<FoundRow> scanPages(QByteArrayView file) {
    constexpr char kTableLeaf = 0x0D;
    QList<FoundRow> rows;
    // The first page holds only the schema.
    for (qsizetype start = kPageBytes; start < file.size(); start += kPageBytes) {
        const QByteArrayView page = file.sliced(start, std::min<qsizetype>(kPageBytes, file.size() - start));
        const quint64 cells = page.front() == kTableLeaf ? ByteReader(page, 3).number(2) : 0;
        ByteReader places(page, 8);
        for (quint64 cell = 0; cell < cells && !places.hasFailed(); ++cell) {
            if (std::optional<FoundRow> row = rowInCell(ByteReader(page, places.number(2)), file)) {
                rows << std::move(*row);
            }
        }
    }
    std::ranges::sort(rows, {}, &FoundRow::rowid);
    return rows;
}

} // namespace parlour
