#include "models/connect4/coach/hint_words.h"

#include "models/connect4/coach/commentary.h"
#include "models/connect4/coach/plan_adviser.h"
#include "models/connect4/wording.h"

#include <algorithm>

namespace parlour::connect4 {

QString HintWords::other() const {
    return Wording::colour(opponent(m_mover));
}

Prompt HintWords::addressed(Prompt prompt, Player mover) {
    //: %1 is Red or Yellow, and %2 a hint's headline, such as "play column 4".
    prompt.headline = tr("Hint for %1: %2").arg(Wording::colour(mover), prompt.headline);
    return prompt;
}

Prompt HintWords::ofPlan(const PlanStep& step, Player mover) {
    const QString headline = step.rule == PlanStep::Rule::Any ? tr("the plan leaves it to you")
                                                              : tr("play column %1").arg(step.columns.front() + 1);
    return addressed({headline, PlanAdviser::advice(step)}, mover);
}

Prompt HintWords::prompt() const {
    Prompt prompt = addressed(m_hint.showsColumn ? answer() : idea(), m_mover);
    if (m_hint.searching) {
        // Not each change of mind.
        prompt.spoken = tr("Still searching…");
    }
    return prompt;
}

Prompt HintWords::idea() const {
    using enum Explanation::Kind;
    switch (m_why.kind) {
    case WinsNow:
        return {tr("you can win now"), tr("Complete the ringed discs to a four.")};
    case BlocksFour:
        return {tr("%1 threatens to make four").arg(other()), tr("Find the cell that the ringed discs need.")};
    case TwoThreats:
        return {tr("make two threats at once"), tr("%1 can stop only one of them.").arg(other())};
    case Forces:
        return {tr("you can win by force"), tr("Keep making threes that %1 has to block.").arg(other())};
    case MakesThreat:
        return {m_why.threat->kind == Threat::Kind::Odd ? tr("make an odd threat") : tr("make an even threat"),
                rowsSentence()};
    case SpoilsThreat:
        return {(m_why.threat->kind == Threat::Kind::Odd ? tr("spoil an odd threat of %1")
                                                         : tr("spoil an even threat of %1"))
                    .arg(other()),
                rowsSentence()};
    case StopsForcing:
        return {tr("%1 is about to win by force").arg(other()),
                tr("The numbered discs show how, if it were their turn. Break that up.")};
    case FollowsPlan:
        return {m_why.plan->wins ? tr("a plan wins from here") : tr("a plan holds the tie"),
                tr("After the right move, fixed answers are enough to the end.")};
    case LeadsTo:
        return ideaOfAim();
    case AvoidsWorse:
        return ideaOfAlternative();
    case None:
        break;
    }
    return answer();
}

Prompt HintWords::ideaOfAim() const {
    const Aim& aim = *m_why.aim;
    if (aim.four.empty()) {
        // Its rows go unnamed: the plan begins many moves later, and this move may be on any row.
        return {tr("play for a tie"), tr("Best play leads to a plan that holds the tie by answering on top.")};
    }
    const bool isOwn = aim.owner == m_mover;
    return {isOwn ? tr("play for the lit four") : tr("%1 plays for the lit four").arg(other()),
            tr("The long-term goal is four in a line on %1.").arg(Wording::cells(aim.four))};
}

QString HintWords::lastCellSentence() const {
    const Aim& aim = *m_why.aim;
    if (aim.cell == m_position.landingCell(m_hint.move.column)) {
        return {};
    }
    const QString cell = Wording::cell(aim.cell);
    if (!aim.onOwnRow) {
        return tr("Later the four needs %1.").arg(cell);
    }
    return (aim.cell.row % 2 == 0 ? tr("Later the four needs %1: as the board fills up, %2 gets the odd rows.")
                                  : tr("Later the four needs %1: as the board fills up, %2 gets the even rows."))
        .arg(cell, Wording::colour(aim.owner));
}

QString HintWords::reasonOfAim() const {
    const Aim& aim = *m_why.aim;
    if (aim.four.empty()) {
        return tr("It leads to a plan that holds the tie by answering on top.");
    }
    const Cell landing = m_position.landingCell(m_hint.move.column);
    QString move = std::ranges::count(aim.four, landing) > 0
                       ? tr("It takes %1 for the lit four.").arg(Wording::cell(landing))
                       : tr("It prepares the lit four.");
    move = aim.owner == m_mover ? move : tr("It holds out longest against the lit four.");
    return Wording::sentences({move, lastCellSentence()});
}

QString HintWords::planSentence() const {
    if (!m_why.plan || m_why.kind == Explanation::Kind::FollowsPlan) {
        return {};
    }
    return m_why.plan->column == m_hint.move.column ? tr("It begins a plan.")
                                                    : tr("Column %1 begins a plan.").arg(m_why.plan->column + 1);
}

Prompt HintWords::ideaOfAlternative() const {
    const QString only =
        m_hint.move.worth.kind == Worth::Kind::Win ? tr("only one column wins") : tr("only one column does not lose");
    const QString some =
        m_why.tempts ? tr("the natural move is not the best") : tr("some columns are worse than others");
    return {m_why.isOnlyMove ? only : some,
            Wording::sentences({Commentary::worth(m_hint.move.worth, m_mover), alternativeSentence(),
                                showsRefutation() ? tr("The numbered discs show how.") : QString()})};
}

bool HintWords::showsRefutation() const {
    return m_why.kind == Explanation::Kind::AvoidsWorse && !m_hint.showsColumn &&
           Line{m_position, m_why.line}.end().winner() == opponent(m_mover);
}

Prompt HintWords::answer() const {
    QString only;
    if (m_why.isOnlyMove && m_why.kind != Explanation::Kind::WinsNow && m_why.kind != Explanation::Kind::BlocksFour) {
        only =
            m_hint.move.worth.kind == Worth::Kind::Win ? tr("only column %1 wins") : tr("only column %1 does not lose");
    }
    QString caveat;
    if (m_hint.searching) {
        caveat = tr("Still searching…");
    } else if (!m_hint.exact) {
        caveat = tr("Searched to depth %1.").arg(m_hint.depth);
    }
    const QString worth =
        m_why.kind == Explanation::Kind::WinsNow ? QString() : Commentary::worth(m_hint.move.worth, m_mover);
    if (m_why.isInRepertoire) {
        only = only.isEmpty() ? tr("the course Beat Perfect plays column %1") : only;
    }
    const QString headline = m_hint.exact ? tr("play column %1") : tr("try column %1");
    return {(only.isEmpty() ? headline : only).arg(m_hint.move.column + 1),
            m_why.kind == Explanation::Kind::AvoidsWorse
                ? Wording::sentences({worth, reason(), caveat})
                : Wording::sentences({reason(), planSentence(), worth, caveat})};
}

QString HintWords::reason() const {
    using enum Explanation::Kind;
    const bool isOdd = m_why.threat && m_why.threat->kind == Threat::Kind::Odd;
    switch (m_why.kind) {
    case WinsNow:
        return tr("It makes four in a line and wins now.");
    case BlocksFour:
        return tr("It stops %1 from making four.").arg(other());
    case TwoThreats:
        return tr("It makes two threats at once, and %1 can stop only one.").arg(other());
    case Forces:
        return tr("It starts the numbered sequence, in which %1 has to block every time.").arg(other());
    case MakesThreat:
        return (isOdd ? tr("It makes an odd threat at %1, and the odd rows are yours.")
                      : tr("It makes an even threat at %1, and the even rows are yours."))
            .arg(Wording::cell(m_why.threat->cell));
    case SpoilsThreat:
        return (isOdd ? tr("It spoils an odd threat at %1, and the odd rows belong to %2.")
                      : tr("It spoils an even threat at %1, and the even rows belong to %2."))
            .arg(Wording::cell(m_why.threat->cell), other());
    case StopsForcing:
        return tr("It stops %1 from winning by a series of threes.").arg(other());
    case FollowsPlan:
        return m_why.plan->wins ? tr("It begins a plan that wins against every reply.")
                                : tr("It begins a plan that holds the tie against every reply.");
    case LeadsTo:
        return reasonOfAim();
    case AvoidsWorse:
        return alternativeSentence();
    case None:
        break;
    }
    return {};
}

QString HintWords::rowsSentence() const {
    return (m_why.threat->kind == Threat::Kind::Odd ? tr("When the last column fills up, the odd rows fall to %1.")
                                                    : tr("When the last column fills up, the even rows fall to %1."))
        .arg(Wording::colour(m_why.threat->owner));
}

QString HintWords::alternativeSentence() const {
    const auto [column, worth] = *m_why.alternative;
    QString outcome = tr("the win takes %1 moves").arg(worth.moves);
    if (worth.kind == Worth::Kind::Loss) {
        outcome = tr("%1 wins in %2").arg(other()).arg(worth.moves);
    } else if (worth.kind == Worth::Kind::Tie) {
        outcome = tr("%1 holds a tie").arg(other());
    }
    //: %2 is an outcome such as "Red wins in 3".
    return (m_why.tempts ? tr("Column %1 is tempting, but then %2.") : tr("After column %1, for one, %2."))
        .arg(column + 1)
        .arg(outcome);
}

void HintWords::mark(Marks& marks) const {
    using enum Explanation::Kind;
    const bool showsColumn = m_hint.showsColumn || m_why.kind == None;
    marks.line.clear();
    marks.rings.clear();
    if (showsColumn) {
        marks.column = m_hint.move.column;
    }
    for (const Cell cell : m_why.cells) {
        if (m_position.at(cell)) {
            marks.rings.push_back(cell);
        } else if (showsColumn && m_why.kind == TwoThreats) {
            marks.threats.push_back({cell, m_mover});
        }
    }
    if (m_why.aim && !m_why.aim->four.empty()) {
        marks.names = true;
        marks.four = m_why.aim->four;
    }
    if (m_why.threat) {
        marks.names = true;
        for (int row = m_why.threat->cell.row % 2; row < m_position.height(); row += 2) {
            marks.rows.push_back(row);
        }
        if (showsColumn && m_why.threat->cell != m_position.landingCell(m_hint.move.column)) {
            marks.threats.push_back({m_why.threat->cell, m_why.threat->owner});
        }
    }
    if (showsRefutation() || (m_why.kind == Forces && showsColumn)) {
        marks.showLine(m_position, m_why.line);
    } else if (m_why.kind == StopsForcing && !showsColumn) {
        marks.showLine(m_position.withTurn(opponent(m_mover)), m_why.line);
    }
}

} // namespace parlour::connect4
