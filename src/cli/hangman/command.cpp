#include "cli/hangman/command.h"

#include "cli/common/command_line.h"
#include "cli/common/friend_options.h"
#include "cli/hangman/list_options.h"
#include "cli/hangman/terminal_game.h"
#include "engine/hangman/guesser.h"
#include "formats/hangman/built_in_lists.h"
#include "formats/hangman/word_list.h"
#include "language/common/literals.h"
#include "models/hangman/known_words.h"

#include <QRandomGenerator>

#include <algorithm>
#include <set>

namespace parlour::hangman {
namespace {

void addOptions(CommandLine& options) {
    options.add({"riddle"}, "The word or phrase to guess.", "TEXT");
    options.add({"guesses"}, "Play these letters at --riddle and print the result.", "LETTERS");
    options.add({"state"}, "With --riddle: print the state instead.");
    options.add({"available"}, "With --riddle: print the letters not yet guessed instead.");
    options.add({"alphabet"}, "The letters that can be guessed (A to Z for --riddle alone).", "LETTERS");
    options.add({"language"}, "The language of the alphabet and the words, such as en, de, es or fr.", "CODE");
    options.add({"words"}, "A word list to use instead of the built-in ones; - for standard input.", "FILE");
    options.add({"word-column"}, "With --words: the column that holds the words, from 1, or all.", "N");
    options.add({"clue-column"}, "With --words: the column that holds the clues, from 1, or none.", "N");
    options.add({"encoding"}, "With --words: the file's encoding, such as windows-1251.", "NAME");
    options.add({"sheet"}, "With --words: the sheet of a workbook to read.", "NAME");
    options.add({"all-sheets"}, "With --words: read every visible sheet, each as a topic.");
    options.add({"separator"}, "With --words: cut the lines at this text; \\t is a tab.", "TEXT");
    options.add({"level"}, "Keep the words of one reading level: first, everyday or hard.", "LEVEL");
    options.add({"list"}, "Print the entries of the word list.");
    options.add({"suggest"}, "Print the best letter for a shown riddle such as _A__.", "PATTERN");
    options.add({"missed"}, "With --suggest: the wrong guesses so far.", "LETTERS");
    options.add({"self-play"}, "Follow the hints on every entry and print WON/TOTAL.");
    options.add({"against"}, "With --self-play: guess this list's words as if a person had thought of them.", "FILE");
    options.exclusive({"riddle", "list", "suggest", "self-play"});
    options.exclusive({"state", "available"});
    addFriendOptions(options);
    for (const char* other : {"guesses", "state", "available", "list", "suggest", "self-play"}) {
        options.exclusive({other, "host", "join"});
    }
}

class Command {
public:
    Command(const CommandLine& options, Console& console) : m_options(options), m_console(console) {}

    ExitStatus run() {
        for (const auto& [option, needed] :
             {std::pair{"guesses", "riddle"}, std::pair{"state", "riddle"}, std::pair{"available", "riddle"},
              std::pair{"missed", "suggest"}, std::pair{"against", "self-play"}}) {
            if (m_options.has(option) && !m_options.has(needed)) {
                return m_console.misuse(u"--%1 needs --%2."_s.arg(option, needed));
            }
        }
        if (m_options.has("language") && !isKnownLanguage(language())) {
            return m_console.misuse(u"\"%1\" is no language code. Try en, de, es or fr."_s.arg(language()));
        }
        if (const QString mistake = ListOptions(m_options).mistake(); !mistake.isEmpty()) {
            return m_console.misuse(mistake);
        }
        if (m_options.has("riddle") && !m_options.has("words")) {
            return playLoneRiddle();
        }
        const auto list = loadList();
        return list ? runWith(*list) : ExitStatus::BadInput;
    }

private:
    QString language() const { return m_options.value("language"); }

    ExitStatus playLoneRiddle() {
        const QString letters = m_options.value("alphabet");
        if (!m_options.has("language")) {
            const auto alphabet =
                m_options.has("alphabet") ? exactAlphabet(letters) : std::make_shared<Alphabet>(Alphabet::classic());
            return playRiddle(alphabet, {{}, toText(alphabet->letters())}, std::nullopt);
        }
        const AlphabetSpec spec = m_options.has("alphabet") || isBuiltInLanguage(language())
                                      ? AlphabetSpec{language(), toText(toRiddle(letters))}
                                      : alphabetForRiddle(language(), m_options.value("riddle"));
        return playRiddle(buildAlphabet(spec), spec, std::nullopt);
    }

