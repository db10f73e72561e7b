#include "engine/hangman/dealer.h"
#include "engine/hangman/devious.h"
#include "engine/hangman/guesser.h"
#include "engine/hangman/letter_statistics.h"

#include <QTest>

#include <algorithm>
#include <utility>

using namespace parlour;
using namespace parlour::hangman;

namespace {

const auto kClassic = std::make_shared<const Alphabet>(Alphabet::classic());

Game after(std::u32string_view riddle, std::u32string_view guesses, int allowed = kDefaultMisses) {
    return *Game::start(kClassic, riddle, allowed)->play(guesses);
}

Lexicon lexiconOf(const std::vector<std::u32string>& words) {
    Lexicon lexicon;
    for (const auto& word : words) {
        lexicon.add(word);
    }
    return lexicon;
}

std::vector<std::u32string> randomWords(Random& random, int count, int length, int letters) {
    std::vector<std::u32string> words(count, std::u32string(length, U'A'));
    for (auto& word : words) {
        std::ranges::generate(word, [&] { return U'A' + random.below(letters); });
    }
    return words;
}

int mostWins(const Words& words, const Sight& sight, int letters);

int winsAfter(char32_t letter, const Words& words, const Sight& sight, int letters) {
    int wins = 0;
    for (const auto& [pattern, group] : groupByPattern(words, sight.guessed + letter, *kClassic)) {
        const int missesLeft = sight.missesLeft - (pattern == sight.pattern ? 1 : 0);
        wins += mostWins(group, {pattern, sight.guessed + letter, missesLeft}, letters);
    }
    return wins;
}

/// Tries every letter everywhere, with none of the search's short cuts.
int mostWins(const Words& words, const Sight& sight, int letters) {
    if (sight.missesLeft < 0) {
        return 0;
    }
    if (std::ranges::count(words, words.front()) == std::ssize(words)) {
        return static_cast<int>(words.size());
    }
    int best = 0;
    for (int index = 0; index < letters; ++index) {
        if (!sight.hasGuessed(U'A' + index)) {
            best = std::max(best, winsAfter(U'A' + index, words, sight, letters));
        }
    }
    return best;
}

} // namespace

class TestHangmanEngine : public QObject {
    Q_OBJECT

private slots:
    void showsTheStateNewestFirst() {
        QVERIFY(after(U"Save Our Souls", U"Avk").showState() == UR"(("_AV_ ___ _____","VA","K"))");
        QVERIFY(after(U"Save Our Souls", U"kKaA").showState() == UR"(("_A__ ___ _____","A","K"))");
        QVERIFY(after(U"SOS", U"GIJHKL").availableLetters() == U"ABCDEFMNOPQRSTUVWXYZ");
    }

    void endsAtTheSixthMiss() {
        QCOMPARE(after(U"SOS", U"ABCDE").evaluate(), Outcome::Pending);
        QCOMPARE(after(U"SOS", U"ABCDESO").evaluate(), Outcome::Won);
        QCOMPARE(after(U"SOS", U"ABCDEFSO").evaluate(), Outcome::Lost);
        QCOMPARE(after(U"SOS", U"SO!").evaluate(), Outcome::Won);
        QCOMPARE(after(U"SOS", U"A", 0).evaluate(), Outcome::Lost);
        QCOMPARE(after(U"", U"").evaluate(), Outcome::Won);
    }

    void namesWhatIsNotInTheAlphabet() {
        QCOMPARE(Game::start(kClassic, U"Hi!").error().character, U'!');
        QCOMPARE(after(U"A B", U"").guess(U' ').error().character, U' ');
        QCOMPARE(after(U"SOS", U"").play(U"S5O").error().character, U'5');
    }

    void guessesTheWholeWord() {
        const Game game = after(U"ICE CREAM", U"EZ", 2);
        QCOMPARE(game.guessWord(U"icecream")->evaluate(), Outcome::Won);
        QCOMPARE(game.guessWord(U"icecream")->misses(), 1);
        const Game wrong = *game.guessWord(U"ice dream");
        QCOMPARE(wrong.misses(), 2);
        QVERIFY(wrong.showState() == game.showState());
        QCOMPARE(wrong.guessWord(U"ICE  DREAM")->misses(), 2);
        QCOMPARE(wrong.guessWord(U" ")->misses(), 2);
        QCOMPARE(wrong.guessWord(U"ice5").error().character, U'5');
        QCOMPARE(wrong.guessWord(U"ice")->guessWord(U"ice cream")->evaluate(), Outcome::Lost);
    }

