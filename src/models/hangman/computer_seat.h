#pragma once

#include "models/hangman/adviser.h"
#include "play/seat.h"

namespace parlour::hangman {

/// The computer in either seat: it guesses a person's word, or answers as the devious host.
class ComputerSeat : public Seat<Rules> {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::ComputerSeat)

public:
    ComputerSeat(Details details, WordSource& source, Adviser& adviser, std::uint64_t seed)
        : m_details(std::move(details)), m_source(source), m_adviser(adviser), m_random(seed) {}

    void ask(const State& view, Reply reply) override;
    void cancel() override;

private:
    void answerDeviously(const Game& game, const Guess& guess, const SharedList& list, const Reply& reply);

    Details m_details;
    WordSource& m_source;
    Adviser& m_adviser;
    Random m_random;
    Worker m_thread;
};

} // namespace parlour::hangman
