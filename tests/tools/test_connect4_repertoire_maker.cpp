#include "engine/connect4/plans/planner.h"
#include "engine/connect4/repertoire/repertoire.h"
#include "engine/connect4/threats.h"
#include "support/samples.h"
#include "tools/repertoire/chooser.h"

#include <QTemporaryDir>
#include <QTest>

using namespace parlour;
using namespace parlour::connect4;
using namespace parlour::connect4::tools;

namespace {

/// Late enough to be solved at once.
constexpr auto kStart = "4265644466222441";

bool wins(const Repertoire& repertoire, const Position& position) {
    const std::optional<RepertoireMove> move = repertoire.moveIn(position);
    if (!move || move->plan) {
        return move && isProved(*move->plan);
    }
    const Position opened = position.played(move->column);
    return opened.isOver() ? opened.winner().has_value() : std::ranges::all_of(opened.legalMoves(), [&](int reply) {
        return !opened.played(reply).isOver() && wins(repertoire, opened.played(reply));
    });
}

} // namespace

class TestRepertoireMaker : public QObject {
    Q_OBJECT

    Solver m_solver{{.threads = 1, .memoryMegabytes = 16}};

private slots:
    void everyRepertoireOnTheWayWinsAndARunGoesOnAfterHalfALine() {
        const QTemporaryDir folder;
        const QString journal = folder.filePath("journal");
        std::vector<RepertoireEntry> best;
        const auto check = [&](const Chooser& chooser) {
            best = chooser.entries();
            QVERIFY(wins(Repertoire(best), positionAfter(kStart).value()));
        };
        {
            GameGraph graph(journal.toStdString(), m_solver);
            Chooser chooser(graph, m_solver, kStart, check);
            chooser.complete();
            chooser.shrink();
        }
        const Repertoire first(best);
        QVERIFY(!first.entries().empty());
        const QByteArray whole = test::readBytes(journal);
        test::writeBytes(journal, whole + "plan 44 4 / a1");

        GameGraph graph(journal.toStdString(), m_solver);
        QCOMPARE(graph.passes(), 1);
        Chooser chooser(graph, m_solver, kStart, check);
        for (const RepertoireEntry& entry : first.entries()) {
            chooser.prefer(entry);
        }
        best.clear();
        chooser.complete();
        QCOMPARE(Repertoire(best).factCount(), first.factCount());
        QCOMPARE(test::readBytes(journal), whole);
    }

    void anotherFileIsLeftAlone() {
        const QTemporaryDir folder;
        for (const QByteArray text : {"Dear Kim,\n", "no end"}) {
            test::writeBytes(folder.filePath("letter"), text);
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, GameGraph(folder.filePath("letter").toStdString(), m_solver));
            QCOMPARE(test::readBytes(folder.filePath("letter")), text);
        }
    }
};

QTEST_APPLESS_MAIN(TestRepertoireMaker)
#include "test_connect4_repertoire_maker.moc"
