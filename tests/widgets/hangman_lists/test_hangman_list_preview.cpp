#include "support/samples.h"
#include "support/scratch_home.h"
#include "widgets/hangman/lists/list_preview.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace parlour;
using namespace parlour::hangman;

namespace {

constexpr int kPatience = 20'000;

} // namespace

class TestHangmanListPreview : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { m_preview.reset(); }

    void leadsWithTheWordsAndPlay() {
        open(*ListImport::fromText("ox\ncow\nsofa / couch", {}));
        QCOMPARE(words(), "OX|COW|SOFA / COUCH");
        QCOMPARE(countShown<QTableView>(), 1);
        QCOMPARE(countShown<QComboBox>() + countShown<QCheckBox>(), 0);
        correct();
        QCOMPARE(countShown<QTableView>(), 2);
        QCOMPARE(countShown<QCheckBox>(), 1);
        QVERIFY(child<QCheckBox>("takesFirstAlternative")->isVisible());
    }

    void aListWithoutWordsShowsItsTableAtOnce() {
        open(*ListImport::fromText("1\n2", {}));
        QVERIFY(child<QTableView>("table")->isVisible() && child<QLabel>("problem")->isVisible());
    }

    void aClickOnAHeadSaysWhatItsColumnHolds() {
        open(*ListImport::fromText("pulls\tox\tfarm\nswims\tcod\tsea", {}));
        correct();
        clickHead(1, "Words");
        QTRY_COMPARE_WITH_TIMEOUT(words(), "OX=pulls|COD=swims", kPatience);
        clickHead(2, "Topics");
        QTRY_COMPARE_WITH_TIMEOUT(words(), "OX=pulls=farm|COD=swims=sea", kPatience);
        clickHead(1, "Clues");
        QTRY_COMPARE_WITH_TIMEOUT(words(), "PULLS=ox=farm|SWIMS=cod=sea", kPatience);
        clickHead(1, "Not Used");
        QTRY_COMPARE_WITH_TIMEOUT(words(), "PULLS=farm|SWIMS=sea", kPatience);
    }

    void otherCluesDropTheSpareOnes() {
        open(*ListImport::fromText("ox\tpulls\tbig\t\ncow\t\tmoos\tKuh", {}));
        QCOMPARE(words(), "OX=pulls|COW=moos");
        correct();
        clickHead(3, "Clues");
        QTRY_COMPARE_WITH_TIMEOUT(words(), "OX|COW=Kuh", kPatience);
    }

    void saysWhyAClueHasAGap() {
        open(*ListImport::fromText("ox\tan ox pulls\ncow\tmoos\n12\ta dozen", {}));
        const QString notices = child<QLabel>("notices")->text();
        QVERIFY2(notices.contains("gap") && !notices.contains("Skipped"), qPrintable(notices));
    }

    void everyColumnCanBeATopic() {
        open(*ListImport::fromText("Farm\tSea\nox\tcod\ncow\teel", {}));
        correct();
        clickHead(0, "Every Column Holds Words");
        QTRY_COMPARE_WITH_TIMEOUT(words(), "OX=Farm|COW=Farm|COD=Sea|EEL=Sea", kPatience);
    }

    void aClickOnARowLeavesItOutOrMakesItAHeading() {
        open(*ListImport::fromText("Word\nfarm\nox\nmine\ncow", {}));
        correct();
        clickRow(1, "Make It a Heading");
        QTRY_COMPARE_WITH_TIMEOUT(words(), "OX=farm|MINE=farm|COW=farm", kPatience);
        clickRow(3, "Leave It Out");
        QTRY_COMPARE_WITH_TIMEOUT(words(), "OX=farm|COW=farm", kPatience);
        auto* table = child<QTableView>("table");
        table->setCurrentIndex(table->model()->index(0, 0));
        QTest::keyClick(table, Qt::Key_Space);
        choose("Play This Row");
        QTRY_COMPARE_WITH_TIMEOUT(words(), "WORD|OX=farm|COW=farm", kPatience);
    }

    void aSeparatorCanBeTyped() {
        open(*ListImport::fromText("ox >> pulls\ncow >> moos", {}));
        correct();
        auto* separator = child<QComboBox>("separator");
        separator->setFocus();
        separator->lineEdit()->selectAll();
        QTest::keyClicks(separator, ">>");
        QTest::keyClick(separator, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(words(), "OX=pulls|COW=moos", kPatience);
        QVERIFY(m_preview->isVisible());
    }

    void allSheetsCanBeRead() {
        open(*ListImport::fromFile(test::samplePath("hangman/office/sheet.ods"), {}, {}));
        QCOMPARE(m_preview->import().recipe().decoding.sheetName, "Words");
        child<QComboBox>("sheet")->setCurrentText("All sheets");
        QTRY_VERIFY_WITH_TIMEOUT(words().endsWith("|BUCKET=Words|OTHER=Marks"), kPatience);
    }

private:
    void open(const ListImport& import) {
        m_preview = std::make_unique<ListPreview>(import, nullptr);
        m_preview->show();
        QVERIFY(QTest::qWaitForWindowActive(m_preview.get(), kPatience));
    }

    template <class Widget>
    Widget* child(const char* name) const {
        return m_preview->findChild<Widget*>(name);
    }

    template <class Widget>
    qsizetype countShown() const {
        return std::ranges::count_if(m_preview->findChildren<Widget*>(), &QWidget::isVisible);
    }

    /// The filled cells of the result, as "OX=pulls|COW".
    QString words() const {
        const QAbstractItemModel* model = child<QTableView>("riddles")->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < model->columnCount(); ++column) {
                cells << model->index(row, column).data().toString();
            }
            cells.removeAll(QString());
            rows << cells.join(u'=');
        }
        return rows.join(u'|');
    }

    void correct() const { child<QPushButton>("notRight")->click(); }

    static void choose(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        for (QAction* action : menu->actions()) {
            if (action->text().remove(u'&') == text) {
                action->trigger();
            }
        }
        menu->close();
    }

    void clickHead(int column, const QString& choice) const {
        const QHeaderView* heads = child<QTableView>("table")->horizontalHeader();
        QTest::mouseClick(heads->viewport(), Qt::LeftButton, {}, {heads->sectionViewportPosition(column) + 15, 5});
        choose(choice);
    }

    void clickRow(int row, const QString& choice) const {
        const auto* table = child<QTableView>("table");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, 0)).center());
        choose(choice);
    }

    test::ScratchHome m_home;
    std::unique_ptr<ListPreview> m_preview;
};

QTEST_MAIN(TestHangmanListPreview)
#include "test_hangman_list_preview.moc"
