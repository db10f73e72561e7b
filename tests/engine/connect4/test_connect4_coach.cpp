#include "engine/connect4/coach/analysis.h"
#include "engine/connect4/coach/best_play.h"
#include "engine/connect4/coach/computer_player.h"
#include "engine/connect4/coach/exact_reach.h"
#include "engine/connect4/coach/perfect_player.h"
#include "engine/connect4/coach/puzzle_rating.h"
#include "engine/connect4/coach/review.h"
#include "engine/connect4/coach/ruling.h"
#include "engine/connect4/depth_search.h"
#include "engine/connect4/games.h"
#include "engine/connect4/threats.h"

#include <QTest>

#include <algorithm>
#include <set>

using namespace parlour;
using namespace parlour::connect4;

namespace {

bool canWinNow(const Position& position) {
    return std::ranges::any_of(position.legalMoves(),
                               [&](int column) { return position.played(column).winner().has_value(); });
}

int sign(int score) {
    return std::clamp(score, -1, 1);
}

} // namespace

class TestConnect4Coach : public QObject {
    Q_OBJECT

    Solver m_solver{{.threads = 1, .memoryMegabytes = 16}};

    int scoreOf(const Position& position, int column) { return -m_solver.score(position.played(column)).value(); }

    std::vector<Analysis> reports(const Position& position) {
        std::vector<Analysis> all;
        analyseExactly(position, m_solver, {}, [&](const Analysis& analysis) { all.push_back(analysis); });
        return all;
    }

    bool fitsItsTheme(const Puzzle& puzzle) {
        const Position& position = puzzle.position;
        const SolvedMove best = m_solver.bestMove(position).value();
        const int threats = cellCount(immediateThreats(position.played(best.column), position.toMove()));
        const bool isForced = std::ssize(forcingLine(position, best.column)) == (2 * puzzle.moves) - 1;
        switch (puzzle.theme) {
        case PuzzleTheme::Fork:
            return isForced && threats >= 2;
        case PuzzleTheme::Stack:
            return isForced && threats == 1;
        case PuzzleTheme::Chain:
            return isForced;
        case PuzzleTheme::Quiet:
            return !isForced && Worth::ofScore(position, best.score) == Worth::win(puzzle.moves);
        case PuzzleTheme::Defence:
            break;
        }
        return best.score >= 0 && std::ranges::all_of(position.legalMoves(), [&](int column) {
                   const Worth worth = Worth::ofScore(position, scoreOf(position, column));
                   return column == best.column || (worth.kind == Worth::Kind::Loss && worth.moves <= puzzle.moves);
               });
    }

private slots:
    void analysisStartsAsAnEstimateAndEndsExact() {
        const Position position = after("3732672776737121542236");
        const std::vector<Analysis> all = reports(position);
        QVERIFY(!all.front().isExact() && !all.front().finished);
        QVERIFY(all.back().isExact() && all.back().finished);
        QVERIFY(all.back().best() == (RatedMove{4, Worth::win(2)}));
        QVERIFY(all.back().worthOf(3) == Worth::win(9));
        QVERIFY(!all.back().worthOf(6));
    }

    void theBestLineEndsAsPromised() {
        Random random(3);
        for (int round = 0; round < 20; ++round) {
            const Analysis analysis = reports(randomPosition({5, 5}, 8, random)).back();
            const Worth worth = analysis.best().worth;
            const int expected = worth.kind == Worth::Kind::Tie
                                     ? analysis.position.emptyCount()
                                     : (2 * worth.moves) - (worth.kind == Worth::Kind::Win ? 1 : 0);
            QCOMPARE(std::ssize(analysis.bestLine), expected);
            QVERIFY((Line{analysis.position, analysis.bestLine}).end().isOver());
        }
    }

    void aDepthAnalysisStaysAnEstimate() {
        Analysis last;
        analyseToDepth(Position({9, 9}), 7, {}, [&](const Analysis& analysis) { last = analysis; });
        QVERIFY(last.finished && !last.isExact());
        QCOMPARE(last.depth, 7);
        QCOMPARE(last.bestLine.size(), 7U);
    }

    void withoutMemoryTheAnalysisEstimatesAndSaysSo() {
        Solver greedy({.threads = 1, .memoryMegabytes = std::size_t{1} << 30U});
        Analysis last;
        analyseExactly(after("1234", {5, 4}), greedy, {}, [&](const Analysis& analysis) { last = analysis; });
        QVERIFY(last.finished && last.outOfMemory && !last.bestLine.empty());
    }

