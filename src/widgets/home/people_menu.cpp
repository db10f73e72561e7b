#include "widgets/home/people_menu.h"

#include "library/library.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/name_dialog.h"

namespace parlour {

PeopleMenu::PeopleMenu(Library& library, QWidget& window) : QMenu(&window), m_library(library) {
    connect(this, &QMenu::aboutToShow, this, &PeopleMenu::fill);
}

void PeopleMenu::fill() {
    People& people = m_library.people();
    const Person current = people.current();
    clear();
    for (const Person& person : people.all()) {
        QAction* action =
            addAction(plainMenuText(person.label()), this, [&people, id = person.id] { people.setCurrent(id); });
        action->setCheckable(true);
        action->setChecked(person.id == current.id);
    }
    addSeparator();
    addAction(tr("&Another Person…"), this, [this, &people] {
        if (const auto person = NameDialog::addPerson(m_library.people(), parentWidget())) {
            people.setCurrent(person->id);
        }
    });
    addAction(tr("Change &Name…"), this,
              [this, current] { NameDialog::rename(m_library.people(), current, parentWidget()); });
    if (people.all().size() > 1) {
        addAction(tr("&Remove This Person…"), this, &PeopleMenu::removePerson);
    }
}

void PeopleMenu::removePerson() {
    People& people = m_library.people();
    const Person person = people.current();
    const QString question =
        tr("Remove “%1”, with all results and progress? This cannot be undone. The games themselves stay in My Games.")
            .arg(person.label());
    if (ask(parentWidget(), question, {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes) {
        people.remove(person.id);
    }
}

} // namespace parlour
