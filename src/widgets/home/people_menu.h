#pragma once

#include <QMenu>

namespace parlour {

class Library;

/// Switches between the people who share the computer, and adds, renames and removes them.
class PeopleMenu : public QMenu {
    Q_OBJECT

public:
    PeopleMenu(Library& library, QWidget& window);

private:
    void fill();
    void removePerson();

    Library& m_library;
};

} // namespace parlour
