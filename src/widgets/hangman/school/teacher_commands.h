#pragma once

#include "models/hangman/lists/word_source.h"
#include "widgets/hangman/school/worksheet.h"

namespace parlour {
class GameWindow;
}

namespace parlour::hangman {

class Markbook;
class Model;
class Page;
class TableView;

/// A teacher's pages, and what leaves the window on paper or in a file.
class TeacherCommands : public QObject {
    Q_OBJECT

public:
    TeacherCommands(Model& model, GameWindow& window, TableView& table);

    /// Without a class, it asks for one.
    void openClass();
    void openWorksheet(const SharedList& list);
    void exportResults();

signals:
    void pageWanted(parlour::hangman::Page* page);

private:
    const Markbook& markbook() const;
    /// The list's title, with the level in play.
    QString headingOf(const LoadedList& list) const;
    void askForPupils(const QString& className);
    void playWeakWords();
    void printWeakWords();
    void showSheet(const SharedList& list, const QString& title, std::vector<int> entries,
                   QList<Worksheet::Copy> own = {});
    void saveTable(const QString& subject, const QList<QStringList>& rows);
    void save(const QString& title, const QString& filter, const QString& name, const QByteArray& bytes);

    Model& m_model;
    GameWindow& m_window;
};

} // namespace parlour::hangman
