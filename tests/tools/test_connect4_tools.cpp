#include "support/samples.h"
#include "tools/book_plan.h"
#include "tools/network_trainer.h"

#include <QTemporaryDir>
#include <QTest>

#include <stdexcept>

using namespace parlour;
using namespace parlour::connect4;
using namespace parlour::connect4::tools;

class TestTools : public QObject {
    Q_OBJECT

private slots:
    void aJournalResumesAfterHalfALine() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("journal");
        BookJournal(path.toStdString(), Size{}).add(11, {-3, 500});
        test::writeBytes(path, test::readBytes(path) + "12 1 7");
        BookJournal(path.toStdString(), Size{}).add(13, {2, 40});
        QCOMPARE(test::readBytes(path), "parlour book journal 7x6\n11 -3 500\n13 2 40\n");
        const BookJournal journal(path.toStdString(), Size{});
        QCOMPARE(journal.find(11).value().score, -3);
        QVERIFY(!journal.find(12));
    }

    void aJournalLeavesOtherFilesAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("journal");
        for (const QByteArray text :
             {"a letter\n", "parlour book journal 8x5\n", "parlour book journal 7x6\nx\n1 2 3\n"}) {
            test::writeBytes(path, text);
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, BookJournal(path.toStdString(), Size{}));
            QCOMPARE(test::readBytes(path), text);
        }
    }

    void mirrorImagesCountOnce() {
        QCOMPARE(positionsWith(Size{}, 1).size(), 4U);
        QCOMPARE(positionsWith(Size{}, 2).size(), 25U);
    }

    void theChildrenOfThePopularCloseGameAreWantedFirst() {
        BookJournal::Records records;
        const std::array scores{2, 1, 0, -1};
        for (int column = 0; column < 4; ++column) {
            records[BoardBook::keyOf(Position().played(column))] = {scores.at(column), 0};
        }
        QCOMPARE(scoreFromChildren(Position(), records), std::optional(1));
        QCOMPARE(scoreFromChildren(Position().played(0), records), std::nullopt);
        const Keys wanted = mostWantedPositions(records, 1);
        QCOMPARE(wanted.size(), 4U);
        QCOMPARE(std::ranges::count(wanted, BoardBook::keyOf(Position().played(3).played(2))), 1);
    }

    void trainingLowersTheRegret() {
        std::vector<ProofSample> samples;
        for (const Size size : {Size{7, 6}, Size{9, 5}}) {
            gatherSamples(size, 1, 1024, 200, [&](const ProofSample& sample) { samples.push_back(sample); });
        }
        QCOMPARE(samples.size(), 2048U);
        NetworkTrainer trainer(1);
        const double before = trainer.regret(samples);
        for (int pass = 0; pass < 30; ++pass) {
            trainer.train(samples, 0.01F);
        }
        QVERIFY(trainer.regret(samples) < before / 2);
    }
};

QTEST_APPLESS_MAIN(TestTools)
#include "test_connect4_tools.moc"
