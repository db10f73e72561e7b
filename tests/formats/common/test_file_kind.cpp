#include "formats/common/file_kind.h"

#include <QTest>

class TestFileKind : public QObject {
    Q_OBJECT

private slots:
    void findsTheGame_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("game");
        const auto row = [](const char* name, const QString& text, const char* game) {
            QTest::newRow(name) << name << text << game;
        };
        row("grid.txt", "0000\n0000\n0000\n0120\n1\n# moves: 23\n", "connect4");
        row("letters.txt", "Puzzle\nTurn: Yellow\nEEEE\nEEEE\nEEEE\nERYE\n", "connect4");
        row("typo.txt", "00q0\n0000\n0000\n0120\n", "connect4");
        row("bars.txt", "|.|.|.|.|\n|.|.|.|.|\n|.|.|.|.|\n|.|X|O|.|\n+-+-+-+-+\n", "connect4");
        row("moves.txt", "4453 -2\n", "connect4");
        row("uci.data", QString("b,").repeated(42) + "win\n", "connect4");
        row("kaggle.json", R"({"mark": 1, "board": [0, 0]})", "connect4");
        row("link.txt", "Look at this\nhttps://solver.example/en/?pos=4453\n", "connect4");
        row("cells.txt", "1. d1 d2\n2. e1 c1\n", "connect4");
        row("numbered columns.txt", "1.4 2.4 3.5", "connect4");
        row("emoji.txt", QString("⚪⚪⚪⚪\n").repeated(3) + "⚪🔴🟡⚪\n", "connect4");
        row("nested.json", "[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 1, -1, 0]]", "connect4");
        row("numpy.txt", "array([[0., 0.],\n [0., 1.]], dtype=float32)", "connect4");
        row("blank.csv", ",,,\n,,,\n,,,\n,R,Y,\n", "connect4");
        row("data.csv", "pos_01,pos_02,winner\n", "connect4");
        row("episode.json", R"({"configuration": {"inarow": 4}, "steps": []})", "connect4");
        row("own letters.txt", "Ann\nKim\nnnnnn\nnnnnn\nnnpnn\nnspsn\n", "connect4");
        row("own letters among spaces.txt", "Saved game\n     \n     \n Z   \n ZA  \n", "connect4");
        row("cells in words.csv", QString("free,free,free,free\n").repeated(3) + "free,ann,kim,free\n", "connect4");
        row("stacks.txt", "S\nAS\n\nSSA\n", "connect4");
        row("one line.txt", QString("nnnnnnn,").repeated(5) + "nnspsnn", "connect4");
        row("rhymes.txt", "noon\nmoon\nsoon\nboon\n", "hangman");
        row("short padded words.csv", "on,,,\nno,,,\nto,,,\nnot,,,\n", "hangman");
        row("numbered words.txt", "1. ox\n2. boy\n3. boxer\n", "hangman");
        row("one numbered word.txt", "1. ox", "hangman");
        row("counted words.csv", "ox,12\nbee,7\nrye,3\n", "hangman");
        row("topics.json", "{\n\"board\": [\n\"chess\",\n\"ludo\"\n]\n}", "hangman");
        row("words.json", "[\n\"ox\",\n\"bee\"\n]", "hangman");
        row("objects.json", "[\n{\n\"word\": \"ox\"\n},\n{\n\"word\": \"bee\"\n}\n]", "hangman");
        row("table.md", "| Word | Clue |\n|---|---|\n| ox | pulls |\n", "hangman");
        row("padded.csv", "otter,,,\n,,,\nbadger,,,\n,,,\n,,,\n", "hangman");
        row("chinese.txt", "1. 猫\n2. 狗\n", "hangman");
        row("sheet.XLSX", "", "hangman");
        row("spelling.dic", "3\n0\n1\n2\n", "hangman");
        row("deal.txt", "(* mine *)\nval Hand = [];\n", "mlstone");
        row("mine.deck", "", "mlstone");
        row("deck.txt", "val DeckName = \"Mine\"", "mlstone");
        row("broken.sml", "val Health = 3", "mlstone");
        row("lisp.txt", "(setq Hand nil)", "mlstone");
        row("words.txt", "otter\nice cream\n", "hangman");
        row("cell letters only.txt", "boy\nrobe\nbox\nrye\n", "hangman");
        row("clues.csv", "Word,Hint\notter,swims\n", "hangman");
        row("greek.txt", "γάτα\nσκύλος\n", "hangman");
        row("saved.txt", "# Parlour Hangman 1\n0000\n", "hangman");
        row("list.xml", "<?xml version=\"1.0\"?>\n<kvtml/>", "hangman");
    }

    void findsTheGame() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QTEST(parlour::gameForFile(name, text), "game");
    }
};

QTEST_APPLESS_MAIN(TestFileKind)
#include "test_file_kind.moc"
