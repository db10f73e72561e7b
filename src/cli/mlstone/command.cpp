#include "cli/mlstone/command.h"

#include "cli/common/command_line.h"
#include "cli/common/friend_options.h"
#include "cli/mlstone/deck_option.h"
#include "cli/mlstone/script.h"
#include "cli/mlstone/terminal_game.h"
#include "cli/mlstone/text_table.h"
#include "engine/common/random.h"
#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/match.h"
#include "engine/mlstone/run_player.h"
#include "formats/mlstone/deck_file.h"
#include "formats/mlstone/file_limits.h"
#include "language/common/literals.h"
#include "records/mlstone/game_reader.h"
#include "records/mlstone/game_writer.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRandomGenerator>

#include <algorithm>
#include <new>

namespace parlour::mlstone {
namespace {

constexpr int kDefaultGames = 100;

template <class Items, class Name>
QString namesOf(const Items& items, Name name) {
    QStringList names;
    for (const auto& item : items) {
        names << QString::fromStdString(std::string(name(item)));
    }
    return names.join(u", ");
}

/// The values of "A" or "A,B"; empty unless there are `expected` of them and all are known.
template <class Value>
std::vector<Value> named(const QString& text, std::optional<Value> (*lookUp)(std::string_view), int expected) {
    std::vector<Value> values;
    for (const QString& name : text.split(u',')) {
        const auto value = lookUp(name.trimmed().toLower().toStdString());
        if (!value) {
            return {};
        }
        values.push_back(*value);
    }
    return count(values) == expected ? values : std::vector<Value>{};
}

std::string_view heroName(const HeroDesign& design) {
    return design.hero.name;
}

std::optional<HeroDesign> heroInAnyCase(std::string_view name) {
    for (const HeroDesign& design : builtInHeroes()) {
        if (QString::fromStdString(design.hero.name).toLower().toStdString() == name) {
            return design;
        }
    }
    return std::nullopt;
}

/// The fights won, then the hero's bundles, its treasures, and the boss that ended the run.
QString runLine(const Run& run) {
    const auto list = [](const std::vector<std::string>& names) { return namesOf(names, std::identity{}); };
    return QStringList{QString::number(run.wins), list(run.bundles), list(run.treasures),
                       QString::fromStdString(run.path.back())}
        .join(u'\t');
}

/// A kept game that gets another opponent goes on as a new one.
void seatComputer(GameHeader& header, Level level) {
    Participant& opponent = header.seats.at(otherSeat(header.solePerson().value_or(0)));
    if (std::exchange(opponent, computerAt(level)) != computerAt(level) && !header.id.isEmpty()) {
        header.id = QString::fromLatin1(
            QCryptographicHash::hash((header.id + opponent.name).toUtf8(), QCryptographicHash::Sha256).left(8).toHex());
        header.assisted = true;
    }
}

void addOptions(CommandLine& line) {
    line.add({"do"}, "Apply a command (repeatable; after End the AI takes its turn) and print the game.", "COMMAND");
    line.add({"print"}, "Print the game as game.sml.");
    line.add({"hint"}, "Print the commands of a good turn, then win, tie, lose or a rating.");
    line.add({"w", "winner"}, "The same by exhaustive search.");
    line.add({"level"}, "The opponent: " + namesOf(kLevels, levelName) + ". The default is classic.", "NAME");
    line.addNumber({"seed"}, "The seed of the opponent's choices, of a random deal and of shuffling.", "N", 0,
                   std::numeric_limits<quint64>::max());
    line.add({"deal"}, "Play a built-in deal: " + namesOf(kDeals, dealName) + u'.', "NAME");
    line.add({"decks"},
             "Play with two decks, the Player's first. Each is a deck file or one of: " +
                 builtInDeckNames().join(u", ") + u'.',
             "A,B");
    line.add({"list-decks"}, "Print the names of the built-in decks, one a line.");
    line.add({"heroes"}, "Give the two sides of --decks these heroes and their powers.", "A,B");
    line.add({"list-heroes"}, "Print the names of the heroes, one a line.");
    line.add({"run"},
             "Let the expert, or --level, play runs with this hero, and print a line for each, the fights won first.",
             "HERO");
    line.add({"match"}, "Let two levels play each deal from both seats, and print A's wins, ties and losses.", "A,B");
    line.add({"balance"}, "Let the expert, or --level, play both sides, and print the Player's wins, ties and losses.");
    line.addNumber({"games"}, "The number of games of --match or --balance, or of runs. The default is 100.", "N", 1,
                   1'000'000);
    line.exclusive({"print", "hint", "winner", "match", "balance", "list-decks", "list-heroes", "run"});
    line.exclusive({"do", "match", "balance", "list-decks", "list-heroes", "run"});
    line.exclusive({"level", "match"});
    line.exclusive({"deal", "decks", "run"});
    addFriendOptions(line);
    line.add({"deck"}, "The deck that you bring to --host or --join: a file or a built-in name.", "DECK");
    for (const char* other : {"do", "print", "hint", "winner", "level", "seed", "deal", "decks", "list-decks", "match",
                              "balance", "heroes", "list-heroes", "run"}) {
        line.exclusive({other, "host", "join"});
    }
}

class Invocation {
public:
    Invocation(const CommandLine& line, Console& console)
        : m_line(line), m_console(console), m_level(named(line.value("level"), levelNamed, 1)),
          m_match(named(line.value("match"), levelNamed, 2)), m_deal(named(line.value("deal"), dealNamed, 1)),
          m_heroes(named(line.value("heroes"), heroInAnyCase, 2)), m_runner(named(line.value("run"), heroInAnyCase, 1)),
          m_deckNames(splitDecks(line.value("decks"))) {}

