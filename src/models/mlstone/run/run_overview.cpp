#include "models/mlstone/run/run_overview.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/card_text.h"
#include "library/profile.h"
#include "models/mlstone/model.h"
#include "models/mlstone/run/run_game.h"
#include "models/mlstone/setup.h"

namespace parlour::mlstone {

RunOverview::RunOverview(Model& model, const QString& id) : TableActivity(model) {
    const Profile& profile = model.profile();
    connect(&profile, &Profile::changed, this, [this, &profile] { show(RunProgress::currentOf(profile)); });
    const RunProgress::Found named = RunProgress::read(profile.library(), id);
    const bool isOwn = named && *named && (*named)->thing.owner == profile.id() && !(*named)->thing.isDeleted;
    show(isOwn ? named : RunProgress::currentOf(profile));
}

QString RunOverview::kind() const {
    return RunGame::kKind;
}

void RunOverview::show(const RunProgress::Found& found) {
    m_leftRun.clear();
    m_problem = found ? std::nullopt : std::optional(found.error());
    m_progress = found && *found ? **found : RunProgress::fresh(model().profile(), Setup::freshSeed());
    emit changed();
}

void RunOverview::offerNewRun(std::uint64_t seed) {
    if (!isNew() && !m_progress.isOver()) {
        m_leftRun = m_progress.thing.id;
    }
    m_progress = RunProgress::fresh(model().profile(), seed);
    emit changed();
}

bool RunOverview::isUpToDate() {
    if (isNew()) {
        return true;
    }
    const RunProgress::Found kept = RunProgress::read(model().profile().library(), m_progress.thing.id);
    const bool isSame = kept && *kept && (*kept)->thing.revision == m_progress.thing.revision;
    if (!isSame) {
        show(kept);
    }
    return isSame;
}

void RunOverview::choose(const std::function<void(Run&)>& change) {
    if (isUpToDate() && m_progress.run.phase == Run::Phase::Choosing) {
        change(m_progress.run);
        m_progress.save(model().profile().library());
        emit changed();
    }
}

void RunOverview::dealNextGame() {
    if (!m_leftRun.isEmpty()) {
        model().profile().library().things().setDeleted(m_leftRun, true);
    }
    RunGame::start(model(), m_progress);
}

Prompt RunOverview::prompt() const {
    if (m_problem) {
        return {tr("Your run cannot be read just now"),
                m_problem->describe(),
                Prompt::Sign::Warning,
                Prompt::Tone::Playing,
                {backToGame()}};
    }
    const Run& run = m_progress.run;
    Prompt prompt{tr("Add one card to your deck, or remove one"), {}, Prompt::Sign::Trophy};
    QStringList detail;
    if (m_progress.isOver()) {
        const bool isWon = run.phase == Run::Phase::Won;
        prompt.headline = isWon ? tr("You have won the run!")
                                : tr("The run is over: %1 of %2 beaten").arg(run.wins).arg(kRunOpponents);
        prompt.sign = isWon ? Prompt::Sign::Trophy : Prompt::Sign::Flag;
        detail << (m_progress.isHelped ? tr("It was played with help.") : QString())
               << tr("The most that you have beaten without help: %1.").arg(RunProgress::mostWins(model().profile()));
    } else {
        const RunOpponent next = run.opponent();
        const QString name = CardText::name(next.champion);
        if (run.phase == Run::Phase::Fighting) {
            prompt.headline =
                tr("Opponent %1 of %2: %3").arg(QString::number(run.wins + 1), QString::number(kRunOpponents), name);
            prompt.offers.push_back(
                offer("actionFight", m_progress.isCounted ? tr("Play") : tr("Continue"), &RunOverview::fightWanted));
        }
        detail << (m_progress.isCounted ? tr("Next comes %1, with %2 health.").arg(name, QString::number(next.health))
                                        : tr("This fight has begun."));
        if (const DeckList* theme = builtInDeck(next.deck.name)) {
            detail << CardText::description(*theme);
        }
    }
    prompt.detail = isNew() ? tr("Beat all eight in a row. After each win you add a card to your deck, or remove one.")
                            : detail.join(u' ').trimmed();
    if (!isNew() && run.phase != Run::Phase::Choosing) {
        prompt.offers.push_back(offer("actionNewRun", tr("New Run"), &RunOverview::newRunWanted));
    }
    prompt.offers.push_back(backToGame());
    return prompt;
}

} // namespace parlour::mlstone
