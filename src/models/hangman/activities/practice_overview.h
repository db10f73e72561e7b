#pragma once

#include "models/common/activity.h"
#include "models/hangman/ladder/sitting.h"

namespace parlour::hangman {

class Model;

/// How far a person's words have come, what waits, and their choices about practice. Each sitting ends here.
class PracticeOverview : public Activity {
    Q_OBJECT

public:
    static constexpr auto kKind = "practice-overview";

    /// `practised` are the words of the sitting that has just ended, which put `firstList` first.
    explicit PracticeOverview(Model& model, QString firstList = {}, QList<Sitting::Climber> practised = {});

    /// Null until it has been read. Each reading gives another.
    const std::shared_ptr<const Agenda>& agenda() const { return m_agenda; }
    const QString& firstList() const { return m_firstList; }
    /// Null for a word of the agenda that was not in that sitting.
    const Sitting::Climber* justPractised(const Agenda::List& list, const Practice::SeenWord& word) const;
    /// Reads it again, after a choice has changed.
    void reread();

    QString kind() const override { return kKind; }
    Prompt prompt() const override;
    QJsonObject state() const override { return {{"list", m_firstList}}; }
    QString objectionTo(Command command) const override;

private:
    QString result() const;
    QString outlook() const;

    Model& m_model;
    QString m_firstList;
    QList<Sitting::Climber> m_practised;
    std::shared_ptr<const Agenda> m_agenda;
    Worker m_thread;
};

} // namespace parlour::hangman