    ExitStatus run() {
        if (const QString error = usageError(); !error.isEmpty()) {
            return m_console.misuse(error);
        }
        if (m_line.has("list-decks")) {
            m_console.print(builtInDeckNames().join(u'\n'));
            return ExitStatus::Success;
        }
        if (m_line.has("list-heroes")) {
            m_console.print(namesOf(builtInHeroes(), heroName).replace(", ", "\n"));
            return ExitStatus::Success;
        }
        if (m_line.has("run")) {
            return playRuns();
        }
        if (playsFriend(m_line)) {
            return playFriend();
        }
        for (const QString& name : m_deckNames) {
            auto deck = loadDeck(name, m_console);
            if (!deck) {
                return ExitStatus::BadInput;
            }
            m_decks.push_back(std::move(*deck));
        }
        if (isSelfPlay()) {
            return playGames();
        }
        auto game = load();
        if (!game) {
            return ExitStatus::BadInput;
        }
        if (isOnTerminal()) {
            return playOnTerminal(std::move(*game), m_console);
        }
        if (!applyCommands(*game, m_line.values("do"), m_console)) {
            return ExitStatus::BadInput;
        }
        if (m_line.has("hint") || m_line.has("winner")) {
            return printAdvice(*game);
        }
        m_console.write(writeGame(*game));
        return ExitStatus::Success;
    }

private:
    bool isSelfPlay() const { return m_line.has("match") || m_line.has("balance") || m_line.has("run"); }
    bool isBuiltIn() const { return m_line.has("deal") || m_line.has("decks"); }
    bool isOnTerminal() const {
        return !isSelfPlay() && std::ranges::none_of(QStringList{"do", "print", "hint", "winner"},
                                                     [this](const QString& name) { return m_line.has(name); });
    }

    QString usageError() const {
        const auto expects = [this](const QString& option, const QString& what, const QString& names) {
            return u"--%1 takes %2 (%3), not \"%4\"."_s.arg(option, what, names, m_line.value(option));
        };
        if (m_line.has("level") && m_level.empty()) {
            return expects("level", "a level", namesOf(kLevels, levelName));
        }
        if (m_line.has("match") && m_match.empty()) {
            return expects("match", "two levels with a comma between", namesOf(kLevels, levelName));
        }
        if (m_line.has("deal") && m_deal.empty()) {
            return expects("deal", "a deal", namesOf(kDeals, dealName));
        }
        if (m_line.has("decks") && m_deckNames.empty()) {
            return expects("decks", "two decks with a comma between",
                           builtInDeckNames().join(u", ") + ", or the path of a deck file");
        }
        if (m_line.has("run") && m_runner.empty()) {
            return expects("run", "a hero", namesOf(builtInHeroes(), heroName));
        }
        if (m_line.has("heroes") && m_heroes.empty()) {
            return expects("heroes", "two heroes with a comma between", namesOf(builtInHeroes(), heroName));
        }
        return combinationError();
    }

    QString combinationError() const {
        if (m_line.has("heroes") && !m_line.has("decks")) {
            return "--heroes needs --decks.";
        }
        if (m_line.has("run") && m_line.file()) {
            return "--run cannot be used with a FILE.";
        }
        if (playsFriend(m_line) ? m_line.file().has_value() : m_line.has("deck")) {
            return "--host and --join take a --deck and no FILE; other games take --decks.";
        }
        if (isBuiltIn() && m_line.file()) {
            return "--deal and --decks cannot be used with a FILE.";
        }
        return m_line.has("games") && !isSelfPlay() ? "--games needs --match, --balance or --run." : QString();
    }

    /// Only a game on the terminal varies without a seed, so that scripts get the same output every time.
    std::uint64_t seed() const {
        return m_line.number<std::uint64_t>("seed", isOnTerminal() ? QRandomGenerator::global()->generate() : 1);
    }

