#pragma once

#include "models/common/activity.h"

namespace parlour::hangman {

class Model;

/// Plain play: the word on the table, in any mode.
class Playing : public Activity {
    Q_OBJECT

public:
    explicit Playing(Model& model) : m_model(model) {}

    QString kind() const override { return "game"; }
    Role role() const override { return Role::Play; }
    Prompt prompt() const override;

    /// How the latest guess went, in the detail and the sign; empty before the first.
    Prompt lastGuess() const;

private:
    Prompt whileGuessing() const;
    Prompt whileAnswering() const;
    Prompt whileWaiting() const;
    Prompt atTheEnd() const;
    Prompt endOfOwnWord() const;
    Prompt endBetweenPeople() const;
    Prompt afterGuess(const QString& headline) const;
    QString reward() const;
    QString answer() const;

    Model& m_model;
};

} // namespace parlour::hangman
