#pragma once

#include <QLocale>
#include <QTranslator>

namespace parlour {

/// Translates the program, and Qt's own dialogs, for as long as it lives. Languages without a translation get English.
class Language {
public:
    explicit Language(const QLocale& wanted);

private:
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace parlour
