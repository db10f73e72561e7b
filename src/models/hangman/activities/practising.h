#pragma once

#include "models/hangman/activities/round_play.h"

namespace parlour::hangman {

/// A round of the words that are due, with their clues.
class Practising : public RoundPlay {
    Q_OBJECT

public:
    static constexpr auto kKind = "practice";

    using RoundPlay::RoundPlay;
    /// From state(), or afresh from a "list" and a "level". Without those, they are the game's on the table.
    static std::unique_ptr<Activity> make(Model& model, const QJsonObject& state);

    QString kind() const override { return kKind; }
    Prompt prompt() const override;
    QString nextText() const override { return m_dueOnReturn > 0 ? tr("&Practise") : RoundPlay::nextText(); }
    QString topic() const override;
    bool showsClue() const override { return true; }

protected:
    void begin() override;
    void pick(const SharedList& list, const Setup& setup, const Picked& receive) override;

private:
    void countDueWords(const SharedList& list);

    /// How many words are due, if the round was already over when it was resumed.
    int m_dueOnReturn = 0;
};

} // namespace parlour::hangman
