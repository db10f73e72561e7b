#include "models/mlstone/activities/guide.h"

#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"
#include "library/profile.h"
#include "models/mlstone/model.h"
#include "models/mlstone/run/run_game.h"

namespace parlour::mlstone {
namespace {

constexpr auto kGuideMemos = "mlstone/guide";
constexpr auto kCub = "Cub";
constexpr auto kCoyote = "Coyote";
constexpr auto kAmbush = "Ambush";
constexpr auto kWisp = "Wisp";
constexpr auto kPikeman = "Pikeman";

Record guidedGame() {
    State state;
    state.camps.player = {10, {{1, false, kCub, 2, 1}, {2, false, kCoyote, 3, 3}, {3, true, kAmbush, 5, 0}}, {}, {}};
    state.camps.ai = {9, {{1, false, kWisp, 2, 2}, {2, false, kPikeman, 2, 3}}, {}, {}};
    state.abilities[kPikeman].taunt = true;
    state.numberPieces();
    return Record(state, {Participant::person(), computerAt(Level::Classic)});
}

} // namespace

Guide::Guide(Model& model)
    : TableActivity(model), m_match(guidedGame(), [this](const Participant& /*computer*/) {
          return std::make_unique<InstantSeat<Duel>>(
              [this](const State& /*view*/) { return Turn{lesson().value_or(Lesson{}).action}; });
      }) {
    stopOffering(model.profile());
    connect(&m_match, &MatchBase::ended, &model, [&model] { emit model.sounded(Sound::Right); });
}

Way Guide::way(Model& model) {
    return {kKind, [&model](const QJsonObject& /*state*/) { return std::make_unique<Guide>(model); }, tr("Guided Game"),
            tr("Learn to play in two minutes."), "hint"};
}

bool Guide::isOfferedTo(const Profile& profile) {
    return !profile.memos(kGuideMemos).get("offered");
}

void Guide::stopOffering(const Profile& profile) {
    if (isOfferedTo(profile)) {
        profile.memos(kGuideMemos).set("offered", "yes");
    }
}

QList<Guide::Lesson> Guide::script() {
    const auto name = &CardText::name;
    const Target enemy{Side::Ai, kHero};
    return {
        {Action::play(0), tr("Play a creature"),
         tr("The blue number on a card is its cost. In turn 1 you have 1 energy, so click %1.").arg(name(kCub))},
        {Action::end(), tr("End your turn"),
         tr("A new creature rests until your next turn, and your energy is spent. Click End Turn.")},
        {Action::play(0)},
        {Action::end()},
        {Action::attack(0, enemy), tr("Attack"),
         tr("The yellow number is attack, and the heart is health. Bring the computer’s heart to 0 to win: click %1, "
            "then "
            "the computer.")
             .arg(name(kCub))},
        {Action::play(0), tr("More energy"),
         tr("Each turn gives one more energy than the last. Now %1 is within reach.").arg(name(kCoyote))},
        {Action::end(), tr("End your turn"), tr("End Turn turns blue when nothing is left to do.")},
        {Action::attack(0, {Side::Player, kHero})},
        {Action::play(0)},
        {Action::end()},
        {Action::play(0, Target{Side::Ai, 1}), tr("Cast a spell"),
         tr("%1 has Taunt, so your creatures could attack nothing else. Clear the way: click %2, then %1.")
             .arg(name(kPikeman), name(kAmbush))},
        {Action::attack(1, {Side::Ai, 0}), tr("Fight"),
         tr("Two creatures that fight each lose the other’s attack. Click %1, and point at %2 to see it before you "
            "click.")
             .arg(name(kCoyote), name(kWisp))},
        {Action::attack(0, enemy), tr("Attack"), tr("Every creature may attack once a turn. A hero never hits back.")},
        {Action::end(), tr("End your turn"), tr("Wounds stay. Point at any card to see it large, with its rules.")},
        {Action::end()}};
}

std::optional<Guide::Lesson> Guide::lesson() const {
    return m_match.cursor() < m_script.size() ? std::optional(m_script[m_match.cursor()]) : std::nullopt;
}

Prompt Guide::prompt() const {
    Prompt prompt = TableActivity::prompt();
    if (model().phase() == Model::Phase::PlayersTurn) {
        prompt.offers.push_back(
            {"actionSkipGuide", tr("Skip the Guide"), std::bind_front(&Model::leaveGuide, &model())});
        prompt.offers.back().isQuiet = true;
    }
    return prompt;
}

Prompt Guide::onTurn() const {
    const Lesson step = lesson().value_or(
        Lesson{{}, tr("Finish it"), tr("You can win in this turn. If you are ever stuck, Hint shows a good turn.")});
    return {step.headline, step.detail, moversSign()};
}

void Guide::beginRun() {
    model().beginWay(RunGame::kKind);
}

Prompt Guide::atEnd() const {
    Prompt end{tr("You win!"),
               tr("Next, try the run: beat eight bosses, and build your deck on the way."),
               Prompt::Sign::Trophy,
               Prompt::Tone::Won,
               {offer("actionBeginRun", tr("The Run"), &Guide::beginRun), {"actionNew"}}};
    if (model().hasBegunGame()) {
        end.offers.push_back(backToGame());
    }
    return end;
}

QString Guide::objectionToAction(const Action& action) const {
    const auto step = lesson();
    return !step || step->action == action
               ? QString()
               : tr("In this guided game: %1")
                     .arg(Wording::instruction(m_match.state(), step->action, model().viewpoint()));
}

Turn Guide::pointedTurn() const {
    const auto step = lesson();
    return step && model().phase() == Model::Phase::PlayersTurn ? Turn{step->action} : Turn{};
}

} // namespace parlour::mlstone
