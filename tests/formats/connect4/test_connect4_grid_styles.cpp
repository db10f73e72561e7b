#include "engine/common/random.h"
#include "formats/common/file_kind.h"
#include "formats/connect4/board_file.h"
#include "formats/connect4/grid_survey.h"
#include "support/samples.h"

#include <QTest>

using namespace parlour;
using namespace parlour::connect4;

namespace {

const Position kPosition = Line{Position(), {2, 4, 4, 3, 1}}.end();

/// `%1` in `form` is the cells of a line. Stacks leave out their empty cells.
QString drawn(const Position& position, const GridStyle& style, const QString& between, const QString& form = "%1\n") {
    const Size size = style.hasColumns() ? Size{position.height(), position.width()} : position.size();
    const bool isUp = style.layout == GridLayout::RowsUp || style.layout == GridLayout::ColumnsUp;
    QString text;
    for (int line = 0; line < size.height; ++line) {
        QStringList cells;
        for (int place = 0; place < size.width; ++place) {
            const int row = style.hasColumns() ? place : line;
            const auto disc =
                position.at({style.hasColumns() ? line : place, isUp ? row : position.height() - 1 - row});
            if (disc || !style.hasStacks()) {
                cells << style.symbols[disc ? playerNumber(*disc) : 0];
            }
        }
        text += form.arg(cells.join(between));
    }
    return text;
}

GridStyle styleOf(const QString& symbols, std::optional<GridLayout> layout = {}, std::optional<Size> size = {}) {
    return {readSymbols(symbols).value(), layout, size};
}

QString outcomeOf(const QString& text, const GridStyle& style) {
    const ReadResult<SavedGame> game = readBoard(text, {}, style);
    return game ? writeBoard(game->value.line.end()) : game.error().describe();
}

} // namespace

class TestConnect4GridStyles : public QObject {
    Q_OBJECT

private slots:
    void readsWhatIsStated_data() {
        QTest::addColumn<QString>("symbols");
        QTest::addColumn<QString>("between");
        QTest::addColumn<QString>("form");
        const auto row = [](const char* symbols, const char* between, const char* form = "%1\n") {
            QTest::newRow(symbols) << symbols << between << form;
        };
        row(".o@", " ");
        row("OXY", "");
        row("021", "");
        row("201", ",");
        row("835", "");
        row(".xX", "");
        row("-*+", "");
        row("-XO", " | ", "| %1 |\n+---+---+---+\n");
        row(".#O", "");
        row("#XO", " ");
        row(" 01", "");
        row(" *o", " ", "| %1 |\n");
        row(" 0X", "|", "|%1|\n");
        row("🌑🐱🐶", "");
        row("0,-1,1", ", ", "[%1],\n");
        row("EMPTY,ANN,KIM", " ");
    }

    void readsWhatIsStated() {
        QFETCH(QString, symbols);
        QFETCH(QString, between);
        QFETCH(QString, form);
        Random random(5);
        int ply = 0;
        for (Position position = Position().played(0); !position.isOver();
             position = position.played(random.pick(position.legalMoves()))) {
            const GridStyle style = styleOf(symbols, kGridLayouts.at(ply++ % kGridLayouts.size()));
            const QString text = drawn(position, style, between, form);
            QVERIFY2(outcomeOf(text, style) == writeBoard(position), qPrintable(text + outcomeOf(text, style)));
            QVERIFY2(surveyGrid(text), qPrintable(text));
            QVERIFY2(gameForFile({}, text) == u"connect4", qPrintable(text));
        }
    }

    void readsStacks() {
        Random random(6);
        const GridStyle style = styleOf(".SA", GridLayout::ColumnsUp, Size{});
        for (Position position; !position.isOver(); position = position.played(random.pick(position.legalMoves()))) {
            const QString text = drawn(position, style, " ");
            const QString turn = style.symbols[playerNumber(position.toMove())];
            for (const QString& file :
                 {text, "# Mine\n" + text + "\n\n", "My columns\n" + text + turn,
                  drawn(position, style, "", "Column 1: %1\n"), '[' + drawn(position, style, ", ", "[%1], ") + ']'}) {
                QVERIFY2(outcomeOf(file, style) == writeBoard(position), qPrintable(file + outcomeOf(file, style)));
            }
        }
    }

