#include "widgets/hangman/lists/list_commands.h"

#include "formats/common/file_kind.h"
#include "formats/common/text_decoder.h"
#include "language/common/literals.h"
#include "language/common/printable.h"
#include "models/common/game_of_file.h"
#include "records/hangman/saved_game.h"
#include "widgets/hangman/lists/list_editor.h"
#include "widgets/hangman/lists/list_preview.h"
#include "widgets/hangman/lists/my_lists_dialog.h"

#include <QEvent>
#include <QFile>
#include <QFileInfo>
#include <QProgressDialog>
#include <QRegularExpression>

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

/// The guess that a text is a board is not sure enough to overrule words, which have other letters than its cells.
bool hasNoWords(const QString& text) {
    static const QRegularExpression kEntry(R"(^\h*[^#\s].*)", QRegularExpression::MultilineOption);
    static const QRegularExpression kWord(R"(\pL[^RYBXOE\PL]|[^RYBXOE\PL]\pL|[^A-Z\PL])",
                                          QRegularExpression::CaseInsensitiveOption);
    int lines = 0;
    int wordLines = 0;
    for (const auto& entry : kEntry.globalMatch(text)) {
        ++lines;
        // One may be a caption.
        if (entry.captured().contains(kWord) && ++wordLines > 1) {
            return false;
        }
    }
    return lines > wordLines;
}

} // namespace

ListCommands::ListCommands(Library& library, QWidget* window) : QObject(window), m_library(library), m_window(window) {
    window->installEventFilter(this);
    m_progressDelay.setSingleShot(true);
    m_progressDelay.setInterval(kProgressDelayMs);
    connect(&m_progressDelay, &QTimer::timeout, this, &ListCommands::showProgress);
    connect(&m_worker, &Worker::busyChanged, this, [this](bool isBusy) {
        endProgress();
        if (isBusy) {
            m_progressDelay.start();
        }
    });
}

ListCommands::~ListCommands() {
    cancel();
}

bool ListCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        QMetaObject::invokeMethod(this, [this] { resumeDraft({}); }, Qt::QueuedConnection);
    }
    return false;
}

/// Calls `work(progress)` on the thread, and then `done(result)` unless the person has cancelled.
template <class Work, class Done>
void ListCommands::read(Work work, Done done) {
    const auto show = [this](int percent) {
        m_percent = percent;
        if (m_progress) {
            m_progress->setValue(percent);
        }
    };
    const Progress progress(m_stop.get_token(), [this, show](int percent) {
        QMetaObject::invokeMethod(this, std::bind_front(show, percent), Qt::QueuedConnection);
    });
    m_worker.enqueue(std::bind_front(std::move(work), progress), [progress, done = std::move(done)](auto&& result) {
        if (!progress.isCancelled()) {
            done(std::forward<decltype(result)>(result));
        }
    });
}

void ListCommands::cancel() {
    std::exchange(m_stop, {}).request_stop();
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
    connect(m_progress, &QProgressDialog::canceled, this, &ListCommands::cancel);
    connect(m_progress, &QDialog::rejected, this, &ListCommands::cancel);
    m_progress->show();
}

