#include "formats/common/text_decoder.h"
#include "formats/hangman/saved_game.h"
#include "support/samples.h"

#include <QTest>

using namespace parlour;
using namespace parlour::hangman;

namespace {

QString sample(const QString& name) {
    return QString::fromUtf8(test::readBytes(test::samplePath("hangman/" + name)));
}

void verifyRoundTrip(const Round& round) {
    const auto loaded = parseSavedGame(writeSavedGame(round));
    QVERIFY2(loaded.ok(), qPrintable(writeSavedGame(round)));
    const Round& copy = loaded->value;
    QVERIFY(std::tie(copy.mode, copy.spec, copy.list, copy.clue) ==
            std::tie(round.mode, round.spec, round.list, round.clue));
    QCOMPARE(copy.history.cursor(), round.history.cursor());
    QVERIFY(copy.history.moves() == round.history.moves());
    for (int step = 0; step <= round.history.size(); ++step) {
        QVERIFY(copy.history.stateAt(step).sight() == round.history.stateAt(step).sight());
    }
    QVERIFY(copy.history.current().riddle() == round.history.current().riddle());
}

} // namespace

class TestHangmanSavedGame : public QObject {
    Q_OBJECT

private slots:
    void opensTheSamples() {
        const Round solo = parseSavedGame(sample("saved-1.hangman"))->value;
        QCOMPARE(toText(solo.history.current().showState()), R"(("_TTE_","TE","A"))");
        QVERIFY(solo.history.canRedo() && solo.isClueShown && solo.isAssisted);
        QCOMPARE(solo.difficulty, Difficulty::Easy);
        QCOMPARE(solo.clue, "A river swimmer");
        QCOMPARE(writeSavedGame(solo), sample("saved-1.hangman"));

        const Round computer = parseSavedGame(sample("computer-1.hangman"))->value;
        QCOMPARE(computer.mode, Mode::Computer);
        QCOMPARE(toText(computer.history.current().showState()), R"(("_О_","О","А"))");
        QCOMPARE(computer.history.current().missesAllowed(), 8);
    }

    void doesNotShowTheAnswer() {
        const QString text = writeSavedGame(parseSavedGame(sample("saved-1.hangman"))->value);
        QVERIFY(!text.contains("otter", Qt::CaseInsensitive) && !text.contains("swimmer"));
    }

    void namesTheBadLine_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("line");
        const auto row = [](const char* from, const char* to, int line) {
            QTest::newRow(to) << QString(from) << QString(to) << line;
        };
        row("Hangman 1", "Hangman x", 1);
        row("solo", "duet", 2);
        row("topic", "colour", 6);
        row("topic", "mode", 6);
        row("T1RURVI=", "OTTER!", 7);
        row("T1RURVI=", "0LrQvtGC", 7);
        row("allowed: 5", "allowed: 99", 11);
        row("undone: 1", "undone: 5", 12);
        row("EATR", "EAE", 13);
        row("EATR", "OTERS", 13);
        row("guesses", "# cut short", 0);
    }

    void namesTheBadLine() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const auto round = parseSavedGame(sample("saved-1.hangman").replace(from, to));
        QVERIFY(!round.ok());
        QTEST(round.error().line, "line");
    }

    void leavesANewerVersionAlone() { QVERIFY(parseSavedGame("# Parlour Hangman 2\nnew: thing").error().newerVersion); }

    void everyStepOfRandomGamesLoadsBack() {
        const QList<AlphabetSpec> specs{{"en", {}}, {"de", {}}, {"fr", {}}, {"tr", "AIİKLŞ"}, {"pa", "ਹਾਥੀਰ"}};
        Random random(1);
        for (int trial = 0; trial < 30; ++trial) {
            const AlphabetSpec spec = random.pick(specs);
            const auto alphabet = buildAlphabet(spec);
            std::u32string riddle(1, alphabet->letters().front());
            for (int count = random.below(12); count > 0; --count) {
                riddle += random.pick(alphabet->letters() + U" -’:");
            }
            Round round(*Game::start(alphabet, riddle, random.below(kMostMissesAllowed)));
            round.spec = spec;
            round.list = "/a folder/été 100%\n.txt ";
            round.clue = test::kMarkupName;
            for (auto& history = round.history; history.current().evaluate() == Outcome::Pending;) {
                verifyRoundTrip(round);
                const char32_t letter = random.pick(history.current().availableLetters());
                if (random.below(4) == 0) {
                    history.undo();
                } else {
                    history.push(letter, *history.current().guess(letter));
                }
            }
            verifyRoundTrip(round);
        }
    }

    void survivesMutatedFiles() {
        Random random(2);
        int read = 0;
        for (int trial = 0; trial < 600; ++trial) {
            const QString original = sample(trial % 2 == 0 ? "saved-1.hangman" : "computer-1.hangman");
            const auto text = decodeText(test::mutated(original.toUtf8(), random));
            if (const auto round = text ? parseSavedGame(text->value) : text.error()) {
                verifyRoundTrip(round->value);
                ++read;
            }
        }
        QVERIFY(read > 0 && read < 600);
    }
};

QTEST_GUILESS_MAIN(TestHangmanSavedGame)
#include "test_hangman_saved_game.moc"
