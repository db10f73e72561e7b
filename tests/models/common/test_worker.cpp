#include "models/common/worker.h"

#include <QSemaphore>
#include <QTest>

using parlour::Worker;

namespace {

void spinUntilStopped(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        QThread::msleep(1);
    }
}

} // namespace

class TestWorker : public QObject {
    Q_OBJECT

private slots:
    void enqueuedWorkOutlastsSearchesCancellingAndTheWorker() {
        QList<int> worked;
        QList<int> reported;
        {
            Worker worker;
            const auto add = [&](int number) {
                worker.enqueue([&worked, number] { return worked.emplace_back(number); },
                               [&](int result) { reported << result; });
                worker.submit([](const Worker::Request& /*request*/) {});
                worker.cancel();
            };
            add(1);
            add(2);
            QTRY_VERIFY(!worker.isBusy());
            QCOMPARE(reported, QList({1, 2}));
            add(3);
        }
        QCOMPARE(worked, QList({1, 2, 3}));
    }

    void worksOnItsThreadAndReportsOnOurs() {
        Worker search;
        QList<QThread*> threads;
        search.submit([](const std::stop_token&) { return QThread::currentThread(); },
                      [&](QThread* worker) { threads = {worker, QThread::currentThread()}; });
        QVERIFY(search.isBusy());
        QTRY_VERIFY(!search.isBusy());
        QCOMPARE(threads, (QList<QThread*>{&search, thread()}));
    }

    void aNewRequestStopsTheOldAndDropsItsReports() {
        QSemaphore posted;
        QStringList reports;
        Worker search;
        search.submit([&](const Worker::Request& request) {
            request.post([&] { reports << "before the stop"; });
            posted.release();
            spinUntilStopped(request.stopToken());
            request.post([&] { reports << "after the stop"; });
        });
        posted.acquire();
        search.submit([&](const Worker::Request& request) { request.post([&] { reports << "latest"; }); });
        QTRY_VERIFY(!search.isBusy());
        QCOMPARE(reports, QStringList{"latest"});
    }

    void destroyingItStopsTheJob() {
        QSemaphore started;
        bool ended = false;
        {
            Worker search;
            search.submit([&](const Worker::Request& request) {
                started.release();
                spinUntilStopped(request.stopToken());
                ended = true;
            });
            started.acquire();
        }
        QVERIFY(ended);
    }
};

QTEST_GUILESS_MAIN(TestWorker)
#include "test_worker.moc"
