#pragma once

#include "library/pupils.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace parlour::hangman {

class Classroom;
class MarkTable;
class Model;

/// Shows a Classroom: which class and which words, the grid, and what can be made of it.
class ClassView : public QWidget {
    Q_OBJECT

public:
    explicit ClassView(Model& model);

    void present(const Classroom& room);

signals:
    /// An empty name is for a new class.
    void pupilsWanted(const QString& className);
    void roundWanted();
    void sheetWanted();

private:
    Classroom& room() const;
    Pupils pupils() const;
    QPushButton* makeClassMenu();
    void fillChoices(const Classroom& room);
    void renamePupil();
    void removePupil();
    void renameClass();
    void removeClass();
    /// Asks until the name is not among `taken`. Empty if the person cancels.
    QString askName(const QString& present, const QStringList& taken);

    Model& m_model;
    QComboBox* m_class;
    QComboBox* m_list;
    QComboBox* m_topic;
    MarkTable* m_table;
    QPushButton* m_round;
    QPushButton* m_sheet;
};

} // namespace parlour::hangman
