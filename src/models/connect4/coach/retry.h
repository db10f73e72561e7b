#pragma once

#include "engine/connect4/coach/review.h"
#include "models/connect4/board_activity.h"
#include "models/connect4/searcher.h"

namespace parlour::connect4 {

/// A second try at a move of the game, which stays as it was.
class Retry : public BoardActivity {
    Q_OBJECT

public:
    static constexpr auto kKind = "retry";

    /// `line` has no move, or the one to judge.
    Retry(Searcher& searcher, Line line) : m_searcher(searcher), m_line(std::move(line)) {}
    static std::unique_ptr<Activity> resume(Searcher& searcher, const QJsonObject& state);

    QString kind() const override { return kKind; }
    Line line() const override { return m_line; }
    Prompt prompt() const override;
    Marks marks() const override;
    bool awaitsMove() const override { return m_line.moves.empty(); }
    void play(int column) override;
    bool canUndo() const override { return !awaitsMove(); }
    void undo() override;
    std::optional<Line> lineToStudy() const override {
        return m_judgement ? std::optional(Line{m_line.start}) : std::nullopt;
    }
    bool work() override;
    QJsonObject state() const override;

private:
    void showAnswer();

    Searcher& m_searcher;
    Line m_line;
    std::optional<MoveReview> m_judgement;
};

} // namespace parlour::connect4
