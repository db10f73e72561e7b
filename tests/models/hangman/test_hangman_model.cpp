#include "language/common/literals.h"
#include "library/library.h"
#include "models/hangman/activities/round_play.h"
#include "models/hangman/known_words.h"
#include "models/hangman/ladder/practice.h"
#include "models/hangman/lists/list_import.h"
#include "models/hangman/model.h"
#include "models/hangman/settings.h"
#include "models/hangman/word_check.h"
#include "models/hangman/wording.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QDir>
#include <QSet>
#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using namespace parlour::hangman;

namespace {

constexpr int kPatience = 60'000;

void setWord(Model& model, const QString& word) {
    model.match().start(
        Openings({.mode = Mode::Friend, .list = "parlour:en"}, {"en", {}}).withSecret(word, {}).value());
}

/// A list that has no file, so that a model keeps it only until it uses another.
SharedList listOf(const QString& id, const QString& text) {
    return std::make_shared<LoadedList>(id,
                                        WordList::from(parseListFile(text).value().value, {"en", {}}).value().value);
}

RoundPlay& roundOf(const Model& model) {
    return *model.uppermost<RoundPlay>();
}

QString riddleOf(const Model& model) {
    return toText(model.game().riddle());
}

int newCount(const SharedList& list) {
    Library& library = test::library();
    return static_cast<int>(Practice::of(library, Profile(library).id(), *list, ReadingLevel::Any)->fresh().size());
}

/// Every word of three letters.
SharedList longList() {
    QString text;
    for (int number = 0; number < 26 * 26 * 26; ++number) {
        for (const int letter : {number / 26 / 26, number / 26, number}) {
            text += QChar(u'a' + (letter % 26));
        }
        text += u'\n';
    }
    return listOf("long", text);
}

/// What a model has said and sounded since that was last asked.
class Ear : public QObject {
public:
    explicit Ear(const Model& model) {
        connect(&model, &Model::announced, this, [this](const QString& words) { m_words << words; });
        connect(&model, &Model::sounded, this, [this](Sound sound) { m_sounds << sound; });
    }

    QString words() { return std::exchange(m_words, {}).join(u'|'); }
    QList<Sound> sounds() { return std::exchange(m_sounds, {}); }

private:
    QStringList m_words;
    QList<Sound> m_sounds;
};

} // namespace

class TestHangmanModel : public QObject {
    Q_OBJECT

