#include "widgets/common/seat_picker.h"

#include "library/library.h"
#include "models/common/seat_names.h"
#include "ui_seats_dialog.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/name_dialog.h"

namespace parlour {

SeatPicker::SeatPicker(QWidget* parent) : QComboBox(parent), m_chosen(Library::shared().people().current().seated()) {
    setMaxVisibleItems(20);
    refill();
    connect(&Library::shared().people(), &People::changed, this, &SeatPicker::refill);
    connect(this, &QComboBox::activated, this, &SeatPicker::choose);
    connect(this, &QComboBox::currentIndexChanged, this, [this] {
        if (const auto chosen = Participant::fromCode(currentData().toString())) {
            m_chosen = *chosen;
            emit participantChanged();
        }
    });
}

void SeatPicker::addLevels(const Levels& levels) {
    for (const auto& [key, name] : levels) {
        m_choices.append({Participant::computer(key), tr("Computer: %1").arg(name)});
    }
    refill();
}

void SeatPicker::addChoice(const Participant& participant, const QString& text) {
    m_choices.append({participant, text});
    refill();
}

Participant SeatPicker::participant() const {
    return m_chosen;
}

void SeatPicker::setParticipant(const Participant& participant) {
    m_chosen = participant;
    refill();
    emit participantChanged();
}

void SeatPicker::refill() {
    const QSignalBlocker quiet(this);
    const People& people = Library::shared().people();
    if (const auto known = people.find(m_chosen)) {
        m_chosen = known->seated();
    }
    clear();
    for (const Person& person : people.all()) {
        addItem(themedIcon("person"), person.label(), person.seated().code());
    }
    for (const auto& [choice, text] : std::as_const(m_choices)) {
        addItem(themedIcon(choice.isHuman() ? "person" : "computer"), text, choice.code());
    }
    if (findData(m_chosen.code()) < 0) {
        addItem(SeatNames::of({m_chosen, {}}, 0, [](const QString& level) { return level; }), m_chosen.code());
    }
    // Last, so that the arrow keys reach every other choice without opening its dialog.
    addItem(themedIcon("plus"), tr("Another Person…"));
    setCurrentIndex(findData(m_chosen.code()));
}

void SeatPicker::choose(int index) {
    if (!itemData(index).isValid()) {
        const std::optional<Person> person = NameDialog::addPerson(this);
        setParticipant(person ? person->seated() : m_chosen);
    }
}

std::optional<Seats> askSeats(QWidget* parent, const Seats& seats, const std::array<QString, 2>& titles,
                              const Levels& levels) {
    QDialog dialog(parent);
    Ui::SeatsDialog ui;
    ui.setupUi(&dialog);
    ui.firstLabel->setText(titles[0]);
    ui.secondLabel->setText(titles[1]);
    for (SeatPicker* picker : {ui.first, ui.second}) {
        picker->addLevels(levels);
        picker->setParticipant(seats[picker == ui.first ? 0 : 1]);
    }
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return Seats{ui.first->participant(), ui.second->participant()};
}

} // namespace parlour
