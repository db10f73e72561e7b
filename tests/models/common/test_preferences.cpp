#include "library/folders.h"
#include "models/common/preferences.h"
#include "models/common/recent_files.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QDir>
#include <QTest>

using namespace parlour;

namespace {

void storePreferences(const QByteArray& content) {
    QDir().mkpath(QFileInfo(preferencesFile()).path());
    test::writeBytes(preferencesFile(), content);
    Preferences::instance().reload();
}

} // namespace

class TestPreferences : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void preferencesOfVersion1AreRead() {
        storePreferences(test::readBytes(test::samplePath("common/preferences-1.ini")));
        QCOMPARE(Preferences::get(settings::kTheme), "dark");
        QCOMPARE(Preferences::get(settings::kLanguage), "fr");
        QCOMPARE(Preferences::get(settings::kAnimations), false);
        QCOMPARE(Preferences::get(settings::kDiscShapes), true);
        QCOMPARE(Preferences::get(settings::kSolverMegabytes), 256);
        QCOMPARE(Preferences::get(settings::kComputerSpeed), 5);
        QCOMPARE(Preferences::get(settings::kMuted), false);
        QCOMPARE(Preferences::get(settings::kVolume), 70);
        QCOMPARE(RecentFiles("connect4").paths(), (QStringList{"/games/a.txt", "/games/b, c.txt"}));
    }

    void newerPreferencesAreLeftAlone() {
        const QByteArray newer = "[General]\nversion=2\n[mlstone]\ncomputerSpeed=99\n";
        storePreferences(newer);
        Preferences::set(settings::kTheme, "dark");
        QCOMPARE(Preferences::get(settings::kTheme), "dark");
        QCOMPARE(Preferences::get(settings::kComputerSpeed), 5);
        QCOMPARE(test::readBytes(preferencesFile()), newer);
    }
};

QTEST_GUILESS_MAIN(TestPreferences)
#include "test_preferences.moc"
