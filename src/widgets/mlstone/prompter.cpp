#include "widgets/mlstone/prompter.h"

#include "language/mlstone/wording.h"
#include "models/mlstone/model.h"
#include "widgets/common/look/icons.h"
#include "widgets/mlstone/cards/emblems.h"
#include "widgets/mlstone/table/table.h"

#include <QAction>

namespace parlour::mlstone {
namespace {

QIcon iconOf(Guidance::Mood mood, Side toMove, const Viewpoint& view) {
    switch (mood) {
    case Guidance::Mood::Hint:
        return themedIcon("hint", &Theme::accent);
    case Guidance::Mood::Looking:
        return themedIcon("eye");
    case Guidance::Mood::Won:
        return themedIcon("trophy", &Theme::good);
    case Guidance::Mood::Lost:
        return themedIcon("flag", &Theme::bad);
    case Guidance::Mood::Tied:
        return themedIcon("equal");
    case Guidance::Mood::Playing:
        break;
    }
    return portraitIcon(toMove, view.isComputer[toMove]);
}

Status::Tone toneOf(Guidance::Mood mood) {
    if (mood == Guidance::Mood::Won || mood == Guidance::Mood::Lost) {
        return mood == Guidance::Mood::Won ? Status::Tone::Won : Status::Tone::Lost;
    }
    return mood == Guidance::Mood::Tied ? Status::Tone::Tied : Status::Tone::Playing;
}

} // namespace

Prompter::Prompter(Model& model, Table& table, QMap<Offer, QAction*> menuActions)
    : QObject(&table), m_model(model), m_table(table), m_actions(std::move(menuActions)) {
    const std::initializer_list<std::pair<Offer, QString>> titles{
        {Offer::Rematch, tr("Play Again")},      {Offer::Skip, tr("Skip")},
        {Offer::Back, tr("Back to the Game")},   {Offer::Leave, tr("Back to My Game")},
        {Offer::StartGuide, tr("Show Me How")},  {Offer::SkipGuide, tr("Skip the Guide")},
        {Offer::KeepHand, tr("Keep This Hand")}, {Offer::SwapCards, tr("Swap These")},
        {Offer::ShowRun, tr("Go On")},           {Offer::NextPuzzle, tr("Next Puzzle")},
        {Offer::RetryPuzzle, tr("Try Again")},   {Offer::ShowSolution, tr("Solution")},
        {Offer::Review, tr("Review")},           {Offer::NextMoment, tr("Next")},
        {Offer::TryAgain, tr("Try Again")},      {Offer::EndReview, tr("Done")}};
    for (const auto& [offer, title] : titles) {
        m_actions[offer] = new QAction(title, this);
        connect(m_actions[offer], &QAction::triggered, this, [this, chosen = offer] { emit taken(chosen); });
    }
}

/// Short, so that the banner keeps its height; the table shows the rest.
QString Prompter::describe(const Action& action) const {
    constexpr int kLongest = 90;
    QString text = Wording::instruction(m_model.shown(), action, m_model.viewpoint());
    for (const QString& sentence : Wording::consequences(m_model.shown(), action, m_model.viewpoint())) {
        if (text.size() > kLongest) {
            return text + u" …"_qs;
        }
        text += u' ' + sentence;
    }
    return text;
}

Status Prompter::status() const {
    const Guidance guidance = m_model.activity().guidance();
    const Viewpoint view = m_model.viewpoint();
    const Side acting = m_model.activity().choice() ? view.near : m_model.shown().toMove;
    Status status{guidance.headline, guidance.detail, iconOf(guidance.mood, acting, view), toneOf(guidance.mood)};
    for (const Offer offer : guidance.offers) {
        status.actions << m_actions.value(offer);
    }
    if (const auto& aimed = m_table.aimed()) {
        status.detail = describe(*aimed);
    } else if (const Piece* selected = m_table.selected(); selected != nullptr && m_model.pointedTurn().empty()) {
        const Turn uses = m_table.usesOf(selected);
        status.detail = !uses.empty() && uses.front().target
                            ? tr("Choose a target for %1. Esc cancels.").arg(selected->face().name)
                            : tr("Drop %1 on the table.").arg(selected->face().name);
    }
    return status;
}

Status Prompter::refusal(const QString& reason) const {
    Status refusal = status();
    refusal.detail = reason;
    refusal.icon = themedIcon("warning", &Theme::warning);
    return refusal;
}

} // namespace parlour::mlstone