    void guesserIsOptimalOnSmallLists() {
        constexpr int kLetters = 7;
        Random random(1);
        int imperfect = 0;
        for (int trial = 0; trial < 40; ++trial) {
            const Lexicon lexicon = lexiconOf(randomWords(random, random.between(4, 16), 2, kLetters));
            const Words words = lexicon.sample(lexicon.size());
            const Sight sight{std::u32string(2, kHidden), {}, random.below(3)};
            const int best = mostWins(words, sight, kLetters);
            QCOMPARE(static_cast<int>(selfPlay(lexicon, sight.missesLeft, *kClassic)), best);
            imperfect += best < std::ssize(words) ? 1 : 0;

            const Suggestion hint = *suggest(lexicon, sight, *kClassic);
            for (char32_t other = U'A'; other < U'A' + kLetters; ++other) {
                const auto hits = std::ranges::count_if(words, [&](auto word) { return word.find(other) < 2; });
                QVERIFY(hits <= hint.hits || winsAfter(other, words, sight, kLetters) < best);
            }
        }
        QVERIFY(imperfect > 20);
    }

    void aWeightCountsAsSoManyCopies() {
        Random random(4);
        int changed = 0;
        for (int trial = 0; trial < 60; ++trial) {
            Lexicon even;
            Lexicon weighed;
            Lexicon copied;
            for (const std::u32string& word : randomWords(random, 14, 2, 7)) {
                const int weight = 1 + (random.below(3) * 20);
                even.add(word);
                weighed.add(word, weight);
                for (int copy = 0; copy < weight; ++copy) {
                    copied.add(word);
                }
            }
            const Sight sight{std::u32string(2, kHidden), {}, random.below(3)};
            const char32_t letter = suggest(weighed, sight, *kClassic)->letter;
            QCOMPARE(letter, suggest(copied, sight, *kClassic)->letter);
            QCOMPARE(playAgainst(weighed, copied, 1, *kClassic), selfPlay(copied, 1, *kClassic));
            changed += letter != suggest(even, sight, *kClassic)->letter ? 1 : 0;
        }
        QVERIFY(changed > 5);
    }

    void selfPlayFollowsTheHints() {
        Random random(2);
        const auto words = randomWords(random, 40, 3, 12);
        const Lexicon lexicon = lexiconOf(words);
        const auto wins = std::ranges::count_if(words, [&](const std::u32string& word) {
            Game game = after(word, U"", 2);
            while (game.evaluate() == Outcome::Pending) {
                game = *game.guess(suggest(lexicon, game.sight(), *kClassic)->letter);
            }
            return game.isComplete();
        });
        QVERIFY(wins < 40);
        QCOMPARE(static_cast<int>(selfPlay(lexicon, 2, *kClassic)), wins);
    }

    void hintsGiveTheirReason() {
        const Lexicon lexicon = lexiconOf({U"CAB", U"CAN", U"CAP", U"BAT", U"AAH", U"DOG", U"CAT FLAP"});
        const Suggestion whole = *suggest(lexicon, after(U"CAB", U"A").sight(), *kClassic);
        QCOMPARE(std::tuple(whole.letter, whole.basis, whole.hits, whole.fitting),
                 std::tuple(U'C', Suggestion::Basis::Riddle, 3, 4));
        const Suggestion part = *suggest(lexicon, after(U"DOG CAN", U"AOD").sight(), *kClassic);
        QCOMPARE(std::tuple(part.letter, part.basis, part.fitting), std::tuple(U'G', Suggestion::Basis::Word, 1));
        const Suggestion blind = *suggest(lexicon, after(U"QUICKLY", U"").sight(), *kClassic);
        QCOMPARE(std::tuple(blind.letter, blind.basis), std::tuple(U'A', Suggestion::Basis::Statistics));
        QVERIFY(!suggest(lexicon, after(U"CAB", U"CAB").sight(), *kClassic));
        QVERIFY(suggest({}, after(U"CAB", U"").sight(), *kClassic));
    }

