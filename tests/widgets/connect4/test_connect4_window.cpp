#include "engine/connect4/games.h"
#include "language/common/literals.h"
#include "library/library.h"
#include "models/connect4/last_choices.h"
#include "models/connect4/wording.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/stress.h"
#include "widgets/common/look/theme.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/common/notice_bar.h"
#include "widgets/connect4/board/board_painter.h"
#include "widgets/connect4/table.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QSvgRenderer>

using namespace parlour;
using namespace parlour::connect4;

namespace {

/// Between the two commonest colours, which are a sign and its ground.
double contrastIn(const QImage& image) {
    QHash<QRgb, int> counts;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        ++counts[image.pixel(pixel % image.width(), pixel / image.width())];
    }
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, std::greater(), [&](QRgb colour) { return counts[colour]; });
    return colours.size() < 2 ? 1 : contrast(colours[0], colours[1]);
}

} // namespace

class TestConnect4Window : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void initTestCase() { Theme::install(); }
    void init() {
        m_home.emplace();
        useQuickSettings();
    }

    void playsAWholeGameAgainstTheComputer() {
        Table table;
        QCOMPARE(table.headline(), "Your move");
        QVERIFY(!table.window.findChild<QWidget*>("panel")->isVisible());
        while (!table.model.position().isOver()) {
            const int discs = table.model.position().discCount();
            table.drop(table.model.position().legalMoves().front());
            QVERIFY(table.settles());
            QVERIFY(table.model.position().discCount() > discs);
        }
        QCOMPARE(table.headline(), "The computer wins");
        table.pressInBanner("actionPlayAgain");
        QVERIFY(table.model.position() == Position());
    }

    void newGameOffersEverySizeAndPlayer() {
        Table table;
        table.use("actionNew");
        table.press(Qt::Key_4);
        QVERIFY(!table.board.isVisible() && table.moves().isEmpty());
        table.window.findChild<QSpinBox*>("columns")->setValue(9);
        table.window.findChild<QSpinBox*>("rows")->setValue(4);
        table.window.findChild<QComboBox*>("starter")->setCurrentText("Yellow");
        table.click("playTwo");
        QCOMPARE(table.model.seatName(0) + table.model.seatName(1), "Player 1Player 2");
        table.drop("9898989");
        QCOMPARE(table.headline(), "Yellow wins");
        QVERIFY(table.model.position().size() == (Size{9, 4}));

        test::onNextDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("first")->setCurrentText("Computer: Hard");
            dialog.accept();
        });
        table.use("actionChangePlayers");
        QCOMPARE(table.headline(), "You win!");
    }

    void aGhostFollowsTheMouseAndTheLastMoveIsMarked() {
        Table table("44");
        const QWidget* column = table.board.columnButton(5);
        QTest::mouseMove(table.window.windowHandle(), column->mapTo(&table.window, column->rect().center()));
        QVERIFY(table.board.scene().ghost->cell == (Cell{5, 0}));
        QVERIFY(table.board.scene().lastMove == (Cell{3, 1}));
    }

    void obeysThePreferences() {
        Table table("4");
        QCOMPARE(table.board.scene().fallen, 1.0);
        const QImage plain = table.board.grab().toImage();
        Preferences::set(settings::kDiscShapes, true);
        QVERIFY(table.board.grab().toImage() != plain);

        Preferences::set(settings::kAnimations, true);
        table.model.play(3);
        QVERIFY(table.board.scene().fallen < 1);
        QTRY_COMPARE_WITH_TIMEOUT(table.board.scene().fallen, 1.0, kPatienceMs);
    }

    void theMemoryIsSetWhereItsNoticeSays() {
        Table table;
        test::onNextDialog([](QDialog& dialog) {
            const auto* label = dialog.findChild<QLabel*>("megabytesLabel");
            qobject_cast<QSpinBox*>(label->buddy())->setValue(32);
            dialog.accept();
            QVERIFY(Wording::outOfMemory().contains(label->text().remove(u'&').chopped(1)));
        });
        table.use("actionPreferences");
        QCOMPARE(Preferences::get(settings::kSolverMegabytes), 32);
    }

    void playsByKeyboardAlone() {
        Table table("");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_1, Qt::Key_Left, Qt::Key_Space, Qt::Key_9}) {
            table.press(key);
        }
        QCOMPARE(table.moves(), "413");
        for (int disc = 0; disc < 6; ++disc) {
            table.press(Qt::Key_Return);
        }
        QCOMPARE(table.detail(), "Column 3 is full.");
        table.press(Qt::Key_Right);
        table.press(Qt::Key_Left);
        QVERIFY2(table.board.columnButton(2)->hasFocus(), "A full column can be read.");
        table.press(Qt::Key_Up);
        table.press(Qt::Key_Up);
        QVERIFY(table.board.cellButton({2, 1})->hasFocus());
        table.press(Qt::Key_Right);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_1, Qt::Key_4, Qt::Key_1, Qt::Key_4}) {
            table.press(key);
        }
        QCOMPARE(table.headline(), "Red wins");
        table.press(Qt::Key_Return);
        QCOMPARE(table.moves(), "");
        QVERIFY(table.board.isAncestorOf(QApplication::focusWidget()));
    }

    void columnsAndCellsAreAccessible() {
        Table table("44444451");
        const auto accessible = [](QWidget* widget) { return QAccessible::queryAccessibleInterface(widget); };
        QAccessibleInterface* open = accessible(table.board.columnButton(4));
        QCOMPARE(open->text(QAccessible::Name), "Column 5");
        QCOMPARE(open->text(QAccessible::Description), "From the bottom: Red.");
        QVERIFY(!open->state().disabled);
        QCOMPARE(table.board.columnButton(3)->toolTip(), "Column 4 is full.");
        QAccessibleInterface* cell = accessible(table.board.cellButton({0, 0}));
        QCOMPARE(cell->text(QAccessible::Name), "Yellow, a1");
        QCOMPARE(cell->text(QAccessible::Description), "The last move.");
        open->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QTRY_COMPARE_WITH_TIMEOUT(table.moves(), "444444515", kPatienceMs);
    }

    void theBoardTellsAScreenReaderOnlyWhatChanged() {
        static QStringList changed;
        Table table("44");
        table.board.columnButton(3)->clearFocus();
        QCoreApplication::processEvents();
        const auto usual = QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            if (event->object() != nullptr && qobject_cast<BoardView*>(event->object()->parent()) != nullptr) {
                changed << event->accessibleInterface()->text(QAccessible::Name);
            }
        });
        table.model.play(0);
        QAccessible::installUpdateHandler(usual);
        QCOMPARE(changed, (QStringList{"Column 1", "Red, a1", "Red, a1", "Yellow, d2"}));
    }

    void theSidePanelWidensForLongWords() {
        Table table("44");
        table.use("actionMoves");
        table.window.findChild<QLabel*>("movesHeading")->setMinimumWidth(240);
        const auto* scroller = table.window.findChild<QScrollArea*>("scroller");
        QTRY_VERIFY(scroller->widget()->width() > 240 && scroller->widget()->width() <= scroller->viewport()->width());
    }

    void onlyAMovingMouseTakesOverFromTheKeys() {
        Table table("");
        QAbstractButton* last = table.board.columnButton(6);
        QEnterEvent appears({}, {}, {});
        QCoreApplication::sendEvent(last, &appears);
        table.press(Qt::Key_Return);
        QTest::mouseMove(table.window.windowHandle(), last->mapTo(&table.window, last->rect().center()));
        table.press(Qt::Key_Return);
        QCOMPARE(table.moves(), "47");
    }

    void goingThroughTheMovesNamesEachOnce() {
        Table table("453");
        QStringList said;
        const QObject ear;
        connect(&table.model, &Model::announced, &ear, [&](const QString& words) { said << words; });
        table.use("actionEarlier");
        table.use("actionFirst");
        QCOMPARE(said, (QStringList{"Move 2: Yellow in column 5", "Start"}));
        table.use("actionMoves");
        table.window.findChild<QListView*>("moveList")->setFocus();
        table.use("actionLast");
        QCOMPARE(table.model.game().cursor(), 3);
        QCOMPARE(said.size(), 2);
    }

    void savesAndOpens() {
        Table table("4453");
        const QString path = m_home->path("game.txt");
        test::chooseFileInNextDialog(path);
        table.use("actionSave");
        QVERIFY(
            test::readBytes(path).startsWith("0000000\n0000000\n0000000\n0000000\n0002000\n0021100\n1\n# moves: 4453"));
        table.use("actionEarlier");
        QVERIFY(!table.window.isWindowModified());
        table.drop("1");
        QVERIFY(table.window.isWindowModified());
        test::chooseFileInNextDialog(path);
        test::pressInNextDialog(QMessageBox::Discard);
        table.use("actionOpen");
        QCOMPARE(table.moves(), "4453");
    }

    void aBadFileLeavesTheGameAndMarkupStaysText() {
        Table table("44");
        const QString path = m_home->path("bad.txt");
        test::writeBytes(path, "0000\n0000\n" + test::kMarkupName.toUtf8() + "\n0000\n0000\n1\n");
        QVERIFY(!table.window.files().openFile(path));
        QCOMPARE(table.moves(), "44");
        QVERIFY(table.window.noticeBar().messages().first().contains("Line 3"));
        QVERIFY(table.window.noticeBar().messages().first().contains(test::kMarkupName));
        test::verifyNoMarkupRendered(table.window);
    }

    void copiesAndPastes() {
        Table table("2233", {5, 4});
        table.use("actionCopyBoard");
        QCOMPARE(QGuiApplication::clipboard()->text(), "00000\n00000\n02200\n01100\n1\n");
        table.use("actionCopyMoves");
        table.drop("1");
        table.use("actionPaste");
        QVERIFY(table.model.position() == after("2233", {5, 4}));
    }

    void copiedMovesKeepTheirBoard() {
        Table("2233", {5, 4}).use("actionCopyMoves");
        Table usual("4453");
        usual.use("actionPaste");
        QVERIFY(usual.model.position() == after("2233", {5, 4}));
        Table("4453").use("actionCopyMoves");
        QCOMPARE(QGuiApplication::clipboard()->text(), "4453");
    }

    void movesAreCopiedFromAnyStart() {
        Table table("");
        QVERIFY(table.window.files().openText("0000\n0000\n0000\n0210\n2\n# moves: 23\n# players: person person"));
        const Line line = table.model.shownLine();
        QCOMPARE(line.start.toMove(), Player::Two);
        table.use("actionCopyMoves");
        table.drop("1");
        table.use("actionPaste");
        QVERIFY(table.model.shownLine() == line);
    }

    void pastingTwiceLosesNoGame() {
        Table table("4453");
        table.window.resume(table.window.handOver());
        table.use("actionEarlier");
        const QString id = table.model.game().header().id;
        for (const char* moves : {"11", "22"}) {
            QGuiApplication::clipboard()->setText(moves);
            table.use("actionPaste");
            QCOMPARE(table.moves(), moves);
        }
        table.use("actionPreviousGame");
        QCOMPARE(table.moves(), "11");
        QVERIFY(table.window.openKept(id));
        QCOMPARE(table.moves(), "4453");
        QCOMPARE(table.model.game().cursor(), 3);
    }

    void theMoveListShowsLinesToPromoteDeleteAndAnnotate() {
        Table table("44556");
        table.use("actionMoves");
        table.clickRow(2);
        table.drop("12");
        QCOMPARE(table.lines(), (QStringList{"44556", "4412"}));
        // Start, 4, 4, 5, then the side line, then the rest.
        table.clickRow(7);
        QVERIFY(table.model.position() == after("44556"));
        const std::initializer_list<std::pair<Qt::Key, const char*>> steps{{Qt::Key_Left, "4455"},
                                                                           {Qt::Key_Up, "4412"},
                                                                           {Qt::Key_Home, ""},
                                                                           {Qt::Key_Right, "4"},
                                                                           {Qt::Key_End, "4412"}};
        for (const auto& [key, moves] : steps) {
            table.press(key);
            QCOMPARE(writeMoveString(table.model.shownLine().moves), moves);
        }
        test::onNextDialog([](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText(test::kMarkupName);
            dialog.accept();
        });
        table.use("actionNote");
        QCOMPARE(table.detail(), test::kMarkupName);
        test::verifyNoMarkupRendered(table.window);
        table.use("actionPromote");
        QCOMPARE(table.lines(), (QStringList{"4412", "44556"}));
        table.use("actionEarlier");
        table.use("actionDeleteLine");
        QCOMPARE(table.lines(), QStringList{"44556"});
        table.use("actionUndo");
        QCOMPARE(table.lines(), (QStringList{"4412", "44556"}));
    }

    void twoPeopleKeepAScoreAndTakeTurnsToBegin() {
        People& people = test::library().people();
        people.rename(kFirstPerson, "Kim");
        const Seats seats{people.current().seated(), people.add("Sam").seated()};
        Table table;
        table.window.resume();
        table.model.startGame(Position(), seats);
        QCOMPARE(table.headline(), "Kim to move");
        table.drop("1212121");
        QCOMPARE(table.headline(), "Kim wins");
        table.pressInBanner("actionPlayAgain");
        QCOMPARE(table.headline(), "Sam to move");
        table.drop("44");
        test::pressInNextDialog(QMessageBox::Yes);
        table.use("actionGiveUp");
        QCOMPARE(table.detail(), "Sam gave up.");
        QCOMPARE(test::library().results().between(seats, Rules::kGame, people).won, 2);
    }

    void playAgainAfterAPastedGameSeatsTheUsualPlayers() {
        People& people = test::library().people();
        people.rename(kFirstPerson, "Kim");
        const Seats seats{people.current().seated(), people.add("Sam").seated()};
        LastChoices{Position(), seats}.remember(Profile(test::library()));
        Table table;
        QVERIFY(table.window.files().openText("7676767"));
        table.model.playAgain();
        QVERIFY(table.model.game().header().seats == seats);
    }

    void winsCountOnceAndBringAnOfferOfTheNextLevel() {
        Table table;
        table.window.resume();
        const auto won = [] { return test::library().results().latest(kFirstPerson, Rules::kGame, 10).won; };
        for (int game = 1; game <= 3; ++game) {
            Record record =
                recordOf({Position(), {0, game, 0, game, 0, game}}, {Participant::person(), computerAt(Level::Easy)});
            record.header.id = u"0000000%1"_s.arg(game);
            for (int opening = 0; opening < 2; ++opening) {
                QVERIFY(table.window.files().openText(record.text()));
                table.drop("1");
                QCOMPARE(table.headline(), "You win!");
                QCOMPARE(won(), game);
            }
            QCOMPARE(table.detail().contains("Ready for Medium?"), game == 3);
        }
        table.pressInBanner("actionNextLevel");
        QVERIFY(table.model.position() == Position());
        QCOMPARE(table.model.seatName(1), "Computer (Medium)");
    }

    void anExampleDoesNotChangeWhatNewGameOffers() {
        Table table;
        table.use("example-small-board");
        QCOMPARE(table.model.seatName(1), "Computer (Perfect)");
        table.use("actionNew");
        table.click("playComputer");
        QCOMPARE(table.model.seatName(1), "Computer (Easy)");
        QVERIFY(table.model.position() == Position());
    }

    void theBoardIsInTheMiddleAndGivesWayOnlyAsFarAsItMust_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("stays");
        QTest::newRow("small") << QSize(800, 600) << false;
        QTest::newRow("large") << QSize(1400, 800) << true;
    }

    void theBoardIsInTheMiddleAndGivesWayOnlyAsFarAsItMust() {
        QFETCH(QSize, size);
        QFETCH(bool, stays);
        Table table("44");
        table.window.resize(size);
        const auto place = [&table](int column) {
            QCoreApplication::processEvents();
            const QWidget* button = table.board.columnButton(column);
            return QRect(button->mapTo(&table.window, QPoint()), button->size());
        };
        QTRY_VERIFY(std::abs(place(3).center().x() - (size.width() / 2)) <= 2);
        const QRect alone = place(6);
        table.use("actionMoves");
        const QRect beside = place(6);
        QCOMPARE(beside == alone, stays);
        QVERIFY(std::abs(beside.width() - alone.width()) <= 1 && beside.height() == alone.height());
        QVERIFY(beside.right() < table.window.findChild<QWidget*>("panel")->mapTo(&table.window, QPoint()).x());
        for (const char* action : {"actionAnalysis", "actionReview", "actionPuzzles", "actionSetUp"}) {
            table.use(action);
            QVERIFY(table.settles());
            QCOMPARE(place(6), beside);
        }
    }

    void newGameFitsTheSmallestWindow() {
        Table table;
        table.use("actionNew");
        QCoreApplication::processEvents();
        const QWidget* more = table.window.findChild<QWidget*>("moreButton");
        const auto* scroller = table.window.findChild<NewGamePage*>()->findChild<QScrollArea*>();
        QTRY_VERIFY(more->isVisible() && scroller->widget()->height() <= scroller->viewport()->height());
    }

    void aDoubleClickActsOnce() {
        Table table("121212");
        test::doubleClick(table.board.columnButton(4));
        QCOMPARE(table.moves(), "1212125");
        table.drop("2");
        QCoreApplication::processEvents();
        test::doubleClick(table.window.statusBanner().buttonFor(table.window.findChild<QAction*>("actionReview")));
        QVERIFY(table.model.reviewer().isOn());
        QCOMPARE(table.moves(), "12121252");
    }

    void exportsPictures() {
        Table table("4453");
        test::chooseFileInNextDialog(m_home->path("picture.png"));
        table.use("actionExport");
        const QImage png(m_home->path("picture.png"));
        test::chooseFileInNextDialog(m_home->path("drawing.svg"));
        table.use("actionExport");
        QImage svg(png.size(), png.format());
        QPainter painter(&svg);
        QSvgRenderer(m_home->path("drawing.svg")).render(&painter);
        // The rim of the red disc at the bottom of the middle column.
        const QPoint rim(png.width() / 2 + 40, 712);
        QCOMPARE(png.pixelColor(rim), Theme::current().coral);
        QCOMPARE(svg.pixelColor(rim), Theme::current().coral);

        test::chooseFileInNextDialog(m_home->path("photo.JPG"));
        table.use("actionExport");
        QVERIFY(test::readBytes(m_home->path("photo.JPG")).startsWith("\xff\xd8"));
        test::chooseFileInNextDialog(m_home->path("letter.doc"));
        table.use("actionExport");
        QVERIFY(!QFile::exists(m_home->path("letter.doc")));
        QVERIFY(table.window.noticeBar().messages().value(0).contains("cannot write “.doc”"));
    }

    void setsUpAPosition() {
        Table table("44");
        const auto clickCell = [&](Cell cell) {
            QCoreApplication::processEvents();
            test::click(table.board.cellButton(cell));
        };
        table.use("actionSetUp");
        clickCell({3, 0});
        table.click("addYellow");
        for (int disc = 0; disc < 3; ++disc) {
            clickCell({3, 5});
        }
        QVERIFY(table.detail().contains("over already"));
        table.use("actionUndo");
        table.click("yellowMoves");
        QCOMPARE(table.moves(), "44");
        table.pressInBanner("actionFinishSetUp");
        table.drop("4");
        QCOMPARE(table.headline(), "You win!");

        table.use("actionSetUp");
        table.click("clearBoard");
        QCOMPARE(table.model.position().discCount(), 0);
        table.press(Qt::Key_2);
        QCOMPARE(table.model.position().columnHeight(1), 1);
        table.use("actionSave");
        QVERIFY(table.window.noticeBar().messages().value(0).startsWith("Nothing was saved."));
        table.pressInBanner("actionBackToGame");
        QCOMPARE(table.headline(), "You win!");
    }

    void aRefusedClickGetsAnAnswer() {
        Table table("444444");
        table.drop("4");
        QCOMPARE(table.detail(), "Column 4 is full.");
        table.drop("1");
        QVERIFY(table.detail().startsWith("Click a column"));
        table.press(Qt::Key_4);
        QCOMPARE(table.detail(), "Column 4 is full.");
        QCOMPARE(table.moves(), "4444441");
    }

    void marksOnDiscsAreReadable() {
        BoardScene scene{Position({9, 4})};
        scene.marks.line = {{{0, 0}, Player::One}, {{1, 0}, Player::Two}};
        scene.marks.threats = {
            {{2, 0}, Player::One}, {{3, 0}, Player::Two}, {{4, 0}, Player::One, "MMM"}, {{5, 0}, Player::Two, "MMM"}};
        scene.marks.order = {{6, 0}};
        scene.marks.pairs = {{{7, 0}, {8, 0}}, {{6, 1}, {8, 3}}, {{7, 1}, {7, 2}}};
        const BoardGeometry geometry(scene.position.size(), {{}, BoardGeometry::sizeFor(scene.position.size(), 160)});
        for (const char* theme : {"dark", "light"}) {
            Preferences::set(settings::kTheme, theme);
            QImage image(BoardGeometry::sizeFor(scene.position.size(), 160).toSize(), QImage::Format_RGB32);
            QPainter painter(&image);
            paintBoard(painter, geometry, scene);
            // Links stay out of the cells, their own and those that they pass.
            for (const Cell cell : {Cell{7, 0}, Cell{6, 1}, Cell{7, 1}, Cell{7, 2}, Cell{8, 2}, Cell{8, 3}}) {
                const QPoint centre = geometry.centre(cell).toPoint();
                QCOMPARE(contrastIn(image.copy(centre.x() - 32, centre.y() - 32, 64, 64)), 1.0);
            }
            for (int column = 0; column <= 6; ++column) {
                const QPoint centre = geometry.centre({column, 0}).toPoint();
                QVERIFY2(contrastIn(image.copy(centre.x() - 18, centre.y() - 18, 36, 36)) >= 4.5,
                         qPrintable(u"%1, column %2"_s.arg(theme).arg(column)));
            }
        }
    }

    void survivesRandomInput() {
        Preferences::set(settings::kAnimations, true);
        test::stress([] { return std::make_unique<Window>(test::library(), 2); },
                     {test::samplePath("connect4/saved-1.txt"), test::samplePath("connect4/set-up-1.txt"),
                      test::samplePath("connect4/letters.csv"), m_home->path("missing.txt")},
                     3);
    }
};

QTEST_MAIN(TestConnect4Window)
#include "test_connect4_window.moc"
