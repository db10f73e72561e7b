#include "widgets/common/name_dialog.h"

#include "ui_name_dialog.h"
#include "widgets/common/announcer.h"

namespace parlour {

NameDialog::NameDialog(People& people, std::optional<Person> renamed, bool adds, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NameDialog>()), m_people(people), m_renamed(std::move(renamed)),
      m_adds(adds) {
    m_ui->setupUi(this);
    setWindowTitle(adds ? tr("Another Person") : tr("Change Name"));
    m_ui->form->setRowVisible(m_ui->ownName, m_renamed.has_value());
    m_ui->form->setRowVisible(m_ui->newName, adds);
    m_ui->about->setVisible(adds);
    m_ui->problem->hide();
    m_ui->ownName->setText(m_renamed ? m_renamed->name : QString());
    m_ui->ownName->selectAll();
    for (QLineEdit* field : {m_ui->ownName, m_ui->newName}) {
        field->setMaxLength(kLongestName);
    }
    (adds ? m_ui->newName : m_ui->ownName)->setFocus();
}

NameDialog::~NameDialog() = default;

std::optional<Person> NameDialog::addPerson(People& people, QWidget* parent) {
    const Person first = people.all().value(0);
    NameDialog dialog(people, first.name.isEmpty() ? std::optional(first) : std::nullopt, true, parent);
    dialog.exec();
    return dialog.m_added;
}

void NameDialog::rename(People& people, const Person& person, QWidget* parent) {
    NameDialog(people, person, false, parent).exec();
}

QString NameDialog::objection() const {
    const QString own = m_ui->ownName->text();
    const QString other = m_ui->newName->text();
    if (QString text = m_renamed ? m_people.objectionTo(own, m_renamed->id) : QString(); !text.isEmpty()) {
        m_ui->ownName->setFocus();
        return text;
    }
    if (!m_adds) {
        return {};
    }
    m_ui->newName->setFocus();
    const bool areAlike = m_renamed && tidiedName(own).compare(tidiedName(other), Qt::CaseInsensitive) == 0;
    return areAlike ? tr("The two names must differ.") : m_people.objectionTo(other, std::nullopt);
}

void NameDialog::accept() {
    if (const QString text = objection(); !text.isEmpty()) {
        m_ui->problem->setText(text);
        m_ui->problem->show();
        announce(*this, text);
        return;
    }
    if (m_renamed) {
        m_people.rename(m_renamed->id, m_ui->ownName->text());
    }
    if (m_adds) {
        m_added = m_people.add(m_ui->newName->text());
    }
    QDialog::accept();
}

} // namespace parlour