    void deviousHostNeverLies() {
        Random random(3);
        const auto words = randomWords(random, 300, 4, 12);
        const Lexicon lexicon = lexiconOf(words);
        const Dealt none;
        DeviousHost host(lexicon, none, random);
        int extraMisses = 0;
        for (int trial = 0; trial < 20; ++trial) {
            const Game honest = after(host.opening(*kClassic), U"", 12);
            std::u32string order = U"ABCDEFGHIJKL";
            random.shuffle(order);
            Game game = honest;
            for (const char32_t letter : order.substr(0, 6)) {
                const std::u32string riddle = host.dodge(game, letter);
                QVERIFY(std::ranges::count(words, riddle) > 0);
                QVERIFY(!firstConflict(riddle, game.sight(), *kClassic));
                game = *game.withRiddle(riddle).guess(letter);
            }
            extraMisses += game.misses() - honest.play(order.substr(0, 6))->misses();
        }
        QVERIFY(extraMisses > 20);
    }

    void deviousHostVaries() {
        Random random(6);
        const Lexicon lexicon =
            lexiconOf({U"RUGBY", U"CHESS", U"DARTS", U"SKATE", U"MEDAL", U"COACH", U"RELAY", U"SCORE"});
        const auto answerTo = [&](const Dealt& recent) {
            DeviousHost host(lexicon, recent, random);
            Game game = after(host.opening(*kClassic), U"");
            for (const char32_t letter : std::u32string(U"EAOIT")) {
                game = *game.withRiddle(host.dodge(game, letter)).guess(letter);
            }
            return game.riddle();
        };
        Dealt recent;
        for (int game = 0; game < 8; ++game) {
            QVERIFY(recent.insert(fingerprint(answerTo(recent))).second);
        }
    }

    void deviousHostDodgesAWholeWordWhileItCan() {
        Random random(7);
        const Lexicon lexicon = lexiconOf({U"BAT", U"CAT", U"RAT"});
        const Dealt none;
        DeviousHost host(lexicon, none, random);
        Game game = after(U"BAT", U"AT");
        for (const auto* word : {U"bat", U"cat", U"rat"}) {
            game = *game.withRiddle(host.dodgeWord(game, word)).guessWord(word);
        }
        QCOMPARE(std::pair(game.evaluate(), game.misses()), std::pair(Outcome::Won, 2));
    }

    void aListThatStartsAgainKeepsRecentRiddlesBack() {
        Random random(8);
        const auto words = randomWords(random, 3, 6, 26);
        const RiddleSource source{3, [&](int index) { return words[index]; }};
        Dealt dealt;
        int last = 0;
        for (int count = 0; count < 60; ++count) {
            const int next = deal(source, *kClassic, {.recent = {fingerprint(words[last])}}, dealt, random).at(0);
            markDealt(dealt, words[next]);
            QVERIFY(next != std::exchange(last, next));
        }
    }

    void dealsEveryRiddleBeforeAnyAgain() {
        Random random(4);
        const auto words = randomWords(random, 45, 6, 26);
        const RiddleSource source{45, [&](int index) { return words[index]; }};
        Dealt dealt;
        for (const auto difficulty : {Difficulty::Any, Difficulty::Hard}) {
            std::set<int> seen;
            for (int count = 0; count < source.count; ++count) {
                const int index = deal(source, *kClassic, {difficulty}, dealt, random).at(0);
                QVERIFY(seen.insert(index).second);
                QCOMPARE(markDealt(dealt, words[index]), difficulty == Difficulty::Hard && count == 0);
            }
        }
        const std::vector<int> all = deal(source, *kClassic, {.count = 99}, {fingerprint(words[7])}, random);
        QCOMPARE(std::set(all.begin(), all.end()).size(), all.size());
        QCOMPARE(std::pair(all.size(), all.back()), std::pair(words.size(), 7));
        QCOMPARE(fingerprint(U"OTTER"), 0xd1ba64d2U);
    }

    void difficultyComesFromMisses() {
        Random random(5);
        const auto words = randomWords(random, 150, 5, 26);
        const RiddleSource source{150, [&](int index) { return words[index]; }};
        const LetterStatistics guesser(lexiconOf(words), *kClassic);
        const auto missesOf = [&](Difficulty difficulty) {
            std::set<int> misses;
            for (const int index : deal(source, *kClassic, {difficulty, 8}, {}, random)) {
                misses.insert(guesser.missesOn(words[index]));
            }
            return misses;
        };
        const auto medium = missesOf(Difficulty::Medium);
        QVERIFY(*missesOf(Difficulty::Easy).rbegin() < *medium.begin());
        QVERIFY(*medium.rbegin() < *missesOf(Difficulty::Hard).begin());
    }
};

QTEST_APPLESS_MAIN(TestHangmanEngine)
#include "test_hangman_engine.moc"