    void reviewJudgesByResultAndScore() {
        const Position position = after("3732672776737121542236");
        QCOMPARE(reviewMove(position, 4, m_solver)->verdict, Verdict::Best);
        QCOMPARE(reviewMove(position, 3, m_solver)->verdict, Verdict::Good);
        const MoveReview mistake = reviewExactly(position, 0, m_solver).value();
        QVERIFY(mistake == (MoveReview{{0, Worth::loss(3)}, {4, Worth::win(2)}, Verdict::Mistake, true}));
    }

    void reviewNamesOversightsEvenInADecidedGame() {
        const MoveReview unblocked = reviewMove(after("341414"), 6, m_solver).value();
        QCOMPARE(unblocked.verdict, Verdict::Good);
        QCOMPARE(unblocked.oversight, Oversight::MissedBlock);
        QVERIFY(unblocked.refutation == std::vector{3} && unblocked.betterLine.front() == 3);

        QCOMPARE(reviewMove(after("445343345"), 4, m_solver)->oversight, Oversight::QuickLoss);

        const Position position = after("3732672776737121542236");
        const MoveReview slow = reviewMove(position, 3, m_solver).value();
        QCOMPARE(slow.oversight, Oversight::MissedWin);
        QVERIFY(slow.betterLine.size() == 3 && (Line{position, slow.betterLine}).end().winner() == Player::One);
        const MoveReview lost = reviewMove(position, 0, m_solver).value();
        QVERIFY((Line{position.played(0), lost.refutation}).end().winner() == Player::Two);
        QVERIFY(!reviewMove(position, 4, m_solver)->isError());
    }

    void accuracyCountsEachSidesJudgedMoves() {
        const MoveReview best;
        const MoveReview good{.played = {}, .best = {}, .verdict = Verdict::Good};
        MoveReview overlooked = good;
        overlooked.oversight = Oversight::MissedBlock;
        const GameReview review{best, std::nullopt, good, best, overlooked};
        QCOMPARE(accuracyOf(review, Player::Two, Player::Two).percent(), std::optional(66));
        QCOMPARE(accuracyOf(review, Player::Two, Player::One).moves(), 1);
        QVERIFY(!accuracyOf({}, Player::One, Player::One).percent());
    }

    void aLostDefenderStillBlocks() {
        Random random(1);
        QCOMPARE(ruleOn(after("4455"), 2, {Demand::Kind::WinInTime, 2}, m_solver, random)->reply, std::optional(1));
    }

    void reviewEstimatesWhatIsOutOfReach() {
        const GameReview review{*reviewMove(Position({9, 9}), 0, m_solver)};
        QVERIFY(!review.front()->exact);
        QVERIFY(!accuracyOf(review, Player::One, Player::One).isExact);
        QVERIFY(accuracyOf(review, Player::One, Player::Two).isExact);
    }

    void onlyLargeBoardsAreEverGivenUpOn() {
        for (const Size size : {Size{7, 6}, Size{6, 7}, Size{8, 5}, Size{9, 4}, Size{5, 9}}) {
            QCOMPARE(exactNodeLimit(Position(size)), 0U);
        }
        QVERIFY(exactNodeLimit(Position({9, 5})) > 0);
    }

    void aSoundMoveKeepsTheResult() {
        Random random(11);
        std::map<int, int> met;
        for (int round = 0; round < 150; ++round) {
            Position position(Size{5, 5});
            for (int discs = random.between(2, 6); discs > 0; --discs) {
                position = position.played(random.pick(position.legalMoves()));
            }
            const int result = std::clamp(m_solver.score(position).value(), -1, 1);
            QCOMPARE(std::clamp(scoreOf(position, soundMove(position, m_solver, {}).value()), -1, 1), result);
            ++met[result];
        }
        QVERIFY(met[-1] > 0 && met[0] > 10 && met[1] > 10);
    }

    void perfectSaysWhetherItsMoveIsExact() {
        Random random(12);
        QVERIFY(chooseMove(after("4455"), Level::Perfect, m_solver, random).value().isExact);
        QVERIFY(!chooseMove(after("4455"), Level::Hard, m_solver, random).value().isExact);
        QVERIFY(!chooseMove(Position({9, 9}), Level::Perfect, m_solver, random).value().isExact);
        QVERIFY(chooseMove(after("4455", {9, 9}), Level::Perfect, m_solver, random).value().isExact);
    }

