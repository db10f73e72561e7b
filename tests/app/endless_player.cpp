// Clicks through a game until it is killed, and reports each state before and after the library has had it.

#include "app/games.h"
#include "engine/common/random.h"
#include "library/library.h"
#include "models/common/preferences.h"
#include "support/widgets/stress.h"
#include "widgets/common/notice_bar.h"

#include <QApplication>

#include <cstdio>

using namespace parlour;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Preferences::set(settings::kAnimations, false);
    Preferences::set(settings::kComputerSpeed, settings::kComputerSpeed.max);
    Library library(dataFolder());
    const auto window = Games::makeWindow(QApplication::arguments().value(1), library);
    const auto report = [&window](const char* moment) {
        const RecordBase& game = window->document().model().anyMatch().anyRecord();
        // A sitting of practice and a lesson are one row each, which their next word takes over.
        const Activity* leader = window->document().model().leader();
        const bool givesWay = leader != nullptr && (leader->kind() == u"practice" || leader->kind() == u"teams");
        std::printf("%s %s %zx %d\n", moment, qPrintable(game.header.id), qHash(game.text(), 0),
                    givesWay ? 0 : game.moveCount());
        std::fflush(stdout);
    };

    // Slots run in the order in which they were connected, and resume() connects the library.
    QObject::connect(&window->document(), &GameDocument::changed, [&] { report("saving"); });
    window->resume();
    QObject::connect(&window->document(), &GameDocument::changed, [&] { report("saved"); });
    report(window->noticeBar().showsError() ? "damaged" : "resumed");
    emit window->document().changed();

    Random random(QApplication::arguments().value(2).toULongLong());
    window->show();
    test::playAtRandom(*window, {}, random, 100'000);
}
