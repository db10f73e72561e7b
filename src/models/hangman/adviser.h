#pragma once

#include "models/hangman/suggester.h"

namespace parlour::hangman {

/// Finds a letter to guess, in the background, for a hint or for the computer's own guess.
class Adviser {
public:
    using Receiver = std::function<void(const std::optional<Suggestion>&)>;

    explicit Adviser(WordSource& source) : m_source(source) {}

    /// It takes from `game` only what the guesser can see. An earlier question is dropped.
    void ask(const Game& game, const Details& details, const Receiver& receive);
    void cancel();

    /// Whether it found no known word that fits, when it was last asked about this sight.
    bool wasStumpedBy(const Sight& sight) const { return m_stumping == sight; }

private:
    WordSource& m_source;
    quint64 m_latest = 0;
    std::optional<Sight> m_stumping;
    Suggester m_suggester;
    Worker m_thread;
};

} // namespace parlour::hangman