    void aGlanceSeesAMissedBlock() {
        QCOMPARE(reviewAtAGlance(after("341414", {9, 9}), 6)->oversight, Oversight::MissedBlock);
    }

    void theLastMistakeDecides() {
        const MoveReview best;
        const MoveReview mistake{.played = {}, .best = {}, .verdict = Verdict::Mistake};
        QCOMPARE(decidingMove({mistake, best, mistake, best}), std::optional(2));
        QVERIFY(!decidingMove({best, best}));
        QVERIFY(!decidingMove({mistake, std::nullopt}));
    }

    void everyLevelTakesAWinAndVariesItsPlay() {
        for (const Level level : kLevels) {
            std::set<std::vector<int>> games;
            for (int seed = 0; seed < 6; ++seed) {
                Random random(seed);
                Line game{Position({5, 4})};
                for (Position position = game.start; !position.isOver(); position = game.end()) {
                    game.moves.push_back(chooseMove(position, level, m_solver, random).value().column);
                    QCOMPARE(position.winsWith(game.moves.back()), canWinNow(position));
                }
                games.insert(game.moves);
            }
            QVERIFY(games.size() >= 4);
        }
    }

    void perfectNeverGivesAwayAResult() {
        Random random(5);
        for (int round = 0; round < 150; ++round) {
            const Position position = randomPosition({6, 5}, random.between(12, 22), random);
            const int best = m_solver.score(position).value();
            const int got = scoreOf(position, chooseMove(position, Level::Perfect, m_solver, random).value().column);
            QCOMPARE(sign(got), sign(best));
            QVERIFY(best < 0 || got == best);
        }
    }

    void perfectSetsMoreTrapsThanTheLongestDefence() {
        Random random(6);
        int slipsAfterTraps = 0;
        int slipsAfterLongest = 0;
        const auto slips = [&](const Position& position) {
            int count = 0;
            for (int attempt = 0; attempt < 10 && !position.isOver(); ++attempt) {
                count +=
                    scoreOf(position, chooseMove(position, Level::Easy, m_solver, random).value().column) <= 0 ? 1 : 0;
            }
            return count;
        };
        for (int lost = 0; lost < 40;) {
            const Position position = randomPosition({6, 5}, 13, random);
            const SolvedMove longest = m_solver.bestMove(position).value();
            if (longest.score < 0 && Worth::ofScore(position, longest.score).moves > 3) {
                ++lost;
                slipsAfterLongest += slips(position.played(longest.column));
                slipsAfterTraps +=
                    slips(position.played(chooseMove(position, Level::Perfect, m_solver, random).value().column));
            }
        }
        QVERIFY2(slipsAfterTraps > slipsAfterLongest,
                 qPrintable(QString("%1 against %2").arg(slipsAfterTraps).arg(slipsAfterLongest)));
    }

    void puzzlesHaveOneWinningMove() {
        Random random(7);
        for (int moves = Puzzle::kFewestMoves; moves <= Puzzle::kMostMoves; ++moves) {
            const Position position = makePuzzle({moves}, m_solver, random)->position;
            const RatedMove found = DepthSearch().bestMove(position, (2 * moves) - 1).value();
            QVERIFY(position.legalMoves().size() >= 4 && found.worth == Worth::win(moves));
            for (const int column : position.legalMoves()) {
                const Ruling ruling =
                    ruleOn(position, column, {Demand::Kind::WinInTime, moves}, m_solver, random).value();
                QCOMPARE(scoreOf(position, column) > 0, column == found.column);
                QCOMPARE(ruling.isRight, column == found.column);
                QCOMPARE(ruling.refutation.empty(), ruling.isRight);
                QVERIFY(!ruling.isRight ||
                        DepthSearch().bestMove(position.played(column).played(*ruling.reply), 2 * moves)->worth ==
                            Worth::win(moves - 1));
            }
            QVERIFY(!ruleOn(position, found.column, {Demand::Kind::WinInTime, moves - 1}, m_solver, random)->isRight);
        }
    }

