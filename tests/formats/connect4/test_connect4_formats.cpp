#include "engine/connect4/games.h"
#include "formats/common/text_decoder.h"
#include "formats/connect4/board_file.h"
#include "records/connect4/record.h"
#include "support/samples.h"

#include <QTest>

using namespace parlour;
using namespace parlour::connect4;

namespace {

const QString kTop = QString("0000000\n").repeated(4);
const QString kRows = kTop + "0012200\n1221110\n";
const QString kBoard = kRows + "2\n";

/// kRows in other symbols, with `between` between the cells.
QString redrawn(const QString& symbols, const QString& between = {}) {
    QString text;
    for (const QString& row : kRows.split(u'\n', Qt::SkipEmptyParts)) {
        QStringList cells;
        for (const QChar digit : row) {
            cells << symbols[digit.digitValue()];
        }
        text += cells.join(between) + u'\n';
    }
    return text;
}

QString sample(const QString& name) {
    return QString::fromUtf8(test::readBytes(test::samplePath("connect4/" + name)));
}

} // namespace

class TestConnect4Formats : public QObject {
    Q_OBJECT

private slots:
    void readsOtherForms_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* name, const QString& text, const QString& notice = {}) {
            QTest::newRow(name) << text << notice;
        };
        row("no turn", kRows, "player 2");
        row("turn first", "2\n" + kRows);
        row("turn in words", redrawn(".RY") + "Yellow to move");
        row("named turn", "Turn: Yellow\n" + redrawn("0RY", " "));
        row("letter turn", "b\n" + redrawn("_rb"));
        row("noughts and zeros", redrawn("0XO", "\t") + "O");
        row("E", redrawn("ERY") + "Y");
        row("dashes", redrawn("-xo", " ") + "-------------\no");
        row("spreadsheet", redrawn("012", ";") + "2;;;;;;\n;;;;;;\n");
        row("quoted", '"' + redrawn("012", "\",\"").replace("\n", "\"\n\"") + "2\"");
        row("title", "Puzzle 12\n" + kBoard, "Puzzle 12");
        row("title of cell letters", "Problem\n" + redrawn(".XO") + "O", "Problem");
        row("date", "2021-01-02\n" + kBoard, "2021");
        row("labels", "1234567\n" + kRows + "A B C D E F G\n2");
        row("drawn borders", "+-+-+-+\n" + redrawn(".XO", "|").replace("\n", "|\n+-+-+-+\n") + "2");
        row("borders as wide as a row", "-------\n" + redrawn(".XO") + "_______\n2", "Line 8");
        row("bottom first", "1221110\n0012200\n" + kTop + "2", "bottom");
        row("columns", "Y\nEEEEER\nEEEEEY\nEEEERY\nEEEEYR\nEEEEYR\nEEEEER\nEEEEEE\n", "column");
        row("moves", "445312356");
        row("moves with a score", "# A comment\n445312356 -3\n");
        row("moves under a title", "Tuesday's game\n445312356\n", "Tuesday");
        row("moves from 0", "334201245", "from 0");
        row("UCI", "x,b,b,b,b,b,o,b,b,b,b,b,o,x,b,b,b,b,x,o,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b,b,b,b,b,b,b,win",
            "player 2");
        row("ConnectX", "{\"mark\": 2,\n\"board\": [" + redrawn("012", ",").trimmed().replace('\n', ',') + "]}");
        row("history that does not fit", kBoard + "# moves: 4", "history");
        row("unknown players", kBoard + "# players: me you", "players");
        row("a loud remark", "#WOW! What a game\n" + kBoard);
        row("a remark", "# Mine\n" + kBoard);
    }

    void readsOtherForms() {
        QFETCH(QString, text);
        QFETCH(QString, notice);
        const ReadResult<SavedGame> game = readBoard(text);
        QVERIFY2(game.ok(), qPrintable(game ? QString() : game.error().describe()));
        QCOMPARE(writeBoard(game->value.line.end()), kBoard);
        QVERIFY(game->imported);
        QCOMPARE(game->notices.isEmpty(), notice.isEmpty());
        QVERIFY(game->notices.join(u' ').contains(notice));
    }

    void refusesWithLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& text, int line, const QString& cause) {
            QTest::newRow(name) << text << line << cause;
        };
        row("empty", "\n# nothing\n", 0, "empty");
        row("prose", "Dear all,\nhello\n", 1, "no board");
        row("spreadsheet error", "#DIV/0!,0,0,0,0,0,0\n" + redrawn("012", ",") + "2", 1, "#DIV/0!");
        row("missing value", "#N/A;0;0;0;0;0;0\n" + redrawn("012", ";") + "2", 1, "#N/A");
        row("floating", kTop + "0002000\n0000100\n1", 5, "floats");
        row("short row", kTop + "000200\n0001000\n1", 5, "length");
        row("short top row", "000000\n" + kBoard, 1, "length");
        row("long bottom row", kRows + "12211100\n2", 7, "length");
        row("typo in the top row", "000q000\n" + kBoard, 1, "\"q\"");
        row("typo in the bottom row", kTop + "0000000\n0003000\n1", 6, "\"3\"");
        row("unknown symbols throughout", redrawn("*AC"), 1, "\"*\"");
        row("letter O for zero", kTop + "0000000\n00O1000\n2", 6, "\"O\"");
        row("two symbols for empty", kTop + "0000000\n00.1000\n2", 6, "\".\"");
        row("text between rows", kTop + "hello\n0000000\n0001000\n2", 5, "hello");
        row("blank cell", redrawn("012", ",").replace("1,2,2,0", "1,,2,2,0"), 5, "blank");
        row("bad turn", kRows + "3", 7, "not a player");
        row("bad named turn", "Turn: Green\n" + kRows, 1, "Green");
        row("two turns", "1\n" + kBoard, 8, "twice");
        row("both have four", kTop + "2222000\n1111000\n1", 5, "Both");
        row("uneven without a turn", kTop + "0000000\n2220000\n", 6, "turn");
        row("too low", "0000\n0000\n0000\n1", 1, "3 high");
        row("too wide", QString("0000000000\n").repeated(6), 1, "10 wide");
        row("full column", "\n4444444", 2, "full");
        row("no such column", "448", 1, "no column 8");
        row("size out of range", "44\n# parlour-size: 12x3", 2, "from 4 to 9");
        row("no such column at that size", "46\n# parlour-size: 5x4", 1, "no column 6");
        row("move after the end", "12121212", 1, "over");
        row("short UCI row", QString("b,").repeated(41) + "draw", 1, "41");
        row("broken JSON", "{\n\"board\": [1,", 2, "JSON");
        row("JSON cell", "{\"board\": [" + QString("0,").repeated(41) + "3]}", 1, "42");
        row("nested JSON", "{\"board\":" + QString("[").repeated(400'000), 1, "JSON");
        row("endless rows", kRows.repeated(20'000), 101, "too many");
        row("too large", QString(kMaxBoardBytes + 1, u'0'), 0, "too large");
    }

    void refusesWithLineAndCause() {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const ReadResult<SavedGame> game = readBoard(text);
        QVERIFY(!game);
        QVERIFY2(game.error().cause.contains(cause), qPrintable(game.error().cause));
        QCOMPARE(game.error().line, line);
    }

    void namesAnUnusualSizeUnlessTheFormIsOurOwn() {
        const QString lowBoard = kBoard.mid(8);
        QVERIFY(readBoard(lowBoard)->notices.isEmpty());
        QVERIFY(readBoard(QString(lowBoard).replace(u'0', u'.'))->notices.join(u' ').contains("7x5"));
    }

    void acceptsUnevenCountsWithATurn() {
        const ReadResult<SavedGame> game = readBoard(kTop + "0000000\n2220000\n2\n");
        QCOMPARE(game->value.line.end().discCount(Player::Two), 3);
        QVERIFY(game->notices.join(u' ').contains("disc counts"));
    }

    void opensTheSamplesOfVersion1() {
        const SavedGame saved{{Position(), {3, 3, 4, 2}}, {5, 6}, {{"first", "person"}, {"second", "computer medium"}}};
        QVERIFY(readBoard(sample("saved-1.txt"))->value == saved);
        const SavedGame setUp{{Position({5, 4}).withDisc(0, Player::Two), {3, 1}},
                              {},
                              {{"first", "computer perfect"}, {"second", "person"}}};
        QVERIFY(readBoard(sample("set-up-1.txt"))->value == setUp);
    }

    void opensTheSampleOfVersion2() {
        const ReadResult<Record> game = Rules::read(sample("lines-2.txt"));
        QVERIFY(game && game->notices.isEmpty() && !game->imported);
        const Record& record = game->value;
        QCOMPARE(moveStringsOf(record), (QStringList{"44556", "4412", "442"}));
        QVERIFY(record.state() == after("441"));
        QCOMPARE(record.tree.note(record.current), "Too slow.\n50% <b>worse</b>");
        QVERIFY(record.header.seats == (Seats{Participant::person("Kim"), computerAt(Level::Medium)}));
        QVERIFY(record.header.assisted);
        QCOMPARE(record.text(), sample("lines-2.txt"));
    }

    void anEditedBoardIsAnotherGame() {
        const ReadResult<Record> game = Rules::read(sample("lines-2.txt").replace("1001000", "0101000"));
        QVERIFY(game && game->imported && game->value.header.id.isEmpty());
        QCOMPARE(game->value.moveCount(), 0);
        QCOMPARE(game->value.header.seats[0].name, "Kim");
    }

    void otherPeoplesCommentsAreNoFields() {
        const ReadResult<Record> game = Rules::read(kBoard + "# note: try column 3\n# winner: first\n");
        QVERIFY(game && game->imported && game->notices.isEmpty() && !game->value.header.winner);
    }

    void leavesANewerVersionAlone() {
        QVERIFY(readBoard("anything at all\n# parlour-connect4: 3\n").error().newerVersion);
    }

    void whateverIsSavedLoadsBackEqual() {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            Position start(randomSize(random), round % 2 == 0 ? Player::One : Player::Two);
            for (int disc = 0; disc < round % 4; ++disc) {
                start = start.withDisc(random.below(start.width()), Player::Two);
            }
            const std::vector<int> moves = randomGame(start, random).moves;
            for (auto cursor = moves.begin(); cursor != moves.end(); ++cursor) {
                const SavedGame game{{start, {moves.begin(), cursor + 1}},
                                     {cursor + 1, moves.end()},
                                     {{"second", computerAt(random.pick(kLevels)).code()}}};
                const ReadResult<SavedGame> loaded = readBoard(writeGame(game));
                QVERIFY2(loaded && loaded->value == game && !loaded->imported, qPrintable(writeGame(game)));
            }
            const SavedGame unplayed{{start}, moves};
            QVERIFY(readBoard(writeGame(unplayed))->value == unplayed);
        }
    }

    void mutatedFilesAreRefusedOrSound() {
        Random random(2);
        const QStringList texts{sample("saved-1.txt"), sample("set-up-1.txt"), sample("lines-2.txt"),
                                sample("letters.csv"), "445312356 -3"};
        for (int round = 0; round < 4000; ++round) {
            const ReadResult<QString> text = decodeText(test::mutated(random.pick(texts).toUtf8(), random));
            const ReadResult<SavedGame> game = text ? readBoard(text->value) : text.error();
            if (game) {
                const QString saved = recordOf(game->value).value.text();
                QCOMPARE(Rules::read(saved)->value.text(), saved);
            } else {
                QVERIFY(!game.error().cause.isEmpty());
            }
        }
    }
};

QTEST_APPLESS_MAIN(TestConnect4Formats)
#include "test_connect4_formats.moc"
