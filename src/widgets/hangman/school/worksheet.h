#pragma once

#include "formats/hangman/word_list.h"

#include <QCoreApplication>
#include <QRectF>

class QPagedPaintDevice;
class QPageSize;
class QPainter;

namespace parlour::hangman {

/// Words of a list on paper: a task for each, and then the answers on a page of their own.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    /// Something on a page. All lengths are in points.
    struct Mark {
        enum class Kind { Heading, Text, Box, Given, Frame, Rule };

        Kind kind = Kind::Text;
        QRectF place;
        QString text;
    };
    using Page = QList<Mark>;

    enum class Kind { Clues, WordBank, Scrambled, LookCoverWrite };
    /// The sheet for everyone, or for one pupil.
    struct Copy {
        std::vector<int> entries; ///< In the order of the sheet.
        QString pupil = {};
    };

    Worksheet(const WordList& list, const QList<Copy>& copies, const QString& title, Kind kind, bool hasAnswers);

    QList<Page> pages(QSizeF size) const;
    static void paint(QPainter& painter, const Page& page);
    /// False if the device could not be written to.
    bool print(QPagedPaintDevice& device) const;
    QByteArray pdf(const QPageSize& paper) const;

private:
    struct Task {
        QString clue;
        QString answer;
        QString before;
        QString after;
        Page boxes; ///< Without their places.
    };
    struct Part {
        QString pupil;
        QList<Task> tasks = {};
    };
    class Pager;

    Task taskFor(const WordList& list, int entry) const;
    /// As large as lets the longest answer stay on one line, but smaller where that saves a page.
    double boxSizeFor(const Part& part, QSizeF paper) const;
    void addPart(Pager& pager, const Part& part, double boxSize) const;
    void addTask(Pager& pager, int number, const Task& task, double boxSize) const;
    static void addWordBank(Pager& pager, const Part& part);
    void addWritingRow(Pager& pager, const QString& word) const;
    void addAnswers(Pager& pager) const;

    QString m_title;
    Kind m_kind;
    bool m_hasAnswers;
    QList<Part> m_parts;
    bool m_isRightToLeft;
};

} // namespace parlour::hangman