void ListCommands::endProgress() {
    m_progressDelay.stop();
    m_percent = 0;
    if (QProgressDialog* dialog = std::exchange(m_progress, nullptr)) {
        dialog->disconnect(this);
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
    const bool mayBeBoard = game.isEmpty() && hasNoWords(start);
    if (path.isEmpty() || (!pastedText.isEmpty() && !QFileInfo(path).isFile())) {
        if (mayBeBoard && gameForFile({}, start) == u"connect4") {
            emit failed(tr("That has no words, and looks like a game of Connect Four. Paste it there."));
        } else {
            paste(pastedText);
        }
    } else if (const auto meant = mayBeBoard ? gameOfFile(path) : game; meant && *meant == u"connect4") {
        emit otherGameRequested(path);
    } else {
        open(path, Preview::IfNeeded);
    }
    return true;
}

void ListCommands::open(const QString& path, Preview preview) {
    const QString id = QFileInfo(path).absoluteFilePath();
    read([id, note = ListLibrary(m_library).noteOn(id)](
             const Progress& progress) { return ListImport::fromFile(id, note, progress); },
         [this, id, preview](const Result<ListImport, Problem>& import) { offer(import, id, preview); });
}

void ListCommands::paste(const QString& text) {
    if (text.trimmed().isEmpty()) {
        emit failed(tr("There is no text to paste. Copy some words first."));
        return;
    }
    read([text](const Progress& progress) { return ListImport::fromText(text, progress); },
         [this](const Result<ListImport, Problem>& import) { offer(import, {}, Preview::Always); });
}

void ListCommands::offer(const Result<ListImport, Problem>& import, const QString& path, Preview preview) {
    if (!import) {
        const QString cause = import.error().describe();
        emit failed(path.isEmpty() ? cause : u"%1: %2"_s.arg(printable(QFileInfo(path).fileName()), cause));
    } else if (preview == Preview::IfNeeded && import->isPlain()) {
        finish(*import, {});
    } else {
        ListImport shown = *import;
        shown.offerUpdatesIn(m_library);
        auto* dialog = new ListPreview(shown, m_window);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { finish(dialog->import(), dialog->name(), dialog->updatedList()); });
        present(dialog);
    }
}

void ListCommands::finish(const ListImport& import, const QString& name, const QString& updated) {
    // This is kept even if the wait for it is cancelled.
    read([&library = m_library, import, name,
          updated](const Progress& /*progress*/) { return import.accept(library, name, updated); },
         [this](const ReadResult<SharedList>& list) { deliver(list, {}); });
}

void ListCommands::load(const QString& id, const QStringList& notices) {
    read([lists = ListLibrary(m_library), id](const Progress& progress) { return lists.load(id, progress); },
         [this, notices](const ReadResult<SharedList>& list) { deliver(list, notices); });
}

void ListCommands::deliver(const ReadResult<SharedList>& list, const QStringList& notices) {
    if (list) {
        emit ready(list->value, notices + list->notices);
    } else {
        emit failed(list.error().describe());
    }
}

bool ListCommands::resumeDraft(const std::optional<QString>& list) {
    const QString id = OpenDraft::abandonedIn(m_library, list);
    if (!id.isEmpty()) {
        read([&library = m_library, id](const Progress& /*progress*/) { return OpenDraft::resume(library, id); },
             [this](Result<OpenDraft, Problem> opened) { showEditor(std::move(opened), false); });
    }
    return !id.isEmpty();
}

void ListCommands::edit(const QString& id) {
    const QString today = ListLibrary(m_library).resolve(id);
    if (resumeDraft(today)) {
        return;
    }
    if (id.isEmpty()) {
        showEditor(OpenDraft(), false);
        return;
    }
    read(
        [&library = m_library, today](const Progress& progress) { return OpenDraft::ofList(library, today, progress); },
        [this, today](Result<OpenDraft, Problem> opened) {
            showEditor(std::move(opened), !ListLibrary::isOwn(today));
        });
}

void ListCommands::showEditor(Result<OpenDraft, Problem> opened, bool isCopy) {
    if (!opened) {
        emit failed(opened.error().describe());
        return;
    }
    auto* editor = new ListEditor(m_library, std::move(*opened), m_window);
    connect(editor, &ListEditor::saved, this, [this, isCopy](const QString& id) {
        load(id, isCopy ? QStringList{tr("The list was saved as a new one. My Lists has it.")} : QStringList());
    });
    present(editor);
}

void ListCommands::showMyLists() {
    auto* dialog = new MyListsDialog(m_library, m_window);
    connect(dialog, &MyListsDialog::playWanted, this, [this](const QString& id) { load(id); });
    connect(dialog, &MyListsDialog::editWanted, this, &ListCommands::edit);
    connect(dialog, &MyListsDialog::previewWanted, this, [this](const QString& path) { open(path, Preview::Always); });
    present(dialog);
}

} // namespace parlour::hangman
