#include "widgets/hangman/pages/new_game.h"

#include "language/common/printable.h"
#include "library/profile.h"
#include "models/hangman/activities/practising.h"
#include "models/hangman/activities/taking_turns.h"
#include "models/hangman/model.h"
#include "models/hangman/settings.h"
#include "models/hangman/wording.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/new_game/choice_card.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/hangman/pages/teams_page.h"
#include "widgets/hangman/pages/word_length_page.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace parlour::hangman {
namespace {

QComboBox* makeCombo(const char* name, const QString& spokenName = {}) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setAccessibleName(spokenName);
    combo->setMaxVisibleItems(20);
    return combo;
}

void pickItem(QComboBox& combo, const QVariant& data, const QVariant& otherwise) {
    combo.setCurrentIndex(std::max(0, combo.findData(combo.findData(data) >= 0 ? data : otherwise)));
}

QIcon wayIcon(const char* name) {
    return themedIcon(name, &Theme::accent);
}

} // namespace

NewGame::NewGame(NewGamePage& page, Model& model)
    : QObject(&page), m_page(page), m_model(model), m_list(makeCombo("list", tr("Word list"))),
      m_level(makeCombo("level", tr("Level"))), m_difficulty(makeCombo("difficulty", tr("Difficulty"))),
      m_language(makeCombo("language")), m_misses(new QSpinBox), m_losingMiss(drawsGallows() ? 0 : 1) {
    const Setup last = model.setup();
    offerMore(last);
    page.addRow(makeWordChoice(last));
    offerComputersWord(last);
    const GameHeader& before = model.match().header();
    const bool wereGuests = std::ranges::is_permutation(before.seats, TakingTurns::guests());
    ChoiceCard* two = page.addTwoPlayers(wereGuests ? GameHeader() : before, [this](const Seats& seats) {
        Setup setup = chosen(Mode::Friend);
        setup.friends = seats == Seats() ? TakingTurns::guests() : seats;
        return start(setup);
    });
    two->setSummary(tr("One types a secret word, and the other guesses."));
    offerOwnWays();
}

void NewGame::offerMore(const Setup& last) {
    for (const QString& code : builtInLanguages() + ListLibrary::installedLanguages()) {
        m_language->addItem(languageName(code), code);
    }
    pickItem(*m_language, ListLibrary::shelfOf(last.list), ListLibrary::defaultLanguage());
    connect(m_language, &QComboBox::currentIndexChanged, this, &NewGame::fillLists);
    m_misses->setObjectName("misses");
    m_misses->setRange(m_losingMiss, kMostMissesAllowed + m_losingMiss);
    m_misses->setValue(last.missesAllowed + m_losingMiss);
    m_misses->setSuffix(drawsGallows() ? QString() : u' ' + tr("(each miss pops one)"));
    m_page.more().addRow(tr("&Language:"), m_language);
    m_page.more().addRow(drawsGallows() ? tr("&Misses allowed:") : tr("&Balloons:"), m_misses);
}

