#pragma once

#include "models/connect4/learning/mistake_book.h"
#include "models/connect4/model.h"

namespace parlour::connect4 {

/// Enters the person's games in their book: what a review has judged, and in the background each game that ends.
class MistakeCollector : public QObject {
    Q_OBJECT

public:
    /// It becomes the model's child.
    explicit MistakeCollector(Model& model);

    /// In the background, after those that wait.
    void read(const MistakeBook::Game& game);

private:
    /// The game as played, if it is the person's.
    std::optional<MistakeBook::Game> ownGame() const;
    void followReview();
    void readNext();

    Model& m_model;
    std::optional<MistakeBook::Game> m_reviewed;
    QList<MistakeBook::Game> m_waiting;
    Worker m_thread;
};

} // namespace parlour::connect4
