#include "formats/hangman/office/office.h"

#include "formats/hangman/advice.h"

#include <QXmlStreamReader>

#include <memory>
#include <zip.h>

namespace parlour::hangman {
namespace {

class Archive {
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    /// The bytes must outlive the archive.
    explicit Archive(const QByteArray& bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
        m_zip.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!m_zip) {
            zip_source_free(source);
        }
    }

    ReadResult<Sheet> read(const Decoding& decoding, const Progress& progress) {
        if (!m_zip) {
            return damaged();
        }
        const Parts parts([this](const QString& name) { return unpack(name); });
        if (has("META-INF/manifest.xml")) {
            return readOpenDocument(parts, decoding, progress);
        }
        const auto links = parts.linksOf({});
        if (!links) {
            return links.error();
        }
        for (const QString& part : {links->ofType.value("officeDocument"), QStringLiteral("xl/workbook.xml"),
                                    QStringLiteral("word/document.xml")}) {
            if (has(part)) {
                return readOpenXml(parts, part, decoding, progress);
            }
        }
        return Problem{Advice::onArchive([this](const QString& name) { return has(name); })};
    }

private:
    static Problem damaged() { return {tr("The file is damaged or incomplete: it cannot be unpacked.")}; }
    static Problem locked() { return {tr("The file has a password. Save a copy without one, and open that.")}; }

    ReadResult<Sheet> readOpenXml(const Parts& parts, const QString& mainPart, const Decoding& decoding,
                                  const Progress& progress) {
        if (mainPart.endsWith(u".bin")) {
            return Problem{tr("This is a binary workbook (.xlsb). Save it as .xlsx, and open that.")};
        }
        QString root;
        const quint64 allowance = m_allowance;
        const auto problem = parts.walk(mainPart, {}, [&root](const QXmlStreamReader& xml) {
            root = xml.name().toString();
            return xml.isStartElement() ? XmlStep::Stop : XmlStep::Continue;
        });
        m_allowance = allowance; // The part is unpacked again, and counts once.
        if (problem) {
            return *problem;
        }
        if (root == u"workbook") {
            return readXlsx(parts, mainPart, decoding, progress);
        }
        return root == u"document" ? readDocx(parts, mainPart, decoding, progress) : Problem{Advice::onSlides()};
    }

    ReadResult<Sheet> readOpenDocument(const Parts& parts, const Decoding& decoding, const Progress& progress) {
        const auto manifest = unpack("META-INF/manifest.xml");
        if (!manifest) {
            return manifest.error();
        }
        if (manifest->contains("encryption-data")) {
            return locked();
        }
        const auto type = unpack("mimetype");
        const QByteArray& kinds = type && !type->isEmpty() ? *type : *manifest;
        if (kinds.contains("opendocument.spreadsheet")) {
            return readOds(parts, decoding, progress);
        }
        return kinds.contains("opendocument.text") ? readOdt(parts, decoding, progress) : Problem{Advice::onSlides()};
    }

    /// Negative if there is no such part. Some Windows programs write backslashes.
    zip_int64_t indexOf(const QString& name) const {
        const zip_int64_t index = zip_name_locate(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE);
        return index >= 0 ? index
                          : zip_name_locate(m_zip.get(), name.toUtf8().replace('/', '\\').constData(), ZIP_FL_NOCASE);
    }

    bool has(const QString& name) const { return !name.isEmpty() && indexOf(name) >= 0; }

    Result<QByteArray, Problem> unpack(const QString& name) {
        zip_stat_t info{};
        if (!has(name) || zip_stat_index(m_zip.get(), indexOf(name), 0, &info) != 0) {
            return QByteArray();
        }
        if (info.encryption_method != ZIP_EM_NONE) {
            return locked();
        }
        if (info.size > m_allowance) {
            return Problem{
                tr("The file is too large: unpacked, it is over the limit of %1 MiB.").arg(kMaxListBytes / kMebibyte)};
        }
        m_allowance -= info.size;
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), info.index, 0),
                                                                     zip_fclose);
        // No more is unpacked than the directory promised. Only a read past the end compares the checksum.
        QByteArray bytes(static_cast<qsizetype>(info.size), Qt::Uninitialized);
        char beyond = 0;
        if (!file || zip_fread(file.get(), bytes.data(), info.size) != bytes.size() ||
            zip_fread(file.get(), &beyond, 1) != 0) {
            return damaged();
        }
        return bytes;
    }

    std::unique_ptr<zip_t, void (*)(zip_t*)> m_zip{nullptr, zip_discard};
    quint64 m_allowance = kMaxListBytes;
};

/// "text" of `office:mimetype="application/vnd.oasis.opendocument.text"`.
bool isFlatOfficeOf(const QByteArray& bytes, const QByteArray& kind) {
    const QByteArray start = bytes.left(8000);
    return start.startsWith('<') && start.contains("<office:document ") && start.contains("opendocument." + kind);
}

} // namespace

bool looksLikeArchive(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6");
}

ReadResult<Sheet> readArchive(const QByteArray& bytes, const Decoding& decoding, const Progress& progress) {
    return Archive(bytes).read(decoding, progress);
}

bool looksLikeFlatOffice(const QByteArray& bytes) {
    return isFlatOfficeOf(bytes, "spreadsheet") || isFlatOfficeOf(bytes, "text");
}

ReadResult<Sheet> readFlatOffice(const QByteArray& bytes, const Decoding& decoding, const Progress& progress) {
    const Parts parts([&bytes](const QString& name) -> Result<QByteArray, Problem> {
        return name == u"content.xml" ? bytes : QByteArray();
    });
    return isFlatOfficeOf(bytes, "text") ? readOdt(parts, decoding, progress) : readOds(parts, decoding, progress);
}

} // namespace parlour::hangman
