#include "models/hangman/activities/practice_overview.h"

#include "language/common/printable.h"
#include "library/profile.h"
#include "models/hangman/model.h"

#include <algorithm>

namespace parlour::hangman {

PracticeOverview::PracticeOverview(Model& model, QString firstList, QList<Sitting::Climber> practised)
    : m_model(model), m_firstList(std::move(firstList)), m_practised(std::move(practised)) {
    connect(&model.profile(), &Profile::changed, this, [this] {
        m_practised.clear();
        reread();
    });
    reread();
}

void PracticeOverview::reread() {
    const auto read = [&library = m_model.profile().library(), person = m_model.profile().id()](
                          const std::stop_token&) { return Agenda::of(library, person, Agenda::Files::Followed); };
    m_thread.submit(read, [this](Stored<Agenda> agenda) {
        if (!agenda) {
            emit m_model.notice(agenda.error().describe());
            emit left();
            return;
        }
        if (m_agenda && m_agenda->today != agenda->today) {
            m_practised.clear();
        }
        if (!m_agenda && !m_practised.isEmpty() && agenda->dueCount() == 0) {
            emit m_model.sounded(Sound::Win);
        }
        m_agenda = std::make_shared<Agenda>(std::move(*agenda));
        emit changed();
    });
}

const Sitting::Climber* PracticeOverview::justPractised(const Agenda::List& list,
                                                        const Practice::SeenWord& word) const {
    if (word.schedule.lastDay != m_agenda->today) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(m_practised, [&, id = list.words->wordId(word.entry)](const auto& other) {
        return other.list == list.choice.id && other.id == id;
    });
    return found == m_practised.end() ? nullptr : &*found;
}

QString PracticeOverview::objectionTo(Command command) const {
    return command == Command::Hint ? tr("Hints are for a word that is being asked.") : Activity::objectionTo(command);
}

QString PracticeOverview::result() const {
    int learnt = 0;
    for (const Agenda::List& list : m_agenda->lists) {
        for (const Practice::SeenWord& word : list.practice.seen()) {
            const Sitting::Climber* before = justPractised(list, word);
            learnt += before != nullptr && !before->wasLearnt && word.stage() == Practice::Stage::Learnt ? 1 : 0;
        }
    }
    constexpr int kMostNamed = 4;
    QStringList slipped;
    for (const Sitting::Climber& word : m_practised) {
        if (word.slips > 0) {
            slipped << printable(word.asked.word.written());
        }
    }
    QStringList parts;
    if (const auto count = static_cast<int>(m_practised.size()); count > 0) {
        parts << (learnt > 0 ? tr("You have learnt %n more word(s)!", nullptr, learnt)
                             : tr("%1 of %n word(s) without a slip.", nullptr, count).arg(count - slipped.size()));
    }
    if (!slipped.isEmpty()) {
        parts << tr("Slipped: %1.")
                     .arg(slipped.mid(0, kMostNamed).join(", ") + (slipped.size() > kMostNamed ? ", …" : ""));
    }
    return parts.join(u' ');
}

QString PracticeOverview::outlook() const {
    const auto [days, words] = m_agenda->nextDue();
    if (days <= 1) {
        return days == 0 ? QString() : tr("Tomorrow: %n word(s).", nullptr, words);
    }
    return tr("The next words come back in %n day(s).", nullptr, days);
}

Prompt PracticeOverview::prompt() const {
    if (!m_agenda) {
        return Prompt{tr("Practice"), {}, Prompt::Sign::Info}.silent();
    }
    if (m_agenda->lists.empty()) {
        return {.headline = tr("Which words would you like to learn?"),
                .detail = tr("Add a list below, or paste one of your own."),
                .sign = Prompt::Sign::Question,
                .offers = {backToGame()}};
    }
    const auto count = static_cast<int>(m_practised.size());
    if (const int due = m_agenda->dueCount(); due > 0) {
        return {.headline =
                    count > 0 ? tr("%n more word(s) for today", nullptr, due) : tr("%n word(s) due", nullptr, due),
                .detail = result(),
                .sign = Prompt::Sign::Info,
                .tone = Prompt::Tone::Tied,
                .offers = {{"actionPractise"}, count > 0 ? Offer{"actionNew"} : backToGame()}};
    }
    const bool isDone = m_agenda->hasPractisedOn(m_agenda->today);
    Prompt prompt{.headline = isDone ? tr("Done for today") : tr("Nothing is due today"),
                  .detail = QString(result() + u' ' + outlook()).trimmed(),
                  .sign = isDone ? Prompt::Sign::Trophy : Prompt::Sign::Right,
                  .tone = count > 0 ? Prompt::Tone::Won : Prompt::Tone::Tied,
                  .offers = {count > 0 ? Offer{"actionNew"} : backToGame()}};
    const auto hasUnseen = [](const Agenda::List& list) {
        return list.choice.isChosen && !list.practice.unseen().empty();
    };
    prompt.offers.push_back(
        {std::ranges::any_of(m_agenda->lists, hasUnseen) ? "actionMoreWords" : "actionPractiseEarly"});
    return prompt;
}

} // namespace parlour::hangman
