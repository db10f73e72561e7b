#pragma once

#include "formats/hangman/word_list.h"

#include <QCoreApplication>
#include <QRectF>

class QPagedPaintDevice;

namespace parlour::hangman {

/// Words of a list on paper: a clue and a row of boxes for each, and then the answers on a page of their own.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    /// Something on a page. All lengths are in points.
    struct Mark {
        enum class Kind { Heading, Text, Box, Given };

        Kind kind = Kind::Text;
        QRectF place;
        QString text;
    };
    using Page = QList<Mark>;

    /// `indices` are the entries of `list`, in the order of the sheet.
    Worksheet(const WordList& list, const std::vector<int>& indices, const QString& title);

    QList<Page> pages(QSizeF size) const;
    /// False if the device could not be written to.
    bool print(QPagedPaintDevice& device) const;
    QByteArray pdf() const;

private:
    struct Task {
        QString clue;
        QString answer;
        QString before;
        QString after;
        Page boxes; ///< Without their places.
    };
    class Pager;

    /// As large as lets the longest answer stay on one line.
    double boxSizeFor(double width) const;
    void addTask(Pager& pager, int number, double boxSize) const;

    QString m_title;
    QList<Task> m_tasks;
    bool m_isRightToLeft;
};

} // namespace parlour::hangman
