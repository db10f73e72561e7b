#pragma once

#include "formats/hangman/recipe.h"
#include "list_summary.h"

#include <QFile>
#include <QTemporaryDir>

#include <zip.h>

namespace parlour::test {

/// The entries, or else the refusal.
inline QString outcomeOf(const QByteArray& bytes, const QString& name = {}, const hangman::Decoding& decoding = {}) {
    const auto sheet = hangman::readSheet(bytes, name, decoding);
    return sheet ? summary(applyRecipe(sheet->value, guessRecipe(sheet->value).value).entries)
                 : sheet.error().describe();
}

using ArchiveParts = QList<std::pair<QByteArray, QByteArray>>;

inline QByteArray archiveOf(const ArchiveParts& parts, bool isPacked = true) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("a.zip"));
    zip_t* zip = zip_open(file.fileName().toUtf8().constData(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        const zip_int64_t index =
            zip_file_add(zip, name.constData(), zip_source_buffer(zip, bytes.constData(), bytes.size(), 0), 0);
        zip_set_file_compression(zip, index, isPacked ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 1);
    }
    zip_close(zip);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QByteArray openDocumentOf(const QByteArray& kind, const QByteArray& content, const QByteArray& styles = {}) {
    return archiveOf({{"mimetype", "application/vnd.oasis.opendocument." + kind},
                      {"META-INF/manifest.xml", "<manifest/>"},
                      {"styles.xml", "<all>" + styles + "</all>"},
                      {"content.xml", "<all xmlns:draw='d'>" + content + "</all>"}});
}

} // namespace parlour::test
