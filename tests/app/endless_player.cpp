// Clicks through a game until it is killed, and reports each state before and after the autosave has had it.

#include "app/games.h"
#include "engine/common/random.h"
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
    const auto window = Games::makeWindow(QApplication::arguments().value(1));
    const auto report = [&window](const char* moment) {
        std::printf("%s %zx\n", moment, qHash(window->document().model().saveText(), 0));
        std::fflush(stdout);
    };

    // Slots run in the order in which they were connected, and resume() connects the autosave.
    QObject::connect(&window->document(), &GameDocument::changed, [&] { report("saving"); });
    window->resume();
    QObject::connect(&window->document(), &GameDocument::changed, [&] { report("saved"); });
    report(window->noticeBar().showsError() ? "damaged" : "resumed");
    emit window->document().changed();

    Random random(QApplication::arguments().value(2).toULongLong());
    window->show();
    test::playAtRandom(*window, {}, random, 100'000);
}
