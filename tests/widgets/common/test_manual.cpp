#include "models/common/preferences.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/common/look/theme.h"
#include "widgets/common/manual/manual_window.h"

#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace parlour;

namespace {

QString placeOf(const Manual::Section& section) {
    return section.page + '#' + section.anchor;
}

QStringList anchorsIn(const QString& path) {
    QTextDocument document;
    document.setMarkdown(QString::fromUtf8(test::readBytes(path)));
    QStringList anchors;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            anchors << block.text().toLower().remove(QRegularExpression(R"([^\w -])")).replace(u' ', u'-');
        }
    }
    return anchors;
}

} // namespace

class TestManual : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;
    Manual m_manual;

private slots:
    void theContentsHaveEveryPage() {
        const QStringList pages = QDir(":/manual").entryList();
        QVERIFY(pages.size() > 5);
        for (const QString& page : pages) {
            QVERIFY2(m_manual.follow(page, {}) >= 0, qPrintable(page));
        }
    }

    void everyLinkStaysInTheManualAndEveryTopicHasOnePlace() {
        QStringList topics;
        for (const Manual::Section& section : m_manual.sections()) {
            for (const QString& link : Manual::linksIn(section.markdown)) {
                QVERIFY2(m_manual.follow(section.page, link) >= 0, qPrintable(section.page + ": " + link));
            }
            QVERIFY2(!section.markdown.contains("<!--"), qPrintable(placeOf(section)));
            topics += section.topics;
        }
        QCOMPARE(topics.removeDuplicates(), 0);
    }

    void everyLinkInTheDocsResolves() {
        const QDir root(test::samplePath("../.."));
        QStringList paths{root.filePath("README.md")};
        for (QDirIterator files(root.filePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            paths << files.next();
        }
        QVERIFY(paths.size() > 20);
        QStringList broken;
        for (const QString& path : paths) {
            for (const QString& link : Manual::linksIn(QString::fromUtf8(test::readBytes(path)))) {
                const QString file = link.section(u'#', 0, 0);
                const QString anchor = link.section(u'#', 1);
                const QString target = file.isEmpty() ? path : QFileInfo(path).dir().filePath(file);
                if (!link.startsWith("http") &&
                    (!QFileInfo::exists(target) || (!anchor.isEmpty() && !anchorsIn(target).contains(anchor)))) {
                    broken << root.relativeFilePath(path) + ": " + link;
                }
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }

    void aTopicFallsBackToItsKindAndThenToItsGame() {
        const auto place = [this](const QStringList& topics) {
            return placeOf(m_manual.sections().at(m_manual.find(topics)));
        };
        QCOMPARE(place({"connect4/plan"}), "connect4.md#plans");
        QCOMPARE(place({"connect4/meeting"}), "friends.md#");
        QCOMPARE(place({"connect4/unheard-of"}), "connect4.md#");
        QCOMPARE(place({"someDialog", "hangman"}), "hangman.md#");
        QCOMPARE(place({"chess"}), "README.md#");
    }

    void everySectionIsShownFromItsHeading() {
        QWidget owner;
        ManualWindow& window = ManualWindow::showFor(owner, {});
        test::show(window);
        auto* contents = window.findChild<QTreeWidget*>();
        const auto* page = window.findChild<QTextBrowser*>();
        int count = 0;
        for (QTreeWidgetItemIterator item(contents); *item != nullptr; ++item, ++count) {
            contents->setCurrentItem(*item);
            QCOMPARE(page->textCursor().block().text(), (*item)->text(0));
            QVERIFY2(page->viewport()->rect().contains(page->cursorRect()), qPrintable((*item)->text(0)));
        }
        QCOMPARE(count, m_manual.sections().size());
    }

    void aSearchNarrowsTheContentsAndMarksItsWords() {
        QWidget owner;
        ManualWindow& window = ManualWindow::showFor(owner, {});
        test::show(window);
        const auto* page = window.findChild<QTextBrowser*>();
        auto* search = window.findChild<QLineEdit*>();
        QTest::keyClicks(search, "hangman WORKSHEET");
        QCOMPARE(window.section().page, "hangman.md");
        QVERIFY(window.section().markdown.contains("Worksheet"));
        QCOMPARE(page->extraSelections().last().cursor.selectedText().toLower(), "worksheet");
        QVERIFY(window.findChild<QTreeWidget*>()->topLevelItem(0)->isHidden());
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(window.isVisible());

        QTest::keyClicks(search, " (zebra");
        QVERIFY(window.findChild<QLabel*>("nothing")->isVisible());
        QCOMPARE(&ManualWindow::showFor(owner, {"mlstone"}), &window);
        QCOMPARE(window.section().page, "mlstone.md");
        QVERIFY(search->text().isEmpty() && !window.findChild<QTreeWidget*>()->topLevelItem(0)->isHidden());

        QTest::keyClicks(window.findChild<QTextBrowser*>(), "f");
        QTest::keyClicks(window.focusWidget(), "ullscreen");
        QVERIFY(search->text() == u"fullscreen" && window.section().markdown.contains("F11"));
    }

    void aLinkIsInTheThemesColourAndLeadsOn() {
        Theme::install();
        QWidget owner;
        ManualWindow& window = ManualWindow::showFor(owner, {});
        test::show(window);
        const auto* page = window.findChild<QTextBrowser*>();
        for (const bool dark : {true, false}) {
            Preferences::set(settings::kTheme, dark ? "dark" : "light");
            QTRY_COMPARE(page->document()->find("Hangman").charFormat().foreground().color(), Theme::of(dark).accent);
        }
        const QPoint link = page->cursorRect(page->document()->find("Hang")).center();
        QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, link);
        QCOMPARE(window.section().page, "hangman.md");
    }
};

QTEST_MAIN(TestManual)
#include "test_manual.moc"
