#include "widgets/hangman/lists/list_commands.h"

#include "formats/common/file_kind.h"
#include "formats/common/text_decoder.h"
#include "language/common/printable.h"
#include "records/hangman/saved_game.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/hangman/lists/list_editor.h"
#include "widgets/hangman/lists/list_preview.h"
#include "widgets/hangman/lists/my_lists_dialog.h"

#include <QFile>
#include <QFileInfo>
#include <QProgressDialog>

namespace parlour::hangman {
namespace {

constexpr int kProgressDelayMs = 300;
/// Enough to tell what a file is.
constexpr qint64 kGlanceBytes = 1 << 16;

QString startOfFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const auto text = decodeText(file.read(kGlanceBytes));
    return text ? text->value : QString();
}

/// Whether the editor can write over a file and lose nothing, not even a comment.
bool holdsOnly(const QByteArray& bytes, const ListFile& list) {
    const auto text = decodeText(bytes);
    const auto written = text ? parseListFile(text->value) : text.error();
    return written && written->value.entries == list.entries && writeListFile(written->value) == text->value;
}

} // namespace

ListCommands::ListCommands(QWidget* window) : QObject(window), m_window(window) {
    m_progressDelay.setSingleShot(true);
    m_progressDelay.setInterval(kProgressDelayMs);
    connect(&m_progressDelay, &QTimer::timeout, this, &ListCommands::showProgress);
    connect(&m_worker, &ListWorker::busyChanged, this, [this](bool isBusy) {
        endProgress();
        if (isBusy) {
            m_progressDelay.start();
        }
    });
    connect(&m_worker, &ListWorker::progressed, this, [this](int percent) {
        m_percent = percent;
        if (m_progress) {
            m_progress->setValue(percent);
        }
    });
}

QString ListCommands::filePatterns() {
    return "*.txt *.csv *.tsv *.xlsx *.xlsm *.ods *.docx *.odt *.md *.json *.jsonl *.dic *.kvtml";
}

/// Not modal: the game goes on meanwhile.
void ListCommands::showProgress() {
    m_progress = new QProgressDialog(tr("Reading the word list…"), tr("Cancel"), 0, 100, m_window);
    m_progress->setWindowTitle(tr("Word List"));
    m_progress->setAutoReset(false);
    m_progress->setValue(m_percent);
    connect(m_progress, &QProgressDialog::canceled, &m_worker, &ListWorker::cancel);
    connect(m_progress, &QDialog::rejected, &m_worker, &ListWorker::cancel);
    m_progress->show();
}

void ListCommands::endProgress() {
    m_progressDelay.stop();
    m_percent = 0;
    if (QProgressDialog* dialog = std::exchange(m_progress, nullptr)) {
        dialog->disconnect(&m_worker);
        dialog->reset();
        dialog->deleteLater();
    }
}

void ListCommands::present(QDialog* dialog) {
    endProgress();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

bool ListCommands::take(const QString& path, const QString& pastedText) {
    const QString start = pastedText.isEmpty() ? startOfFile(path) : pastedText.left(kGlanceBytes);
    const QString game = markedGameOf(path, start);
    if (looksLikeSavedGame(start) || path.endsWith(u".hangman") || (!game.isEmpty() && game != u"hangman")) {
        return false;
    }
    if (path.isEmpty() || (!pastedText.isEmpty() && !QFileInfo(path).isFile())) {
        paste(pastedText);
    } else {
        open(path, Preview::IfNeeded);
    }
    return true;
}

void ListCommands::openWithDialog() {
    const QString path = askFileToOpen(
        m_window, {tr("Open Word List"), {tr("Word lists (%1)").arg(filePatterns()), tr("All files (*)")}});
    if (!path.isEmpty()) {
        open(path, Preview::IfNeeded);
    }
}

void ListCommands::open(const QString& path, Preview preview) {
    const QString id = QFileInfo(path).absoluteFilePath();
    m_worker.run([id, note = ListLibrary::noteOn(id).value_or(ListNote())](
                     const Progress& progress) { return ListImport::fromFile(id, note, progress); },
                 [this, id, preview](const Result<ListImport, Problem>& import) { offer(import, id, preview); });
}

void ListCommands::paste(const QString& text) {
    if (text.trimmed().isEmpty()) {
        emit failed(tr("There is no text to paste. Copy some words first."));
        return;
    }
    m_worker.run([text](const Progress& progress) { return ListImport::fromText(text, progress); },
                 [this](const Result<ListImport, Problem>& import) { offer(import, {}, Preview::Always); });
}

void ListCommands::offer(const Result<ListImport, Problem>& import, const QString& path, Preview preview) {
    if (!import) {
        const QString cause = import.error().describe();
        emit failed(path.isEmpty() ? cause : u"%1: %2"_qs.arg(printable(QFileInfo(path).fileName()), cause));
    } else if (preview == Preview::IfNeeded && import->isPlain()) {
        finish(*import, {});
    } else {
        auto* dialog = new ListPreview(*import, m_window);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { finish(dialog->import(), dialog->name(), dialog->updatedList()); });
        present(dialog);
    }
}

void ListCommands::finish(const ListImport& import, const QString& name, const QString& updated) {
    endProgress();
    const Parsed<SharedList> list = import.accept(name, updated);
    emit ready(list.value, list.notices);
}

void ListCommands::load(const QString& id, const QStringList& notices) {
    m_worker.run(ListLibrary::loader(id), [this, notices](const ReadResult<SharedList>& list) {
        endProgress();
        if (list) {
            emit ready(list->value, notices + list->notices);
        } else {
            emit failed(list.error().describe());
        }
    });
}

void ListCommands::edit(const QString& id) {
    if (id.isEmpty()) {
        showEditor({}, {}, {});
        return;
    }
    using Opened = Result<std::pair<ListDraft, DraftHome>, Problem>;
    m_worker.run(
        [id, read = ListLibrary::reader(id),
         isUsers = ListLibrary::shelfOf(id).isEmpty()](const Progress& progress) -> Opened {
            const ReadResult<ListFile> file = read(progress);
            if (!file) {
                return file.error();
            }
            const DraftHome home = isUsers && !file->imported ? DraftHome::at(id) : DraftHome();
            return std::pair(ListDraft::of(file->value), holdsOnly(home.bytes, file->value) ? home : DraftHome());
        },
        [this, id](Opened opened) {
            if (opened) {
                showEditor(std::move(opened->first), opened->second, id);
            } else {
                emit failed(opened.error().describe());
            }
        });
}

void ListCommands::showEditor(ListDraft draft, const DraftHome& home, const QString& id) {
    auto* editor = new ListEditor(std::move(draft), home, m_window);
    connect(editor, &QDialog::accepted, this, [this, editor, id] {
        const bool isCopy = !id.isEmpty() && editor->path() != id;
        load(editor->path(),
             isCopy ? QStringList{tr("The list was saved as a new one. My Lists has it.")} : QStringList());
    });
    present(editor);
}

void ListCommands::showMyLists() {
    auto* dialog = new MyListsDialog(m_window);
    connect(dialog, &MyListsDialog::playWanted, this, [this](const QString& id) { load(id); });
    connect(dialog, &MyListsDialog::editWanted, this, &ListCommands::edit);
    connect(dialog, &MyListsDialog::previewWanted, this, [this](const QString& id) { open(id, Preview::Always); });
    present(dialog);
}

} // namespace parlour::hangman
