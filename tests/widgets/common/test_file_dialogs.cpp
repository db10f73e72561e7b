#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/common/file_dialogs.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

using namespace parlour;

namespace {

QString startFolderOf(const FileQuestion& question) {
    QString folder;
    test::onNextDialog([&](QDialog& dialog) {
        folder = dynamic_cast<QFileDialog&>(dialog).directory().absolutePath();
        dialog.reject();
    });
    return askFileToOpen(nullptr, question).isEmpty() ? folder : QString();
}

} // namespace

class TestFileDialogs : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void startWhereTheLastFileWasChosen() {
        const QString last = m_home.path("Mes parties é");
        const QString other = m_home.path("other");
        QVERIFY(QDir().mkpath(last) && QDir().mkpath(other));
        test::chooseFileInNextDialog(last + "/board");
        QCOMPARE(askFileToSave(nullptr, {"Save", {"Boards (*.txt)"}}, {}), last + "/board.txt");

        QCOMPARE(startFolderOf({.title = "Open", .folder = other}), other);
        QCOMPARE(startFolderOf({"Open"}), last);
        QCOMPARE(startFolderOf({.title = "Open", .folder = m_home.path("gone")}), last);
    }

    void theSuffixFollowsTheFilter_data() {
        QTest::addColumn<int>("stepsDown");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("chosen");
        QTest::newRow("first") << 0 << "board" << "board.png";
        QTest::newRow("second") << 1 << "board" << "board.svg";
        QTest::newRow("one without a suffix") << 2 << "board" << "board.svg";
        QTest::newRow("typed") << 1 << "board.png" << "board.png";
    }

    void theSuffixFollowsTheFilter() {
        QFETCH(int, stepsDown);
        QFETCH(QString, typed);
        QFETCH(QString, chosen);
        test::onNextDialog([&](QDialog& dialog) {
            for (int step = 0; step < stepsDown; ++step) {
                QTest::keyClick(dialog.findChild<QComboBox*>("fileTypeCombo"), Qt::Key_Down);
            }
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(m_home.path(typed));
            dialog.accept();
        });
        QCOMPARE(askFileToSave(nullptr, {"Save", {"PNG (*.png)", "SVG (*.svg)", "All (*)"}}, {}), m_home.path(chosen));
    }
};

QTEST_MAIN(TestFileDialogs)
#include "test_file_dialogs.moc"
