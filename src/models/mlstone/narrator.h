#pragma once

#include "engine/mlstone/rules.h"

#include <QObject>

namespace parlour::mlstone {

class Model;

/// Sends the model's announced() and sounded(), as the table shows each step.
///
/// The computer's turn is told in one piece when the table has shown it: speech is slower than the table, and is cut
/// off when the focus moves at the start of the next turn.
class Narrator : public QObject {
    Q_OBJECT

public:
    explicit Narrator(Model& model);

private:
    using TurnKey = std::pair<int, Side>;

    void catchUpSilently();
    void soundStep();
    void follow();
    bool mustWait() const;
    QStringList newSteps();
    QStringList newTurn(bool followsOthers);
    TurnKey presentTurn() const;

    Model& m_model;
    int m_toldStep = 0;
    std::optional<TurnKey> m_toldTurn;
};

} // namespace parlour::mlstone
