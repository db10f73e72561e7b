#pragma once

#include "library/people.h"

#include <QDialog>

#include <memory>

namespace parlour {

namespace Ui {
class NameDialog;
}

/// Asks for the name of a new person, or for another name of one who is here.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    ~NameDialog() override;

    /// Asks the first person's name too, if they have none yet.
    static std::optional<Person> addPerson(People& people, QWidget* parent);
    static void rename(People& people, const Person& person, QWidget* parent);

    void accept() override;

private:
    NameDialog(People& people, std::optional<Person> renamed, bool adds, QWidget* parent);
    QString objection() const;

    std::unique_ptr<Ui::NameDialog> m_ui;
    People& m_people;
    std::optional<Person> m_renamed;
    bool m_adds;
    std::optional<Person> m_added;
};

} // namespace parlour