    void install(const QString& name, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(m_home->path("data/" + name)).path());
        test::writeBytes(m_home->path("data/" + name), bytes);
    }

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() {
        m_home.emplace();
        qputenv("XDG_DATA_DIRS", m_home->path("nothing").toLocal8Bit());
        QLocale::setDefault(QLocale::c());
    }

    void startsInTheProgramsLanguage() {
        QCOMPARE(Model(test::library(), 1).details().list, "parlour:en");
        QLocale::setDefault(QLocale("de_AT"));
        QCOMPARE(Model(test::library(), 1).game().alphabet().letters().size(), 30U);
    }

    void onlyLettersCostAnything() {
        Model model(test::library(), 1);
        setWord(model, "x-ray");
        model.guess("5");
        QCOMPARE(model.refusal(), "“5” is not a letter here.");
        model.guess("zZ r");
        QCOMPARE(toText(model.game().showState()), R"(("_-R__","R","Z"))");
        QVERIFY(model.refusal().isEmpty());
    }

    void eachEventIsSaidOnce() {
        Model model(test::library(), 1);
        Ear ear(model);
        model.supply().play(listOf("one", "# title: Zoo\notter\tIt swims"));
        QCOMPARE(ear.words(), "Word 1 of 1. Zoo. 5 letter(s).");
        model.guess("tzt");
        QCOMPARE(ear.words(), "Yes, T is there. blank, T, T, 2 blanks.|No, there is no Z. 5 balloon(s) left.|"
                              "You have tried T already.");
        QCOMPARE(ear.sounds(), QList({Sound::Right, Sound::Wrong, Sound::Refused}));
        model.requestHint();
        QCOMPARE(ear.words(), "Clue: It swims");
        QCOMPARE(model.stateInWords(), "The word: blank, T, T, 2 blanks. Wrong guesses: Z. 5 balloon(s) left. Zoo. "
                                       "Clue: It swims. Word 1 of 1. Words found: 0.");
        model.requestHint();
        QTRY_VERIFY_WITH_TIMEOUT(model.suggestion(), kPatience);
        QCOMPARE(model.prompt().words().section(u'\n', 0, 0).left(5), "Try E");
        model.requestHint();
        QCOMPARE(ear.words(), "Here is a letter for you: O. O, T, T, 2 blanks.");
        model.undo();
        model.redo();
        QCOMPARE(ear.words(), "The word: blank, T, T, 2 blanks|The word: O, T, T, 2 blanks");
        model.guess("er");
        QCOMPARE(ear.words(), "Yes, E is there. O, T, T, E, blank.");
        model.next();
        QVERIFY(model.prompt().words().contains("Not one was missed."));
        QVERIFY(model.load(Model(test::library(), 2).saveText(), {}).ok());
        QCOMPARE(ear.words(), "");
    }

    void eachEndHasOneSound() {
        Model model(test::library(), 1);
        Ear ear(model);
        model.supply().play(listOf("pair", "ox\nax"));
        model.guess(riddleOf(model));
        QCOMPARE(ear.sounds(), QList({Sound::Right, Sound::Win}));
        model.next();
        model.skip();
        QCOMPARE(ear.sounds(), QList({Sound::Loss}));
        model.next();
        QCOMPARE(ear.sounds(), QList({Sound::Tie}));
    }

    void teamsHearWhoseTurnItIs() {
        Model model(test::library(), 1);
        Ear ear(model);
        model.supply().source().hold(listOf("one", "# title: Zoo\nx-ray"));
        model.supply().start({.list = "one", .missesAllowed = 0, .teams = {"Owls", "Foxes"}});
        QCOMPARE(ear.words(), "Word 1 of 1. Zoo. The word: blank, hyphen, 3 blanks.");
        model.guess("az");
        QCOMPARE(ear.words(),
                 "Yes, A is there. 1 point(s) for Owls. blank, hyphen, blank, A, blank. Foxes: pick a letter.|"
                 "No, there is no Z.|The score: Owls 1, Foxes 0.");
    }

    void theComputersQuestionsAreSaid() {
        Model model(test::library(), 1);
        Ear ear(model);
        model.supply().start({.mode = Mode::Computer, .list = "parlour:en", .wordLengths = {4}});
        QCOMPARE(ear.words(), "Your word. 4 letter(s).");
        QTRY_VERIFY_WITH_TIMEOUT(model.question(), kPatience);
        const QString letter = toText(model.question().value());
        QVERIFY(ear.words().startsWith(u"Does your word have %1? If it does"_s.arg(letter)));
        model.toggleMark(1);
        model.answer(true);
        QCOMPARE(ear.words(), u"Place 2: %1|blank, %1, 2 blanks."_s.arg(letter));
        QTRY_VERIFY_WITH_TIMEOUT(model.question(), kPatience);
        QCOMPARE(ear.words(), u"Does your word have %1?"_s.arg(toText(model.question().value())));
    }

    void aLongListIsWorkedOnInTheBackground() {
        Model model(test::library(), 1);
        model.supply().source().hold(longList());
        const auto waitFor = [&](Mode mode, const QString& kind) {
            QVERIFY(model.isReadingList());
            QTRY_VERIFY_WITH_TIMEOUT(!model.isReadingList(), kPatience);
            QCOMPARE(std::pair(model.details().mode, model.anyActivity().kind()), std::pair(mode, kind));
            QCOMPARE(model.details().list, "long");
        };
        model.supply().start({.list = "long"});
        waitFor(Mode::Solo, "game");
        model.supply().start({.mode = Mode::Devious, .list = "long"});
        waitFor(Mode::Devious, "game");
        Ear ear(model);
        model.guess("e");
        model.guess("a");
        QCOMPARE(ear.words(), "");
        QTRY_COMPARE_WITH_TIMEOUT(model.game().wrongGuesses(), U"AE", kPatience);
        QCOMPARE(ear.words(), "No, there is no E. 5 balloon(s) left.|No, there is no A. 4 balloon(s) left.");
    }

    void aListThatChangesIsReadAgain() {
        Model model(test::library(), 1);
        const QString path = m_home->path("pets.txt");
        const auto nextWord = [&] {
            model.supply().start({.list = path});
            const bool isRead = QTest::qWaitFor([&] { return !model.isReadingList(); }, kPatience);
            return isRead ? model.details().word.topic + u' ' + riddleOf(model) : QString();
        };
        test::writeBytes(path, "cat\n");
        QCOMPARE(nextWord(), "pets CAT");
        test::writeBytes(path, "rabbit\n");
        QCOMPARE(nextWord(), "pets RABBIT");
        QVERIFY(ListImport::fromFile(path, {}, {})->accept(m_home->library(), "Mine").ok());
        QCOMPARE(nextWord(), "Mine RABBIT");
        QVERIFY(QFile::remove(path));
        QCOMPARE(nextWord(), "Mine RABBIT");
    }

    void aFileThatChangesDuringItsPreviewIsReadAgain() {
        const QString path = m_home->path("pets.txt");
        test::writeBytes(path, "cat\n");
        const ListImport import = ListImport::fromFile(path, {}, {}).value();
        test::writeBytes(path, "rabbit\n");
        Model model(test::library(), 1);
        model.supply().source().hold(import.accept(m_home->library(), {})->value);
        model.supply().start({.list = path});
        QTRY_COMPARE_WITH_TIMEOUT(riddleOf(model), "RABBIT", kPatience);
    }

    void aRoundFollowsItsFile() {
        const QString path = m_home->path("pets.txt");
        test::writeBytes(path, "cat\nox\nrabit\nyak\n");
        Model first(test::library(), 1);
        first.supply().play(ListLibrary(m_home->library()).load(path).value().value);
        QStringList words;
        for (const Word& word : roundOf(first).round().words) {
            words << word.written();
        }
        first.skip();
        test::writeBytes(path, u"# Parlour word list 1\n%1\nrabbit\n%2\tNew\n"_s.arg(words[0], words[2]).toUtf8());

        Model model(test::library(), 2);
        QVERIFY(model.load(first.saveText(), {}).ok());
        model.restoreResumeState(first.resumeState());
        const auto goOn = [&](void (RoundPlay::*step)()) {
            (roundOf(model).*step)();
            return QTest::qWaitFor([&] { return !model.isReadingList(); }, kPatience);
        };
        QVERIFY(goOn(&RoundPlay::next));
        QCOMPARE(riddleOf(model), "RABBIT");
        model.skip();
        QVERIFY(goOn(&RoundPlay::next));
        QCOMPARE(model.details().word.clue, "New");
        model.skip();
        QVERIFY(goOn(&RoundPlay::next) && !model.showsTable());

        test::writeBytes(path, "# Parlour word list 1\nrabbit\tIt hops\nbee\n");
        QVERIFY(goOn(&RoundPlay::playMissedAgain));
        QCOMPARE(roundOf(model).round().words.size(), 1);
        QCOMPARE(model.details().word.clue, "It hops");
    }

    void anotherGuessAfterUndoKeepsTheFirstLine() {
        Model model(test::library(), 1);
        setWord(model, "ox");
        model.guess("oa");
        model.undo();
        model.guess("b");
        Model later(test::library(), 2);
        QVERIFY(later.load(model.saveText(), {}).ok());
        QCOMPARE(later.record().tree.lineEnds().size(), 2U);
        QVERIFY(later.isAssisted());
    }

    void eachListIsDealtThroughByItself() {
        const auto pass = [](const SharedList& list, int count) {
            QSet<QString> seen;
            for (int word = 0; word < count; ++word) {
                Model model(test::library(), word);
                model.supply().source().hold(list);
                model.supply().start({.list = list->id()});
                seen << riddleOf(model);
            }
            return seen.size();
        };
        QCOMPARE(pass(listOf("other", "lamp\ndoor\nbed"), 3), 3);
        const SharedList six = listOf("six", "table\nchair\nhouse\nlamp\ndoor\nbed");
        QCOMPARE(pass(six, 6), 6);
        QCOMPARE(pass(six, 6), 6);
    }

    void theWordsThatVersionOneDealtStayDealt() {
        const QString first = riddleOf(Model(test::library(), 1));
        Preferences::set(kDealtSetting, QString::number(fingerprint(toRiddle(first)), 16));
        QVERIFY(riddleOf(Model(test::library(), 1)) != first);
    }

    void theLevelIsChosenApartFromTheTopic() {
        const SharedList animals = ListLibrary(m_home->library()).load("parlour:en/animals").value().value;
        for (const auto level : {ReadingLevel::First, ReadingLevel::Hard}) {
            Model model(test::library(), 1);
            model.supply().start({.list = animals->id(), .level = level, .roundLength = 10});
            for (const Word& word : roundOf(model).round().words) {
                int index = 0;
                while (animals->words().entries.word(index) != word.written()) {
                    ++index;
                }
                QCOMPARE(animals->words().entries.level(index), level);
            }
        }
    }

    void theHintKnowsTheTopicThatShows() {
        ListFile file;
        for (const char* word : {"beet", "leek", "beef", "seed"}) {
            file.entries.add(QString(word), {}, u"Food");
        }
        for (const char* word : {"wolf", "lion", "goat"}) {
            file.entries.add(QString(word), {}, u"Animals");
        }
        const auto list = std::make_shared<LoadedList>("mixed", WordList::from(file, {"en", {}}).value().value);
        Model model(test::library(), 1);
        model.supply().source().hold(list);
        model.match().start(Openings({.list = "mixed"}, {"en", {}}).withWord(wordOf(*list, 4)).value());
        model.suggestLetter();
        QTRY_VERIFY_WITH_TIMEOUT(model.suggestion(), kPatience);
        QCOMPARE(std::pair(model.suggestion()->letter, model.suggestion()->fitting), std::pair(U'O', 3));
    }

    void theDictionaryHelpsWithAFriendsWord() {
        install("dict/words", "zyzzyva\nzyzzyvas\n");
        Model model(test::library(), 1);
        setWord(model, "zyzzyva");
        model.guess("z");
        model.requestHint();
        QTRY_VERIFY_WITH_TIMEOUT(model.suggestion(), kPatience);
        QCOMPARE(model.suggestion()->basis, Suggestion::Basis::Riddle);
        QCOMPARE(model.suggestion()->fitting, 1);
    }

    void commonWordsAreTriedBeforeRareOnes() {
        install("dict/words", "biib\nbaby\n");
        const auto alphabet = buildAlphabet({"en", {}});
        const Lexicon known = KnownWords{"en"}.lexicon(*alphabet);
        const auto weightOf = [&](const std::u32string& word) {
            return known.weightsOf(known.fitting({word, word, 0}, *alphabet));
        };
        QCOMPARE(weightOf(U"BIIB"), Weights{2});
        QCOMPARE(weightOf(U"BABY"), Weights{255});
        for (const char* language : {"de", "es", "fr"}) {
            const auto letters = buildAlphabet({language, {}});
            const Lexicon words = KnownWords{language}.lexicon(*letters);
            QCOMPARE(words.weightsOf(words.fitting({U"PIZZA", U"PIZA", 0}, *letters)).at(0) > 100, true);
        }
    }

    void theHintDoesNotPeek() {
        QSet<char32_t> letters;
        Model model(test::library(), 1);
        for (const char* word : {"fox", "owl", "zzz"}) {
            setWord(model, word);
            model.requestHint();
            QTRY_VERIFY_WITH_TIMEOUT(model.suggestion(), kPatience);
            letters << model.suggestion()->letter;
        }
        QCOMPARE(letters.size(), 1);
    }

    void aGameWhoseListHasGoneLeadsOn() {
        Model model(test::library(), 1);
        model.supply().source().hold(listOf(m_home->path("gone.txt"), "otter"));
        model.supply().start({.list = m_home->path("gone.txt")});
        Model later(test::library(), 2);
        const QSignalSpy notices(&later, &Model::notice);
        QVERIFY(later.load(model.saveText(), {}).ok());
        later.next();
        QTRY_COMPARE_WITH_TIMEOUT(later.details().list, "parlour:en", kPatience);
        QCOMPARE(notices.size(), 1);
    }

    void deviousGamesResumeAndUndo() {
        Model model(test::library(), 1);
        model.supply().start({.mode = Mode::Devious, .list = "parlour:en", .missesAllowed = 12});
        model.guess("eaoit");
        model.undo();
        QCOMPARE(model.game().sight().guessed.size(), 4U);
        Model later(test::library(), 2);
        QVERIFY(later.load(model.saveText(), {}).ok());
        QVERIFY(later.game().sight() == model.game().sight());
        later.redo();
        model.redo();
        QCOMPARE(riddleOf(later), riddleOf(model));
        const int misses = later.game().misses();
        later.revealLetter();
        QCOMPARE(std::pair(later.game().misses(), later.game().sight().guessed.size()),
                 std::pair(misses, std::size_t{6}));
    }

    void theSameGuessesMeetOtherDeviousWords() {
        Model model(test::library(), 1);
        QSet<QString> answers;
        for (int game = 0; game < 8; ++game) {
            model.supply().start({.mode = Mode::Devious, .list = "parlour:en/sports"});
            model.guess("eaoitnslrudcmhpbgfywkvxzjq");
            answers << riddleOf(model);
        }
        QCOMPARE(answers.size(), 8);
    }

    void eachSideOfAGameElsewhereIsSpokenTo() {
        Model model(test::library(), 1);
        Record record = Openings({.mode = Mode::Friend}, {"en", {}}).withSecret("ox", {}).value();
        record.header.seats[kHost].kind = Participant::Kind::Remote;
        model.match().start(record);
        QCOMPARE(model.prompt().headline, "Pick a letter");
        QCOMPARE(Wording::topic(model), "Your friend’s word");
        std::swap(record.header.seats[kGuesser], record.header.seats[kHost]);
        model.match().start(record);
        QCOMPARE(Wording::topic(model), "Your word");
        QCOMPARE(model.prompt().detail, QString());
    }

    void eachPersonPractisesAlone() {
        const SharedList list = listOf("pair", "ox\nbee");
        Model model(test::library(), 1);
        model.supply().play(list);
        model.guessWord(riddleOf(model));
        QCOMPARE(newCount(list), 1);
        QCOMPARE(newCount(listOf("copy", "ox\nbee")), 2);
        People& people = test::library().people();
        people.rename(kFirstPerson, "Kim");
        people.setCurrent(people.add("Sam").id);
        QCOMPARE(newCount(list), 2);
    }

    void listsOfOneNameCanBeToldApart() {
        QVERIFY(QDir().mkpath(m_home->path("school")));
        for (const char* name : {"school/pets.txt", "school/fruit.txt"}) {
            test::writeBytes(m_home->path(name), "cat\n");
            QVERIFY(ListImport::fromFile(m_home->path(name), {}, {})->accept(m_home->library(), {}).ok());
        }
        OwnLists(m_home->library()).add(ListLibrary::read(m_home->path("school/pets.txt"))->value);
        QStringList titles;
        for (const ListInfo& list : ListLibrary(m_home->library()).userLists()) {
            titles << list.title;
        }
        QCOMPARE(titles, QStringList({"pets (made in Parlour)", "fruit", "pets (school/pets.txt)"}));
    }

    void findsInstalledLists() {
        install("apps/kvtml/el/animals.kvtml",
                test::readBytes(test::samplePath("hangman/greek.kvtml")).replace(">el<", ">en<"));
        QCOMPARE(ListLibrary::installedLanguages(), QStringList{"el"});
        const ListInfo list = ListLibrary::listsIn("el").value(0);
        QCOMPARE(list.title, "Ζώα (KHangMan)");
        QCOMPARE(ListLibrary(m_home->library()).load(list.id)->value->words().spec.language, "el");
    }

    void namesAContradiction() {
        const Game game = *Game::start(buildAlphabet({"fr", {}}), std::u32string{U'E', kHidden, kHidden})->play(U"ES");
        QVERIFY(WordCheck::verdict(game, "eau").contains("right"));
        QVERIFY(WordCheck::verdict(game, "été").contains("place 3 of “été” holds “E”, but"));
        QVERIFY(WordCheck::verdict(game, "ami").contains("place 1 of “ami” holds “A”, not “E”"));
        QVERIFY(WordCheck::verdict(game, "elle").contains("4, not 3"));
    }
};

QTEST_GUILESS_MAIN(TestHangmanModel)
#include "test_hangman_model.moc"
