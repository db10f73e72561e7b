#pragma once

#include "models/connect4/searcher.h"
#include "play/seat.h"
#include "records/connect4/record.h"

namespace parlour::connect4 {

/// The computer in either seat. It thinks on the coach's thread, so that both use one solver and its table.
class Computer : public QObject {
    Q_OBJECT

public:
    explicit Computer(Searcher& searcher) : m_searcher(searcher) {}

    std::unique_ptr<Seat<Rules>> seatAt(Level level);
    /// Starts or keeps its search, and tells whether it has one.
    bool work();

signals:
    void asked();

private:
    class LevelSeat;
    struct Question {
        Position position;
        Level level;
        Seat<Rules>::Reply reply;
    };

    Searcher& m_searcher;
    std::optional<Question> m_question;
};

} // namespace parlour::connect4
