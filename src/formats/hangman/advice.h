#pragma once

#include <QCoreApplication>

#include <functional>

namespace parlour::hangman {

/// What to do with a file that holds words in a form that Parlour does not read.
struct Advice {
    Q_DECLARE_TR_FUNCTIONS(Advice)

public:
    /// Both are empty for a file that may be a list.
    static QString onBytes(const QByteArray& bytes);
    static QString onText(QStringView text, const QString& suffix);

    static QString onArchive(const std::function<bool(const QString& name)>& holds);
    static QString onSlides();

private:
    static QString onDatabase(const QByteArray& bytes);
    static QString onAnki();
    static QString onMnemosyne();
};

} // namespace parlour::hangman
