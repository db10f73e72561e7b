#include "formats/hangman/advice.h"

#include <QRegularExpression>

namespace parlour::hangman {

QString Advice::onBytes(const QByteArray& bytes) {
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return tr("This is an old Excel or Word file (.xls, .doc), or one with a password. "
                  "Save it as .xlsx, .docx or CSV without a password, and open that.");
    }
    if (bytes.startsWith("%PDF-")) {
        return tr("This is a PDF. Copy its words in a PDF viewer and paste them here, "
                  "or open the document that it was made from.");
    }
    if (bytes.startsWith("{\\rtf")) {
        return tr("This is rich text (.rtf). Save it as .docx or as plain text, and open that.");
    }
    if (bytes.startsWith("\x1F\x8B")) {
        return tr("This file is compressed. Unpack it, and open the list inside.");
    }
    if (bytes.startsWith("# Parlour Hangman ")) {
        return tr("This is a saved game, not a word list.");
    }
    return bytes.startsWith(QByteArrayView("SQLite format 3", 16)) ? onDatabase(bytes) : QString();
}

/// A database keeps the names of its tables as plain text.
QString Advice::onDatabase(const QByteArray& bytes) {
    if (bytes.contains("LOOKUPS") && bytes.contains("WORDS")) {
        return tr("This is a Kindle’s vocabulary database. Open it in a program such as DB Browser for SQLite, "
                  "export the table WORDS as CSV, and open that.");
    }
    if (bytes.contains("TABLE revlog")) {
        return onAnki();
    }
    if (bytes.contains("data_for_fact")) {
        return onMnemosyne();
    }
    return tr("This is an SQLite database. Export the table with the words as CSV, and open that.");
}

QString Advice::onText(QStringView text, const QString& suffix) {
    static const QRegularExpression kRoot(R"(\A\s*(?:<\?[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype\s+)?(\w+))",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression kAffixRule("^(SET|SFX|PFX|TRY) ", QRegularExpression::MultilineOption);
    const QString start = text.left(20'000).toString();
    const QString root = kRoot.match(start).captured(1).toLower();
    if (root == u"html") {
        return tr("This is a web page. Open it in a browser, copy its words, and paste them here.");
    }
    if (root == u"mnemosyne" || root == u"opensm2sync") {
        return onMnemosyne();
    }
    if (suffix == u"aff" && start.contains(kAffixRule)) {
        return tr("These are the rules of a spelling dictionary. Its words are in the .dic file beside it: open that.");
    }
    return {};
}

QString Advice::onArchive(const std::function<bool(const QString& name)>& holds) {
    if (holds("collection.anki2") || holds("collection.anki21") || holds("collection.anki21b")) {
        return onAnki();
    }
    if (holds("cards.xml")) {
        return onMnemosyne();
    }
    if (holds("Index/Document.iwa") || holds("Index.zip")) {
        return tr("This is a file of Apple’s Numbers or Pages. There, choose File, Export To, Excel or Word, "
                  "and open that file.");
    }
    return tr("This archive is no spreadsheet or text document that Parlour can read. "
              "Unpack it, or export the list as .xlsx, .docx or CSV.");
}

QString Advice::onSlides() {
    return tr("This is a presentation or a drawing. Copy its words, and paste them here.");
}

QString Advice::onAnki() {
    return tr("This is an Anki package. In Anki, choose File, Export, “Notes in Plain Text”, and open that file.");
}

QString Advice::onMnemosyne() {
    return tr("These are Mnemosyne’s cards. In Mnemosyne, choose File, Export, “Tab-separated text files”, "
              "and open that file.");
}

} // namespace parlour::hangman
