#include "widgets/hangman/ladder/practice_views.h"

#include "models/hangman/activities/practice_overview.h"
#include "models/hangman/activities/practising.h"
#include "models/hangman/model.h"
#include "ui_table.h"
#include "widgets/common/game_window.h"
#include "widgets/common/look/icons.h"
#include "widgets/hangman/ladder/meaning_card.h"
#include "widgets/hangman/ladder/overview_page.h"
#include "widgets/hangman/ladder/rung_strip.h"
#include "widgets/hangman/ladder/spelling_card.h"
#include "widgets/hangman/table/table_view.h"

#include <QAction>

namespace parlour::hangman {

PracticeViews::PracticeViews(Model& model, TableView& table, GameWindow& window)
    : m_model(model), m_window(window), m_strip(new RungStrip), m_spelling(new SpellingCard(model.voice())),
      m_meaning(new MeaningCard), m_cards(new QWidget), m_listen(makeAction("actionListen", tr("&Listen"))) {
    m_cards->setObjectName("practiceCards");
    m_strip->setObjectName("rungStrip");
    table.ui().tableColumn->insertWidget(0, m_strip);
    table.ui().tableColumn->parentWidget()->installEventFilter(this);
    auto* column = new QVBoxLayout(m_cards);
    column->setContentsMargins({});
    column->addWidget(m_spelling);
    column->addWidget(m_meaning);
    m_cards->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table.addPage<Practising>(m_cards, [this](const Practising& practising) { presentCard(practising); });
    auto* overview = new OverviewPage(model);
    table.addPage<PracticeOverview>(overview, [overview](const PracticeOverview& shown) { overview->present(shown); });
    connectCards();

    m_listen->setIcon(themedIcon("listen"));
    m_listen->setShortcut(Qt::CTRL | Qt::Key_K);
    connect(m_listen, &QAction::triggered, this, &PracticeViews::listen);
    connect(&model.voice(), &Voice::changed, this, [this] {
        const std::optional<QString> language = std::exchange(m_awaitedLanguage, std::nullopt);
        if (const QString why = language ? m_model.voice().whyNot(*language) : QString(); !why.isEmpty()) {
            emit m_model.notice(why);
        }
    });
    for (const auto& [action, choice] :
         {std::pair(makeAction("actionPractise", tr("Practise")), Sitting::Choice::Due),
          std::pair(makeAction("actionMoreWords", tr("More New Words")), Sitting::Choice::MoreNew),
          std::pair(makeAction("actionPractiseEarly", tr("Practise Anyway")), Sitting::Choice::Early)}) {
        connect(action, &QAction::triggered, this, [this, wanted = choice] { practise(wanted); });
    }
    connect(table.ui().actionPractice, &QAction::triggered, this,
            [this] { m_model.beginWay(PracticeOverview::kKind); });
    connect(&model, &Model::activitySwitched, this, [this] { m_shownStep = -1; });
}

QAction* PracticeViews::makeAction(const char* name, const QString& text) {
    auto* action = new QAction(text, &m_window);
    action->setObjectName(name);
    return action;
}

void PracticeViews::connectCards() {
    const auto whilePractising = [this](auto effect) {
        return [this, effect](const auto&... values) {
            if (auto* practising = m_model.uppermost<Practising>()) {
                (practising->*effect)(values...);
            }
        };
    };
    const auto answer = whilePractising(&Practising::answer);
    connect(m_spelling, &SpellingCard::answered, this, [answer](const QString& typed) { answer(typed); });
    connect(m_spelling, &SpellingCard::confirmed, &m_model, &Model::next);
    connect(m_spelling, &SpellingCard::listened, this,
            [note = whilePractising(&Practising::noteListening)] { note(); });
    connect(m_meaning, &MeaningCard::chosen, this,
            [choose = whilePractising(&Practising::chooseMeaning)](int index) { choose(index); });
    connect(makeAction("actionCheck", tr("Check")), &QAction::triggered, this, [this, answer] {
        m_spelling->setFocus();
        if (!m_spelling->typed().isEmpty()) {
            answer(m_spelling->typed());
        }
    });
}

void PracticeViews::practise(Sitting::Choice choice) {
    const auto* overview = m_model.uppermost<PracticeOverview>();
    const QString first = overview != nullptr ? overview->firstList() : QString();
    if (m_window.confirmLeavingGame()) {
        m_model.beginWay(Practising::kKind, {{"list", first}, {"choice", static_cast<int>(choice)}});
    }
}

void PracticeViews::present() {
    const auto* practising = m_model.showsGame() ? m_model.uppermost<Practising>() : nullptr;
    m_strip->setVisible(practising != nullptr && !practising->sitting().isOver());
    if (!m_strip->isHidden() && practising != nullptr) {
        m_strip->present(practising->sitting());
    }
    m_listen->setEnabled(audibleWord().has_value());
}

void PracticeViews::presentCard(const Practising& practising) {
    const Sitting& sitting = practising.sitting();
    const bool asksMeaning = practising.isAt(Task::Meaning);
    m_meaning->setVisible(asksMeaning);
    m_spelling->setVisible(!asksMeaning && !sitting.isOver());
    m_cards->setFocusProxy(asksMeaning ? static_cast<QWidget*>(m_meaning) : m_spelling);
    if (sitting.isOver()) {
        return;
    }
    const Sitting::Climber& word = sitting.climber();
    if (std::exchange(m_shownStep, sitting.stepsTaken()) != sitting.stepsTaken()) {
        if (asksMeaning) {
            m_meaning->ask(word.asked.word.written(), word.meanings);
        } else if (practising.isAt(Task::Meet)) {
            m_spelling->meet(word.asked);
        } else {
            m_spelling->ask(word.asked);
        }
    }
    if (!practising.isAnswered()) {
        m_spelling->showStart(practising.start());
    } else if (asksMeaning) {
        m_meaning->showAnswer(static_cast<int>(word.meanings.indexOf(word.asked.word.clue)),
                              practising.chosenMeaning());
    } else {
        m_spelling->showAnswer(practising.checked());
    }
}

std::optional<AskedWord> PracticeViews::audibleWord() const {
    const auto* practising = m_model.showsGame() ? m_model.uppermost<Practising>() : nullptr;
    if (practising != nullptr && !practising->sitting().isOver()) {
        const AskedWord& asked = practising->sitting().climber().asked;
        if (practising->coversTable() || asked.word.clue.isEmpty()) {
            return asked;
        }
    }
    const QString answer =
        m_model.showsTable() && m_model.match().isOver() ? writtenAnswer(m_model.record()) : QString();
    if (answer.isEmpty() || answer.contains(toText(kHidden))) {
        return std::nullopt;
    }
    // A voice spells out what is all in capitals.
    return AskedWord{{{{}, answer == answer.toUpper() ? answer.toLower() : answer, {}}},
                     m_model.details().spec.language};
}

void PracticeViews::listen() {
    const std::optional<AskedWord> word = audibleWord();
    if (!word) {
        return;
    }
    if (const QString why = m_model.voice().whyNot(word->language); !why.isEmpty()) {
        emit m_model.notice(why);
        return;
    }
    m_awaitedLanguage = m_model.voice().isLoaded() ? std::nullopt : std::optional(word->language);
    m_model.voice().say(word->spoken(), word->language);
    if (auto* practising = m_model.uppermost<Practising>()) {
        practising->noteListening();
    }
}

bool PracticeViews::eventFilter(QObject* watched, QEvent* event) {
    if (const auto* table = qobject_cast<QWidget*>(watched); table != nullptr && event->type() == QEvent::Resize) {
        m_strip->setFixedHeight(std::max(32, std::min(table->width() / 24, table->height() / 14)));
    }
    return false;
}

} // namespace parlour::hangman
