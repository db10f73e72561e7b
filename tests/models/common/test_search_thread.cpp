#include "models/common/search_thread.h"

#include <QSemaphore>
#include <QTest>

using parlour::SearchThread;

namespace {

void spinUntilStopped(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        QThread::msleep(1);
    }
}

} // namespace

class TestSearchThread : public QObject {
    Q_OBJECT

private slots:
    void worksOnItsThreadAndReportsOnOurs() {
        SearchThread search;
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
        SearchThread search;
        search.submit([&](const SearchThread::Request& request) {
            request.post([&] { reports << "before the stop"; });
            posted.release();
            spinUntilStopped(request.stopToken());
            request.post([&] { reports << "after the stop"; });
        });
        posted.acquire();
        search.submit([&](const SearchThread::Request& request) { request.post([&] { reports << "latest"; }); });
        QTRY_VERIFY(!search.isBusy());
        QCOMPARE(reports, QStringList{"latest"});
    }

    void destroyingItStopsTheJob() {
        QSemaphore started;
        bool ended = false;
        {
            SearchThread search;
            search.submit([&](const SearchThread::Request& request) {
                started.release();
                spinUntilStopped(request.stopToken());
                ended = true;
            });
            started.acquire();
        }
        QVERIFY(ended);
    }
};

QTEST_GUILESS_MAIN(TestSearchThread)
#include "test_search_thread.moc"
