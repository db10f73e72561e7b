#include "models/connect4/learning/lessons.h"

#include "formats/connect4/move_string.h"

namespace parlour::connect4 {
namespace {

using Aid = LessonStep::Aid;

constexpr Demand kOneMove{Demand::Kind::KeepOnce};
constexpr Demand kToTheEnd{Demand::Kind::PlayOut};

constexpr auto kPlanStart = "7634136163653756254547";

constexpr Demand winIn(int moves) {
    return {Demand::Kind::WinInTime, moves};
}

} // namespace

Line LessonStep::line() const {
    return readMoveString(moves, Position(), 0)->value;
}

std::vector<Lesson> Lessons::lessons() {
    std::vector<Lesson> all;
    for (const std::vector<Lesson>& part : {basics(), tactics(), endgames(), strategy()}) {
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

const Plan& Lessons::plan() {
    static const Plan plan{readMoveString(kPlanStart, Position(), 0)->value.end(),
                           4,
                           true,
                           {{{0, 2}, {0, 3}},
                            {{0, 4}, {0, 5}},
                            {{1, 1}, {1, 2}},
                            {{1, 3}, {1, 4}},
                            {{2, 4}, {2, 5}},
                            {{3, 3}, {4, 5}},
                            {{3, 4}, {3, 5}},
                            {{6, 3}, {6, 4}}},
                           {{5, 5}, {6, 5}, {6, 3}}};
    return plan;
}

Lesson Lessons::readingPlans() {
    const auto afterReply = [](int column) {
        return kPlanStart + QString::number(plan().column + 1) + QString::number(column);
    };
    return {kReadingPlans,
            tr("Reading a plan"),
            tr("A plan wins without looking ahead. It has two marks.\n\nA link joins two cells: when the other side "
               "takes one, take the other.\n\nNumbers are for when there is nothing to answer: take the smallest "
               "number that you can reach."),
            {{afterReply(1), kOneMove, tr("Yellow’s new disc has a short link to the cell above it. Answer there."),
              tr("A short link means: answer on top."), Aid::Plan},
             {afterReply(4), kOneMove, tr("This time Yellow’s disc is on a long link. Take its other end."),
              tr("A long link works in the same way."), Aid::Plan},
             {afterReply(6), kOneMove, tr("Yellow’s disc has no link. Take the smallest number that you can reach."),
              tr("Yellow took number 1, and 2 is still in the air, so it was 3."), Aid::Plan},
             {afterReply(7), kOneMove,
              tr("Whatever the marks say, winning and blocking come first. Look before you answer."),
              tr("Yellow would have made four."), Aid::Plan},
             {afterReply(2), kToTheEnd,
              tr("Follow the plan to the end. With no link to answer and no number in reach, any column will do."),
              tr("That is all there is to it. Coach ▸ Plan finds one in your own games."), Aid::Plan}}};
}

std::vector<Lesson> Lessons::basics() {
    return {{"four",
             tr("Win or block"),
             tr("An empty cell that would complete a four is a threat. Before every move, ask two questions. Can I "
                "make four? If not, can the other side?\n\nSlanting lines are the ones that get overlooked."),
             {{"316345446665", winIn(1), tr("You can make four. Look along the slanting lines."),
               tr("e3 completes the line.")},
              {"4663334355", kOneMove, tr("Yellow has three in a line. Stop the fourth."),
               tr("Yellow would have made four in d3.")},
              {"172737", winIn(1), tr("Both sides have three in a line. What comes first?"),
               tr("Winning comes first. Blocking in g4 would only have led to a tie.")}}},
            {"underneath",
             tr("Never play underneath"),
             tr("A threat in the air cannot be played until the cell under it is filled. So do not be the one who "
                "fills it: the other side would drop the winning disc on top of yours."),
             {{"3432422321", kOneMove, tr("Yellow’s threat in d4 is marked. Play any column that does not lose."),
               tr("Every column but 4 holds the tie."), Aid::Threats},
              {"52464455546", kOneMove, tr("Now nothing is marked. Two columns lose at once: play any other."),
               tr("Red waits for c2 and g2, so columns 3 and 7 were the ones to avoid.")}}},
            {"open-three",
             tr("The open three"),
             tr("Three in a row with room at both ends cannot be stopped: one end is blocked, and the other "
                "wins.\n\nSo two in the bottom row with room on both sides are already a danger."),
             {{"4455", winIn(2), tr("Make three in the bottom row with both ends free, and then win."),
               tr("Yellow could block only one end.")},
              {"445", kOneMove, tr("Red is about to do the same to you. Prevent it."),
               tr("Only a disc right beside the two, in c1 or f1, is in time.")}}}};
}

std::vector<Lesson> Lessons::tactics() {
    return {{"fork",
             tr("Two threats at once"),
             tr("One threat is simply blocked. Look for a cell that lies on two of your lines, and makes a threat in "
                "each that can be played at once."),
             {{"4334435433", winIn(2), tr("One disc makes two threats. Find it, and then win."),
               tr("Column 6 threatened both e2 and g1.")},
              {"6443512535212216", winIn(2), tr("Again one disc makes two threats, this time higher up."),
               tr("Column 4 threatened both c3 and e4.")}}},
            {"stack",
             tr("Stacked threats"),
             tr("Two threats, one directly on top of the other, win as surely as two side by side. Blocking the lower "
                "one is what lets you play the upper one."),
             {{"5553443445", winIn(2), tr("Make a threat whose block helps you, and then win."),
               tr("Yellow had to block in f1, which let you into f2.")},
              {"672221263331", winIn(2), tr("Yellow’s threat in d2 need not stop you, if Yellow has to play under it."),
               tr("Yellow had to block in d1, and d2 was your winning cell too."), Aid::Threats}}},
            {"chain",
             tr("Forcing moves"),
             tr("While you make threats that must be blocked, you choose both sides’ moves. Use that to fill the cells "
                "you need, and work the line out to its end before you begin."),
             {{"5143435444", winIn(3), tr("Force a block that lifts you to where you need to be."),
               tr("Yellow had to block every time.")},
              {"773263457164", winIn(4), tr("A longer one: make a threat with every move."),
               tr("Yellow never had a free move.")}}}};
}

std::vector<Lesson> Lessons::endgames() {
    return {
        {"zugzwang",
         tr("Zugzwang"),
         tr("Nobody may pass. When the harmless cells run out, someone has to play under a threat. That is zugzwang, "
            "and it decides most games between careful players.\n\nCount the harmless cells that are left."),
         {{"734456634335656654473355476777111", winIn(3),
           tr("Your threat in b2 needs Red to play under it. Count the cells that are left elsewhere."),
           tr("You took the last harmless cell, and Red had to move."), Aid::Threats},
          {"343334744755554355473112111177", winIn(2), tr("Leave Yellow with only moves that lose."),
           tr("You threatened nothing at once, but Yellow had to move."), Aid::Threats}}},
        {"odd",
         tr("Odd rows"),
         tr("Count the rows from the bottom. When all the other columns are full, the starter is to move in an empty "
            "column, and gets rows 1, 3 and 5.\n\nSo the starter wants a threat on an odd row."),
         {{"472574221323323713213111564455", kToTheEnd,
           tr("Your threat in f3 is on an odd row. Stay out of its column, and wait."), tr("Waiting won the game."),
           Aid::OwnRows},
          {"5374355355", kOneMove, tr("Make a threat on an odd row. It is the only move that wins."),
           tr("Your threat in d3 is on an odd row. Every other move loses."), Aid::OwnRows}}},
        {"even",
         tr("Even rows"),
         tr("The second player gets the other rows of the last column: 2, 4 and 6.\n\nSo the second player wants a "
            "threat on an even row."),
         {{"4444351255667545542222177773333", kToTheEnd, tr("Your threat in f4 is on an even row. Wait for it."),
           tr("Waiting won the game."), Aid::OwnRows},
          {"66656627715", kOneMove, tr("Make a threat on an even row. It is the only move that wins."),
           tr("Your threat in d4 is on an even row. Every other move loses."), Aid::OwnRows}}}};
}

std::vector<Lesson> Lessons::strategy() {
    return {{"undercut",
             tr("Useless threats"),
             tr("In one column, the lower threat comes first. A threat directly above the other side’s is useless: you "
                "must block theirs, and then they take yours.\n\nSo meet a threat by making one under it."),
             {{"572415455446", kOneMove, tr("Yellow has an even threat in c4. Make it useless."),
               tr("Your threat in c3 comes first. Every other move loses."), Aid::Threats},
              {"473543342134414371172372727555", kOneMove,
               tr("Yellow’s threat in f5 is useless above yours in f4. But yours is on Yellow’s row, so you need a "
                  "second."),
               tr("Now you have f4 and f5, one on top of the other. Every other move only ties."), Aid::Threats}}},
            {"on-top",
             tr("Answer on top"),
             tr("When every column has an even number of empty cells after your move, you can answer each disc in its "
                "own column. All the empty cells of the even rows then fall to you.\n\nCheck first that they give you "
                "a four, and that the odd ones do not give the other side one sooner."),
             {{"5742555724364463525426641", kToTheEnd, tr("Play on top of Red’s last disc, every time."),
               tr("You won without looking ahead."), Aid::OnTop}}},
            readingPlans(),
            {"opening",
             tr("The first moves"),
             tr("More lines of four pass through the centre column than through any other. With best play the starter "
                "wins by beginning there, ties by beginning next to it, and loses by beginning further out."),
             {{"", kOneMove, tr("Play the only first move that wins."), tr("The centre, and nothing else.")},
              {"44", kOneMove, tr("Yellow has answered on top. Again only one column keeps the win."),
               tr("The centre again. Every other move loses.")},
              {"2", kOneMove, tr("Red has begun too far out. One column wins for you, and it is not the centre."),
               tr("Column 3 wins; the centre would only tie.")}}}};
}

} // namespace parlour::connect4
