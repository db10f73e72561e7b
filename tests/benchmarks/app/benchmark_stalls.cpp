// The longest pause of the event loop while the solver works on every core, and moves keep cancelling it.

#include "app/games.h"
#include "language/common/literals.h"
#include "library/library.h"
#include "support/scratch_home.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QWindow>

#include <cstdio>
#include <ctime>

using namespace parlour;

namespace {

constexpr int kSettleMs = 1000;
constexpr int kMoveMs = 1500;
constexpr int kMoves = 10;

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const test::ScratchHome home;
    const auto window = Games::makeWindow("connect4", test::library());
    window->resume();
    // The book has no position with uneven disc counts, so the analysis keeps the solver busy.
    if (!window->files().openText(u"0000000\n"_s.repeated(5) + "2000002\n1\n")) {
        return 1;
    }
    window->show();

    QElapsedTimer total;
    QElapsedTimer sinceTick;
    qint64 longestNs = 0;
    std::clock_t cpuAtStart = 0;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        longestNs = std::max(longestNs, sinceTick.nsecsElapsed());
        sinceTick.start();
    });

    int moves = 0;
    QTimer mover;
    QObject::connect(&mover, &QTimer::timeout, [&] {
        if (++moves > kMoves) {
            QCoreApplication::exit();
        } else if (moves % 2 == 0) {
            window->document().model().undo();
        } else {
            const int column = 1 + (moves % 7);
            QKeyEvent key(QEvent::KeyPress, Qt::Key_0 + column, Qt::NoModifier, QString::number(column));
            QCoreApplication::sendEvent(window->windowHandle(), &key);
        }
    });
    QTimer::singleShot(kSettleMs, [&] {
        cpuAtStart = std::clock();
        total.start();
        sinceTick.start();
        ticker.start(1);
        mover.start(kMoveMs);
        window->findChild<QAction*>("actionAnalysis")->trigger();
    });
    QApplication::exec();

    const double cpuSeconds = static_cast<double>(std::clock() - cpuAtStart) / CLOCKS_PER_SEC;
    const double seconds = static_cast<double>(total.elapsed()) / 1000;
    std::printf("longest stall %.1f ms in %.1f s, with %.2f cores busy\n", static_cast<double>(longestNs) / 1e6,
                seconds, cpuSeconds / seconds);
}
