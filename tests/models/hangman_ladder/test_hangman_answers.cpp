#include "formats/hangman/language_guess.h"
#include "models/common/preferences.h"
#include "models/common/voice.h"
#include "models/hangman/ladder/answer.h"
#include "support/scratch_home.h"

#include <QTest>

using namespace parlour;
using namespace parlour::hangman;

namespace {

ListFile listOf(const QString& words) {
    ListFile file{{}, {}, {}, true};
    for (const QString& word : words.split(u'|')) {
        file.entries.add(word, {});
    }
    return file;
}

AskedWord firstOf(const QString& words) {
    return AskedWord::of(LoadedList({}, ListLibrary::prepare(listOf(words))->value), 0);
}

/// With brackets around what differs.
QString withMarks(const CheckedAnswer::Marked& marked) {
    QString text;
    for (std::size_t place = 0; place < marked.text.size(); ++place) {
        text += marked.differs[place] ? u'[' + toText(marked.text[place]) + u']' : toText(marked.text[place]);
    }
    return text.remove("][");
}

} // namespace

class TestHangmanAnswers : public QObject {
    Q_OBJECT

private slots:
    void theseAreRight_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QStringList>("answers");
        const auto row = [](const char* list, const QStringList& answers) { QTest::newRow(list) << list << answers; };
        row("das Pferd", {"das Pferd", " Das  Pferd. ", "DAS PFERD"});
        row("l’école (f.)", {"l'école", "l’ école", "l'e\u0301cole", "l’école (f.)"});
        row("le/la prof", {"le prof", "la prof", "le/la prof"});
        row("das Sofa / die Couch", {"das Sofa", "die Couch", "das Sofa / die Couch"});
        row("colo(u)r", {"color", "colour"});
        row("to run", {"run", "to run"});
        row("(sich) freuen", {"freuen", "sich freuen"});
        row("¿Qué tal?|hola", {"Qué tal"});
        row("Apple|Pear", {"apple"});
        row("APPLE|pear", {"apple"});
        row("молоко\u0301", {"молоко"});
    }

    void theseAreRight() {
        QFETCH(QString, list);
        QFETCH(QStringList, answers);
        for (const QString& answer : answers) {
            QVERIFY2(checkAnswer(answer, firstOf(list)).isRight(), qPrintable(answer));
        }
    }

    void aWrongAnswerShowsWhereItDiffers_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* list, const char* typed, const char* shown) {
            QTest::newRow(typed) << list << typed << shown;
        };
        row("necessary", "neccesary", "Not quite: nec[ce]sary, nec[es]sary");
        row("rabbit", "rabit", "Not quite: rabit, rab[b]it");
        row("das Pferd", "der Pferd", "Only the article is wrong: [der] Pferd, [das] Pferd");
        row("das Pferd", "Pferd", "Only the article is missing: Pferd, [das] Pferd");
        row("das Pferd", "der Ferd", "Not quite: d[er] Ferd, d[as] [P]ferd");
        row("das Pferd", "das pferd", "Only a capital letter is missing: das [p]ferd, das [P]ferd");
        row("Monday|week", "monday", "Only a capital letter is missing: [m]onday, [M]onday");
        row("l'élève", "l'eléve", "Only an accent is wrong: l'[e]l[é]ve, l'[é]l[è]ve");
        row("l'élève", "la élève", "Only the article is wrong: [la] élève, [l']élève");
        row("die Straße", "die Strasse", "Only an accent is wrong: die Stra[ss]e, die Stra[ß]e");
        row("die Tür", "die Tuer", "Only an accent is wrong: die T[ue]r, die T[ü]r");
        row("sofa / couch", "coach", "Not quite: co[a]ch, co[u]ch");
        row("km/h", "km", "Not quite: km, km[/h]");
        row("e-mail", "email", "Not quite: email, e[-]mail");
    }

    void aWrongAnswerShowsWhereItDiffers() {
        QFETCH(QString, list);
        QFETCH(QString, typed);
        const CheckedAnswer checked = checkAnswer(typed, firstOf(list));
        QTEST(checked.headline() + ": " + withMarks(checked.typed) + ", " + withMarks(checked.right), "shown");
    }

    void theGradeFollowsTheFaultAndTheHelp() {
        const AskedWord word = firstOf("das Pferd");
        QCOMPARE(checkAnswer("das Pferd", word).grade(false), Grade::Good);
        QCOMPARE(checkAnswer("das Pferd", word).grade(true), Grade::Hard);
        QCOMPARE(checkAnswer("die Pferd", word).grade(false), Grade::Hard);
        QCOMPARE(checkAnswer("die Pferd", word).grade(true), Grade::Again);
        QCOMPARE(checkAnswer({}, word).grade(false), Grade::Again);
    }

    void theKeysAreThoseOfTheLanguageWhateverTheWord() {
        QCOMPARE(firstOf("das Pferd|der Hund").keys.join(""), "ßäöü");
        QVERIFY(firstOf("le chat|le chien").keys.contains("œ"));
        QVERIFY(firstOf("cat|dog").keys.isEmpty());
        QCOMPARE(firstOf("да").keys.size(), 33);
    }

    void aListThatNamesNoLanguageShowsIt_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("das Pferd|die Gabel|laufen") << "de";
        QTest::newRow("Hund|Katze|Fisch|Apfel") << "de";
        QTest::newRow("le chat|la porte|l'eau|une idée") << "fr";
        QTest::newRow("el perro|la casa|mañana") << "es";
        QTest::newRow("il cane|lo zaino|la casa") << "it";
        QTest::newRow("rabbit|garden|window|die hard") << "en";
        QTest::newRow("kissa|pöytä|äiti") << "";
        QTest::newRow("le chat|le chien|der Hund|das Pferd") << "";
    }

    void aListThatNamesNoLanguageShowsIt() {
        QTEST(guessLanguage(listOf(QTest::currentDataTag()).entries), "language");
    }

    void theVoiceSpeaksOrSaysWhyNot() {
        const test::ScratchHome home;
        Voice::usePlugin(home.path("nothing"));
        Voice missing;
        missing.say("cat", "en");
        QTRY_VERIFY(missing.whyNot("en").contains("without speech"));

        Voice::usePlugin(NOTING_VOICE);
        Voice voice;
        QVERIFY(voice.whyNot({}).contains("names no language"));
        voice.prepare();
        QTRY_VERIFY(voice.whyNot("fr").contains("no voice for"));
        voice.say("le chat", "fr");
        Preferences::set(settings::kMuted, true);
        QVERIFY(voice.whyNot("en").contains("turned off"));
        voice.say("cat", "en");
        Preferences::set(settings::kMuted, false);
        voice.say(firstOf("die Katze (f.)").spoken(), "de_AT");
        QTRY_COMPARE(qApp->property("said").toStringList(), QStringList("de_AT: die Katze"));
    }
};

QTEST_GUILESS_MAIN(TestHangmanAnswers)
#include "test_hangman_answers.moc"
