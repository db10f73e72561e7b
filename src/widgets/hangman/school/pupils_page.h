#pragma once

#include "library/pupils.h"
#include "widgets/hangman/pages/page.h"

class QLineEdit;
class QPlainTextEdit;

namespace parlour::hangman {

/// Takes a pasted class list, and shows whom it finds there before they are added.
class PupilsPage : public Page {
    Q_OBJECT

public:
    /// An empty `className` is for a new class.
    PupilsPage(Library& library, const QString& className);

signals:
    void added(const QString& className);

private:
    QString className() const;
    /// Those of the text who are not in the class yet.
    Stored<QStringList> newcomers() const;
    void preview();
    void add();

    Pupils m_pupils;
    QLineEdit* m_name;
    QPlainTextEdit* m_text;
    QPlainTextEdit* m_found;
    QPushButton* m_add;
};

} // namespace parlour::hangman
