#pragma once

#include "models/hangman/lists/word_source.h"

class QWidget;

namespace parlour {
class NoticeBar;
}

namespace parlour::hangman {

class Model;
class Worksheet;

/// What leaves the window on paper or in a file: a list's worksheet, and a round's results.
class TeacherCommands {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::TeacherCommands)

public:
    TeacherCommands(const Model& model, NoticeBar& notices, QWidget& window)
        : m_model(model), m_notices(notices), m_window(window) {}

    void printWorksheet(const LoadedList& list);
    void saveWorksheet(const LoadedList& list);
    void exportResults();

private:
    /// The list's title, with the level in play.
    QString headingOf(const LoadedList& list) const;
    /// Asks how many words, if the list is long. Nothing if the person cancels.
    std::optional<Worksheet> worksheetOf(const LoadedList& list);
    void save(const QString& title, const QString& filter, const QString& name, const QByteArray& bytes);

    const Model& m_model;
    NoticeBar& m_notices;
    QWidget& m_window;
};

} // namespace parlour::hangman
