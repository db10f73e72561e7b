#pragma once

#include "models/mlstone/activities/table_activity.h"

namespace parlour {
class Profile;
}

namespace parlour::mlstone {

/// A first game of four turns, which says what to do and why. It is not kept.
class Guide : public TableActivity {
    Q_OBJECT

public:
    static constexpr auto kKind = "guide";

    explicit Guide(Model& model);

    static Way way(Model& model);
    /// It is offered until a person has chosen how to begin, or has made a move.
    static bool isOfferedTo(const Profile& profile);
    static void stopOffering(const Profile& profile);

    QString kind() const override { return kKind; }
    Prompt prompt() const override;
    DuelMatch* practice() override { return &m_match; }
    QString objectionToAction(const Action& action) const override;
    Turn pointedTurn() const override;

protected:
    Prompt onTurn() const override;
    Prompt atEnd() const override;

private:
    void beginRun();
    /// The computer's steps have no words.
    struct Lesson {
        Action action;
        QString headline = {};
        QString detail = {};
    };

    static QList<Lesson> script();
    std::optional<Lesson> lesson() const;

    QList<Lesson> m_script = script();
    DuelMatch m_match;
};

} // namespace parlour::mlstone