    State builtIn(Deal fallback, std::uint64_t dealSeed) const {
        const PerSide<Hero> heroes =
            m_heroes.empty() ? PerSide<Hero>{} : PerSide<Hero>{m_heroes.front().hero, m_heroes.back().hero};
        return m_decks.empty() ? makeDeal(m_deal.empty() ? fallback : m_deal.front(), dealSeed)
                               : dealDuel(m_decks.front(), m_decks.back(), heroes, dealSeed);
    }

    std::optional<Record> load() {
        const std::uint64_t chosenSeed = seed();
        const QString path = m_line.file().value_or("game.sml");
        std::optional<Record> game;
        if (isBuiltIn() || (!m_line.file() && !QFileInfo::exists(path))) {
            game.emplace(builtIn(Deal::Standard, chosenSeed), Seats{Participant::person(), computerAt(Level::Classic)},
                         Duel::Details{chosenSeed});
        } else if (const auto text = m_console.readInput(path, kMaxFileBytes)) {
            game = m_console.accept(path, readGame(*text, Level::Classic, chosenSeed));
        }
        if (game && !m_level.empty()) {
            seatComputer(game->header, m_level.front());
        }
        if (game && m_line.has("seed")) {
            game->details.seed = chosenSeed;
        }
        return game;
    }

    ExitStatus playFriend() {
        const auto deck = loadDeck(m_line.has("deck") ? m_line.value("deck") : builtInDeckNames().first(), m_console);
        if (!deck) {
            return ExitStatus::BadInput;
        }
        const auto bring = [text = writeDeck(*deck)](int /*seat*/) { return text; };
        return playFriendOnTerminal(friendRunner(m_line, Terms::of<Duel>(), bring), m_console);
    }

    ExitStatus printAdvice(Record& game) {
        letComputerMove(game);
        const State& state = game.state();
        const bool isExact = m_line.has("winner");
        if (isOver(state)) {
            return m_console.fail("The game is over.");
        }
        if (isExact && state.hasDecks()) {
            return m_console.fail("A game with hidden cards has no exact answer. Try --hint.");
        }
        m_console.progress("Searching...");
        Budget unlimited;
        Advice advice;
        try {
            advice = isExact ? solve(state, unlimited) : advise(state);
        } catch (const std::bad_alloc&) {
            return m_console.fail(isExact ? "The search ran out of memory. Try --hint."
                                          : "The search ran out of memory.");
        }
        if (isExact && advice.verdict == Verdict::Unknown) {
            return m_console.fail("This game is too wide or too long to search to its end. Try --hint.");
        }
        m_console.print(adviceText(state, advice));
        return ExitStatus::Success;
    }

    ExitStatus playRuns() {
        Random random(seed());
        for (int left = m_line.number("games", kDefaultGames); left > 0; --left) {
            const Run start = Run::start(m_runner.front(), random.next());
            m_console.print(runLine(playRun(start, m_level.empty() ? Level::Expert : m_level.front())));
        }
        return ExitStatus::Success;
    }

    ExitStatus playGames() {
        const bool isMatch = m_line.has("match");
        Dealer dealer = [this](std::uint64_t dealSeed) { return builtIn(Deal::Random, dealSeed); };
        if (m_line.file()) {
            const auto game = load();
            if (!game) {
                return ExitStatus::BadInput;
            }
            if (isOver(game->state())) {
                return m_console.fail("The game is over.");
            }
            dealer = [isMatch, state = game->state()](std::uint64_t dealSeed) {
                return isMatch ? state : withDecksShuffled(state, dealSeed);
            };
        }
        const int games = m_line.number("games", kDefaultGames);
        const auto progress = [&](const Tally& tally) {
            m_console.progress(u"%1 of %2 games"_s.arg(tally.games()).arg(games));
        };
        const Level level = m_level.empty() ? Level::Expert : m_level.front();
        const Tally tally = isMatch ? playMatch(dealer, m_match.front(), m_match.back(), games, seed(), progress)
                                    : measureBalance(dealer, level, games, seed(), progress);
        m_console.print(u"%1 %2 %3"_s.arg(tally.wins).arg(tally.ties).arg(tally.losses));
        return ExitStatus::Success;
    }

    const CommandLine& m_line;
    Console& m_console;
    std::vector<Level> m_level;
    std::vector<Level> m_match;
    std::vector<Deal> m_deal;
    std::vector<HeroDesign> m_heroes;
    std::vector<HeroDesign> m_runner;
    QStringList m_deckNames;
    std::vector<DeckList> m_decks;
};

} // namespace

ExitStatus runCommand(const QStringList& arguments, Console& console) {
    CommandLine line("mlstone", "Play or solve the card duel MLStone. Without an option, play on the terminal.",
                     "A game.sml or game.l, or - for standard input. The default is ./game.sml if it exists, "
                     "else the standard deal; for --match and --balance, random deals.");
    addOptions(line);
    if (const auto status = line.parse(arguments, console)) {
        return *status;
    }
    return Invocation(line, console).run();
}

} // namespace parlour::mlstone
