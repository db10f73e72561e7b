#include "widgets/common/seat_picker.h"

#include "library/profile.h"
#include "models/common/seat_names.h"
#include "ui_seats_dialog.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/name_dialog.h"

namespace parlour {

SeatPicker::SeatPicker(People& people, Participant chosen, QWidget* parent)
    : QComboBox(parent), m_people(people), m_chosen(std::move(chosen)) {
    setMaxVisibleItems(20);
    refill();
    connect(&people, &People::changed, this, &SeatPicker::refill);
    connect(this, &QComboBox::activated, this, &SeatPicker::choose);
    connect(this, &QComboBox::currentIndexChanged, this, [this] {
        if (const auto current = Participant::fromCode(currentData().toString())) {
            m_chosen = *current;
            emit participantChanged();
        }
    });
}

void SeatPicker::offerGuest(const Profile& host) {
    m_host = &host;
    connect(&host, &Profile::changed, this, &SeatPicker::refill);
    refill();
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
    clear();
    if (const auto known = m_people.find(m_chosen); known && (m_host == nullptr || !m_chosen.name.isEmpty())) {
        m_chosen = m_host != nullptr && m_host->id() == known->id ? Participant() : known->seated();
    }
    if (m_host != nullptr) {
        addItem(themedIcon("person"), tr("With a guest"), Participant().code());
    }
    for (const Person& person : m_people.all()) {
        if (m_host == nullptr || m_host->id() != person.id) {
            addItem(themedIcon("person"), person.label(), person.seated().code());
        }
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
        const std::optional<Person> person = NameDialog::addPerson(m_people, this);
        setParticipant(person ? person->seated() : m_chosen);
    }
}

std::optional<Seats> askSeats(QWidget* parent, People& people, const Seats& seats, const std::array<QString, 2>& titles,
                              const Levels& levels, const QList<std::pair<Participant, QString>>& others) {
    QDialog dialog(parent);
    Ui::SeatsDialog ui;
    ui.setupUi(&dialog);
    std::array<SeatPicker*, 2> pickers{};
    for (const int seat : {0, 1}) {
        auto* picker = pickers[seat] = new SeatPicker(people, seats[seat]);
        picker->setObjectName(seat == 0 ? "first" : "second");
        picker->addLevels(levels);
        for (const auto& [participant, text] : others) {
            picker->addChoice(participant, text);
        }
        ui.form->addRow(titles[seat], picker);
    }
    pickers[0]->setFocus();
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return Seats{pickers[0]->participant(), pickers[1]->participant()};
}

} // namespace parlour
