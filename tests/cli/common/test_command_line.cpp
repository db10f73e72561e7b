#include "cli/common/command_line.h"
#include "support/run_command.h"

#include <QTest>

using namespace parlour;

namespace {

ExitStatus repeat(const QStringList& arguments, Console& console) {
    CommandLine options("repeat", "Repeats its input.", "The text.");
    options.addNumber({"n", "times"}, "How often.", "N", 1, 3);
    options.add({"once"}, "Just once.");
    options.exclusive({"times", "once"});
    if (const auto status = options.parse(arguments, console)) {
        return *status;
    }
    const auto text = console.readInput(options.file().value_or("-"), 1 << 20);
    if (!text) {
        return ExitStatus::BadInput;
    }
    console.progress("working");
    console.write(text->repeated(options.number("times", 1)));
    return ExitStatus::Success;
}

} // namespace

class TestCommandLine : public QObject {
    Q_OBJECT

private slots:
    void resultsAreEscapedAndProgressStaysOffPipes() {
        const auto output = test::run(repeat, {"-n", "2"}, "a\033\r\n");
        QCOMPARE(output.out, "a\\027\na\\027\n");
        QCOMPARE(output.err, "");
        QCOMPARE(output.status, 0);
    }

    void helpNamesTheGame() {
        QVERIFY(test::run(repeat, {"-h"}).out.startsWith("Usage: parlour-cli repeat [options] [FILE]\nRepeats"));
    }

    void refuses_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << QStringList{"--loud"} << 2 << "loud";
        QTest::newRow("no number") << QStringList{"-n", "x"} << 2 << "from 1 to 3";
        QTest::newRow("out of range") << QStringList{"-n", "4"} << 2 << "from 1 to 3";
        QTest::newRow("together") << QStringList{"-n", "2", "--once"} << 2 << "together";
        QTest::newRow("two files") << QStringList{"a", "b"} << 2 << "\"b\"";
        QTest::newRow("missing file") << QStringList{"no\033where"} << 1 << "no\\027where";
    }

    void refuses() {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const auto output = test::run(repeat, arguments);
        QCOMPARE(output.status, status);
        QVERIFY2(output.err.contains(cause), qPrintable(output.err));
        QCOMPARE(output.out, "");
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "test_command_line.moc"
