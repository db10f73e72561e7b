#pragma once

#include "models/hangman/lists/list_library.h"
#include "widgets/hangman/pages/page.h"
#include "widgets/hangman/school/worksheet.h"

#include <QPageSize>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QSpinBox;

namespace parlour::hangman {

class SheetPreview;

/// A worksheet as it will be printed, beside the choices for it.
class WorksheetPage : public Page {
    Q_OBJECT

public:
    /// Of more than 40 `entries`, some are picked by chance. `own` has the sheets that may be printed in place of one
    /// for all.
    WorksheetPage(SharedList list, const QString& title, std::vector<int> entries, QList<Worksheet::Copy> own = {});

signals:
    void pdfMade(const QByteArray& pdf);

private:
    QBoxLayout* makeChoices();
    void offerPapers();
    Worksheet sheet() const;
    QPageSize paper() const;
    void present();
    void print();

    SharedList m_list;
    QString m_heading;
    std::vector<int> m_entries;
    QList<Worksheet::Copy> m_own;
    QButtonGroup* m_kinds;
    QCheckBox* m_answers;
    QCheckBox* m_eachOwn;
    QSpinBox* m_count;
    QComboBox* m_paper;
    SheetPreview* m_preview;
};

} // namespace parlour::hangman
