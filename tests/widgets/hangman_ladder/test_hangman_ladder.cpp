#include "library/release/migrations.h"
#include "models/common/preferences.h"
#include "models/hangman/activities/practice_overview.h"
#include "models/hangman/activities/practising.h"
#include "models/hangman/today.h"
#include "support/samples.h"
#include "support/widgets/listener.h"
#include "support/widgets/window_driver.h"
#include "widgets/hangman/table_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTreeWidget>

using namespace parlour;
using namespace parlour::hangman;
using test::child;

namespace {

constexpr int kWait = 10'000;

} // namespace

/// Practice, through the window.
class TestHangmanLadder : public QObject, test::TableDriver {
    Q_OBJECT

    const Practising* practising() const { return model().showsGame() ? model().uppermost<Practising>() : nullptr; }
    QString word() const { return practising()->sitting().climber().asked.word.written(); }
    const QWidget& cards() const { return *child<QWidget>(*m_window, "practiceCards"); }
    QString card(const char* name) const {
        const auto* shown = child<QLabel>(cards(), name);
        return shown->isVisible() ? QTextDocumentFragment::fromHtml(shown->text()).toPlainText().trimmed() : QString();
    }
    static QStringList said() { return qApp->property("said").toStringList(); }

    void settle() const {
        const auto isReady = [this] {
            const auto* overview = model().uppermost<PracticeOverview>();
            return !model().isReadingList() && (overview == nullptr || overview->agenda());
        };
        QVERIFY(QTest::qWaitFor(isReady, kWait));
    }

    void enter(const QString& text = {}) const {
        type(text);
        hit(Qt::Key_Return);
        settle();
    }

    /// As the home window's offer does.
    void beginToday(int item = 0) const {
        const PracticeItem offered = today(model().profile()).value(item);
        QVERIFY(model().beginWay(offered.kind, offered.state));
        settle();
    }

    /// Answers each step rightly, up to the first of `until`, and gives the initials of the rungs.
    QString climb(std::optional<Task> until = {}) const {
        QString rungs;
        while (practising() != nullptr && practising()->sitting().task() != until && rungs.size() < 100) {
            rungs += QStringLiteral("-MFRX").at(static_cast<int>(practising()->sitting().task()));
            if (practising()->isAt(Task::Find)) {
                model().guessWord(toText(model().game().riddle()));
            } else if (practising()->isAt(Task::Recall)) {
                enter(word());
            }
            enter();
        }
        return rungs;
    }

    /// Each word as "word rung next".
    QStringList overview() const {
        if (model().showsGame()) {
            test::use(*m_window, "actionPractice");
            settle();
        }
        QStringList rows;
        for (QTreeWidgetItemIterator row(child<QTreeWidget>(*m_window, "practisedWords")); *row != nullptr; ++row) {
            if ((*row)->parent() != nullptr) {
                rows << QStringList{(*row)->text(0), (*row)->text(2), (*row)->text(3)}.join(u' ');
            }
        }
        rows.sort();
        return rows;
    }

    void practise(const QString& lines) {
        openList(lines);
        if (practising() == nullptr) {
            newGame("practiceWay");
        }
        settle();
    }

    static QString german(const QString& lines) { return "# title: Tiere\n# language: de\n" + lines; }

private slots:
    void init() {
        Voice::usePlugin({});
        qApp->setProperty("said", {});
        openHome();
    }
    void cleanup() { closeHome(); }

    void aWordClimbsOverWeeks() {
        openList(german("das Pferd\thorse"));
        QCOMPARE(card("cardWord") + card("cardClue"), "das Pferdhorse");
        enter();
        QCOMPARE(label("clue"), "horse");
        type("daspfer");
        enter();
        QCOMPARE(card("cardWord") + card("cardClue"), "horse");
        QVERIFY(!child<QWidget>(*m_window, "riddle")->isVisible());
        enter("das Pferd");
        QCOMPARE(status().headline, "Right!");
        enter();
        QCOMPARE(status().headline + '|' + status().detail,
                 "Done for today|1 of 1 word(s) without a slip. Tomorrow: 1 word(s).");

        QStringList weeks;
        for (int day = 1; day <= 60; ++day) {
            m_home->passDays(1);
            if (today(model().profile()).value(0).due > 0) {
                openWindow();
                beginToday();
                const QString rungs = climb();
                weeks << QStringLiteral("%1 %2 %3").arg(day).arg(rungs, overview().value(0).section(u' ', 2, 2));
                QCOMPARE(status().detail.startsWith("You have learnt 1"), weeks.size() == 2);
            }
        }
        QCOMPARE(weeks, QStringList({"1 R Recalled", "8 R Learnt", "40 R Learnt"}));
    }

