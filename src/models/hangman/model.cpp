#include "models/hangman/model.h"

#include "library/profile.h"
#include "models/hangman/activities/practice_overview.h"
#include "models/hangman/activities/practising.h"
#include "models/hangman/activities/round_play.h"
#include "models/hangman/activities/taking_turns.h"
#include "models/hangman/computer_seat.h"
#include "models/hangman/narration.h"
#include "models/hangman/school/classroom.h"
#include "models/hangman/settings.h"
#include "models/hangman/word_check.h"
#include "models/hangman/wording.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace parlour::hangman {

Model::Model(Library& library, std::uint64_t seed)
    : GameModel(library), m_random(seed), m_supply(*this, m_random.next()),
      m_match(m_supply.firstGame(), [this](const Participant& player) -> std::unique_ptr<Seat<Rules>> {
          if (!player.isComputer()) {
              return nullptr;
          }
          return std::make_unique<ComputerSeat>(details(), m_supply.source(), m_adviser, m_random.next());
      }) {
    m_match.identify();
    connect(&m_match, &MatchBase::replaced, this, [this] {
        forgetNode();
        m_typed.clear();
    });
    // What is said of a move must not hold a hint or a mark from before it.
    connect(&m_match, &MatchBase::moved, this, &Model::forgetNode);
    connect(&m_match, &MatchBase::moved, &m_supply, &Supply::noteMove);
    connect(&m_match, &MatchBase::ended, &m_supply, &Supply::noteEnd);
    connect(&m_match, &MatchBase::replaced, &m_supply, &Supply::noteNewGame);
    connect(&m_supply, &Supply::changed, this, &Model::changed);
    setUpNarration();
    addWays();
    attach(m_match, m_playing);
}

Model::~Model() {
    deleteActivities();
}

void Model::addWays() {
    const auto resumeRound = [this](const QJsonObject& state) { return RoundPlay::resume(*this, setup(), state); };
    addWay({RoundPlay::kKind, resumeRound});
    addWay(
        {.kind = RoundPlay::kTeamsKind, .make = resumeRound, .claim = [this] { return RoundPlay::ofLesson(*this); }});
    addWay({Classroom::kKind, [this](const QJsonObject& state) { return Classroom::make(*this, state); }});
    addWay({.kind = Practising::kKind,
            .make = [this](const QJsonObject& state) { return std::make_unique<Practising>(*this, state); },
            .replacesGame = true});
    addWay({PracticeOverview::kKind, [this](const QJsonObject& state) {
                return std::make_unique<PracticeOverview>(*this, state["list"].toString());
            }});
    addWay({.kind = TakingTurns::kKind,
            .make = [this](const QJsonObject& state) { return TakingTurns::make(*this, state); },
            .claim = [this] { return TakingTurns::make(*this); }});
    connect(this, &GameModel::activitySwitched, this, [this] {
        if (series() != nullptr) {
            series()->takeLead();
        }
    });
}

Setup Model::setup() const {
    Setup chosen{.mode = details().mode,
                 .list = details().list.isEmpty() ? defaultList() : details().list,
                 .difficulty = details().difficulty,
                 .level = details().level,
                 .missesAllowed = game().missesAllowed(),
                 .player = profile().person().seated(),
                 .friends = isWithFriendElsewhere() ? TakingTurns::guests() : m_match.header().nextSeats()};
    if (series() != nullptr) {
        series()->complete(chosen);
    }
    return chosen;
}

bool Model::canGoOn() const {
    // Swapping in the middle of a word would keep a loss out of the score.
    const bool isContested = details().mode == Mode::Friend && m_match.canGiveUp();
    return showsGame() && !isReadingList() && !isWithFriendElsewhere() && !isContested && !awaitsHost();
}

void Model::next() {
    if (series() != nullptr) {
        series()->next();
    } else {
        m_supply.start(setup());
    }
}

Prompt Model::prompt() const {
    return isReadingList() ? Prompt{tr("Reading the word list…"), {}, Prompt::Sign::Info}.silent()
                           : GameModel::prompt();
}

