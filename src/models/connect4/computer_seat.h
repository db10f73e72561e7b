#pragma once

#include "engine/connect4/line.h"
#include "models/connect4/searcher.h"
#include "play/seat.h"
#include "records/connect4/record.h"

namespace parlour::connect4 {

/// The computer in either seat. It thinks on the coach's thread, so that both use one solver and its table.
class Computer : public QObject {
    Q_OBJECT

public:
    explicit Computer(Searcher& searcher) : m_searcher(searcher) {}

    struct Exactness {
        std::optional<int> sinceMove{}; ///< Counted from 1. Empty if Perfect had to estimate its latest move.
    };

    std::unique_ptr<Seat<Rules>> seatAt(Level level);
    /// Starts or keeps its search, and tells whether it has one.
    bool work();
    /// Empty unless Perfect's latest move on the line was made in this sitting.
    std::optional<Exactness> exactnessOn(const Line& line, Player perfect) const;

signals:
    void asked();

private:
    class LevelSeat;
    struct Question {
        Position position;
        Level level;
        Seat<Rules>::Reply reply;
    };

    struct PerfectMove {
        Position reached;
        bool isExact;
    };

    void notePerfect(const Position& reached, bool isExact);

    Searcher& m_searcher;
    std::vector<PerfectMove> m_perfectMoves; ///< The latest first.
    std::optional<Question> m_question;
};

} // namespace parlour::connect4
