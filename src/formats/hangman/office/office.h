#pragma once

#include "formats/hangman/office/parts.h"

namespace parlour::hangman {

bool looksLikeArchive(const QByteArray& bytes);
/// A spreadsheet (.xlsx, .ods) or a document (.docx, .odt). Other archives are refused with advice.
ReadResult<Sheet> readArchive(const QByteArray& bytes, const Decoding& decoding, const Progress& progress);

/// OpenDocument in one XML file: .fods and .fodt.
bool looksLikeFlatOffice(const QByteArray& bytes);
ReadResult<Sheet> readFlatOffice(const QByteArray& bytes, const Decoding& decoding, const Progress& progress);

ReadResult<Sheet> readXlsx(const Parts& parts, const QString& mainPart, const Decoding& decoding,
                           const Progress& progress);
ReadResult<Sheet> readDocx(const Parts& parts, const QString& mainPart, const Decoding& decoding,
                           const Progress& progress);
ReadResult<Sheet> readOds(const Parts& parts, const Decoding& decoding, const Progress& progress);
ReadResult<Sheet> readOdt(const Parts& parts, const Decoding& decoding, const Progress& progress);

} // namespace parlour::hangman