QWidget* NewGame::makeWordChoice(const Setup& last) {
    for (const auto difficulty : {Difficulty::Any, Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
        m_difficulty->addItem(Wording::difficultyName(difficulty));
    }
    for (const auto level : {ReadingLevel::Any, ReadingLevel::First, ReadingLevel::Everyday, ReadingLevel::Hard}) {
        m_level->addItem(Wording::readingLevelName(level));
    }
    auto* choice = new QWidget;
    auto* row = new QHBoxLayout(choice);
    auto* label = new QLabel(tr("Word&s:"));
    label->setBuddy(m_list);
    row->setContentsMargins({});
    row->addWidget(label);
    for (QComboBox* combo : {m_list, m_level, m_difficulty}) {
        combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(combo, 1);
    }
    connect(m_list, &QComboBox::currentIndexChanged, this, &NewGame::followList);
    fillLists();
    pickItem(*m_list, ListLibrary(m_model.profile().library()).resolve(last.list), m_list->currentData());
    m_difficulty->setCurrentIndex(static_cast<int>(last.difficulty));
    m_level->setCurrentIndex(static_cast<int>(ListLibrary::isBuiltIn(last.list) ? last.level : kFirstLevel));
    for (const QComboBox* combo : {m_list, m_level}) {
        connect(combo, &QComboBox::currentIndexChanged, this, [this] { m_isListPicked = true; });
    }
    return choice;
}

void NewGame::offerComputersWord(const Setup& last) {
    // Each item holds a round's length, which is 0 for no end.
    constexpr int kDevious = -1;
    QComboBox* manner = makeCombo("manner", tr("How to play"));
    manner->addItem(tr("Word after word"), 0);
    for (const auto& [length, name] : Wording::roundLengths()) {
        manner->addItem(name, length);
    }
    manner->addItem(tr("Devious"), kDevious);
    const int lastLength = last.teams.isEmpty() ? last.roundLength : 0;
    pickItem(*manner, last.mode == Mode::Devious ? kDevious : lastLength, 0);
    const auto play = [this, manner] {
        const int length = manner->currentData().toInt();
        Setup setup = chosen(length == kDevious ? Mode::Devious : Mode::Solo);
        setup.roundLength = std::max(0, length);
        return start(setup);
    };
    ChoiceCard* card =
        m_page.addLarge({"playComputer", tr("The Computer’s Word"), {}, wayIcon("computer"), play, manner});
    const auto describe = [card, manner] {
        const int length = manner->currentData().toInt();
        if (length == kDevious) {
            card->setSummary(tr("The word keeps changing."));
        } else {
            card->setSummary(length == 0 ? tr("Guess one word after another.") : tr("How many can you find?"));
        }
    };
    connect(manner, &QComboBox::currentIndexChanged, this, describe);
    describe();
}

void NewGame::offerOwnWays() {
    const auto ask = [this](Page* page) {
        emit pageWanted(page);
        return false;
    };
    m_page.addSmall({"practiceWay", tr("Practice"), tr("Learn words until you can write them."), wayIcon("book"),
                     [this] { return practise(); }});
    m_page.addSmall({"teamsWay", tr("Teams"), tr("Two to eight guess in turn."), wayIcon("trophy"),
                     [this, ask] { return ask(new TeamsPage(m_model, chosen())); }});
    m_page.addSmall({"guesserWay", tr("The Computer Guesses"), tr("You think of the word."), wayIcon("hint"),
                     [this, ask] { return ask(new WordLengthPage(m_model, chosen())); }});
}

/// A person's own lists stand first, but the language's first list is chosen.
void NewGame::fillLists() {
    m_list->clear();
    for (const ListInfo& list : ListLibrary(m_model.profile().library()).userLists()) {
        m_list->addItem(printable(list.title), list.id);
    }
    if (m_list->count() > 0) {
        m_list->insertSeparator(m_list->count());
    }
    const int first = m_list->count();
    for (const ListInfo& list : ListLibrary::listsIn(m_language->currentData().toString())) {
        m_list->addItem(printable(list.title), list.id);
    }
    m_list->setCurrentIndex(first);
}

void NewGame::followList() {
    m_level->setHidden(!hasLevels());
    m_difficulty->setHidden(hasLevels());
}

bool NewGame::hasLevels() const {
    return ListLibrary::isBuiltIn(m_list->currentData().toString());
}

Setup NewGame::chosen(Mode mode) const {
    return {.mode = mode,
            .list = m_list->currentData().toString(),
            .difficulty = hasLevels() ? Difficulty::Any : static_cast<Difficulty>(m_difficulty->currentIndex()),
            .level = hasLevels() ? static_cast<ReadingLevel>(m_level->currentIndex()) : ReadingLevel::Any,
            .missesAllowed = m_misses->value() - m_losingMiss};
}

/// One of Parlour's lists that merely stands there is not added to those of someone who has their own.
bool NewGame::practise() {
    const Setup setup = chosen();
    QJsonObject state{{"list", setup.list}, {"misses", setup.missesAllowed}};
    const auto lists = PracticeChoices(m_model.profile()).lists();
    const bool hasLists = lists && std::ranges::any_of(*lists, &PracticeChoices::List::isChosen);
    if (!hasLists || m_isListPicked || ListLibrary::isOwn(setup.list)) {
        state["level"] = static_cast<int>(setup.level);
    }
    return m_model.beginWay(Practising::kKind, state);
}

bool NewGame::start(const Setup& setup) {
    m_model.supply().start(setup);
    return true;
}

} // namespace parlour::hangman