    ExitStatus play(const Game& game, const Details& details, const Lexicon& lexicon) {
        Match<Rules> match(recordOf(game, details, personAtTerminal(m_console)),
                           [](const Participant&) { return nullptr; });
        if (playsFriend(m_options)) {
            const auto bring = [word = match.record().text()](int seat) { return seat == kHost ? word : QString(); };
            return playFriendOnTerminal(match, friendRunner(m_options, Terms::of<Rules>(), bring), m_console);
        }
        return playOnTerminal(match, lexicon, m_console);
    }

    ExitStatus playFrom(const WordList& list) {
        const int index = QRandomGenerator::global()->bounded(list.entries.size());
        const Word word{list.spelling(index), list.entries.clue(index).left(kLongestClue).toString()};
        return play(*Game::start(list.alphabet, list.riddle(index)), {.spec = list.spec, .word = word}, list.lexicon());
    }

    std::optional<ListFile> loadFile() {
        if (m_options.has("words")) {
            return m_console.accept(m_options.value("words"), ListOptions(m_options).read(m_console.input()));
        }
        if (m_options.has("language") && !isBuiltInLanguage(language())) {
            m_console.fail(u"There are no built-in lists in \"%1\". Name one with --words."_s.arg(language()));
            return std::nullopt;
        }
        return allBuiltInWords(m_options.has("language") ? language() : "en");
    }

    std::optional<WordList> loadList() {
        auto file = loadFile();
        if (!file) {
            return std::nullopt;
        }
        ListOptions(m_options).keepLevel(file->entries);
        if (m_options.has("language")) {
            file->language = language();
        }
        AlphabetSpec spec{file->language, toText(toRiddle(m_options.value("alphabet")))};
        if (!m_options.has("alphabet") && !isBuiltInLanguage(language())) {
            spec = alphabetForList(*file, "en");
        }
        return m_console.accept(m_options.value("words"), WordList::from(std::move(*file), spec));
    }

    ExitStatus runWith(const WordList& list) {
        if (m_options.has("riddle")) {
            return playRiddle(list.alphabet, list.spec, list.lexicon());
        }
        if (m_options.has("suggest")) {
            return printSuggestion(list);
        }
        if (m_options.has("against")) {
            return playAgainstFile(list);
        }
        if (m_options.has("list")) {
            printEntries(list.entries);
        } else if (m_options.has("self-play")) {
            const std::size_t won = selfPlay(list.lexicon(), kDefaultMisses, *list.alphabet);
            m_console.print(u"%1/%2"_s.arg(won).arg(list.entries.size()));
        } else {
            return playFrom(list);
        }
        return ExitStatus::Success;
    }

    ExitStatus playAgainstFile(const WordList& list) {
        const QString path = m_options.value("against");
        auto file = m_console.accept(path, readListFile(path));
        const AlphabetSpec spec = wholeAlphabet(list.spec);
        const auto secrets = file ? m_console.accept(path, WordList::from(std::move(*file), spec)) : std::nullopt;
        if (!secrets) {
            return ExitStatus::BadInput;
        }
        const Alphabet& alphabet = *secrets->alphabet;
        Lexicon riddles;
        for (int index = 0; index < secrets->entries.size(); ++index) {
            riddles.add(alphabet.plain(secrets->riddle(index)));
        }
        const Lexicon known = KnownWords{spec.language, &list.entries, true}.lexicon(alphabet);
        m_console.print(
            QString("%1/%2").arg(playAgainst(known, riddles, kDefaultMisses, alphabet)).arg(riddles.size()));
        return ExitStatus::Success;
    }

    void printEntries(const Entries& entries) {
        constexpr qsizetype kBlockSize = 1 << 16;
        QString block;
        for (int index = 0; index < entries.size(); ++index) {
            block += entries.word(index);
            if (!entries.clue(index).isEmpty()) {
                block.append(u'\t').append(entries.clue(index));
            }
            block += u'\n';
            if (block.size() >= kBlockSize || index + 1 == entries.size()) {
                m_console.write(std::exchange(block, {}));
            }
        }
    }

