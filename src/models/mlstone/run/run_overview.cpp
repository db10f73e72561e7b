#include "models/mlstone/run/run_overview.h"

#include "language/mlstone/hero_text.h"
#include "library/profile.h"
#include "models/mlstone/model.h"
#include "models/mlstone/run/run_game.h"

#include <algorithm>

namespace parlour::mlstone {

RunOverview::RunOverview(Model& model, const QString& id) : TableActivity(model) {
    const Profile& profile = model.profile();
    connect(&profile, &Profile::changed, this, &RunOverview::showCurrent);
    const RunProgress::Found named = RunProgress::read(profile.library(), id);
    if (named && *named && (*named)->thing.owner == profile.id() && !(*named)->thing.isDeleted) {
        show(named);
    } else {
        showCurrent();
    }
}

QString RunOverview::kind() const {
    return RunGame::kKind;
}

void RunOverview::showCurrent() {
    const RunProgress::Found found = RunProgress::currentOf(model().profile());
    show(found && *found && (*found)->isOver() ? std::optional<RunProgress>() : found);
}

void RunOverview::show(const RunProgress::Found& found) {
    const auto past = RunProgress::pastOf(model().profile());
    m_before.clear();
    if (!found || !past) {
        m_problem = found ? past.error() : found.error();
        m_view = View::Unreadable;
    } else {
        m_past = *past;
        m_progress = found->value_or(RunProgress{});
        m_view = *found ? View::Run : View::Heroes;
        m_hasOpenRun = *found && !m_progress.isOver();
        if (Run& run = m_progress.run;
            m_hasOpenRun && run.phase == Run::Phase::Fighting && !run.isAgainstBoss() && !hasOpenFight()) {
            run.catchUp();
            m_progress.isCounted = true;
        }
    }
    emit changed();
}

void RunOverview::showHeroes() {
    m_view = View::Heroes;
    emit changed();
}

void RunOverview::showPastRuns() {
    m_view = View::PastRuns;
    emit changed();
}

void RunOverview::showPastRun(int index) {
    m_progress = at(m_past, index);
    m_view = View::Run;
    emit changed();
}

RunDifficulty RunOverview::hardestOpen() const {
    int hardest = 0;
    for (const RunProgress& past : m_past) {
        hardest = std::max(hardest, past.run.phase == Run::Phase::Won ? static_cast<int>(past.run.difficulty) + 1 : 0);
    }
    return static_cast<RunDifficulty>(std::min(hardest, kRunDifficulties - 1));
}

QString RunOverview::hardship(RunDifficulty difficulty) {
    const std::array<QString, kRunDifficulties> hardships{
        QString(), tr("Bosses have more health."), tr("Bosses start with a Squire."),
        tr("Every boss plays like the expert."), tr("Bosses have more upgraded cards.")};
    return hardships.at(static_cast<std::size_t>(difficulty));
}

QString RunOverview::goal() const {
    const int next = static_cast<int>(hardestOpen()) + 1;
    return next == kRunDifficulties ? tr("All difficulties are open. Win the hardest with every hero.")
                                    : tr("Win at difficulty %1 to open difficulty %2: %3")
                                          .arg(next)
                                          .arg(next + 1)
                                          .arg(hardship(static_cast<RunDifficulty>(next)));
}

QString RunOverview::bestOf(const std::string& hero) const {
    const auto best = std::ranges::max_element(m_past, {}, [&hero](const RunProgress& past) {
        return std::tuple(past.run.hero == hero, past.run.wins, past.run.difficulty, !past.isHelped);
    });
    if (best == m_past.end() || best->run.hero != hero) {
        return {};
    }
    return (best->isHelped ? tr("Best: %1 of %2 at difficulty %3, with help") : tr("Best: %1 of %2 at difficulty %3"))
        .arg(best->run.wins)
        .arg(kRunOpponents)
        .arg(static_cast<int>(best->run.difficulty) + 1);
}

QString RunOverview::title(const RunProgress& progress) {
    const Run& run = progress.run;
    return run.phase == Run::Phase::Won
               ? tr("%1: won").arg(HeroText::name(run.hero))
               : tr("%1: %2 of %3 beaten").arg(HeroText::name(run.hero)).arg(run.wins).arg(kRunOpponents);
}

QString RunOverview::build(const Run& run) {
    std::vector<std::string> taken = run.bundles;
    const auto times = [&run](const std::string& theme) { return std::ranges::count(run.bundles, theme); };
    std::ranges::sort(taken, {}, [&](const std::string& theme) { return std::pair(-times(theme), theme); });
    QStringList parts;
    for (const std::string& theme : taken) {
        parts << (times(theme) == 1 ? HeroText::name(theme)
                                    : tr("%1 × %2").arg(HeroText::name(theme)).arg(times(theme)));
    }
    parts.removeDuplicates();
    return parts.join(u", ");
}

void RunOverview::startRun(const HeroDesign& design, RunDifficulty difficulty, std::uint64_t seed) {
    Library& library = model().profile().library();
    if (auto open = RunProgress::currentOf(model().profile()); open && *open && !(*open)->isOver()) {
        if ((*open)->run.path.empty()) {
            library.things().setDeleted((*open)->thing.id, true);
        } else {
            (*open)->isLeft = true;
            (*open)->save(library);
        }
    }
    RunProgress fresh = RunProgress::fresh(model().profile(), Run::start(design, seed, difficulty));
    fresh.save(library);
    show(std::optional(fresh));
}

bool RunOverview::isUpToDate() {
    const RunProgress::Found kept = RunProgress::read(model().profile().library(), m_progress.thing.id);
    const bool isSame = kept && *kept && (*kept)->thing.revision == m_progress.thing.revision;
    if (!isSame) {
        show(kept);
    }
    return isSame;
}

void RunOverview::change(const std::function<void(Run&)>& choice) {
    if (isUpToDate()) {
        choice(m_progress.run);
        m_progress.save(model().profile().library());
        emit changed();
    }
}

void RunOverview::choose(int option) {
    change([this, option](Run& run) {
        m_before.push_back(run);
        run.choose(option);
    });
}

void RunOverview::skip() {
    change([this](Run& run) {
        m_before.push_back(run);
        run.skip();
    });
}

void RunOverview::takeBack() {
    change([this](Run& run) {
        run = m_before.back();
        m_before.pop_back();
    });
}

bool RunOverview::hasOpenFight() const {
    const auto kept = model().profile().library().games().find(m_progress.gameId);
    return !m_progress.isCounted && (m_progress.gameId == model().anyMatch().header().id || (kept && kept->moves > 0));
}

void RunOverview::dealNextGame(int option) {
    if (m_progress.run.phase == Run::Phase::Route) {
        m_progress.run.choose(option);
    }
    RunGame::start(model(), m_progress);
}

Prompt RunOverview::choicePrompt() const {
    const Run& run = m_progress.run;
    Prompt prompt{{}, {}, Prompt::Sign::Trophy};
    if (run.phase == Run::Phase::Bundle) {
        prompt.headline = tr("Choose a bundle");
        prompt.detail = tr("Its three cards join your deck. The theme that you take is offered again.");
    } else if (run.phase == Run::Phase::Treasure) {
        prompt.headline = tr("Choose a treasure");
        prompt.detail = tr("It changes a rule for the rest of the run.");
    } else if (run.phase == Run::Phase::Upgrade) {
        prompt.headline = tr("Upgrade a card");
        prompt.detail = tr("All its copies become as shown. Under each card is what changes.");
    } else if (run.phase == Run::Phase::Removal) {
        prompt.headline = tr("Remove a card");
        prompt.detail = tr("One copy leaves your deck, so the others come sooner.");
    } else if (run.phase == Run::Phase::Route) {
        prompt = {tr("Choose boss %1 of %2").arg(run.wins + 1).arg(kRunOpponents),
                  tr("Each has a rule of its own. A loss ends the run."), Prompt::Sign::Question};
    } else {
        prompt = {tr("Boss %1 of %2").arg(run.wins + 1).arg(kRunOpponents),
                  m_progress.isCounted ? tr("A tie is played again.") : tr("This fight has begun."),
                  Prompt::Sign::Info};
        prompt.offers.push_back(
            offer("actionFight", m_progress.isCounted ? tr("Play") : tr("Continue"), &RunOverview::fightWanted));
    }
    // Otherwise the choice is on the page, and nothing here should draw the eye from it.
    const bool hasMainOffer = !prompt.offers.empty();
    if (run.canSkip()) {
        prompt.offers.push_back(offer("actionSkipReward", tr("Skip"), &RunOverview::skip));
    }
    prompt.offers.push_back(m_before.empty() ? offer("actionNewRun", tr("Other Runs"), &RunOverview::showHeroes)
                                             : offer("actionTakeBack", tr("Take Back"), &RunOverview::takeBack));
    prompt.offers.front().isQuiet = !hasMainOffer;
    return prompt;
}

Prompt RunOverview::endPrompt() const {
    const Run& run = m_progress.run;
    const bool isWon = run.phase == Run::Phase::Won;
    const int level = static_cast<int>(run.difficulty) + 1;
    const QStringList detail{isWon && level < kRunDifficulties ? tr("Difficulty %1 is open.").arg(level + 1) + u' ' +
                                                                     hardship(static_cast<RunDifficulty>(level))
                                                               : goal(),
                             m_progress.isHelped ? tr("It was played with help.") : QString()};
    return {isWon ? tr("You have won the run!")
                  : tr("The run is over: %1 of %2 beaten").arg(run.wins).arg(kRunOpponents),
            detail.join(u' ').trimmed(),
            isWon ? Prompt::Sign::Trophy : Prompt::Sign::Flag,
            Prompt::Tone::Playing,
            {offer("actionNewRun", tr("New Run"), &RunOverview::showHeroes),
             offer("actionPastRuns", tr("Past Runs"), &RunOverview::showPastRuns)}};
}

Prompt RunOverview::heroesPrompt() const {
    Prompt prompt{tr("Choose your hero"),
                  m_hasOpenRun ? tr("A new run ends the one that you are in, which is kept among the past runs.")
                               : tr("Beat eight bosses in a row. Your deck and your treasures grow with each win."),
                  Prompt::Sign::Question};
    if (m_hasOpenRun) {
        prompt.offers.push_back(offer("actionMyRun", tr("Back to My Run"), &RunOverview::showCurrent));
    }
    if (!m_past.empty()) {
        prompt.offers.push_back(offer("actionPastRuns", tr("Past Runs"), &RunOverview::showPastRuns));
    }
    return prompt;
}

Prompt RunOverview::prompt() const {
    Prompt prompt;
    if (m_view == View::Unreadable) {
        prompt = {tr("Your run cannot be read just now"), m_problem.describe(), Prompt::Sign::Warning};
    } else if (m_view == View::PastRuns) {
        prompt = {tr("Past runs"),
                  tr("Choose one to see its deck. The most that you have beaten without help: %1.")
                      .arg(RunProgress::mostWins(model().profile())),
                  Prompt::Sign::Look};
        prompt.offers.push_back(
            offer("actionMyRun", m_hasOpenRun ? tr("Back to My Run") : tr("New Run"), &RunOverview::showCurrent));
    } else if (m_view == View::Heroes) {
        prompt = heroesPrompt();
    } else {
        prompt = m_progress.isOver() ? endPrompt() : choicePrompt();
    }
    // A fight of the run has a button of its own.
    const Record& kept = model().keptMatch().record();
    const bool isDuelOpen =
        model().hasBegunGame() && !kept.header.winner && kept.details.cards.player != Duel::kRunDeck;
    if (isDuelOpen || (model().leader() != nullptr && model().leader()->kind() != RunGame::kKind)) {
        prompt.offers.push_back(backToGame());
        prompt.offers.back().text = tr("Back to My Duel");
    }
    if (m_view == View::Heroes && !prompt.offers.empty()) {
        prompt.offers.front().isQuiet = true;
    }
    return prompt;
}

} // namespace parlour::mlstone