    void theFirstCardIsSpeltOutLikeAnyOther() {
        const QSignalSpy announced(&model(), &Model::announced);
        practise(german("der Hund\tdog"));
        const QString words = model().stateInWords();
        QVERIFY2(words.contains("der Hund: ") && words.contains("dog"), qPrintable(words));
        QVERIFY(announced.contains(QVariantList{model().prompt().words()}));
        QCOMPARE(QAccessible::queryAccessibleInterface(QApplication::focusWidget())->role(), QAccessible::Grouping);
    }

    void aSittingIsOneRowInMyGames() {
        openList("because");
        model().guessWord("because");
        const QString played = model().match().header().id;
        openList(german("das Pferd\thorse\nder Hund\tdog\ndie Katze\tcat"));
        QCOMPARE(climb().count(u'F'), 3);
        QCOMPARE(test::library().games().list({}).size(), 2);
        QVERIFY(test::library().games().find(played));
        QCOMPARE(test::library().results().latest(kFirstPerson, "hangman", 9).played(), 2);
    }

    void aForgottenWordGoesDownTheLadder() {
        openList(german("das Pferd\thorse"));
        climb();
        m_home->passDays(1);
        beginToday();
        climb();
        QCOMPARE(child<QWidget>(*m_window, "ladderChart")->accessibleName(),
                 "New: 0, Begun: 0, Recalled: 1, Learnt: 0, 2 day(s) in a row");
        m_home->passDays(7);
        beginToday();
        enter("das Ferd");
        QCOMPARE(card("cardMistyped") + '|' + card("cardWord"), "das Ferd|das Pferd");
        QVERIFY(child<QLabel>(cards(), "cardWord")->text().contains("underline\">P</span>ferd"));
        enter();
        test::use(*m_window, "actionNext");
        QCOMPARE(status().headline, "Here it is");
        enter();
        QCOMPARE(climb(), "FR");
        QCOMPARE(overview(), QStringList("das Pferd Recalled Tomorrow"));
    }

    void theGradeFollowsTheMissesAndTheHelp() {
        practise(german("Fisch\tfish"));
        enter();
        type("abdegfisch");
        enter();
        enter("Fisch");
        enter();
        practise(german("das Pferd\thorse"));
        climb();
        m_home->passDays(1);
        beginToday();
        QCOMPARE(climb(), "RR");
        QCOMPARE(overview(), QStringList({"Fisch Recalled In 5 day(s)", "das Pferd Recalled In 7 day(s)"}));

        m_home->passDays(5);
        beginToday();
        test::use(*m_window, "actionHint");
        QCOMPARE(card("cardWord"), "F…");
        enter("Fisch");
        enter();
        QCOMPARE(climb(), "R");
        QCOMPARE(overview().value(0), "Fisch Recalled Tomorrow");
    }

    void theArticleAndTheAccentsAreAsked() {
        openList(german("die Tür\tdoor"));
        clickBanner(1);
        QVERIFY(status().detail.contains("article"));
        enter("die Tur");
        QCOMPARE(status().headline, "Only an accent is wrong");
        for (const auto& [article, verdict] :
             {std::pair("der", "Only the article is wrong"), std::pair("die", "Right!")}) {
            enter();
            type(article + QString(" T"));
            const auto keys = child<QWidget>(cards(), "spellingCard")->findChildren<QPushButton*>();
            test::click(*std::ranges::find(keys, "ü", &QPushButton::text));
            enter("r");
            QCOMPARE(status().headline, verdict);
        }
    }

    void aSlipStaysDueWhenTheSittingIsLeft() {
        openList(german("die Tür\tdoor"));
        clickBanner(1);
        enter("die Tur");
        QVERIFY(status().detail.endsWith("It comes again."));
        QCOMPARE(overview(), QStringList("die Tür Begun Today"));
        beginToday();
        QCOMPARE(climb(), "R");
        QCOMPARE(overview(), QStringList("die Tür Recalled Tomorrow"));
    }

    void findingLeadsWithTheClueAndTakesASharpS() {
        openList(german("die Größe\tsize"));
        climb(Task::Find);
        QVERIFY(!child<QWidget>(*m_window, "topic")->isVisible());
        QCOMPARE(child<QWidget>(*m_window, "clue")->font(), child<QWidget>(*m_window, "asides")->font());
        QTRY_COMPARE(child<QWidget>(*m_window, "playersButton")->accessibleName(), "You");
        type("ß");
        QCOMPARE(shown().toLower(), "___ ___ß_");
        QCOMPARE(model().game().misses(), 0);
    }

