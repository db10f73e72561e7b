#include "language/common/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>

namespace parlour {
namespace {

QString catalogueFor(QLocale::Language language) {
    return ":/translations/parlour_" + QLocale::languageToCode(language) + ".qm";
}

QLocale::Language firstTranslated(const QLocale& wanted) {
    for (const QString& name : wanted.uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (QFile::exists(catalogueFor(language))) {
            return language;
        }
    }
    return QLocale::English;
}

} // namespace

Language::Language(const QLocale& wanted) {
    const QLocale::Language language = firstTranslated(wanted);
    QLocale::setDefault(wanted.language() == language || language == QLocale::English ? wanted : QLocale(language));
    // English has a catalogue too, for its plurals.
    if (m_own.load(catalogueFor(language))) {
        QCoreApplication::installTranslator(&m_own);
    }
    if (m_qt.load("qtbase_" + QLocale::languageToCode(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qt);
    }
}

} // namespace parlour