    ExitStatus playRiddle(const std::shared_ptr<const Alphabet>& alphabet, const AlphabetSpec& spec,
                          const std::optional<Lexicon>& lexicon) {
        const std::u32string riddle = toRiddle(m_options.value("riddle"));
        if (riddle.size() > kLongestRiddle) {
            return m_console.fail(u"The riddle is longer than %1 characters."_s.arg(kLongestRiddle));
        }
        const auto start = Game::start(alphabet, riddle);
        if (!start) {
            return m_console.fail("In the riddle: " + strangerMessage(start.error().character));
        }
        if (!m_options.has("guesses") && !m_options.has("state") && !m_options.has("available")) {
            return play(*start, {.spec = spec}, lexicon ? *lexicon : builtInLexicon(*alphabet));
        }
        const auto game = start->play(toRiddle(m_options.value("guesses")));
        if (!game) {
            return m_console.fail("In the guesses: " + strangerMessage(game.error().character));
        }
        if (m_options.has("state")) {
            m_console.print(toText(game->showState()));
        } else {
            m_console.print(m_options.has("available") ? toText(game->availableLetters()) : resultMessage(*game));
        }
        return ExitStatus::Success;
    }

    Lexicon builtInLexicon(const Alphabet& alphabet) const {
        Lexicon lexicon;
        addSpellable(lexicon, allBuiltInWords(m_options.has("language") ? language() : "en").entries, alphabet);
        return lexicon;
    }

    ExitStatus printSuggestion(const WordList& list) {
        const std::u32string pattern = toRiddle(m_options.value("suggest"));
        const std::u32string missed = toRiddle(m_options.value("missed").remove(u' ').remove(u','));
        if (pattern.size() > kLongestRiddle) {
            return m_console.fail(u"The pattern is longer than %1 characters."_s.arg(kLongestRiddle));
        }
        // A player may well have tried a letter that no word of the list holds.
        const bool isOpen = !list.spec.letters.isEmpty() && !m_options.has("alphabet");
        const auto alphabet =
            isOpen ? buildAlphabet(alphabetFromText(list.spec.language, list.alphabet->letters() + pattern + missed))
                   : list.alphabet;
        const auto game = gameShowing(pattern, missed, alphabet);
        if (!game) {
            return m_console.fail(game.error());
        }
        const auto suggestion = suggest(list.lexicon(), game->sight(), *alphabet);
        if (!suggestion) {
            return m_console.fail("There is nothing left to guess.");
        }
        if (suggestion->basis == Suggestion::Basis::Statistics) {
            m_console.notice("No word of the list fits, so this is only a common letter.");
        }
        m_console.print(toText(suggestion->letter));
        return ExitStatus::Success;
    }

    /// The game in which a player sees `pattern` after these misses.
    static Result<Game, QString> gameShowing(std::u32string pattern, const std::u32string& missed,
                                             const std::shared_ptr<const Alphabet>& alphabet) {
        std::u32string shown = pattern;
        std::erase_if(shown, [&](char32_t character) { return character == U'_' || alphabet->isGiven(character); });
        std::ranges::replace(pattern, U'_', kHidden);
        const std::u32string plainMisses = alphabet->plain(missed);
        if (const auto both = plainMisses.find_first_of(alphabet->plain(shown)); both != std::u32string::npos) {
            return u"\"%1\" shows in the pattern, so it was no miss."_s.arg(toText(missed[both]));
        }
        // With more than the usual misses, every further guess is taken as the last chance.
        const auto misses = static_cast<int>(std::set(plainMisses.begin(), plainMisses.end()).size());
        const auto start = Game::start(alphabet, pattern, std::max(kDefaultMisses, misses));
        const auto game = start ? start->play(missed + shown) : start;
        if (!game) {
            return strangerMessage(game.error().character);
        }
        return *game;
    }

    const CommandLine& m_options;
    Console& m_console;
};

} // namespace

ExitStatus runCommand(const QStringList& arguments, Console& console) {
    CommandLine options("hangman", "Play Hangman, read word lists and suggest letters.");
    addOptions(options);
    if (const auto status = options.parse(arguments, console)) {
        return *status;
    }
    return Command(options, console).run();
}

} // namespace parlour::hangman
