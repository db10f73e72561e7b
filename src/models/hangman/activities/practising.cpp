#include "models/hangman/activities/practising.h"

#include "library/profile.h"
#include "models/hangman/model.h"
#include "models/hangman/practice.h"
#include "models/hangman/wording.h"

namespace parlour::hangman {

std::unique_ptr<Activity> Practising::make(Model& model, const QJsonObject& state) {
    const Setup last = model.setup();
    const Setup setup{.list = state["list"].toString(last.list),
                      .level = static_cast<ReadingLevel>(state["level"].toInt(static_cast<int>(last.level))),
                      .missesAllowed = state["misses"].toInt(last.missesAllowed),
                      .player = last.player};
    return state.contains("words") ? resume<Practising>(model, setup, state)
                                   : std::make_unique<Practising>(model, setup);
}

void Practising::begin() {
    if (round().words.isEmpty()) {
        RoundPlay::begin();
    } else if (round().isOver()) {
        model().supply().withList(model().setup().list, [this](const ReadResult<SharedList>& list) {
            if (list) {
                countDueWords(list->value);
            }
        });
    }
}

void Practising::countDueWords(const SharedList& list) {
    Practice::find(model().profile(), list, model().setup().level, model().supply().thread(),
                   [this](const Stored<Practice>& practice) {
                       m_dueOnReturn = practice ? static_cast<int>(practice->due().size()) : 0;
                       if (m_dueOnReturn > 0) {
                           showSummary();
                       }
                   });
}

void Practising::pick(const SharedList& list, const Setup& setup, const Picked& receive) {
    m_dueOnReturn = 0;
    model().profile().follow({setup.player, setup.player});
    Supply& supply = model().supply();
    const auto choose = [this, list, receive, &supply](const Stored<Practice>& practice) {
        if (!practice) {
            emit model().notice(practice.error().describe());
            emit left();
            return;
        }
        std::vector<int> entries = practice->lesson();
        entries.resize(std::min<std::size_t>(entries.size(), kLongestRound));
        supply.random().shuffle(entries);
        QList<Word> words;
        for (const int entry : entries) {
            words << wordOf(*list, entry);
        }
        receive(words, false);
    };
    PracticeChoices(model().profile()).practise(list->id(), setup.level);
    Practice::find(model().profile(), list, setup.level, supply.thread(), choose);
}

Prompt Practising::prompt() const {
    if (m_dueOnReturn == 0) {
        return RoundPlay::prompt();
    }
    return {.headline = Wording::dueToday(m_dueOnReturn),
            .detail = tr("Below is how the last practice went."),
            .sign = Prompt::Sign::Info,
            .offers = {{"actionNext"}}};
}

QString Practising::topic() const {
    const QString& subject = model().details().word.topic;
    const QString& learner = model().match().header().seats[kGuesser].name;
    return learner.isEmpty() ? tr("Practice: %1").arg(subject) : tr("Practice for %1: %2").arg(learner, subject);
}

} // namespace parlour::hangman
