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
    if (view->indexWidget(view->currentIndex()) == nullptr) {
        view->edit(view->currentIndex());
    }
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
        openWindow();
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
        QCOMPARE(lists().userLists().size(), 1);
    }

    void leavesGamesAloneAndExplainsRefusals() {
        QVERIFY(!m_commands->take(test::samplePath("hangman/saved-1.hangman"), {}));
        QVERIFY(m_commands->take(write("week.pdf", "%PDF-1.4"), {}));
        QTRY_VERIFY_WITH_TIMEOUT(m_failure.startsWith("week.pdf: This is a PDF"), kPatience);
    }

    void aSpreadsheetIsOneClick() {
        m_commands->take(test::samplePath("hangman/office/sheet.xlsx"), {});
        press(shown<ListPreview>(), QDialogButtonBox::Ok);
        const SharedList list = nextList();
        QCOMPARE(list->words().title, "Spellings, week 7");
        QCOMPARE(list->words().entries.size(), 3);
    }

    void anotherSheetCanBeChosen() {
        m_commands->take(test::samplePath("hangman/office/sheet.ods"), {});
        const ListPreview* preview = shown<ListPreview>();
        child<QComboBox>(preview, "sheet")->setCurrentText("Marks");
        press(preview, QDialogButtonBox::Ok);
        QVERIFY(wordsOf(nextList()->id()).startsWith("other"));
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
        QVERIFY(lists().userLists().isEmpty());

        m_commands->paste("1. ox\n2. cow");
        const ListPreview* preview = shown<ListPreview>();
        child<QLineEdit>(preview, "name")->setText(test::kMarkupName);
        press(preview, QDialogButtonBox::Ok);
        QCOMPARE(wordsOf(nextList()->id()), "ox cow");
        QCOMPARE(lists().userLists().value(0).title, test::kMarkupName);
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
        QCOMPARE(wordsOf(id), "ox cow hen");
        const Thing earlier = m_home->library().things().deleted(kListKind)->value(0);
        QVERIFY(earlier.name.startsWith("Week 13 (until "));
        QCOMPARE(wordsOf(earlier.id), "ox cow henn");

        QVERIFY(paste("cod\neel\nray\ndab") != id);
        QList<ListInfo> all = lists().userLists();
        QCOMPARE(all.removeIf([](const ListInfo& list) { return list.title.startsWith("Week 13 (3 word"); }), 1);
        QCOMPARE(all.removeIf([](const ListInfo& list) { return list.title.startsWith("Week 13 (4 word"); }), 1);
    }

    void listsAreRenamedRemovedAndBroughtBack() {
        const QString path = write("pets.txt", "cat\n");
        opened(path);
        m_commands->showMyLists();
        const MyListsDialog* dialog = shown<MyListsDialog>();
        auto* view = child<QListWidget>(dialog, "lists");
        press(dialog, "rename");
        QWidget* field = view->indexWidget(view->currentIndex());
        QTest::keyClicks(field, "Week 3");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(lists().userLists().value(0).title, "Week 3", kPatience);
        QVERIFY(dialog->isVisible());
        press(dialog, "remove");
        QVERIFY(lists().userLists().isEmpty() && QFileInfo::exists(path));
        press(dialog, QDialogButtonBox::Close);
        m_commands->showMyLists();
        dialog = shown<MyListsDialog>();
        answerNextBox("Cancel");
        press(dialog, "remove");
        press(dialog, "restore");
        press(dialog, QDialogButtonBox::Ok);
        QCOMPARE(nextList()->words().title, "Week 3");
    }

    void aPasteDuringALargeOneDropsNeither() {
        m_commands->paste(QStringLiteral("otter\n").repeated(50'000));
        m_commands->paste("ox\ncow");
        QTRY_COMPARE_WITH_TIMEOUT(m_window->findChildren<ListPreview*>().size(), 2, kPatience);
    }

    void theEditorSavesAllThatWasPasted() {
        m_commands->edit({});
        const ListEditor* editor = shown<ListEditor>();
        for (const QString& text : {QStringLiteral("otter\n").repeated(50'000), QStringLiteral("ox\ncow")}) {
            QApplication::clipboard()->setText(text);
            press(editor, "paste");
        }
        press(editor, QDialogButtonBox::Save);
        QCOMPARE(nextList()->words().entries.size(), 50'002);
    }

    void typedWordsOutliveTheProgram() {
        const QString id = opened(write("pets.txt", "rabit\n"));
        m_commands->edit(id);
        const ListEditor* editor = shown<ListEditor>();
        QTest::keyClick(beginTyping(editor, "rabbit"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(child<QTableView>(editor, "table")->currentIndex().row(), 1, kPatience);
        beginTyping(editor, "ow");
        // A kill would leave what another copy sees now. That copy leaves the draft alone while this one lives.
        Library other(dataFolder());
        const auto drafts = [&] { return *other.things().all("hangman/list draft"); };
        const auto rowCount = [&] { return OpenDraft::resume(other, drafts().value(0).id)->draft.rows.size(); };
        QTRY_COMPARE_WITH_TIMEOUT(rowCount(), 2, kPatience);
        QVERIFY(OpenDraft::abandonedIn(other).isEmpty());

        beginTyping(editor, "l");
        openWindow();
        editor = shown<ListEditor>();
        QCOMPARE(rowsOf(editor, "table"), "rabbit=|owl=|=");
        press(editor, QDialogButtonBox::Save);
        const SharedList list = nextList();
        QCOMPARE(list->id(), id);
        QCOMPARE(list->wordId(0), "RABIT");
        QTRY_VERIFY_WITH_TIMEOUT(drafts().isEmpty(), kPatience);
    }

    void aDiscardedDraftIsGone() {
        m_commands->edit({});
        ListEditor* editor = shown<ListEditor>();
        beginTyping(editor, "hen");
        test::pressInNextDialog(QMessageBox::Discard);
        editor->close();
        m_window.reset();
        QVERIFY(OpenDraft::abandonedIn(m_home->library()).isEmpty());
    }

    void aLongReadShowsProgressAndCanBeCancelled() {
        m_commands->take(write("long.txt", QByteArray("a\n").repeated(8'000'000)), {});
        const QPointer progress = shown<QProgressDialog>();
        progress->findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(!progress, kPatience);
        m_commands->take(write("short.txt", "cat\n"), {});
        QCOMPARE(nextList()->words().title, "short");
        QCOMPARE(lists().userLists().size(), 1);
    }

    void theEditorUndoesAndLeavesAnImportedFileAlone() {
        const QString path = write("words.csv", "otter;swims\n42;a number\n");
        m_commands->edit(opened(path));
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
        QCOMPARE(wordsOf(nextList()->id()), "fox owl");

        m_commands->edit({});
        editor = shown<ListEditor>();
        beginTyping(editor, "hen");
        test::pressInNextDialog(QMessageBox::Cancel);
        editor->close();
        QCOMPARE(rowsOf(editor, "table"), "hen=|=");
    }

    void theEditorIsLockedWhileItSavesAndKeepsItsWordsIfTheFileCannotBeWritten() {
        const QString path = write("own.txt", "# Parlour word list 1\ncat\n");
        m_commands->edit(opened(path));
        ListEditor* editor = shown<ListEditor>();
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        beginTyping(editor, "fox");
        press(editor, QDialogButtonBox::Save);
        editor->close();
        QVERIFY(editor->isVisible() && !editor->isEnabled());
        QCOMPARE(wordsOf(nextList()->id()), "fox");
    }

    void theEditorKeepsAChangeThatItsFileHasHadMeanwhile() {
        const QString path = write("own.txt", "# Parlour word list 1\ncat\n");
        m_commands->edit(opened(path));
        const ListEditor* editor = shown<ListEditor>();
        write("own.txt", "# Parlour word list 1\ncat\ndog\n");
        beginTyping(editor, "fox");
        press(editor, QDialogButtonBox::Save);
        QCOMPARE(wordsOf(nextList()->id()), "fox dog");
        QCOMPARE(test::readBytes(path), "# Parlour word list 1\nfox\ndog\n");
    }

private:
    void openWindow() {
        m_window = std::make_unique<QWidget>();
        m_commands = new ListCommands(m_home->library(), m_window.get());
        connect(m_commands, &ListCommands::ready, this, [this](const SharedList& list) { m_list = list; });
        connect(m_commands, &ListCommands::failed, this, [this](const QString& message) { m_failure = message; });
        m_window->show();
    }

    ListLibrary lists() const { return ListLibrary(m_home->library()); }

    QString wordsOf(const QString& id) const {
        const Entries entries = OwnLists(m_home->library()).read(id)->body.list.file.entries;
        QStringList words;
        for (int index = 0; index < entries.size(); ++index) {
            words << entries.word(index).toString();
        }
        return words.join(u' ');
    }

    QString opened(const QString& path) const {
        return ListImport::fromFile(path, {}, {})->accept(m_home->library(), {})->value->id();
    }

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
