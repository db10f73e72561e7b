#include "models/connect4/course/course.h"

#include "formats/connect4/move_string.h"
#include "models/connect4/coach/commentary.h"
#include "models/connect4/course/course_words.h"
#include "models/connect4/wording.h"

#include <QRandomGenerator>

namespace parlour::connect4 {
namespace {

constexpr auto kPlaceMemo = "course";

std::size_t entryAtEndOf(const Moves& branch) {
    return builtInRepertoire().indexOf(Line{Position(), branch}.end()).value_or(0);
}

} // namespace

Course::Course(Model& model, const QJsonObject& state)
    : CourseActivity(model, state), m_isEverything(m_branch.empty() || state["everything"].toBool()),
      m_planWords(model.searcher()) {
    if (!(state.isEmpty() ? returnToLastPlace() : restore(state))) {
        beginNextLine();
    }
    rememberPlace();
    connect(this, &Activity::changed, this, &Course::rememberPlace);
}

/// False if no line is under way there. The chapter stays all the same, until it is known.
bool Course::returnToLastPlace() {
    const QJsonObject place = m_model.profile().memos(Rules::kGame).getObject(kPlaceMemo);
    const std::optional<Moves> branch = movesIn(place["branch"]);
    if (!branch || !builtInSyllabus().isBranch(*branch)) {
        return false;
    }
    m_branch = *branch;
    m_isEverything = m_branch.empty() || place["everything"].toBool();
    if (restore(place) && (stage() != Stage::Done || m_showsNew)) {
        return true;
    }
    if (const CourseProgress::Tally tally = m_progress.tallyOf(m_branch); tally.known == tally.total) {
        m_isEverything = true;
    }
    return false;
}

void Course::rememberPlace() const {
    if (m_progress.isRead()) {
        m_model.profile().memos(Rules::kGame).setObject(kPlaceMemo, state());
    }
}

QJsonObject Course::state() const {
    QJsonObject state = stateFor(m_branch);
    const Moves kept(m_moves.begin(), m_moves.end() - (m_isAstray ? 1 : 0));
    const std::optional<std::size_t> entry = entryOf(game());
    state["everything"] = m_isEverything;
    state["line"] = writeMoveString(m_walk.branch);
    state["given"] = static_cast<int>(m_walk.given);
    state["moves"] = writeMoveString(kept);
    state["showsNew"] = m_showsNew;
    state["revealed"] = entry && m_revealed.contains(*entry);
    state["missed"] = entry && m_missed.contains(*entry);
    return state;
}

bool Course::restore(const QJsonObject& state) {
    const std::optional<Moves> walked = movesIn(state["line"]);
    const std::optional<Moves> moves = movesIn(state["moves"]);
    const auto given = static_cast<std::size_t>(state["given"].toInt());
    if (!walked || !moves || !builtInSyllabus().isBranch(*walked) || builtInRepertoire().departure(*moves) ||
        given > walked->size() || given % 2 != 0) {
        return false;
    }
    const auto [inLine, inMoves] = std::ranges::mismatch(*walked, *moves);
    if (inLine != walked->end() && inMoves != moves->end()) {
        return false;
    }
    m_walk = {*walked, given};
    m_moves = *moves;
    m_showsNew = state["showsNew"].toBool();
    for (const auto& [key, entries] : {std::pair("revealed", &m_revealed), std::pair("missed", &m_missed)}) {
        if (const std::optional<std::size_t> entry = entryOf(game()); entry && state[key].toBool()) {
            entries->insert(*entry);
        }
    }
    return true;
}

std::optional<Syllabus::Walk> Course::nextWalk() {
    const Syllabus& syllabus = builtInSyllabus();
    const auto isDue = std::bind_front(&CourseProgress::isDue, &m_progress);
    const auto isNew = std::bind_front(&CourseProgress::isNew, &m_progress);
    const std::vector<Moves> branches = m_isEverything ? syllabus.chapters() : std::vector<Moves>{m_branch};
    for (const bool reviews : {true, false}) {
        for (const Moves& branch : branches) {
            std::optional<Syllabus::Walk> walk =
                reviews ? syllabus.walkIn(branch, isDue) : syllabus.walkIn(branch, isNew);
            if (!walk) {
                continue;
            }
            m_branch = branch;
            // A game may come either way round. What has just failed comes back as it was.
            const std::size_t last = entryAtEndOf(walk->branch);
            if (reviews && m_progress.need(last) < 1 && QRandomGenerator::global()->bounded(2) == 1) {
                walk->branch = mirroredMoves(walk->branch);
            }
            return walk;
        }
    }
    return std::nullopt;
}

void Course::beginNextLine() {
    m_progress = CourseProgress(m_model.profile());
    std::optional<Syllabus::Walk> walk = nextWalk();
    if (!walk) {
        // With nothing due or new, a whole line of the branch is asked for, by chance.
        walk = Syllabus::Walk{m_branch, 0};
        for (std::vector<Moves> next; !(next = builtInSyllabus().branchesOf(walk->branch)).empty();) {
            walk->branch = next[QRandomGenerator::global()->bounded(static_cast<int>(next.size()))];
        }
    }
    m_walk = *walk;
    beginLine(m_progress.isNew(entryAtEndOf(m_walk.branch)));
}

void Course::beginLine(bool showsNew) {
    m_moves.assign(m_walk.branch.begin(), m_walk.branch.begin() + static_cast<std::ptrdiff_t>(m_walk.given));
    m_showsNew = showsNew;
    m_isAstray = m_isHinted = false;
    m_ruling.reset();
    m_revealed.clear();
    m_missed.clear();
    m_excused.clear();
    emit changed();
}

Course::Stage Course::stage() const {
    if (!m_progress.isRead()) {
        return Stage::Unread;
    }
    if (m_isAstray) {
        return m_ruling ? Stage::Astray : Stage::Judging;
    }
    // Where more branches follow, they are other lines. A plan, or a win that needs none, is played out.
    const bool isPast = m_moves.size() > m_walk.branch.size();
    if (line().end().isOver() || (isPast && !builtInSyllabus().branchesOf(m_walk.branch).empty())) {
        return Stage::Done;
    }
    return m_moves.size() % 2 == 0 ? Stage::Asking : Stage::Replying;
}

bool Course::isShown(std::optional<std::size_t> entry) const {
    return entry && (m_revealed.contains(*entry) || (m_showsNew && m_progress.isNew(*entry)));
}

void Course::miss(std::optional<std::size_t> entry) {
    if (entry && !isShown(entry) && m_missed.insert(*entry).second) {
        m_progress.answer(*entry, false);
    }
}

void Course::play(int column) {
    const RepertoireGame before = game();
    const std::optional<std::size_t> entry = entryOf(before);
    m_isAstray = !before.step().allows(column);
    m_isHinted = false;
    playRed(column, m_walk.branch);
    const bool finishesEntry = !before.plan() || line().end().isOver();
    if (!m_isAstray && finishesEntry && entry && !isShown(entry) && !m_missed.contains(*entry)) {
        m_progress.answer(*entry, true);
    }
    emit changed();
}

bool Course::playInstead(int column) {
    if (stage() != Stage::Astray) {
        return false;
    }
    undo();
    if (line().end().canPlay(column)) {
        play(column);
    }
    return true;
}

void Course::undo() {
    m_moves.pop_back();
    m_isAstray = false;
    m_ruling.reset();
    emit changed();
}

bool Course::takeHint() {
    if (const std::optional<std::size_t> entry = entryOf(game())) {
        if (!m_excused.contains(*entry)) {
            miss(entry);
        }
        m_revealed.insert(*entry);
    }
    m_isHinted = true;
    emit changed();
    return true;
}

void Course::showAnswer() {
    undo();
    takeHint();
}

bool Course::work() {
    prepareWords();
    const Stage now = stage();
    if (now == Stage::Replying) {
        reply(m_walk.branch);
    } else if (now == Stage::Judging) {
        judge();
    }
    return now == Stage::Replying || now == Stage::Judging;
}

void Course::prepareWords() {
    const RepertoireGame now = game();
    if (const std::optional<Plan>& plan = now.plan()) {
        if (m_planWords.plan() == nullptr || *m_planWords.plan() != *plan) {
            m_planWords.adopt(*plan);
        }
    } else if (isShown(entryOf(now)) && m_purposeFor != now.position()) {
        m_purposeFor = now.position();
        m_purpose = purposeOf(builtInRepertoire(), now.position());
    }
}

void Course::judge() {
    const RepertoireGame before = game();
    const int column = m_moves.back();
    search([position = before.position(),
            column](Workbench& bench) { return ruleOn(position, column, {}, bench.solver, bench.random, bench.stop); },
           [this, position = before.position(), entry = entryOf(before), column](const Ruling& ruling) {
               m_ruling = ruling;
               if (ruling.isRight && entry) {
                   m_excused.insert(*entry);
               } else if (!ruling.isRight && !isShown(entry)) {
                   miss(entry);
                   emit winThrownAway(position, column);
               }
           });
}

Marks Course::marks() const {
    Marks marks{.names = true};
    const RepertoireGame now = game();
    const bool shows = isShown(entryOf(now));
    if (m_ruling && !m_ruling->isRight) {
        marks.showLine(line().end(), m_ruling->refutation);
        return marks;
    }
    if (const std::optional<Line> part = m_planWords.partOf(line());
        part && now.plan() && shows && !now.position().isOver()) {
        m_planWords.mark(marks, *part);
    }
    if (!awaitsMove()) {
        return marks;
    }
    if (const PlanStep step = now.step(); (m_isHinted || (shows && !now.plan())) && step.rule != PlanStep::Rule::Any) {
        marks.column = step.columns.front();
    }
    if (shows && m_purpose && m_purposeFor == now.position()) {
        marks.four = m_purpose->four;
    }
    return marks;
}

QString Course::aside() const {
    const RepertoireGame now = game();
    return now.plan() && isShown(entryOf(now)) && !now.position().isOver() ? m_planWords.summary(now.position())
                                                                           : QString();
}

Prompt Course::prompt() const {
    switch (stage()) {
    case Stage::Unread:
        return {tr("Your progress could not be read"),
                tr("Nothing was changed. Try again in a moment."),
                Prompt::Sign::Warning,
                Prompt::Tone::Playing,
                {offer("actionTryAgain", tr("Try Again"), &Course::beginNextLine)}};
    case Stage::Asking:
        return question();
    case Stage::Replying:
        return waiting();
    case Stage::Judging:
        return Prompt{tr("Checking your move…"), {}, discSign(Player::One)}.silent();
    case Stage::Astray:
        return verdict();
    case Stage::Done:
        break;
    }
    return conclusion();
}

Prompt Course::question() const {
    const RepertoireGame now = game();
    const PlanStep step = now.step();
    const std::optional<Plan>& plan = now.plan();
    const std::optional<std::size_t> entry = entryOf(now);
    const std::optional<Cell> last = lastCellOf(line());
    const QString played = last ? tr("Yellow played %1.").arg(Wording::cell(*last)) : QString();
    const int column = step.columns.front();
    const auto say = [](const QString& headline, const QStringList& details, Prompt::Sign sign = Prompt::Sign::First) {
        return Prompt{headline, Wording::sentences(details), sign};
    };
    if (!entry) {
        return say(tr("Your move"),
                   {played, m_isHinted ? PlanAdviser::advice(step) : tr("Is there a four to make or stop?")});
    }
    if (!plan) {
        return isShown(entry) ? say(tr("Play column %1").arg(column + 1),
                                    {CourseWords::reason(now.position(), column, m_purpose)}, Prompt::Sign::Hint)
                              : say(tr("Your move, from memory"), {played, tr("What does the course play?")});
    }
    const bool begins = plan->start == now.position();
    if (!isShown(entry)) {
        return say(tr("The plan, from memory"),
                   {played, begins ? tr("A plan begins here. With which column?") : tr("What does the plan say?")});
    }
    if (begins) {
        Prompt prompt = say(tr("A plan wins from here"),
                            {played, CourseWords::danger(now.position()),
                             tr("Begin with column %1, and then follow the marks.").arg(column + 1)},
                            Prompt::Sign::Hint);
        prompt.offers = {offer("actionReadPlans", tr("How to Read It"), &Course::askForLesson)};
        return prompt;
    }
    return say(tr("Follow the plan"), {played, m_isHinted ? PlanAdviser::advice(step) : tr("What does the plan say?")});
}

Prompt Course::verdict() const {
    const std::vector offers{offer("actionTryAgain", tr("Try Again"), &Course::undo),
                             offer("actionShowAnswer", tr("Show Answer"), &Course::showAnswer)};
    const Ruling ruling = m_ruling.value_or(Ruling());
    if (ruling.isRight) {
        return {tr("That wins too"),
                game().plan() ? tr("But it is not the plan’s move. It does not count against you.")
                              : tr("But it is not the course’s move. It does not count against you."),
                Prompt::Sign::Info, Prompt::Tone::Playing, offers};
    }
    const QString outcome = ruling.worth.kind == Worth::Kind::Loss
                                ? tr("Yellow then wins in %1.").arg(ruling.worth.moves)
                                : tr("Yellow then holds a tie.");
    return {tr("That gives the win away"),
            Wording::sentences({outcome, Commentary::ofRefutation(ruling.refutation, ruling.worth, Player::Two)}),
            Prompt::Sign::Wrong, Prompt::Tone::Lost, offers};
}

Prompt Course::conclusion() const {
    const QString headline = line().end().isOver() ? tr("Four in a line!") : tr("The line ends here");
    if (m_showsNew) {
        return {headline,
                tr("Now play the same line with nothing shown."),
                Prompt::Sign::Right,
                Prompt::Tone::Won,
                {offer("actionFromMemory", tr("From Memory"), &Course::repeatFromMemory)}};
    }
    const CourseProgress::Tally tally = m_progress.tallyOf(m_branch);
    const Offer next = offer("actionNextLine", tr("Next Line"), &Course::beginNextLine);
    const Offer exam = offerWay("actionTakeExam", tr("Take the Exam"), kExam, m_branch);
    if (tally.known < tally.total) {
        const QString known = tr("You know %1 of this branch’s %2 positions.").arg(tally.known).arg(tally.total);
        return {headline,
                Wording::sentences({m_missed.empty() ? QString() : tr("What you missed comes again."), known}),
                Prompt::Sign::Right,
                Prompt::Tone::Won,
                {next}};
    }
    const Offer onward = offerWay("actionContinueCourse", tr("Go On"), kCourse, {});
    return {tr("You know this branch"), tr("Its positions come back when they are due."), Prompt::Sign::Trophy,
            Prompt::Tone::Won, m_progress.hasPassed(m_branch) ? std::vector{onward, exam} : std::vector{exam, onward}};
}

} // namespace parlour::connect4