void Model::setUpNarration() {
    connect(&m_match, &MatchBase::replaced, this, [this] {
        if (!m_isLoading && !m_match.isOver() && showsTable()) {
            announce(Narration::opening(*this));
        }
    });
    connect(&m_match, &MatchBase::moved, this, &Model::tellOfMove);
    connect(&m_match, &MatchBase::ended, this, [this] {
        if (series() != nullptr && !series()->guesser().isEmpty()) {
            announce(Narration::score(*this));
        }
    });
}

void Model::announce(const QString& words) {
    if (!words.isEmpty()) {
        emit announced(words);
    }
}

void Model::tellOfMove() {
    announce(Narration::move(*this));
    if (!m_match.state().asked && !m_match.isOver()) {
        const bool isMiss = m_playing.lastGuess().sign == Prompt::Sign::Wrong;
        emit sounded(isMiss ? Sound::Wrong : Sound::Right);
    }
}

void Model::undo() {
    m_match.undo();
    announce(Narration::word(*this));
}

void Model::redo() {
    m_match.redo();
    announce(Narration::word(*this));
}

QString Model::stateInWords() const {
    return Narration::state(*this);
}

std::u32string Model::shownRiddle() const {
    std::u32string shown = game().sight().pattern;
    if (!m_checkedWord.empty() || m_match.isOver()) {
        std::ranges::transform(shown, m_checkedWord.empty() ? game().riddle() : m_checkedWord, shown.begin(),
                               [](char32_t found, char32_t told) { return found == kHidden ? told : found; });
    }
    for (const int place : m_marks) {
        shown[place] = question().value_or(kHidden);
    }
    return shown;
}

void Model::forgetNode() {
    if (std::exchange(m_isLookingForHint, false)) {
        m_adviser.cancel();
    }
    m_hasSentGuess = false;
    m_refusal.clear();
    m_suggestion.reset();
    m_marks.clear();
    m_checkedWord.clear();
}

void Model::refresh() {
    if (std::exchange(m_node, m_match.current()) != m_match.current() || m_match.isOver()) {
        forgetNode();
    }
    if (!m_typed.empty()) {
        QMetaObject::invokeMethod(this, &Model::guessTypedLetters, Qt::QueuedConnection);
    }
    emit changed();
}

bool Model::play(const Move& move) {
    const auto why = m_match.play(move);
    if (why) {
        refuse(*why);
    }
    return !why;
}

void Model::refuse(const QString& why) {
    m_refusal = why;
    announce(why);
    emit sounded(Sound::Refused);
    emit changed();
}

QString Model::whyNoGuess() const {
    return m_match.isOver() ? tr("The game is over.") : tr("It is not your turn to guess.");
}

void Model::guess(const QString& text) {
    if (!isOpenToGuesses() && !text.isEmpty()) {
        announce(whyNoGuess());
        emit sounded(Sound::Refused);
        return;
    }
    m_typed += toRiddle(text);
    guessTypedLetters();
}

bool Model::awaitsHost() const {
    if (isWithFriendElsewhere()) {
        return showsTable() && !m_match.isOver() && m_match.seatToMove() == kHost &&
               m_match.header().seats[kGuesser].isPerson();
    }
    return details().mode == Mode::Devious && m_match.awaitsSeat();
}

void Model::guessTypedLetters() {
    std::erase_if(m_typed, [](char32_t character) { return QChar::isSpace(character); });
    while (!m_typed.empty() && takesGuesses()) {
        const char32_t character = m_typed.front();
        const NodeId before = m_match.current();
        m_typed.erase(0, 1);
        const auto why =
            m_match.play({Guess{Guess::Kind::Letter, {game().alphabet().letterOf(character).value_or(character)}}});
        if (why && m_hasSentGuess) {
            // The reply to that guess brings the next try.
            m_typed.insert(0, 1, character);
            return;
        }
        m_hasSentGuess = !why && m_match.current() == before;
        if (why) {
            refuse(*why);
        }
    }
    if (!awaitsHost()) {
        m_typed.clear();
    }
}

