#include "formats/connect4/grid.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "table.h"
#include "widgets/common/look/theme.h"
#include "widgets/common/notice_bar.h"
#include "widgets/connect4/import/board_import_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QSpinBox>

using namespace parlour;
using namespace parlour::connect4;

namespace {

QString lettered(const QString& bottom) {
    return "Ann against Sam\n" + QString(".......\n").repeated(5) + bottom + u'\n';
}

/// Null if the window asks nothing.
BoardImportDialog* questionAt(Table& table) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    auto* dialog = table.window.findChild<BoardImportDialog*>();
    return dialog != nullptr && QTest::qWaitForWindowExposed(dialog) ? dialog : nullptr;
}

QPushButton* openButton(QDialog& dialog) {
    return dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open);
}

void choose(QDialog& dialog, const QString& box, Qt::Key key) {
    QTest::keyClick(dialog.findChild<QComboBox*>(box), key);
}

void clickLine(QDialog& dialog, int number) {
    auto* list = dialog.findChild<QListWidget*>();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(number - 1)).center());
}

QString bottomRow(const Table& table) {
    return writeRows(table.model.game().record().start()).last();
}

} // namespace

class TestConnect4BoardImport : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void initTestCase() { Theme::install(); }
    void init() {
        m_home.emplace();
        useQuickSettings();
    }

    void asksOnceForFilesOfOneLook() {
        const QString path = m_home->path("one.txt");
        test::writeBytes(path, lettered("..SA...").toUtf8());
        {
            Table table("44");
            table.window.files().openFile(path);
            BoardImportDialog* dialog = questionAt(table);
            QVERIFY(dialog != nullptr);
            QCOMPARE(table.moves(), "44");
            QCOMPARE(writeRows(*dialog->answer().board()).last(), "0012000");
            choose(*dialog, "redSymbol", Qt::Key_A);
            QCOMPARE(writeRows(*dialog->answer().board()).last(), "0021000");
            test::click(openButton(*dialog));
            QCOMPARE(bottomRow(table), "0021000");
            QVERIFY(table.window.document().path() == path && table.window.document().isImported());
        }
        Table later;
        QVERIFY(later.window.files().openText(lettered("SAA....")));
        QVERIFY(questionAt(later) == nullptr);
        QCOMPARE(bottomRow(later), "2110000");
        QVERIFY(later.window.findChild<QWidget*>("offerButton")->isVisible());
        later.window.files().openText(lettered("SP....."));
        QVERIFY(questionAt(later) != nullptr);
    }

    void cancellingLeavesTheGameAndRemembersNothing() {
        Table table("44");
        for (int round = 0; round < 2; ++round) {
            table.window.files().openText(lettered("..SA...") + test::kMarkupName);
            BoardImportDialog* dialog = questionAt(table);
            QVERIFY(dialog != nullptr);
            clickLine(*dialog, 8);
            QVERIFY(!openButton(*dialog)->isEnabled());
            test::verifyNoMarkupRendered(*dialog);
            QTest::keyClick(dialog, Qt::Key_Escape);
            QCOMPARE(table.moves(), "44");
        }
    }

    void anAssumptionCanBePutRight() {
        Table table;
        QVERIFY(table.window.files().openText(QString("000000\n").repeated(6) + "000021\n"));
        QVERIFY(questionAt(table) == nullptr && table.model.position().size() == (Size{6, 7}));
        table.click("offerButton");
        BoardImportDialog* dialog = questionAt(table);
        QVERIFY(dialog != nullptr);
        QTest::keyClick(dialog->findChild<QWidget*>("columnsDown"), Qt::Key_Space);
        test::click(openButton(*dialog));
        QCOMPARE(bottomRow(table), "0000001");

        // The answer serves no text in which it leaves discs floating, and none that is in Parlour's own form.
        QVERIFY(table.window.files().openText(QString("000000\n").repeated(6) + "120000\n"));
        QCOMPARE(bottomRow(table), "120000");
        QVERIFY(table.window.files().openText(QString("000000\n").repeated(6) + "000021\n1\n"));
        QCOMPARE(bottomRow(table), "000021");
        QVERIFY(questionAt(table) == nullptr && table.window.findChild<QWidget*>("offerButton") == nullptr);
    }

    void linesAndTheTurnAreChosen() {
        Table table;
        table.window.files().openText("1\n2\n" + QString("0000000\n").repeated(5) + "0021000\n");
        BoardImportDialog* dialog = questionAt(table);
        QVERIFY(dialog != nullptr);
        QCOMPARE(dialog->answer().board()->toMove(), Player::Two);
        clickLine(*dialog, 1);
        QVERIFY(dialog->findChild<QLabel*>("outcome")->text().contains("twice"));
        clickLine(*dialog, 2);
        QCOMPARE(dialog->answer().board()->toMove(), Player::One);
        choose(*dialog, "turn", Qt::Key_Down);
        test::click(openButton(*dialog));
        QCOMPARE(table.model.game().record().start().toMove(), Player::Two);
    }

    void unevenColumnsTakeASize() {
        Table table;
        table.window.files().openText("R\nYR\n\nRRY\nR\n");
        BoardImportDialog* dialog = questionAt(table);
        QVERIFY(dialog != nullptr && dialog->findChild<QSpinBox*>("columns")->isVisible());
        dialog->findChild<QSpinBox*>("columns")->setValue(5);
        test::click(openButton(*dialog));
        QCOMPARE(bottomRow(table), "12011");
        QCOMPARE(table.model.game().record().start().toMove(), Player::Two);
    }

    void aDamagedSavedGameIsRefusedWithItsCause() {
        Table table;
        QVERIFY(!table.window.files().openText("0000\n0100\n0000\n0200\n1\n# parlour-connect4: 2\n"));
        QVERIFY(questionAt(table) == nullptr && table.window.noticeBar().messages().first().contains("floats"));
    }
};

QTEST_MAIN(TestConnect4BoardImport)
#include "test_connect4_board_import.moc"
