#include "engine/common/random.h"
#include "formats/common/file_kind.h"
#include "formats/connect4/board_forms.h"
#include "formats/connect4/grid.h"
#include "formats/connect4/move_string.h"
#include "language/common/literals.h"

#include <QRegularExpression>
#include <QTest>

using namespace parlour;
using namespace parlour::connect4;

namespace {

const Line kGame{Position(), {2, 4, 4, 3, 1}};

/// A position's rows with these cells for empty, player 1 and player 2. `%1` in `row` is the cells, `#` the row's
/// number.
QString drawn(const QStringList& cells, const QString& between, const QString& row = "%1\n",
              const Position& position = kGame.end()) {
    QString text;
    int number = position.height();
    for (const QString& digits : writeRows(position)) {
        QStringList line;
        for (const QChar digit : digits) {
            line << cells[digit.digitValue()];
        }
        text += QString(row).replace(u'#', QString::number(number--)).arg(line.join(between));
    }
    return text;
}

QString flat(const QStringList& cells, const Position& position = kGame.end()) {
    return drawn(cells, ",", "%1,", position).chopped(1);
}

QString dataHeader() {
    QStringList names;
    for (int cell = 1; cell <= 42; ++cell) {
        names << u"pos_%1"_s.arg(cell, 2, 10, QChar(u'0'));
    }
    return names.join(u',') + ",winner\n";
}

QString episode(const std::vector<Position>& positions) {
    QStringList steps;
    for (const Position& position : positions) {
        steps << R"([{"observation": {"mark": 1, "board": [)" + flat({"0", "1", "2"}, position) + "]}}, {}]";
    }
    return R"({"configuration": {"inarow": 4}, "steps": [)" + steps.join(u',') + "]}";
}

const QStringList kDigits{"0", "1", "2"};
const QStringList kSigns{"0", "1", "-1"};
const QStringList kBlanks{" ", "X", "O"};

} // namespace

