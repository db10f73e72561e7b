#include "library/library.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/hangman/lists/list_commands.h"
#include "widgets/hangman/lists/list_editor.h"
#include "widgets/hangman/lists/list_preview.h"
#include "widgets/hangman/lists/my_lists_dialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressDialog>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace parlour;
using namespace parlour::hangman;

namespace {

constexpr int kPatience = 20'000;

template <class Widget>
Widget* child(const QWidget* parent, const char* name) {
    return parent->findChild<Widget*>(name);
}

void press(const QWidget* dialog, QDialogButtonBox::StandardButton button) {
    child<QDialogButtonBox>(dialog, "buttons")->button(button)->click();
}

void press(const QWidget* dialog, const char* name) {
    child<QAbstractButton>(dialog, name)->click();
}

/// The first two columns of a table, as "word=clue|word=".
QString rowsOf(const QWidget* dialog, const char* name) {
    const QAbstractItemModel* model = child<QTableView>(dialog, name)->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        rows << model->index(row, 0).data().toString() + '=' + model->index(row, 1).data().toString();
    }
    return rows.join(u'|');
}

QWidget* beginTyping(const QWidget* editor, const QString& text) {
    auto* view = child<QTableView>(editor, "table");
    view->edit(view->currentIndex());
    QWidget* field = view->indexWidget(view->currentIndex());
    QTest::keyClicks(field, text);
    return field;
}

void answerNextBox(const QString& label) {
    test::onNextDialog([label](QDialog& box) {
        for (QAbstractButton* button : box.findChildren<QAbstractButton*>()) {
            if (button->text().remove(u'&') == label) {
                button->click();
            }
        }
    });
}

} // namespace

