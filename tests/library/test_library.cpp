#include "library/running_copy.h"
#include "models/common/library_reader.h"
#include "support/scratch_home.h"

#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using test::against;
using test::Copy;

class TestLibrary : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aGameResumesWithItsFileLayoutAndHelp() {
        const QString path = m_home->path("mon jeu d’été.txt");
        test::writeBytes(path, "+1");
        {
            Copy copy;
            QVERIFY(copy.document.open(path).ok());
            copy.autosave.setLayout({{"panel", true}});
            copy.game.requestHint();
            copy.game.step();
        }
        const Copy copy;
        QCOMPARE(copy.game.count(), 2);
        QCOMPARE(copy.document.path(), path);
        QVERIFY(copy.document.isModified() && copy.document.isImported() && copy.game.anyMatch().header().assisted);
        QVERIFY(!copy.document.wasChangedOutside());
        QCOMPARE(copy.autosave.layout(), (QJsonObject{{"panel", true}}));
    }

    void everyGameWithAMoveIsKeptWhateverReplacesIt() {
        Copy copy;
        copy.game.step();
        for (const char* text : {"1 1", "2", "3 1", "3 1"}) {
            QVERIFY(copy.document.openText(text).ok());
        }
        const QJsonObject before = copy.document.snapshot();
        QVERIFY(!copy.document.openText("many").ok());
        QCOMPARE(copy.document.snapshot(), before);
        copy.game.restart();
        QCOMPARE(copy.captions(), (QStringList{"from 3", "from 1", "from 0"}));
        QCOMPARE(copy.library.database().read({"SELECT id FROM texts"})->size(), 4);
    }

    void aReopenedGameKeepsItsHelpItsLaterMovesAndItsOneResult() {
        Copy copy;
        copy.game.restart(against("easy"));
        copy.game.step();
        const QString path = m_home->path("early.txt");
        QVERIFY(!copy.document.saveAs(path));
        copy.game.requestHint();
        copy.game.step();
        for (int time = 0; time < 2; ++time) {
            QVERIFY(copy.document.open(path).ok());
            QCOMPARE(copy.game.count(), 2);
            QVERIFY(copy.game.canRedo() && !copy.document.isModified());
            for (const int amount : {1, 1, 1, 1}) {
                copy.game.step(amount);
            }
            QCOMPARE(copy.game.match().winner(), Winner::First);
        }
        QCOMPARE(copy.score("easy", 0).played(), 0);
        QCOMPARE(copy.score("easy", 1).played(), 1);
        QCOMPARE(copy.captions().size(), 1);
    }

    void aFileEditedIntoAnotherGameLeavesTheFirstWhole() {
        Copy copy;
        copy.game.step();
        QVERIFY(copy.document.openText(copy.game.saveText().replace(0, 1, u'5')).ok());
        QCOMPARE(copy.captions(), (QStringList{"from 5", "from 0"}));
    }

    void aFileThatWentOnElsewhereBringsItsEndButCountsNothing() {
        Copy copy;
        copy.game.restart(against("easy"));
        copy.game.step();
        auto elsewhere = copy.game.match().record();
        elsewhere.header.played = elsewhere.header.played.addDays(1);
        while (!elsewhere.append(1)) {
        }
        QVERIFY(copy.document.openText(elsewhere.text()).ok());
        QCOMPARE(copy.library.games().find(elsewhere.header.id)->header.winner, Winner::First);
        QCOMPARE(copy.score("easy").played(), 0);
    }

    void twoCopiesKeepTheirOwnGames() {
        {
            Copy first;
            first.game.step();
            Copy second;
            QCOMPARE(second.game.count(), 0);
            second.game.step(2);
        }
        Copy first;
        Copy second;
        QCOMPARE((QList{first.game.count(), second.game.count()}), (QList{2, 1}));

        QSignalSpy notices(&second.autosave, &Autosave::notice);
        QVERIFY(!second.autosave.open(first.id()));
        second.game.step();
        QVERIFY(second.id() != first.id() && notices.wait());
        QCOMPARE(first.library.games().text(first.id()), first.game.saveText());
    }

    void twoCopiesAddUpTheirResultsStreaksAndMemos() {
        Copy first;
        Copy second;
        for (Copy* copy : {&first, &second, &first}) {
            copy->loseAGame();
            copy->library.attempts().add(kFirstPerson, "puzzle", {"x", true});
            copy->library.memos("lists").set(copy->id(), {});
        }
        QCOMPARE(second.score("easy").lost, 3);
        QCOMPARE(second.library.attempts().streak(kFirstPerson, "puzzle").current, 3);
        QCOMPARE(second.library.memos("lists").all().size(), 3);
    }

    void resultsAreByPersonLevelAndHelp() {
        Copy copy;
        People& people = copy.library.people();
        const auto play = [&](const Seats& seats, const QString& moves) {
            copy.game.restart(seats);
            for (const QChar move : moves) {
                copy.game.step(move.digitValue());
            }
            QVERIFY(copy.game.match().isOver());
        };
        play(against("easy"), "11111");
        play(against("easy"), "11111");
        play(against("easy"), "222");
        people.rename(kFirstPerson, "Kim");
        const Person lee = people.add("Lee'); DROP TABLE games; --");
        play(against("hard", lee.name), "222");
        play({Participant::person("Kim"), lee.seated()}, "22221");
        play(copy.game.match().header().nextSeats(), "222111");
        play({Participant::person("Kim"), Participant::person("Kim")}, "22221");

        QCOMPARE(copy.score("easy"), (Score{2, 0, 1, 0, 2}));
        QCOMPARE(copy.score("hard").played(), 0);
        QCOMPARE(copy.score("hard", 0, lee.id).lost, 1);
        QCOMPARE(copy.score(lee.seated().code()).won, 2);
        QCOMPARE(copy.library.results().between({lee.seated(), Participant::person("Kim")}, "counting", people),
                 (Score{0, 0, 2}));
        QCOMPARE(copy.library.games().list({}).last().header.seats[0].name, "Kim");
        QCOMPARE(copy.library.games().list({.person = lee.id, .ending = GameFilter::Ending::Lost}).size(), 3);
        QCOMPARE(copy.library.games().list({.ending = GameFilter::Ending::Won, .search = "kIM easy"}).size(), 2);
        QCOMPARE(copy.library.games().list({.search = "%"}).size(), 0);
    }

    void aRemovedPersonLeavesOnlyTheirGames() {
        Copy copy;
        People& people = copy.library.people();
        people.remove(kFirstPerson);
        people.rename(kFirstPerson, "Kim");
        const Person lee = people.add("Lee");
        people.setCurrent(lee.id);
        copy.library.attempts().add(lee.id, "puzzle", {"x", true});
        copy.game.restart({Participant::person("Kim"), lee.seated()});
        for (const int step : {2, 2, 2, 2, 1}) {
            copy.game.step(step);
        }
        people.remove(lee.id);
        QCOMPARE(people.current().name, "Kim");
        QCOMPARE(copy.score("person Lee").won, 1);
        QCOMPARE(copy.library.games().list({}).value(0).header.seats[1].name, "Lee");
        QCOMPARE(copy.library.games().waiting("counting", kFirstPerson).value(0).id, copy.id());

        const Person max = people.add("Max");
        QCOMPARE(copy.score("person Max").played(), 0);
        QCOMPARE(copy.score("person Kim", 0, max.id).played(), 0);
        QVERIFY(copy.library.games().list({.person = max.id}).isEmpty());
        QVERIFY(copy.library.attempts().all(max.id, "puzzle").isEmpty());
    }

    void aFirstMoveThatIsTakenBackOnATerminalIsNotKept() {
        test::CountingGame game;
        Keeper keeper(game.match(), test::library());
        game.step();
        keeper.keep();
        game.match().remove(game.match().current());
        keeper.keep();
        QCOMPARE(test::library().games().text(game.match().header().id), game.saveText());
    }

    void aLargeLibraryIsReadAsideAndOnlyTheLatestQuestionIsAnswered() {
        Copy copy;
        copy.loseAGame();
        LibraryReader reader(copy.library);
        QStringList answers;
        const auto ask = [&](const QString& level) {
            reader.read(
                [level](Library& library) {
                    return library.results().statistics(kFirstPerson, "counting").byLevel[0].value(level).lost;
                },
                [&answers, level](int lost) { answers << level + QString::number(lost); });
        };
        ask("hard");
        QCOMPARE(std::exchange(answers, {}), QStringList{"hard0"});

        copy.library.memos("ballast").set("x", QString(5'000'000, u'x'));
        copy.loseAGame();
        ask("hard");
        ask("easy");
        QVERIFY(answers.isEmpty());
        QTRY_VERIFY(!reader.isBusy());
        QCOMPARE(answers, QStringList{"easy2"});
    }

    void aPastedGameIsInThePastersListWithoutNames() {
        Copy copy;
        People& people = copy.library.people();
        people.rename(kFirstPerson, "Kim");
        copy.game.profile().become(people.add("Lee").id);
        QVERIFY(copy.document.openText("0 1 2").ok());
        QVERIFY(copy.captions({.person = kFirstPerson}).isEmpty());
        QCOMPARE(copy.library.games().list({.person = people.current().id}).value(0).header.seats, Seats{});
    }

    void eachPersonHasTheirOwnWaitingGame() {
        {
            Copy copy;
            copy.game.step();
            copy.library.people().setCurrent(copy.library.people().add("Lee").id);
        }
        QCOMPARE(Copy().game.count(), 0);
        test::library().people().setCurrent(kFirstPerson);
        QCOMPARE(Copy().game.count(), 1);
    }

    void aDeletedGameLeavesTheStatisticsAndCanComeBack() {
        Copy copy;
        copy.loseAGame();
        const QString id = copy.id();
        copy.game.restart();
        copy.library.games().setDeleted({id}, true);
        QVERIFY(copy.captions().isEmpty() && copy.score("easy").played() == 0);
        copy.library.games().setDeleted({id}, false);
        copy.library.games().purge({id});
        QVERIFY(copy.captions().size() == 1 && copy.score("easy").played() == 1);
        copy.library.games().setDeleted({id}, true);
        copy.library.games().purge({id});
        QVERIFY(copy.library.games().text(id).isEmpty());
    }

    void aNoteChangedInTheFileAndTheLibrarysBothStay() {
        Copy copy;
        copy.game.step();
        copy.game.match().setNote(copy.game.match().current(), "first thought");
        const QString path = m_home->path("game.txt");
        QVERIFY(!copy.document.saveAs(path));
        const QByteArray saved = test::readBytes(path);
        QSignalSpy notices(&copy.autosave, &Autosave::notice);
        for (const char* year : {"played: 1999", "played: 2999", "played: 1999"}) {
            const QString edited = QString(saved)
                                       .replace("first thought", year)
                                       .replace(QRegularExpression("\nplayed: ...."), u'\n' + QString(year));
            test::writeBytes(path, edited.toUtf8());
            QVERIFY(copy.document.open(path).ok());
            QVERIFY(!copy.document.saveAs(path));
            QVERIFY(test::readBytes(path).contains("first thought"));
            QCOMPARE(copy.note(copy.game.match().current()).count(year), 1);
        }
        QCOMPARE(copy.note(copy.game.match().current()).count(u'\n'), 2);
        QCOMPARE(copy.captions({.search = "thought 1999 2999"}).size(), 1);
        QVERIFY(notices.wait());
    }

    void notesTooLongToJoinMakeTwoGames() {
        Copy copy;
        copy.game.step();
        copy.game.match().setNote(kRoot, QString(1500, u'x'));
        QVERIFY(copy.document.openText(copy.game.saveText().replace("xx", "yy")).ok());
        QCOMPARE(copy.captions({.search = "xxx"}).size(), 1);
        QCOMPARE(copy.captions({.search = "yyy"}).size(), 1);
    }

    void anEndFromAComputerWithASlowClockStands() {
        Copy copy;
        copy.game.restart(against("easy"));
        copy.game.step();
        auto elsewhere = copy.game.match().record();
        elsewhere.header.played = elsewhere.header.played.addYears(-10);
        elsewhere.header.winner = Winner::Second;
        elsewhere.givenUpAt = elsewhere.current;
        QVERIFY(copy.document.openText(elsewhere.text()).ok());
        QVERIFY(copy.game.match().isGivenUp());
    }

    void aPositionWithANoteAndNoMoveIsKept() {
        Copy copy;
        QVERIFY(copy.document.openText("3").ok());
        copy.game.match().setNote(kRoot, "Try this");
        const QString id = copy.id();
        copy.game.restart();
        QCOMPARE(copy.autosave.previousGame(), id);
        for (const char* pasted : {"4\nnote: 0 And this", "5", "4\nnote: 0 And this"}) {
            QVERIFY(copy.document.openText(pasted).ok());
            copy.game.restart();
        }
        QCOMPARE(copy.captions({.use = GameFilter::Use::Played}), (QStringList{"from 4", "from 3"}));
        QCOMPARE(copy.captions().size(), 2);
    }

    void whatOnlyTheComputerAnsweredWasOnlyLookedAt() {
        Copy copy;
        QSignalSpy notices(&copy.autosave, &Autosave::notice);
        const QString pasted = "0 1\nsecond: computer easy";
        for (int time = 0; time < 2; ++time) {
            QVERIFY(copy.document.openText(pasted).ok());
            QCOMPARE(copy.game.match().anyRecord().moveCount(), 2);
        }
        QCoreApplication::processEvents();
        QVERIFY(notices.isEmpty() && copy.captions({.use = GameFilter::Use::Played}).isEmpty());
        QCOMPARE(copy.captions({.use = GameFilter::Use::LookedAt}).size(), 1);

        copy.game.match().redo();
        copy.game.step();
        QVERIFY(copy.document.openText(pasted).ok());
        QVERIFY(notices.wait() && !notices.first().first().toString().contains("saved"));
        QCOMPARE(copy.captions({.use = GameFilter::Use::Played}).size(), 1);
    }

    void aGameWaitsForThePersonWhomItsWindowNames() {
        Copy copy;
        People& people = copy.library.people();
        people.rename(kFirstPerson, "Kim");
        const Person lee = people.add("Lee");
        copy.game.restart(against("easy", "Lee"));
        copy.game.step();
        QCOMPARE(copy.library.games().waiting("counting", lee.id).value(0).id, copy.id());
        // As the home window does while the game's stays open.
        people.setCurrent(kFirstPerson);
        QVERIFY(copy.document.openText("4 1").ok());
        QCOMPARE(copy.library.games().waiting("counting", lee.id).value(0).id, copy.id());
        QVERIFY(copy.captions({.person = kFirstPerson}).isEmpty());
    }

    void thePreviousGameIsFoundOnTheNextDayToo() {
        QString first;
        {
            Copy copy;
            QCOMPARE(copy.autosave.previousGame(), "");
            copy.game.step();
            first = copy.id();
            copy.game.restart();
            copy.game.restart();
            QCOMPARE(copy.autosave.previousGame(), first);
        }
        QCOMPARE(Copy().autosave.previousGame(), first);
    }
};

QTEST_GUILESS_MAIN(TestLibrary)
#include "test_library.moc"