    void anotherWordWithTheSameClueCostsNothing() {
        openList("sofa\tSitzmöbel\ncouch\tSitzmöbel");
        climb(Task::Recall);
        enter(word() == u"sofa" ? "couch" : "sofa");
        QVERIFY(status().detail.contains("fits too"));
        QVERIFY(!practising()->isAnswered());
    }

    void withoutClueOrVoiceItIsLookCoverWrite() {
        practise("necessary");
        climb(Task::Recall);
        QCOMPARE(status().headline + '|' + card("cardWord"), "Look, cover, write|necessary");
        type("n");
        hit(Qt::Key_Backspace);
        QCOMPARE(card("cardWord"), "");
        QVERIFY(!child<QWidget>(cards(), "cardListen")->isVisible());
        const QSignalSpy notices(&model(), &Model::notice);
        child<QAction>(*m_window, "actionListen")->trigger();
        QCOMPARE(notices.value(0).value(0), "This copy of Parlour was built without speech.");
        QCOMPARE(climb(), "R");
        QCOMPARE(status().headline, "Done for today");
    }

    void listenSaysWhyAVoiceIsSilent() {
        Voice::usePlugin(NOTING_VOICE);
        Preferences::set(settings::kMuted, true);
        openWindow();
        practise("# language: en\nnecessary");
        test::click(child<QWidget>(cards(), "cardListen"));
        QCOMPARE(card("cardNote"), "Parlour’s sound is turned off.");
    }

    void aWordWithoutAClueIsAskedByEar() {
        Voice::usePlugin(NOTING_VOICE);
        openWindow();
        practise("necessary");
        QTRY_COMPARE_WITH_TIMEOUT(said(), QStringList("en: necessary"), kWait);
        climb();
        m_home->passDays(1);
        const test::Listener listener;
        openWindow();
        qApp->setProperty("said", {});
        beginToday();
        QTRY_COMPARE_WITH_TIMEOUT(said().size(), 1, kWait);
        QCOMPARE(status().headline + '|' + card("cardWord"), "Type what you hear|");
        const QString heard = test::Listener::take().join(u' ');
        QVERIFY2(heard.contains("Type what you hear") && !heard.contains("blanks"), qPrintable(heard));
        test::use(*m_window, "actionListen");
        QTRY_COMPARE_WITH_TIMEOUT(said().size(), 2, kWait);
        QCOMPARE(climb(), "R");
    }

    void theAnswerOfAnyGameCanBeHeard() {
        Voice::usePlugin(NOTING_VOICE);
        openWindow();
        openList(german("Igel"));
        QVERIFY(!m_window->findChild<QAction*>("actionListen")->isEnabled());
        type("igel");
        test::use(*m_window, "actionListen");
        QTRY_COMPARE_WITH_TIMEOUT(said(), QStringList("de: Igel"), kWait);
    }

    void newWordsComeAFewAtATimeAndAsManyADayAsWasSet() {
        openList(german("eins\t1\nzwei\t2\ndrei\t3\nvier\t4\nsechs\t6\nsieben\t7\nacht\t8\nneun\t9"));
        QCOMPARE(climb(), "MMMMMFFFFFRRRRR");
        QCOMPARE(status().headline, "3 more word(s) for today");
        child<QSpinBox>(*m_window, "newWords")->setValue(6);
        QTRY_COMPARE_WITH_TIMEOUT(status().headline, "1 more word(s) for today", kWait);
        clickBanner(0);
        settle();
        QCOMPARE(climb(), "MFR");
        QVERIFY(status().detail.endsWith("Tomorrow: 8 word(s)."));
        clickBanner(1);
        settle();
        QCOMPARE(climb(), "MMFFRR");
        clickBanner(1);
        settle();
        QCOMPARE(climb(), "RRRRRRRR");
        test::click(child<QWidget>(*m_window, "stopList"));
        QVERIFY(today(model().profile()).isEmpty());
    }

    void aListIsAddedAndItsWordsStayAtAnotherLevel() {
        overview();
        test::click(child<QWidget>(*m_window, "addList"));
        QMenu* menu = child<QWidget>(*m_window, "practiceOverview")->findChild<QMenu*>()->actions().at(1)->menu();
        menu->popup({});
        menu->actions().at(1)->trigger();
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        QTRY_VERIFY_WITH_TIMEOUT(status().headline.endsWith("word(s) due"), kWait);
        regainFocus();
        clickBanner(0);
        settle();
        QCOMPARE(model().details().list, "parlour:en/animals");
        climb(Task::Recall);
        newGame("practiceWay", [](QWidget& page) { child<QComboBox>(page, "level")->setCurrentIndex(3); });
        QCOMPARE(climb(Task::Meet), "RRRRR");
    }

