#include "engine/mlstone/random_games.h"
#include "formats/mlstone/commands.h"
#include "language/mlstone/codes.h"
#include "records/mlstone/game_reader.h"
#include "support/samples.h"

#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

class TestCommands : public QObject {
    Q_OBJECT

private slots:
    void parses_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* line, const char* expected) { QTest::newRow(line) << expected; };
        row("play FOR (;;)", "play 1");
        row("Play \"zap\"", "play 2 AI");
        row("Play mend", "play 3 Player");
        row("Play mend on twin", "play 3 Player 1");
        row("Play mend on \"twin\"#3", "play 3 AI 1");
        row("Play zap on twin", "play 2 AI 1");
        row("Play zap on ai#2", "play 2 AI 2");
        row("Play ÉCLAIR", "play 4 AI");
        row("Play jam on toast", "play 5");
        row("Play \"zap on AI\"", "play 6");
        row("Play C#2", "play 7");
        row("Attack\"AI\"with\"twin\"#2", "attack 2 AI");
        row("  end ", "end");
        row("Play zap on AI", "more than one way");
        row("Play nope", "no card \"nope\"");
        row("Play zap on nobody", "no target \"nobody\"");
        row("Attack twin#2 with twin", "no target");
        row("Attack Player with twin", "only be aimed at the enemy");
        row("Play giant", "costs 9 energy");
        row("Attack AI", "Write this command as");
        row("dance\x1b", "\"dance\\027\" is not a command");
    }

    void parses() {
        QFETCH(QString, expected);
        const auto read = readGame(QString::fromUtf8(test::readBytes(test::samplePath("mlstone/awkward-names.sml"))));
        const auto command = parseCommand(read->value.state(), QString::fromUtf8(QTest::currentDataTag()));
        if (command) {
            QCOMPARE(actionCode(command->action), expected);
        } else {
            QVERIFY2(command.error().contains(expected), qPrintable(command.error()));
        }
    }

    void everyLegalActionHasItsCommandAndItsCode() {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            State state = smallRandomState(random, 5);
            for (int step = 0; step < 5 && !isOver(state); ++step) {
                const auto actions = legalActions(state);
                for (const Action& action : actions) {
                    const QString text = commandText(state, action);
                    const auto command = parseCommand(state, text);
                    QVERIFY2(command && command->action == action, qPrintable(text));
                    QCOMPARE(actionFromCode(actionCode(action)), action);
                }
                state = after(state, {random.pick(actions)});
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestCommands)
#include "test_mlstone_commands.moc"
