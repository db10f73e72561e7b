#pragma once

#include "engine/connect4/coach/puzzle.h"
#include "models/connect4/learning/exercise.h"
#include "models/connect4/playing.h"

#include <QDate>

namespace parlour::connect4 {

/// Sets one puzzle after another, of the length or theme in the preferences or else to suit the person's rating.
class PuzzleTrainer : public Exercise {
    Q_OBJECT

public:
    static constexpr auto kKind = "puzzle";

    /// The puzzles are on the board of the person's game, where that allows. With a valid `day`, it begins with the
    /// puzzle of that day, which leaves the rating and the streak alone.
    PuzzleTrainer(Model& model, QDate day = {}) : Exercise(model), m_game(model.game()), m_day(day) {}
    static std::unique_ptr<Activity> make(Model& model, const QJsonObject& state);
    static std::unique_ptr<Activity> makeDaily(Model& model, const QJsonObject& state);
    static QString themeName(PuzzleTheme theme);

    bool isPuzzleOfTheDay() const { return m_day.isValid(); }

    QString kind() const override { return kKind; }
    QJsonObject state() const override;

private:
    bool prepare() override;
    Prompt whilePreparing() const override;
    Prompt question() const override;
    Prompt praise() const override;
    std::vector<Offer> onward() const override;
    void record(bool right) override;
    void solved() override;
    std::optional<MistakeBook::Source> source() const override { return MistakeBook::Source::Puzzle; }

    bool defends() const { return m_puzzle.theme == PuzzleTheme::Defence; }
    Demand demand() const;
    void next();

    const Game& m_game;
    QDate m_day;
    Puzzle m_puzzle;
    int m_ratingGain = 0;
};

} // namespace parlour::connect4
