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
        row("deal.txt", "(* mine *)\nval Hand = [];\n", "mlstone");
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
