// Times every hint of 300 games on a word list: bench_hangman_hints FILE [--against]
// With --against, the guesser knows what it knows of a word that a person has chosen, and not the list.

#include "engine/hangman/game.h"
#include "engine/hangman/guesser.h"
#include "formats/hangman/word_list.h"
#include "models/hangman/known_words.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace parlour;
using namespace parlour::hangman;

int main(int argc, char** argv) {
    const auto file = argc >= 2 ? readListFile(QString::fromUtf8(argv[1])) : Problem{"Name one word list."};
    const auto list = file ? WordList::from(file->value, alphabetForList(file->value, "en")) : file.error();
    if (!list) {
        std::fprintf(stderr, "%s\n", qPrintable(list.error().describe()));
        return 1;
    }
    const Lexicon riddles = list->value.lexicon();
    const std::clock_t begun = std::clock();
    const Lexicon lexicon = argc == 2 ? riddles : KnownWords{list->value.spec.language}.lexicon(*list->value.alphabet);
    std::printf("%.1f ms before the first hint\n", 1000.0 * static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC);
    std::vector<double> times;
    for (const auto riddle : riddles.sample(300)) {
        for (Game game = *Game::start(list->value.alphabet, riddle); game.evaluate() == Outcome::Pending;) {
            const std::clock_t start = std::clock();
            const char32_t letter = suggest(lexicon, game.sight(), game.alphabet()).value().letter;
            times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            game = *game.guess(letter);
        }
    }
    std::ranges::sort(times);
    std::printf("%zu words, %zu hints: median %.1f ms, slowest %.1f ms of CPU time\n", lexicon.size(), times.size(),
                times[times.size() / 2], times.back());
    return 0;
}