class TestHangmanListDialogs : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_home.emplace();
        m_window = std::make_unique<QWidget>();
        m_commands = new ListCommands(m_window.get());
        connect(m_commands, &ListCommands::ready, this, [this](const SharedList& list) { m_list = list; });
        connect(m_commands, &ListCommands::failed, this, [this](const QString& message) { m_failure = message; });
        m_window->show();
    }

    void cleanup() {
        m_window.reset();
        m_list.reset();
        m_failure.clear();
        QCOMPARE(test::unusedAnswers(), 0);
    }

    void aPlainFileNeedsNoPreview() {
        QVERIFY(m_commands->take(write("pets.txt", "cat\nguinea pig\n"), {}));
        QCOMPARE(nextList()->words().title, "pets");
        QCOMPARE(ListLibrary::userLists().size(), 1);
    }

    void leavesGamesAloneAndExplainsRefusals() {
        QVERIFY(!m_commands->take(test::samplePath("hangman/saved-1.hangman"), {}));
        QVERIFY(m_commands->take(write("week.pdf", "%PDF-1.4"), {}));
        QTRY_VERIFY_WITH_TIMEOUT(m_failure.startsWith("week.pdf: This is a PDF"), kPatience);
    }

    void aSpreadsheetIsOneClick() {
        m_commands->take(test::samplePath("hangman/office/sheet.xlsx"), {});
        press(shown<ListPreview>(), QDialogButtonBox::Ok);
        QCOMPARE(m_list->words().title, "Spellings, week 7");
        QCOMPARE(m_list->words().entries.size(), 3);
    }

    void anotherSheetCanBeChosen() {
        m_commands->take(test::samplePath("hangman/office/sheet.ods"), {});
        const ListPreview* preview = shown<ListPreview>();
        child<QComboBox>(preview, "sheet")->setCurrentText("Marks");
        press(preview, QDialogButtonBox::Ok);
        QCOMPARE(ListLibrary::read(nextList()->id())->value.entries.word(0).toString(), "other");
    }

    void theRiddlesFollowTheChoicesWhichAreRemembered() {
        const QString path = write("words.csv", "die Schule;school\nOtto;a name\nsofa / couch;seat\n42;42\n");
        m_commands->take(path, {});
        const ListPreview* preview = shown<ListPreview>();
        for (const char* name : {"showsAsides", "takesFirstAlternative", "dropsNames"}) {
            press(preview, name);
        }
        QTRY_COMPARE_WITH_TIMEOUT(rowsOf(preview, "riddles"), "die SCHULE=school|SOFA=seat", kPatience);
        QCOMPARE(rowsOf(preview, "skipped"),
                 "Otto=It starts with a capital, as names do.|42=It has no letter to guess.");
        press(preview, QDialogButtonBox::Ok);
        const SharedList accepted = nextList();

        m_commands->load(path);
        const SharedList loaded = nextList();
        QVERIFY(loaded->words().entries == accepted->words().entries);
        QCOMPARE(loaded->words().spelling(0).before, "die ");

        m_commands->take(path, {});
        preview = shown<ListPreview>();
        QVERIFY(child<QCheckBox>(preview, "dropsNames")->isChecked());
        press(preview, "guessAgain");
        QTRY_VERIFY_WITH_TIMEOUT(rowsOf(preview, "riddles").startsWith("DIE SCHULE=school|OTTO"), kPatience);
    }

    void anEncodingCanBeChosen() {
        m_commands->take(write("cat.txt", "\xEA\xEE\xF2\n"), {});
        const ListPreview* preview = shown<ListPreview>();
        auto* encoding = child<QComboBox>(preview, "encoding");
        encoding->setCurrentIndex(encoding->findData("UTF-8"));
        QTRY_VERIFY_WITH_TIMEOUT(child<QLabel>(preview, "problem")->isVisible(), kPatience);
        encoding->setCurrentIndex(encoding->findData("windows-1251"));
        QTRY_COMPARE_WITH_TIMEOUT(rowsOf(preview, "riddles"), "КОТ=", kPatience);
    }

    void aPastedListIsKeptOnlyOnceAccepted() {
        m_commands->paste("1. ox\n2. cow");
        press(shown<ListPreview>(), QDialogButtonBox::Cancel);
        QVERIFY(ListLibrary::userLists().isEmpty());
        QVERIFY(!QFileInfo::exists(dataFolder() + "/hangman-lists"));

        m_commands->paste("1. ox\n2. cow");
        const ListPreview* preview = shown<ListPreview>();
        child<QLineEdit>(preview, "name")->setText(test::kMarkupName);
        press(preview, QDialogButtonBox::Ok);
        QCOMPARE(ListLibrary::userLists().value(0).title, test::kMarkupName);
        QVERIFY(test::readBytes(m_list->id()).endsWith("\nox\ncow\n"));
    }

    void commonFormsTickTheirBoxes() {
        m_commands->paste("l’école (f)\nle stylo (m)\ngrand/grande\npetit/petite");
        const ListPreview* preview = shown<ListPreview>();
        QVERIFY(child<QCheckBox>(preview, "showsAsides")->isChecked());
        QVERIFY(child<QCheckBox>(preview, "takesFirstAlternative")->isChecked());
        press(preview, QDialogButtonBox::Cancel);

        m_commands->paste("ox\neither/or\ncow");
        preview = shown<ListPreview>();
        QVERIFY(!child<QCheckBox>(preview, "takesFirstAlternative")->isChecked());
        QVERIFY(preview->import().notices().join(u' ').contains(u"either/or"));
    }

    void aCorrectedListUpdatesTheKeptOne() {
        const auto paste = [this](const QString& words) {
            m_commands->paste("Week 13\n" + words);
            press(shown<ListPreview>(), QDialogButtonBox::Ok);
            return nextList()->id();
        };
        const QString id = paste("ox\ncow\nhenn");
        QCOMPARE(paste("ox\ncow\nhen"), id);
        QVERIFY(test::readBytes(id).endsWith("\nhen\n"));
        QList<ListInfo> lists = ListLibrary::userLists();
        QCOMPARE(lists.size(), 2);
        const ListInfo earlier = lists[lists[0].id == id ? 1 : 0];
        QVERIFY(earlier.title.startsWith("Week 13 (until "));
        QVERIFY(test::readBytes(earlier.id).endsWith("\nhenn\n"));

        QVERIFY(paste("cod\neel\nray\ndab") != id);
        lists = ListLibrary::userLists();
        QCOMPARE(lists.removeIf([](const ListInfo& list) { return list.title.startsWith("Week 13 (3 word"); }), 1);
        QCOMPARE(lists.removeIf([](const ListInfo& list) { return list.title.startsWith("Week 13 (4 word"); }), 1);
    }

    void listsAreRenamedRemovedAndBroughtBack() {
        const QString path = write("pets.txt", "cat\n");
        ListLibrary::remember(path);
        m_commands->showMyLists();
        const MyListsDialog* dialog = shown<MyListsDialog>();
        auto* lists = child<QListWidget>(dialog, "lists");
        press(dialog, "rename");
        QWidget* field = lists->indexWidget(lists->currentIndex());
        QTest::keyClicks(field, "Week 3");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(ListLibrary::userLists().value(0).title, "Week 3", kPatience);
        QVERIFY(dialog->isVisible());
        press(dialog, "remove");
        QVERIFY(ListLibrary::userLists().isEmpty() && QFileInfo::exists(path));
        press(dialog, "restore");
        press(dialog, QDialogButtonBox::Ok);
        QCOMPARE(nextList()->words().title, "Week 3");
    }

    void anotherRunningCopyKeepsItsLists() {
        ListLibrary::remember(write("a.txt", "cat\n"));
        Library other(dataFolder());
        other.memos("hangman/lists").set(write("b.txt", "dog\n"), "{}");
        ListLibrary::remember(write("c.txt", "hen\n"));
        QCOMPARE(ListLibrary::userLists().size(), 3);
    }

    void aLongReadShowsProgressAndCanBeCancelled() {
        m_commands->take(write("long.txt", QByteArray("a\n").repeated(8'000'000)), {});
        const QPointer progress = shown<QProgressDialog>();
        progress->findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(!progress, kPatience);
        m_commands->take(write("short.txt", "cat\n"), {});
        QCOMPARE(nextList()->words().title, "short");
        QCOMPARE(ListLibrary::userLists().size(), 1);
    }

    void theEditorUndoesAndLeavesAnImportedFileAlone() {
        const QString path = write("words.csv", "otter;swims\n42;a number\n");
        m_commands->edit(path);
        ListEditor* editor = shown<ListEditor>();
        auto* view = child<QTableView>(editor, "table");
        QTRY_VERIFY_WITH_TIMEOUT(child<QLabel>(editor, "counts")->text().contains("skipped"), kPatience);
        press(editor, "nextProblem");
        QCOMPARE(view->currentIndex().data().toString(), "42");
        view->selectAll();
        press(editor, "remove");
        QApplication::clipboard()->setText("badger\tdigs");
        press(editor, "paste");
        QTRY_COMPARE_WITH_TIMEOUT(rowsOf(editor, "table"), "badger=digs|=", kPatience);
        press(editor, "undo");
        QTest::keySequence(view, QKeySequence::Undo);
        QCOMPARE(rowsOf(editor, "table"), "otter=swims|42=a number|=");
        press(editor, "redo");
        press(editor, "redo");
        press(editor, QDialogButtonBox::Save);
        QCOMPARE(nextList()->words().entries.clue(0).toString(), "digs");
        QCOMPARE(test::readBytes(path), "otter;swims\n42;a number\n");
    }

    void enterGoesOnAndAHalfTypedCellIsKept() {
        m_commands->edit({});
        ListEditor* editor = shown<ListEditor>();
        QTest::keyClick(beginTyping(editor, "fox"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(child<QTableView>(editor, "table")->currentIndex().row(), 1, kPatience);
        beginTyping(editor, "owl");
        press(editor, QDialogButtonBox::Save);
        QVERIFY(test::readBytes(nextList()->id()).endsWith("\nfox\nowl\n"));

        m_commands->edit({});
        editor = shown<ListEditor>();
        beginTyping(editor, "hen");
        test::pressInNextDialog(QMessageBox::Cancel);
        editor->close();
        QCOMPARE(rowsOf(editor, "table"), "hen=|=");
    }

    void theEditorIsLockedWhileItSavesAndKeepsItsWordsIfThatFails() {
        const QString path = write("own.txt", "# Parlour word list 1\ncat\n");
        m_commands->edit(path);
        ListEditor* editor = shown<ListEditor>();
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        beginTyping(editor, "fox");
        press(editor, QDialogButtonBox::Save);
        editor->close();
        QVERIFY(editor->isVisible() && !editor->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(editor->isEnabled(), kPatience);
        QVERIFY(child<QLabel>(editor, "message")->text().contains("cannot be written"));
        QCOMPARE(editor->focusWidget(), child<QTableView>(editor, "table"));

        QVERIFY(QDir().rmdir(path));
        press(editor, QDialogButtonBox::Save);
        QCOMPARE(nextList()->words().entries.word(0).toString(), "fox");
    }

    void theEditorAsksBeforeWritingOverAChange_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("wordInFile");
        QTest::newRow("keep both") << "Keep Both" << "dog";
        QTest::newRow("write over") << "Write Over" << "fox";
    }

    void theEditorAsksBeforeWritingOverAChange() {
        QFETCH(QString, answer);
        const QString path = write("own.txt", "# Parlour word list 1\ncat\n");
        m_commands->edit(path);
        const ListEditor* editor = shown<ListEditor>();
        write("own.txt", "# Parlour word list 1\ndog\n");
        beginTyping(editor, "fox");
        answerNextBox(answer);
        press(editor, QDialogButtonBox::Save);
        QCOMPARE(nextList()->words().entries.word(0).toString(), "fox");
        QTEST(readListFile(path)->value.entries.word(0).toString(), "wordInFile");
    }

private:
    QString write(const QString& name, const QByteArray& bytes) const {
        test::writeBytes(m_home->path(name), bytes);
        return m_home->path(name);
    }

    template <class Dialog>
    Dialog* shown() const {
        Dialog* found = nullptr;
        const auto look = [&] {
            for (Dialog* dialog : m_window->findChildren<Dialog*>()) {
                found = dialog->isVisible() ? dialog : found;
            }
            return found != nullptr;
        };
        if (!QTest::qWaitFor(look, kPatience)) {
            qFatal("The dialog did not open. %s", qPrintable(m_failure));
        }
        return found;
    }

    SharedList nextList() {
        if (!QTest::qWaitFor([this] { return m_list != nullptr; }, kPatience)) {
            qFatal("No list came. %s", qPrintable(m_failure));
        }
        return std::exchange(m_list, nullptr);
    }

    std::optional<test::ScratchHome> m_home;
    std::unique_ptr<QWidget> m_window;
    ListCommands* m_commands = nullptr;
    SharedList m_list;
    QString m_failure;
};

QTEST_MAIN(TestHangmanListDialogs)
#include "test_hangman_list_dialogs.moc"