    void meaningsCanBeAskedToo() {
        overview();
        test::click(child<QCheckBox>(*m_window, "asksMeanings"));
        openList(german("der Hund\tdog\ndie Katze\tcat"));
        climb(Task::Meaning);
        const auto numberOf = [this](bool isRight) {
            const Sitting::Climber& asked = practising()->sitting().climber();
            return QString::number((asked.meanings.first() == asked.asked.word.clue) == isRight ? 1 : 2);
        };
        QCOMPARE(label("meaningWord"), word());
        for (const bool isRight : {false, true, true}) {
            type(numberOf(isRight));
            QCOMPARE(status().headline, isRight ? "Right!" : "Not quite");
            enter();
        }
        QVERIFY(status().detail.startsWith("1 of 2 word(s) without a slip."));
    }

    void aSittingLeavesNoLoneWordAndNamesWhatSlipped() {
        practise("island\nknight\nenough\nWednesday\nrhythm\nqueue");
        QCOMPARE(practising()->sitting().climbers().size(), 6);
        climb(Task::Recall);
        const QString slipped = word();
        enter("nonsense");
        enter();
        climb();
        QTRY_COMPARE(status().headline, "Done for today");
        QVERIFY2(status().detail.startsWith("5 of 6 word(s) without a slip. Slipped: " + slipped + u'.'),
                 qPrintable(status().detail));
        QVERIFY(Foothold().after(Task::Recall, Grade::Hard).after(Task::Recall, Grade::Good).wasEverMissed);
    }

    void aSittingOutlivesTheWindow() {
        openList(german("der Hund\tdog\ndie Katze\tcat"));
        climb(Task::Find);
        const QString begun = word();
        type("d");
        openWindow();
        beginToday();
        QCOMPARE(word() + shown().left(1), begun + 'D');
        QCOMPARE(climb(Task::Recall), "FM");
        openWindow();
        settle();
        QCOMPARE(climb(), "RMFR");
    }

    void practiceIsOnePersons() {
        People& people = m_home->library().people();
        people.rename(kFirstPerson, "Kim");
        const PersonId sam = people.add("Sam").id;
        openList("ox\tIt pulls the plough");
        QCOMPARE(model().leader()->kind(), "round");
        newGame("practiceWay", [](QWidget& page) { child<QComboBox>(page, "whoPlays")->setCurrentText("Sam"); });
        QCOMPARE(climb(), "MFR");
        const QString kind = wordAttemptsOf(model().details().list);
        QCOMPARE(m_home->library().attempts().all(sam, kind).size(), 2);
        QCOMPARE(m_home->library().attempts().all(kFirstPerson, kind).size(), 0);
    }

    void practiceOfTheSecondReleaseCarriesOn() {
        closeHome();
        m_home.emplace();
        test::copySampleFolder("common/second-release/data", dataFolder());
        m_home->passDays(static_cast<int>(QDateTime::currentDateTimeUtc().date().daysTo({2027, 1, 10})));
        migrateOnOpening(m_home->library());
        openWindow();
        QCOMPARE(overview().filter("Begun"),
                 QStringList({"banjo Begun Today", "candle Begun Today", "garden Begun Today", "window Begun Today"}));
        QCOMPARE(overview().filter("New Today").size(), 2);
        clickBanner(0);
        settle();
        // Two were found then, two were missed, and two are new.
        QString rungs = climb();
        std::ranges::sort(rungs);
        QCOMPARE(rungs, "FFFFMMRRRRRR");
        QCOMPARE(overview().filter("Tomorrow").size(), 4);
        QVERIFY(overview().filter("candle").value(0).startsWith("candle Learnt"));
    }

    void aRoundOfPracticeFromTheSecondReleaseGoesOn() {
        openList("otter");
        type("ot");
        QVERIFY(model().beginWay("practice", {{"words", QJsonArray()}}));
        settle();
        QCOMPARE(shown(), "OTT__");
        QCOMPARE(climb(), "FR");
    }

    void markupStaysText() {
        practise(QStringLiteral("# title: %1\n%1\t<hr> & <i>q</i>").arg(test::kMarkupName));
        QCOMPARE(card("cardWord"), test::kMarkupName);
        clickBanner(1);
        const QString typed = QString(test::kMarkupName).replace(u'x', u'z');
        enter(typed);
        QCOMPARE(card("cardMistyped") + card("cardWord"), typed + test::kMarkupName);
        QCOMPARE(child<QLabel>(cards(), "cardClue")->textFormat(), Qt::PlainText);
    }
};

QTEST_MAIN(TestHangmanLadder)
#include "test_hangman_ladder.moc"
