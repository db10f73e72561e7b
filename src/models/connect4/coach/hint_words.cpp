#include "models/connect4/coach/hint_words.h"

#include "models/connect4/coach/commentary.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

QString HintWords::other() const {
    return Wording::colour(opponent(m_mover));
}

Prompt HintWords::prompt() const {
    Prompt prompt = m_hint.showsColumn ? answer() : idea();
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
        return {tr("You can win now"), tr("Complete the ringed discs to a four.")};
    case BlocksFour:
        return {tr("%1 threatens to make four").arg(other()), tr("Find the cell that the ringed discs need.")};
    case TwoThreats:
        return {tr("Make two threats at once"), tr("%1 can stop only one of them.").arg(other())};
    case Forces:
        return {tr("You can win by force"), tr("Keep making threes that %1 has to block.").arg(other())};
    case MakesThreat:
        return {m_why.threat->kind == Threat::Kind::Odd ? tr("Make an odd threat") : tr("Make an even threat"),
                rowsSentence()};
    case SpoilsThreat:
        return {(m_why.threat->kind == Threat::Kind::Odd ? tr("Spoil an odd threat of %1")
                                                         : tr("Spoil an even threat of %1"))
                    .arg(other()),
                rowsSentence()};
    case StopsForcing:
        return {tr("%1 is about to win by force").arg(other()),
                tr("The numbered discs show how, if it were their turn. Break that up.")};
    case FollowsPlan:
        return {m_why.plan->wins ? tr("A plan wins from here") : tr("A plan holds the tie"),
                tr("After the right move, fixed answers are enough to the end.")};
    case AvoidsWorse:
        return ideaOfAlternative();
    case None:
        break;
    }
    return answer();
}

Prompt HintWords::ideaOfAlternative() const {
    const QString only =
        m_hint.move.worth.kind == Worth::Kind::Win ? tr("Only one column wins") : tr("Only one column does not lose");
    return {m_why.isOnlyMove ? only : tr("The natural move is not the best"),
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
            m_hint.move.worth.kind == Worth::Kind::Win ? tr("Only column %1 wins") : tr("Only column %1 does not lose");
    }
    QString caveat;
    if (m_hint.searching) {
        caveat = tr("Still searching…");
    } else if (!m_hint.exact) {
        caveat = tr("Searched to depth %1.").arg(m_hint.depth);
    }
    const QString worth =
        m_why.kind == Explanation::Kind::WinsNow ? QString() : Commentary::worth(m_hint.move.worth, m_mover);
    const QString headline = m_hint.exact ? tr("Play column %1") : tr("Try column %1");
    return {(only.isEmpty() ? headline : only).arg(m_hint.move.column + 1),
            m_why.kind == Explanation::Kind::AvoidsWorse ? Wording::sentences({worth, reason(), caveat})
                                                         : Wording::sentences({reason(), worth, caveat})};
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
    if (worth.kind == Worth::Kind::Loss) {
        return tr("Column %1 is tempting, but then %2 wins in %3.").arg(column + 1).arg(other()).arg(worth.moves);
    }
    if (worth.kind == Worth::Kind::Tie) {
        return tr("Column %1 is tempting, but then %2 holds a tie.").arg(column + 1).arg(other());
    }
    return tr("Column %1 is tempting, but then the win takes %2 moves.").arg(column + 1).arg(worth.moves);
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