class TestConnect4ForeignForms : public QObject {
    Q_OBJECT

private slots:
    void readsTheMoves_data() {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"https://solver.example/?pos=35542", "See <https://solver.example/de/?a=1&pos=35542&b=2>.",
              "3, 5, 5, 4, 2", "3 5 5 4 2", "3-5-5-4-2", "[3, 5, 5, 4, 2]", "3\n5\n5\n4\n2\n",
              "    \n 3\n 5\n 5\n 4\n 2\n", "\n\n\n\n\n  35542", "Moves: 35542", "1.3 2.5 3.5 4.4 5.2 6.resign",
              "1. 3 5\n2. 5 4\n3. 2", "1) 3\n2) 5\n3) 5\n4) 4\n5) 2", "c1, e1, e2, d1, b1", "C1E1E2D1B1",
              "A title\n1. c1 e1! 2. e2 d1?\n3. b1 1-0", "1,c1,e1\n2,e2,d1\n3,b1,", "1. c e 2. e d 3. b",
              "A title,,,\n,,,\n35542,,,\n,,,\n,,,\n,,,\n"}) {
            QTest::newRow(QByteArray(text).replace('\n', '/')) << text;
        }
        std::vector<Position> steps = kGame.positions();
        steps.push_back(steps.back());
        QTest::newRow("an episode that ends with a refused move") << episode(steps);
    }

    void readsTheMoves() {
        QFETCH(QString, text);
        const ReadResult<FoundBoard> found = readAnyForm(text, {});
        QVERIFY2(found.ok(), qPrintable(found ? QString() : found.error().describe()));
        QCOMPARE(writeMoveString(found->value.line.moves), "35542");
        QVERIFY(found->imported);
    }

    void readsTheBoard_data() {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text; };
        row("discs", drawn({"⚪", "🔴", "🟡"}, ""));
        row("squares", drawn({"🟦", "🟥", "🟨"}, " "));
        row("key caps and a turn", "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n" + drawn({"⚫️", "🔴", "🔵"}, "") + "🔵 to move");
        row("chat codes", drawn({":white_circle:", ":red_circle:", ":yellow_circle:"}, ""));
        row("discs among dots", drawn({".", "●", "○"}, " "));
        row("NumPy", "[" + drawn({" 0.", " 1.", "-1."}, " ", " [%1]\n").trimmed() + "]");
        row("NumPy's repr", "array([" + drawn(kDigits, ", ", "[%1],\n").chopped(2) + "], dtype=int8)");
        row("NumPy's savetxt", drawn({"0.000e+00", "1.000e+00", "2.000e+00"}, " "));
        row("lists on a line", "[" + drawn(kSigns, ", ", "[%1], ").chopped(2) + "]");
        row("a cell a line", "[\n" + drawn(kDigits, ",\n", "[\n%1\n],\n") + "]");
        row("source code", "board = [\n" + drawn({"' '", "'X'", "'O'"}, ", ", "  [%1],  // row #\n") + "];\nO");
        row("null and words", "[" + drawn({"null", "\"red\"", "\"yellow\""}, ",", "[%1],\n") + "]");
        row("signs with a turn", drawn(kSigns, "\t") + "-1");
        row("-1 for empty", drawn({"-1", "0", "1"}, " "));
        row("decimals", drawn({"0.0", "1.0", "2.0"}, " ") + "2.0");
        row("fenced", "```text\n" + drawn({"0E+00", "1E+00", "2E+00"}, ",") + "```");
        row("decimal commas", drawn({"0,0", "1,0", "-1,0"}, ";"));
        row("data row", dataHeader() + flat({"0.0", "1.0", "-1.0"}) + ",");
        row("data row with an index", "," + dataHeader() + "1," + flat(kSigns) + ",-1");
        row("flat list", "[" + flat(kDigits) + "]");
        row("Python's print", "{'mark': 2, 'board': [" + flat(kDigits) + "]}");
        row("rows in JSON", "{\"board\": [" + drawn({"null", "1", "2"}, ",", "[%1],").chopped(1) + "]}");
        row("labels", drawn({".", "X", "O"}, " ", "# %1\n") + "  a b c d e f g");
        row("labels on digits", drawn(kDigits, " ", "# %1\n"));
        row("labels on both sides", drawn({".", "R", "Y"}, "", "#: %1 #\n"));
        row("bars", " 0 1 2 3 4 5 6\n" + drawn(kBlanks, "|", "|%1|\n") + "---------------\nIt's O's turn.");
        row("labelled bars", drawn(kBlanks, " | ", "# | %1 |\n  +---+---+---+\n"));
        row("inner bars only", drawn(kBlanks, "|"));
        row("boxes", drawn(kBlanks, "][", "[%1]\n"));
        row("commas", drawn({"", "R", "Y"}, ","));
        row("padded commas", "Puzzle,,,,,,\n,,,,,,\n" + drawn({"", "1", "2"}, ",") + "2,,,,,,\n,,,,,,\n");
        const QString labels = " 0 1 2 3 4 5 6\n";
        const auto trimmed = [](QString text) { return text.remove(QRegularExpression(" +(?=\n)")); };
        row("spaces", drawn(kBlanks, ""));
        row("spaces, a title and a turn", "Puzzle 3\n" + drawn(kBlanks, "") + "O\n");
        row("spaces among digits", drawn({" ", "1", "2"}, ""));
        row("spaces apart", drawn(kBlanks, " ", "%1 \n"));
        row("spaces among emoji", drawn({"  ", "🔴", "🟡"}, ""));
        row("trimmed spaces", trimmed(drawn(kBlanks, "")));
        row("trimmed spaces apart", trimmed(drawn(kBlanks, " ")));
        row("trimmed spaces over labels", trimmed(drawn(kBlanks, " ", " %1\n")) + labels);
        row("trimmed lines", trimmed(drawn(kBlanks, "")).mid(4));
        row("spaces in a frame", "+-------+\n" + drawn(kBlanks, "", "|%1|\n") + "+-------+\n");
        row("spaces apart in a frame", drawn(kBlanks, " ", "| %1 |\n") + "|===============|\n");
        row("wide cells in a labelled frame", drawn(kBlanks, "  ", "# ║ %1 ║\n") + "  ╚═════╝\n");
        row("rows, then columns", "6\n7\n" + drawn(kDigits, ""));
        row("columns, rows and a turn", "7\n6\n2\n" + drawn({".", "R", "Y"}, " "));
        row("a size and the four that win", "6\n7\n4\n" + drawn(kDigits, ","));
        row("a size above spaces", "6\n7\n" + drawn(kBlanks, ""));
        row("a size on one line", "6 7\n" + drawn({"E", "R", "Y"}, ""));
        row("labels above and below", labels + drawn({"🟦", "🟥", "🟨"}, "") + labels);
        row("labels above and below letters", "1234567\n" + drawn({".", "X", "O"}, "") + "1234567\n");
        row("labels above and below digits", labels + drawn(kDigits, " ") + labels);
        row("labels above and below a frame", labels + drawn(kBlanks, " ", "|%1|\n") + labels);
        row("arrows above", "vvvvvvv\n" + drawn({".", "X", "O"}, ""));
        row("tabs", drawn({"", "R", "Y"}, "\t"));
    }

    void readsTheBoard() {
        QFETCH(QString, text);
        const ReadResult<FoundBoard> found = readAnyForm(text, {});
        QVERIFY2(found.ok(), qPrintable(found ? QString() : found.error().describe()));
        QCOMPARE(writeRows(found->value.line.end()), writeRows(kGame.end()));
        QCOMPARE(found->value.line.end().toMove(), Player::Two);
        QVERIFY(found->imported);
        QCOMPARE(gameForFile("board.txt", text), "connect4");
    }

    void readsEveryStageOfAGame() {
        Random random(3);
        for (int game = 0; game < 4; ++game) {
            for (Position position = Position().played(game); !position.isOver();
                 position = position.played(random.pick(position.legalMoves()))) {
                for (const QString& text :
                     {drawn({"⚪", "🔴", "🟡"}, "", "%1\n", position), drawn({"⚫", "🔴", "🔵"}, "", "%1\n", position),
                      drawn(kSigns, ",", "%1\n", position), drawn({"", "1", "2"}, ",", "%1\n", position),
                      drawn(kBlanks, "|", "# |%1|\n", position), drawn(kDigits, " ", "# %1\n", position),
                      flat(kSigns, position), drawn(kBlanks, "", "%1\n", position),
                      drawn({" ", "1", "2"}, " ", "%1\n", position), drawn(kBlanks, " ", "| %1 |\n", position)}) {
                    const ReadResult<FoundBoard> found = readAnyForm(text, {});
                    QVERIFY2(found && found->value.line.end() == position, qPrintable(text));
                }
            }
        }
    }

    void refusesWithTheTrueCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& text, const QString& cause) {
            QTest::newRow(name) << text << cause;
        };
        row("wrong row", "1. d1 d3", "d3, but a disc in that column lands on d2");
        row("numbers out of order", "3. e1 e2 1. d1 d2", "order");
        row("no such column", "4, 4, 12, 3", "column 12");
        row("no score", "35 53", "53 follows");
        row("two scores", "3553 1 2", "2 follows");
        row("link without moves", "https://solver.example/", "pos=");
        row("link with letters", "https://solver.example/?pos=44🙂", "\"🙂\"");
        row("move strings", "35542\n4426\n1177\n", "--batch");
        row("scored strings", "2211 1\n1122 -1\n2121 0\n1212 2\n", "--batch");
        row("very many strings", QString("35542 -3\n").repeated(1000), "--batch");
        row("lists", "1. d1 d2\n1. c1 c2\n", "Keep one");
        row("data rows", dataHeader() + (flat(kSigns) + ",1\n").repeated(2), "Keep one");
        row("JSON lines", ("{\"board\": [" + flat(kDigits) + "]}\n").repeated(2), "Keep one");
        row("UCI rows", (QString("b,").repeated(42) + "win\n").repeated(2), "Keep one");
        row("columns apart", "4 4 5 5\n3 3 4\n", "Keep one");
        row("two boards", drawn(kDigits, "") + "\n" + drawn(kDigits, ""), "Keep one");
        row("two boards with titles", ("Board\n" + drawn(kDigits, "")).repeated(2), "Keep one");
        row("a stray number", "Score\n12\nAnn against Kim\n?\n", "no board");
        row("cells on one line", drawn({".", "r", "y"}, "", "%1,"), "only one line");
        row("a size that does not fit", "6\n7\n" + drawn(kDigits, "").mid(8), "5 lines of 7");
        row("unknown symbols in the last row only", QString(".......\n").repeated(5) + "SASA.SA", "\"S\"");
        row("symbols that borders have too", drawn({"-", "*", "+"}, ""), "\"*\"");
        row("a row that starts like a comment", QString(".......\n").repeated(5) + "#O.....", "\"#\"");
        row("a space among dots", drawn({".", "X", "O"}, "").replace(".XX", " XX"), "left blank");
        row("five in a row", R"({"configuration": {"inarow": 5}, "board": []})", "\"inarow\" is 5");
        row("a step is missing", episode({Position(), kGame.end()}), "step 2");
        row("stacks", "R\nY\nRY\nRYR\nYR\nRY\nRR\n", "uneven length");
        row("stacks in lists", "[[1], [2, 1], [], [2, 1, 2, 1], [2]]", "uneven length");
        row("unknown emoji", drawn({"⚪", "🔴", "👩‍🚀"}, ""), "\"👩‍🚀\"");
        row("2 and -1", drawn(kSigns, ",").replace("-1,0", "2,0"), "\"-1\"");
        row("a remark on the last row", drawn(kDigits, " ").trimmed() + " <- bottom row", "\"<\"");
        row("a word in the top row", "NaN" + drawn(kSigns, ",").mid(1), "\"NaN\"");
        row("zero for a disc", drawn({" ", "x", "0"}, "|", "|%1|\n"), "\"0\"");
        row("signs without gaps", drawn({" 0", " 1", "-1"}, ""), "\"-\"");
    }

    void refusesWithTheTrueCause() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const ReadResult<FoundBoard> found = readAnyForm(text, {});
        QVERIFY(!found);
        QVERIFY2(found.error().cause.contains(cause), qPrintable(found.error().cause));
        QCOMPARE(found.error().cause.contains(u"--batch"), cause == u"--batch");
    }
};

QTEST_APPLESS_MAIN(TestConnect4ForeignForms)
#include "test_connect4_foreign_forms.moc"