    void everyThemeIsFoundAtEveryLengthThatItOffers() {
        Random random(9);
        for (const PuzzleTheme theme : kPuzzleThemes) {
            for (int moves = Puzzle::kFewestMoves; moves <= Puzzle::kMostMoves; ++moves) {
                const Puzzle puzzle = makePuzzle({moves, theme}, m_solver, random).value();
                QVERIFY(puzzle.theme == theme && puzzle.moves == (PuzzleWish{moves, theme}).attainable().moves);
                QVERIFY(fitsItsTheme(puzzle));
            }
        }
    }

    void puzzlesAreOnTheGamesBoardIfItIsSolvedAndWideEnough() {
        Random random(12);
        for (const Size board : {Size{5, 4}, Size{9, 4}, Size{8, 5}, Size{6, 7}, Size{5, 8}}) {
            QVERIFY(puzzleBoardFor(board) == board);
            for (const PuzzleTheme theme : kPuzzleThemes) {
                const Puzzle puzzle = makePuzzle({3, theme}, m_solver, random, {}, board).value();
                QVERIFY(puzzle.position.size() == board && puzzle.theme == theme && fitsItsTheme(puzzle));
            }
        }
        QVERIFY(puzzleBoardFor({4, 9}) == Size{} && puzzleBoardFor({8, 6}) == Size{});
    }

    void thePuzzleOfTheDayDoesNotDependOnTheSolver() {
        constexpr std::int64_t kDay = 2'461'000;
        Solver other({.threads = 2, .memoryMegabytes = 1});
        QVERIFY(*makePuzzleOfTheDay(kDay, m_solver) == *makePuzzleOfTheDay(kDay, other));
        QVERIFY(*makePuzzleOfTheDay(kDay, m_solver) != *makePuzzleOfTheDay(kDay + 7, m_solver));
    }

    void theRatingFollowsResultsAndPuzzlesFollowTheRating() {
        QCOMPARE(ratingAfter(900, 900, true), 924);
        QCOMPARE(ratingAfter(900, 900, false), 876);
        QVERIFY(ratingAfter(900, 1300, true) > ratingAfter(900, 600, true));
        Random random(10);
        for (int round = 0; round < 50; ++round) {
            QVERIFY(wishFor(600, {}, random).moves <= 3 && wishFor(1800, {}, random).moves >= 5);
            QVERIFY(wishFor(1800, PuzzleTheme::Stack, random).theme == PuzzleTheme::Stack);
        }
    }

    void aGamesMistakesAreThoseOfItsReview() {
        Random random(11);
        for (int round = 0; round < 10; ++round) {
            const Line game = randomGame(Position({5, 4}), random);
            const GameReview side = reviewSide(game, Player::One, m_solver).value();
            for (std::size_t index = 0; index < game.moves.size(); ++index) {
                const Position position = game.positions()[index];
                const bool isError = reviewMove(position, game.moves[index], m_solver)->isError();
                QVERIFY(index % 2 == 0 ? side[index]->isError() == isError : !side[index]);
                QCOMPARE(ruleOn(position, game.moves[index], {Demand::Kind::NoError}, m_solver, random)->isRight,
                         !isError);
            }
        }
    }

    void aRefutationEndsInAFourOrIsOneReply() {
        Random random(13);
        std::set<bool> kinds;
        for (int round = 0; round < 40; ++round) {
            const Position position = randomPosition({5, 5}, 8, random);
            const int column = random.pick(position.legalMoves());
            const Line line{position.played(column), refutationOf(position, column, m_solver, {})};
            QVERIFY(line.end().winner() || line.moves.size() == 1);
            kinds.insert(line.moves.size() > 1);
        }
        QCOMPARE(kinds.size(), 2U);
    }

    void everythingCanBeCancelled() {
        std::stop_source source;
        source.request_stop();
        const std::stop_token stop = source.get_token();
        Random random(8);
        QCOMPARE(chooseMove(Position(), Level::Expert, m_solver, random, stop).error(), SolveError::Cancelled);
        QCOMPARE(chooseMove(Position(), Level::Perfect, m_solver, random, stop).error(), SolveError::Cancelled);
        QCOMPARE(makePuzzle({6}, m_solver, random, stop).error(), SolveError::Cancelled);
        QCOMPARE(reviewMove(Position(), 3, m_solver, stop).error(), SolveError::Cancelled);
        analyseExactly(Position(), m_solver, stop, [](const Analysis&) { QFAIL("A stopped analysis reported."); });
    }
};

QTEST_APPLESS_MAIN(TestConnect4Coach)
#include "test_connect4_coach.moc"