bool Model::guessWord(const QString& word) {
    const Alphabet& alphabet = game().alphabet();
    std::u32string letters = alphabet.lettersOf(toRiddle(tidied(word)));
    // The article that shows beside the tiles may be typed too.
    const std::u32string given = alphabet.lettersOf(toRiddle(details().word.spelling.before));
    if (letters.starts_with(given) && letters.size() == given.size() + alphabet.lettersOf(game().riddle()).size()) {
        letters.erase(0, given.size());
    }
    return takesGuesses() && play({Guess{Guess::Kind::Word, letters}});
}

void Model::skip() {
    if (canSkip()) {
        m_match.giveUp(kGuesser);
    }
}

bool Model::showsClue() const {
    const bool isGiven = series() != nullptr && series()->showsClue();
    return details().isClueShown || m_match.isOver() || isGiven || Preferences::get(kAlwaysClueSetting);
}

void Model::showClue() {
    if (canShowClue()) {
        Details shown = details();
        shown.isClueShown = true;
        m_match.markAssisted();
        m_match.setDetails(shown);
        announce(Narration::clue(*this));
    }
}

void Model::suggestLetter() {
    if (!canHint() || m_isLookingForHint) {
        return;
    }
    m_match.markAssisted();
    m_refusal.clear();
    m_isLookingForHint = true;
    m_adviser.ask(game(), details(), [this](const std::optional<Suggestion>& suggestion) {
        m_isLookingForHint = false;
        m_suggestion = suggestion;
        m_refusal.clear();
        emit changed();
    });
    emit changed();
}

void Model::revealLetter() {
    if (canHint()) {
        m_match.markAssisted();
        const char32_t hidden = game().riddle()[game().sight().pattern.find(kHidden)];
        play({Guess{Guess::Kind::Revealed, game().alphabet().plain({&hidden, 1})}});
    }
}

bool Model::canHint() const {
    return showsTable() ? takesGuesses() && m_match.allowsHelp() : showsGame() && series()->hasHint();
}

void Model::requestHint() {
    if (!showsTable()) {
        if (canHint()) {
            series()->hint();
        }
    } else if (canShowClue()) {
        showClue();
    } else if (m_suggestion) {
        revealLetter();
    } else {
        suggestLetter();
    }
}

std::optional<char32_t> Model::question() const {
    const auto& asked = m_match.state().asked;
    return asked && m_match.awaitsPerson() ? std::optional(asked->text.front()) : std::nullopt;
}

bool Model::canMark(int place) const {
    const std::u32string pattern = game().sight().pattern;
    return question() && place >= 0 && place < std::ssize(pattern) && pattern[place] == kHidden;
}

void Model::toggleMark(int place) {
    if (canMark(place)) {
        if (m_marks.erase(place) == 0) {
            m_marks.insert(place);
        }
        m_refusal.clear();
        announce(Narration::places(*this).at(place));
        emit changed();
    }
}

void Model::answer(bool hasLetter) {
    const auto letter = question();
    if (!letter) {
        return;
    }
    if (hasLetter && m_marks.empty()) {
        refuse(tr("First mark every place where %1 stands.").arg(letterLabel(*letter)));
        return;
    }
    std::u32string riddle = game().sight().pattern;
    for (const int place : m_marks) {
        riddle[place] = hasLetter ? *letter : kHidden;
    }
    play({.answer = riddle});
}

QString Model::checkWord(const QString& word) {
    const std::u32string riddle = game().alphabet().upper(toRiddle(tidied(word)));
    m_checkedWord = riddle.size() == game().riddle().size() ? riddle : std::u32string();
    emit changed();
    return WordCheck::verdict(game(), word);
}

QString Model::levelName(const QString& level) const {
    return Wording::levelName(level);
}

LoadResult Model::load(const QString& text, const QString& /*path*/) {
    auto saved = Rules::read(text);
    if (!saved) {
        return saved.error();
    }
    const QScopedValueRollback loading(m_isLoading, true);
    m_match.start(std::move(saved->value));
    return Loaded{{}, saved->notices};
}

} // namespace parlour::hangman
