#include "language/mlstone/codes.h"
#include "models/mlstone/setup.h"
#include "records/mlstone/game_writer.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/stress.h"
#include "widgets/common/look/theme.h"
#include "widgets/common/notice_bar.h"
#include "widgets/mlstone/cards/card_layout.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/cards/card_zoom.h"
#include "widgets/mlstone/table_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTemporaryDir>
#include <QToolButton>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

const QString kSkirmish =
    "val Health = 12 val AIHealth = 9 val Energy = 3 val AIHand = [(1, true, \"mend\", 0, 1)] "
    "val Hand = [(2, false, \"pup\", 2, 2), (1, true, \"bolt\", 4, 0), (4, false, \"giant\", 4, 4)] "
    "val Minions = [(\"switch\", 3, 3)] val Monsters = [(\"defun\", 3, 2), (\"wall\", 0, 6)] ";

QString accessible(QWidget* widget, QAccessible::Text text) {
    return QAccessible::queryAccessibleInterface(widget)->text(text);
}

} // namespace

class TestWindow : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void playsWholeGamesByMouse_data() {
        QTest::addColumn<bool>("withDecks");
        QTest::addColumn<int>("level");
        QTest::newRow("classic") << false << 0;
        QTest::newRow("expert") << false << 2;
        QTest::newRow("decks") << true << 1;
    }

    void playsWholeGamesByMouse() {
        QFETCH(bool, withDecks);
        QFETCH(int, level);
        TableDriver driver(m_home.library(),
                           writeGame(Setup{.withDecks = withDecks,
                                           .players = {Participant::person(), computerAt(kLevels.at(level))},
                                           .seed = 3}
                                         .record()));
        while (!isOver(driver.state())) {
            for (const Action& action : planTurn(driver.state(), Level::Greedy, 1)) {
                const int step = driver.model.match().cursor();
                driver.clickThrough(action);
                QCOMPARE(actionCode(driver.model.playback().actionAt(step)), actionCode(action));
            }
            QVERIFY(driver.skipAisTurn());
        }
        QVERIFY(driver.state().turn > 4 && driver.status().tone != Prompt::Tone::Playing);
        QVERIFY(driver.take("actionPlayAgain"));
        QCOMPARE(driver.state().turn, 1);
    }

    void lightsWhatCanBeDoneAndPreviewsIt() {
        TableDriver driver(m_home.library(), kSkirmish + R"(val Abilities = [("defun", "taunt")])");
        QCOMPARE(driver.card(0)->light(), Piece::Light::Usable);
        QCOMPARE(driver.card(2)->light(), Piece::Light::None);
        QVERIFY(driver.card(2)->note().contains("costs 4 energy"));
        test::click(driver.minion(0));
        QCOMPARE(driver.monster(0)->light(), Piece::Light::Target);
        QVERIFY(driver.monster(1)->light() == Piece::Light::None &&
                driver.monster(1)->accessibleDescription().contains("Taunt"));

        QTest::mouseMove(driver.window.windowHandle(), driver.middleOf(driver.monster(0)));
        const auto preview = driver.table.overlay().preview();
        QVERIFY(preview.size() == 2 && preview[0].change.dies && preview[1].change.dies);
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.table.selected() == nullptr && driver.table.overlay().arrows().isEmpty());
        QCOMPARE(driver.model.match().cursor(), 0);
    }

    void aRefusedMoveSaysWhy() {
        TableDriver driver(m_home.library(), kSkirmish + R"(val Abilities = [("defun", "taunt")])");
        test::click(driver.card(2));
        QCOMPARE(driver.status().detail, "giant costs 4 energy, and you have 3.");
        test::click(driver.monster(0));
        QCOMPARE(driver.status().detail, "First choose one of your own cards or creatures.");
        driver.clickThrough(Action::attack(0, kAi));
        QCOMPARE(driver.status().detail, "defun has Taunt and must be attacked first.");
        QVERIFY(driver.table.selected() == driver.minion(0));
        driver.clickThrough(Action::play(0));
        test::click(driver.minion(1));
        QCOMPARE(driver.status().detail, "pup cannot attack until your next turn.");
    }

    void twelveCreaturesASideAreAllVisible() {
        for (const QString& decks : QStringList{"", " val Deck = [] val AIDeck = []"}) {
            for (int creatures = 6; creatures <= 12; ++creatures) {
                const QString army = u'[' + QStringList(creatures, R"(("imp", 1, 1))").join(u',') + u']';
                const TableDriver driver(m_home.library(),
                                         kSkirmish + "val Minions = " + army + " val Monsters = " + army + decks);
                QRegion taken = driver.table.endTurnButton().geometry();
                for (const Target target : allTargets(driver.state())) {
                    const Piece* piece = driver.table.pieceAt(target);
                    QVERIFY(piece->isVisible() && piece->width() >= 46 && piece->height() >= 44);
                    QVERIFY(driver.table.field().contains(piece->geometry()) && !taken.intersects(piece->geometry()));
                    taken += piece->geometry();
                }
            }
        }
    }

    void endTurnIsUrgentOnlyWhenNothingIsLeft() {
        TableDriver driver(m_home.library(), kSkirmish);
        for (const Action& action : {Action::attack(0, kAi), Action::play(0), Action::play(0, kAi)}) {
            QVERIFY(!driver.table.endTurnButton().property("primary").toBool());
            driver.clickThrough(action);
        }
        QVERIFY(driver.table.endTurnButton().property("primary").toBool());
    }

    void shortcutsWorkBesideTheTable() {
        TableDriver driver(m_home.library(), kSkirmish);
        driver.clickThrough(Action::attack(0, kAi));
        driver.window.findChild<QListView*>("log")->setFocus();
        driver.press(Qt::Key_Up);
        QCOMPARE(driver.model.phase(), Model::Phase::LookingBack);
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.model.phase(), Model::Phase::PlayersTurn);
        driver.press(Qt::Key_L, Qt::ControlModifier);
        driver.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(driver.state().toMove == Side::Ai || driver.state().turn == 4);
    }

    void previewsAndTellsOfEffects() {
        TableDriver driver(m_home.library(), kSkirmish + R"(val Tokens = [(0, false, "ghost", 1, 1)]
            val Effects = [("pup", "play", "damage", "target", 2), ("pup", "play", "attack", "own creatures", 1),
                           ("defun", "death", "summon", "ghost", 2)])");
        const Piece* pup = driver.card(0);
        test::click(driver.card(0));
        QTest::mouseMove(driver.window.windowHandle(), driver.middleOf(driver.monster(0)));
        const auto preview = driver.table.overlay().preview();
        QVERIFY(preview.size() == 2 && preview[0].change.attack == 1 && preview[1].change.dies);
        test::click(driver.monster(0));
        QVERIFY(driver.minion(1) == pup && driver.monster(2)->face().name == u"ghost");
        QCOMPARE(driver.window.findChild<QListView*>("log")->model()->index(1, 0).data().toString(),
                 "pup enters the table, aimed at defun. defun falls. defun takes effect. 2 × ghost join the table. "
                 "switch gains 1 attack.");
    }

    void drags() {
        TableDriver driver(m_home.library(), kSkirmish);
        driver.drag(driver.card(0), driver.middleOf(driver.card(2)));
        QCOMPARE(driver.model.match().cursor(), 0);
        driver.drag(driver.card(1), driver.middleOf(driver.monster(1)));
        QCOMPARE(driver.state().camps.ai.creatures[1].health, 2);
        QCOMPARE(driver.table.overlay().numbers().first().change.health, -4);
        driver.drag(driver.card(0), driver.middleOf(driver.minion(0)));
        QCOMPARE(count(driver.state().camps.player.creatures), 2);
    }

    void winsByKeyboardAlone() {
        TableDriver driver(m_home.library(), kSkirmish + "val Monsters = [(\"wall\", 0, 6)]");
        driver.press(Qt::Key_Right);
        QVERIFY(driver.card(1)->hasFocus());
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_Right);
        QVERIFY(driver.monster(0)->hasFocus() && !driver.table.overlay().preview().isEmpty());
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Space, Qt::Key_Return, Qt::Key_Return, Qt::Key_Return}) {
            driver.press(key);
        }
        QCOMPARE(driver.state().camps.ai.health, 9 - 4 - 3);
        driver.press(Qt::Key_Tab);
        QVERIFY(driver.table.endTurnButton().hasFocus());
        driver.press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(driver.model.phase(), Model::Phase::PlayersTurn, kPatienceMs);
        for (int keys = 0; keys < 5 && !isOver(driver.state()); ++keys) {
            driver.press(Qt::Key_Return);
        }
        QCOMPARE(driver.status().tone, Prompt::Tone::Won);
    }

    void warnsOfUnusedAttacks() {
        TableDriver driver(m_home.library(), kSkirmish);
        QVERIFY(accessible(&driver.table.endTurnButton(), QAccessible::Description).startsWith("1 attack"));
        driver.clickThrough(Action::attack(0, kAi));
        QCOMPARE(driver.table.endTurnButton().accessibleDescription(), "");
    }

    void pointsOutEachOfTheAisActions() {
        TableDriver driver(m_home.library(), kSkirmish + "val Minions = [] val AIDeck = [(9, true, \"secret\", 1, 0)]");
        QCOMPARE(accessible(driver.table.cardAt(Side::Ai, 0), QAccessible::Name), "A hidden card.");
        QStringList shown;
        connect(&driver.model, &Model::changed, this, [&] {
            if (driver.model.playback().upcoming() && driver.table.overlay().arrows().size() == 1) {
                shown << driver.status().detail + driver.table.cardAt(Side::Ai, 0)->face().name;
            }
        });
        driver.press(Qt::Key_E);
        QTRY_COMPARE_WITH_TIMEOUT(driver.model.shown().turn, 4, kPatienceMs);
        QCOMPARE(shown,
                 (QStringList{"defun attacks Player.", "wall attacks Player.", "mend is cast on Computer.mend"}));
        QVERIFY(!driver.table.cardAt(Side::Ai, 0)->face().inFull().contains("secret"));
    }

    void aHintGoesOneStepAtATime() {
        TableDriver driver(m_home.library(), kSkirmish + "val AIHealth = 7");
        test::use(driver.window, "actionHint");
        QTRY_COMPARE_WITH_TIMEOUT(driver.status().detail, "You win in this turn.", kPatienceMs);
        for (const QString step : {"Hint: Cast bolt on Computer.", "Hint: Attack Computer with switch."}) {
            QCOMPARE(driver.status().headline, step);
            QCOMPARE(driver.table.overlay().arrows().size(), 1);
            QVERIFY(driver.take("actionPlayHint"));
        }
        QCOMPARE(driver.status().tone, Prompt::Tone::Won);
        QVERIFY(driver.model.isAssisted());
    }

    void arrowsLeaveTheirTargetsNameReadable() {
        // Only both attacks together stop the giant.
        TableDriver driver(m_home.library(),
                           "val Health = 5 val Hand = [] val AIHand = [] "
                           "val Minions = [(\"fox\", 2, 9), (\"wolf\", 3, 9)] val Monsters = [(\"giant\", 7, 5)]");
        test::use(driver.window, "actionHint");
        auto* overlay = driver.table.findChild<Overlay*>();
        QTRY_COMPARE_WITH_TIMEOUT(overlay->arrows().size(), 1, kPatienceMs);
        QImage drawn(overlay->size(), QImage::Format_ARGB32);
        drawn.fill(Qt::transparent);
        overlay->render(&drawn, {}, {}, {});
        const QRect caption = driver.monster(0)->caption();
        int strongest = 0;
        for (int x = caption.left(); x <= caption.right(); ++x) {
            strongest = std::max(strongest, qAlpha(drawn.pixel(x, caption.center().y())));
        }
        QVERIFY2(strongest > 0 && strongest < 128, qPrintable(QString::number(strongest)));
    }

    void aMoveCancelsTheHint() {
        TableDriver driver(m_home.library());
        bool hintShown = false;
        connect(&driver.model, &Model::changed, this, [&] { hintShown = hintShown || driver.model.hint(); });
        driver.model.requestHint();
        driver.table.endTurnButton().click();
        QVERIFY(driver.skipAisTurn());
        QVERIFY(!hintShown && !driver.model.isAssisted());
    }

    void theLogLooksBack() {
        TableDriver driver(m_home.library(), kSkirmish);
        driver.clickThrough(Action::attack(0, kAi));
        driver.clickThrough(Action::play(1, kAi));
        const QString saved = driver.model.saveText();
        const auto* log = driver.window.findChild<QListView*>("log");
        QTest::mouseClick(log->viewport(), Qt::LeftButton, {}, log->visualRect(log->model()->index(1, 0)).center());
        QCOMPARE(driver.table.pieceAt(kAi)->face().health, 6);
        test::click(driver.card(0));
        QCOMPARE(driver.table.pieceAt(kAi)->face().health, 2);
        QCOMPARE(driver.model.saveText(), saved);
        test::use(driver.window, "actionUndo");
        QCOMPARE(driver.model.phase(), Model::Phase::PlayersTurn);
    }

    void takesTypedCommandsAndSavesInMidTurn() {
        TableDriver driver(m_home.library(), kSkirmish);
        const QTemporaryDir folder;
        auto* line = driver.window.findChild<QLineEdit*>("command");
        QVERIFY(!line->isVisible());
        driver.press(Qt::Key_L, Qt::ControlModifier);
        for (const QString& text :
             QStringList{"attack ai with switch", "Save " + folder.filePath("typed.sml"), "play giant"}) {
            QTest::keyClicks(QApplication::focusWidget(), text + u'\r');
        }
        QCOMPARE(line->text(), "play giant");
        QVERIFY(driver.window.noticeBar().isVisible());
        test::chooseFileInNextDialog(folder.filePath("chosen.sml"));
        test::use(driver.window, "actionSaveAs");
        QCOMPARE(test::readBytes(folder.filePath("chosen.sml")), test::readBytes(folder.filePath("typed.sml")));

        TableDriver other(m_home.library());
        test::chooseFileInNextDialog(folder.filePath("chosen.sml"));
        test::use(other.window, "actionOpen");
        QVERIFY(other.state() == driver.state() && other.minion(0)->face().dimmed);
    }

    void aLargeHandScrollsAndStaysReadable() {
        TableDriver driver(m_home.library(), "val AIHand = [] val Hand = [" +
                                                 QString("(1, false, \"imp\", 1, 1), ").repeated(199) +
                                                 "(1, false, \"last\", 1, 1)]");
        QVERIFY(driver.card(0)->width() >= 58 && driver.card(199)->isHidden());
        while (driver.card(199)->isHidden()) {
            const auto scrollers = driver.table.findChildren<QToolButton*>("nextCards");
            test::click(*std::ranges::find_if(scrollers, &QWidget::isVisible));
        }
        test::click(driver.card(199));
        QCOMPARE(driver.minion(0)->face().name, "last");
    }

    void piecesHaveAccessibleNamesAndStates() {
        TableDriver driver(m_home.library(), kSkirmish + R"(val Abilities = [("switch", "shield")])");
        QCOMPARE(accessible(driver.card(1), QAccessible::Name), "bolt: spell, cost 1, damage 4, healing 0.");
        QCOMPARE(accessible(driver.minion(0), QAccessible::Description),
                 "Shield: ignores the first damage it would take. Ready to attack.");
        test::click(driver.card(1));
        QVERIFY(QAccessible::queryAccessibleInterface(driver.card(1))->state().checked);
        QCOMPARE(accessible(driver.monster(0), QAccessible::Description), "Cast bolt on defun. defun falls.");
        for (const auto& line : driver.table.lines()) {
            for (Piece* piece : line) {
                QVERIFY(!accessible(piece, QAccessible::Description).contains(u'<'));
            }
        }
    }

    void aHeldFingerReadsACardAndATapPlaysIt() {
        TableDriver driver(m_home.library(), kSkirmish);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto finger = [&](QEvent::Type type, int milliseconds) {
            QMouseEvent event(type, {20, 20}, driver.card(0)->mapToGlobal(QPoint(20, 20)), Qt::LeftButton, {}, {},
                              screen.get());
            event.setTimestamp(milliseconds);
            QCoreApplication::sendEvent(driver.card(0), &event);
        };
        const auto* zoom = driver.window.findChild<CardZoom*>();
        finger(QEvent::MouseButtonPress, 1000);
        finger(QEvent::MouseButtonRelease, 2000);
        QTRY_VERIFY_WITH_TIMEOUT(zoom->isVisible() && zoom->face().name == u"pup", kPatienceMs);
        QCOMPARE(driver.model.match().cursor(), 0);
        finger(QEvent::MouseButtonPress, 3000);
        finger(QEvent::MouseButtonRelease, 3100);
        QCOMPARE(driver.model.match().cursor(), 1);
    }

    void theTableFollowsALargeFont() {
        const auto sizes = [this] {
            TableDriver driver(m_home.library(), kSkirmish);
            driver.window.resize(1400, 900);
            QCoreApplication::processEvents();
            return std::pair(driver.table.endTurnButton().font().pixelSize(), driver.card(0)->caption().height());
        };
        const QRectF card(0, 0, 120, 160);
        const double badge = badgeRadius(card);
        const auto [button, caption] = sizes();
        const auto restore = qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(QApplication::font().family(), 20));
        const auto [largeButton, largeCaption] = sizes();
        QVERIFY(largeButton > button * 4 / 3 && largeCaption > caption);
        QVERIFY(badgeRadius(card) > badge * 1.3);
    }

    void namesStayText() {
        State state = makeDeal(Deal::Standard);
        state.camps.player.hand.assign(2, {0, false, test::kMarkupName.toStdString(), 30, 1});
        TableDriver driver(m_home.library(), writeDeal(state));
        test::click(driver.card(0));
        test::use(driver.window, "actionHint");
        QTRY_VERIFY_WITH_TIMEOUT(driver.model.hint().has_value(), kPatienceMs);
        QCOMPARE(driver.minion(0)->face().name, test::kMarkupName);
        QVERIFY(driver.status().headline.contains(test::kMarkupName));
        test::verifyNoMarkupRendered(driver.window);
    }

    void obeysTheAnimationPreference() {
        for (const bool animates : {false, true}) {
            TableDriver driver(m_home.library(), kSkirmish);
            Preferences::set(settings::kAnimations, animates);
            driver.model.act(Action::play(0));
            QCOMPARE(driver.minion(1)->geometry() != driver.minion(1)->destination(), animates);
            QTRY_COMPARE_WITH_TIMEOUT(driver.minion(1)->geometry(), driver.minion(1)->destination(), kPatienceMs);
        }
    }

    void textOnCardsHasContrast() {
        for (const bool dark : {false, true}) {
            const Theme& theme = Theme::of(dark);
            const CardColours card = CardColours::of(theme);
            for (const auto& [text, ground] :
                 std::initializer_list<std::pair<QColor, QColor>>{{theme.text, card.creature},
                                                                  {theme.paper, card.spell},
                                                                  {theme.ink, card.attack},
                                                                  {theme.ink, card.health},
                                                                  {theme.ink, card.healing},
                                                                  {theme.paper, card.cost},
                                                                  {theme.paper, card.tooDear}}) {
                QVERIFY2(contrast(text, ground) >= 4.5, qPrintable(ground.name()));
            }
        }
    }

    void survivesRandomInput() {
        Preferences::set(settings::kAnimations, true);
        const QTemporaryDir folder;
        test::writeBytes(folder.filePath("decks.sml"), writeGame(Setup{.withDecks = true}.record()).toUtf8());
        test::stress([this] { return std::make_unique<Window>(m_home.library()); },
                     {test::samplePath("mlstone/saved-1.sml"), test::samplePath("mlstone/awkward-names.sml"),
                      test::samplePath("mlstone/ancestor.l"), folder.filePath("decks.sml"), folder.path()},
                     1);
    }
};

QTEST_MAIN(TestWindow)
#include "test_mlstone_window.moc"
