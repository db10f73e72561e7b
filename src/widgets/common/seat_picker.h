#pragma once

#include "records/common/game_header.h"
#include "widgets/common/game_cover.h"

#include <QComboBox>

namespace parlour {

class People;
class Profile;

/// Chooses who sits in a seat: one of the people here, a new person, or the computer.
/// Names are asked for only when a second person is chosen.
class SeatPicker : public QComboBox {
    Q_OBJECT

public:
    SeatPicker(People& people, Participant chosen, QWidget* parent = nullptr);

    /// Lists a guest, who has no name, in place of this profile's person.
    void offerGuest(const Profile& host);
    /// These follow the people in the list.
    void addLevels(const Levels& levels);
    void addChoice(const Participant& participant, const QString& text);

    Participant participant() const;
    /// Someone who is not in the list, such as the friend in an opened file, is added to it.
    void setParticipant(const Participant& participant);

signals:
    void participantChanged();

private:
    void refill();
    void choose(int index);

    People& m_people;
    const Profile* m_host = nullptr;
    QList<std::pair<Participant, QString>> m_choices;
    Participant m_chosen;
};

/// Asks who plays on in the seats of these titles. Nothing if the person cancels.
std::optional<Seats> askSeats(QWidget* parent, People& people, const Seats& seats, const std::array<QString, 2>& titles,
                              const Levels& levels, const QList<std::pair<Participant, QString>>& others = {});

} // namespace parlour
