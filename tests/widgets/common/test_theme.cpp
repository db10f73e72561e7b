#include "models/common/preferences.h"
#include "support/scratch_home.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/common/preferences_dialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QTest>

using namespace parlour;

class TestTheme : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void contrastFollowsTheStandard() {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(contrast(QColor(0x76, 0x76, 0x76), Qt::white) * 100), 454);
    }

    void textIsReadableInBothThemes() {
        for (const Theme* theme : {&Theme::of(false), &Theme::of(true)}) {
            const QList inks{theme->text, theme->mutedText, theme->accent, theme->good, theme->bad, theme->warning};
            const QList grounds{theme->window,   theme->surface, theme->sunken,      theme->accentSoft,
                                theme->goodSoft, theme->badSoft, theme->warningSoft, theme->onAccent};
            for (const QColor& ink : inks) {
                for (const QColor& ground : grounds) {
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
                }
            }
            QVERIFY(contrast(theme->outline, theme->window) >= 3 && contrast(theme->outline, theme->surface) >= 3);
        }
    }

    void preferencesTakeEffectAtOnce() {
        Theme::install();
        const PreferencesDialog dialog(nullptr);
        const QImage lightIcon = themedIcon("hint").pixmap(24).toImage();
        auto* themes = dialog.findChild<QComboBox*>("theme");
        themes->setCurrentIndex(themes->findData("dark"));
        QCOMPARE(QApplication::palette().window().color(), Theme::of(true).window);
        QVERIFY(themedIcon("hint").pixmap(24).toImage() != lightIcon);

        QCOMPARE(animationTime(), 200);
        dialog.findChild<QCheckBox*>("animations")->click();
        Preferences::instance().reload();
        QCOMPARE(animationTime(), 0);
    }
};

QTEST_MAIN(TestTheme)
#include "test_theme.moc"