    void stacksThatDoNotFitAreRefusedOrNoted() {
        const GridStyle style{{}, GridLayout::ColumnsUp, Size{}};
        QVERIFY(!readBoard("1\n2\n1212121\n2\n1\n2\n1\n", {}, style));
        QVERIFY(outcomeOf(QString("12\n").repeated(8), style).contains("8 columns"));
        QVERIFY(outcomeOf("1 3\n2\n1\n2\n1\n2\n1\n", style).contains("\"3\""));
        const ReadResult<SavedGame> trimmed = readBoard("1\n\n2 1\n", {}, style);
        QCOMPARE(writeBoard(trimmed->value.line.end()).right(18), "0010000\n1020000\n2\n");
        QVERIFY(trimmed->notices.join(u' ').contains("empty columns"));
    }

    void theTurnIsInTheStatedSymbols() {
        const GridStyle style = styleOf(".YR");
        const QString rows = drawn(kPosition.played(0), style, "");
        for (const char* turn : {"R", "r to move", "Turn: Red", "2"}) {
            QVERIFY2(outcomeOf(rows + turn, style).endsWith("\n2\n"), turn);
        }
    }

    void whatIsStatedIsNotSecondGuessed() {
        QVERIFY(outcomeOf(drawn(kPosition, styleOf("012"), ""), styleOf(".XO")).contains("Unknown symbol"));
        const QString upsideDown = drawn(kPosition, styleOf("012", GridLayout::RowsUp), "");
        QVERIFY(outcomeOf(upsideDown, {.layout = GridLayout::RowsDown}).contains("floats"));
    }

    void theSurveyGuessesRight_data() {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text; };
        const QString plain = drawn(kPosition, styleOf("012"), "");
        row("names above", "Ann\nKim\n" + drawn(kPosition, styleOf(".AK"), " ") + "1 2 3 4 5 6 7\n");
        row("columns", drawn(kPosition, styleOf("nps", GridLayout::ColumnsUp), ","));
        row("stacks", "My columns\n" + drawn(kPosition, styleOf(".SA", GridLayout::ColumnsUp, Size{}), ""));
        row("a mode before the turn", "1\n2\n" + plain);
        row("a count after the turn", plain + "2\n5\n");
        row("the first of several", plain + "Then\n" + drawn(kPosition.played(0), styleOf("012"), ""));
        row("rules", "-------\n" + drawn(kPosition, styleOf(".#@"), "") + "-------\n");
        row("one line", drawn(kPosition, styleOf(".ry", GridLayout::RowsUp), "", "%1,"));
        row("JSON", "{\"grid\": [" + drawn(kPosition, styleOf("0,\"a\",\"b\""), ",", "[%1],").chopped(1) + "]}");
    }

    void theSurveyGuessesRight() {
        QFETCH(QString, text);
        const std::optional<GridSurvey> survey = surveyGrid(text);
        QVERIFY(survey);
        QCOMPARE(outcomeOf(text, survey->guess), writeBoard(kPosition));
    }

    void whoeverBeganStandsOnTheGround() {
        const Position level = Position().played(3).played(3).played(4).played(4);
        for (const GridLayout layout :
             {GridLayout::RowsDown, GridLayout::RowsUp, GridLayout::ColumnsDown, GridLayout::ColumnsUp}) {
            const QString text = drawn(level, styleOf("~@%", layout), "");
            QCOMPARE(surveyGrid(text).value().guess.symbols, QStringList({"~", "@", "%"}));
        }
    }

    void mutatedGridsAreRefusedOrSound() {
        Random random(7);
        const QList<GridStyle> styles{styleOf(" XO", GridLayout::RowsDown), styleOf(".#o", GridLayout::RowsUp),
                                      styleOf("012", GridLayout::ColumnsUp, Size{})};
        for (int round = 0; round < 600; ++round) {
            const GridStyle style = random.pick(styles);
            const QString sound =
                drawn(kPosition, style, round % 2 == 0 ? "" : " ", round % 3 == 0 ? "|%1|\n" : "%1\n");
            const QString text = QString::fromUtf8(test::mutated(sound.toUtf8(), random));
            for (const GridStyle& tried : {GridStyle(), style, surveyGrid(text).value_or(GridSurvey()).guess}) {
                const ReadResult<SavedGame> game = readBoard(text, {}, tried);
                QVERIFY(game ? readBoard(writeGame(game->value)).ok() : !game.error().cause.isEmpty());
            }
        }
    }

    void otherTextsAreNoGrids() {
        for (const char* text : {"", "4453", "4455\n4545\n5544\n4554\n", "otter\nbadger\nstoat\nmouse\n", "1. d1 d3"}) {
            QVERIFY2(!surveyGrid(text), text);
        }
    }
};

QTEST_APPLESS_MAIN(TestConnect4GridStyles)
#include "test_connect4_grid_styles.moc"
