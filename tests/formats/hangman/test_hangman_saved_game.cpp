#include "formats/common/text_decoder.h"
#include "records/hangman/record.h"
#include "support/samples.h"

#include <QTest>

using namespace parlour;
using namespace parlour::hangman;

namespace {

QString sample(const QString& name) {
    return QString::fromUtf8(test::readBytes(test::samplePath("hangman/" + name)));
}

Record sampleGame(const QString& name) {
    return Rules::read(sample(name)).value().value;
}

void verifyRoundTrip(const Record& record) {
    const auto loaded = Rules::read(record.text());
    QVERIFY2(loaded.ok() && loaded->notices.isEmpty(), qPrintable(record.text()));
    QCOMPARE(loaded->value.text(), record.text());
    QVERIFY(loaded->value.state() == record.state());
    QCOMPARE(loaded->value.tree.inOrder().size(), record.tree.inOrder().size());
}

Move letter(char32_t character) {
    return {Guess{Guess::Kind::Letter, {character}}};
}

} // namespace

class TestHangmanSavedGame : public QObject {
    Q_OBJECT

private slots:
    void opensVersionOne() {
        const Record solo = sampleGame("saved-1.hangman");
        QCOMPARE(toText(solo.state().game.showState()), R"(("_TTE_","TE","A"))");
        QVERIFY(solo.current != solo.lineEnd && solo.details.isClueShown && solo.header.assisted);
        QCOMPARE(solo.header.seats[kHost].code(), "computer easy");
        QCOMPARE(solo.details.word.clue, "A river swimmer");

        const Record computer = sampleGame("computer-1.hangman");
        QCOMPARE(toText(computer.state().game.showState()), R"(("_О_","О","А"))");
        QCOMPARE(toText(computer.start().game.showRiddle()), "___");
        QCOMPARE(computer.state().game.missesAllowed(), 8);
        const Record undone = Rules::read(sample("computer-1.hangman") + "undone: 1").value().value;
        QCOMPARE(toText(undone.state().asked.value().text), "О");

        const Record devious = Rules::read(sample("saved-1.hangman").replace("solo", "devious")).value().value;
        QVERIFY(devious.state().game.sight() == solo.state().game.sight() && !devious.state().asked);
    }

    void opensVersionTwo() {
        const Record record = sampleGame("saved-2.hangman");
        QCOMPARE(record.text(), sample("saved-2.hangman"));
        QCOMPARE(writtenAnswer(record), "die Schule");
        QCOMPARE(record.state().game.misses(), 1);
        QCOMPARE(record.tree.lineEnds().size(), 2U);
        QCOMPARE(record.header.seats[kGuesser].name, "Kim");
    }

    void doesNotShowTheAnswer() {
        const Record record = sampleGame("saved-1.hangman");
        const QString text = record.text() + record.caption();
        QVERIFY(!text.contains("otter", Qt::CaseInsensitive) && !text.contains("swimmer"));
    }

    void theGuesserIsSentOnlyWhatShows() {
        Record game = Rules::meet({QString(), sample("saved-2.hangman")}).value();
        QVERIFY(game.details.list.isEmpty() && game.moveCount() == 0);
        QVERIFY(!game.append(letter(U'E')) && !game.append({Guess{Guess::Kind::Word, U"KIRCHE"}}));
        const Record seen = Rules::read(game.textSeenBy(kGuesser)).value().value;
        QVERIFY(seen.state().game.sight() == game.state().game.sight());
        QCOMPARE(writtenAnswer(seen), "_____E");
        QVERIFY(seen.start().game.riddle() == std::u32string(6, kHidden));
        QVERIFY(!Rules::meet({QString(), game.textSeenBy(kGuesser)}));
    }

    void nobodyChangesAFixedRiddleOrAnEarlierAnswer() {
        Record fixed = sampleGame("saved-1.hangman");
        QVERIFY(fixed.append({letter(U'U').guess, U"UTTER"}) && fixed.append({.answer = U"UTTER"}));
        Record devious = Rules::read(sample("saved-1.hangman").replace("solo", "devious")).value().value;
        QVERIFY(!devious.append(letter(U'O')));
        QVERIFY(devious.append({.answer = U"ATTER"}) && devious.append({.answer = U"OTTERS"}));
        QVERIFY(!devious.append({.answer = U"UTTER"}));
        QCOMPARE(devious.state().game.misses(), 2);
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
        const auto record = Rules::read(sample("saved-1.hangman").replace(from, to));
        QVERIFY(!record.ok());
        QTEST(record.error().line, "line");
    }

    void leavesANewerVersionAlone() { QVERIFY(Rules::read("# Parlour Hangman 4\nnew: thing").error().newerVersion); }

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
            const Details details{.mode = trial % 2 == 0 ? Mode::Solo : Mode::Devious,
                                  .spec = spec,
                                  .list = "/a folder/été 100%\n.txt ",
                                  .word = {.spelling = {}, .clue = test::kMarkupName}};
            Record record = recordOf(*Game::start(alphabet, riddle, random.below(kMostMissesAllowed)), details);
            while (!record.winnerAt(record.current)) {
                if (random.below(5) == 0 && record.current != kRoot) {
                    record.goTo(record.tree.parent(record.current));
                } else {
                    const Move guess = letter(random.pick(record.state().game.availableLetters()));
                    QVERIFY(!record.append(record.state().asked ? Move{.answer = riddle} : guess));
                }
                if (random.below(4) == 0) {
                    verifyRoundTrip(record);
                }
            }
            verifyRoundTrip(record);
            QCOMPARE(Rules::read(record.text())->value.details.list, details.list);
        }
    }

    void survivesMutatedFiles() {
        Random random(2);
        int read = 0;
        for (int trial = 0; trial < 600; ++trial) {
            const QString original =
                sample(random.pick(QStringList{"saved-1.hangman", "computer-1.hangman", "saved-2.hangman"}));
            const auto text = decodeText(test::mutated(original.toUtf8(), random));
            if (const auto record = text ? Rules::read(text->value) : text.error()) {
                verifyRoundTrip(record->value);
                ++read;
            }
        }
        QVERIFY(read > 0 && read < 600);
    }
};

QTEST_GUILESS_MAIN(TestHangmanSavedGame)
#include "test_hangman_saved_game.moc"
