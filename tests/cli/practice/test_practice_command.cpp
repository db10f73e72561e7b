#include "cli/practice/command.h"
#include "library/profile.h"
#include "support/run_command.h"
#include "support/scratch_home.h"

#include <QTest>

using namespace parlour;

class TestPracticeCommand : public QObject {
    Q_OBJECT

    static test::CommandOutput run(Library& library, const QStringList& arguments = {}) {
        const auto words = [](const Profile& profile) {
            return QList<PracticeItem>{{"hangman", profile.person().name + "\tweek\n3", 17, 20, 45}};
        };
        const auto cards = [](const Profile&) { return QList<PracticeItem>{{"mlstone", "run", 0, 8, 8}}; };
        const auto command = [&](const QStringList& given, Console& console) {
            return runPracticeCommand(given, console, library, {words, cards});
        };
        return test::run(command, arguments);
    }

private slots:
    void printsALineAThingForTheCurrentPerson() {
        const test::ScratchHome home;
        Library library(dataFolder());
        library.people().setCurrent(library.people().add("Kim").id);
        const test::CommandOutput output = run(library);
        QCOMPARE(output.out, "hangman\tKim\\009week\\0103\t17\t20\t45\nmlstone\trun\t0\t8\t8\n");
        QCOMPARE(output.status, 0);
    }

    void anArgumentIsWrongUsage() {
        const test::ScratchHome home;
        Library library(dataFolder());
        QCOMPARE(run(library, {"hangman"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(TestPracticeCommand)
#include "test_practice_command.moc"
