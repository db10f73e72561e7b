#include "widgets/common/backup_commands.h"

#include "models/common/worker.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QEventLoop>
#include <QProgressDialog>
#include <QPushButton>

#include <algorithm>

namespace parlour {
namespace {

/// It has nothing to cancel, so it cannot be closed either.
class BusyDialog : public QProgressDialog {
public:
    BusyDialog(const QString& words, QWidget& window) : QProgressDialog(words, {}, 0, 0, &window) {
        constexpr int kUnnoticedMs = 300;
        setWindowModality(Qt::ApplicationModal);
        reset();
        QTimer::singleShot(kUnnoticedMs, this, &QWidget::show);
    }
    void reject() override {}

protected:
    void closeEvent(QCloseEvent* event) override { event->ignore(); }
};

template <class Work>
auto whileBusy(QWidget& window, const QString& words, const Work& work) {
    std::optional<decltype(work())> result;
    {
        const BusyDialog dialog(words, window);
        QEventLoop loop;
        // If the program is told to end meanwhile, the loop ends at once and the worker's destructor waits.
        Worker worker;
        worker.enqueue([&] { return static_cast<bool>(result = work()); }, [&loop](bool /*isDone*/) { loop.quit(); });
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return std::move(*result);
}

QString backupFilter() {
    return BackupCommands::tr("Parlour backups (*.%1)").arg(kBackupSuffix);
}

} // namespace

BackupCommands::Outcome BackupCommands::backUp(QWidget& window, Library& library, const BackupChoice& choice,
                                               const QString& name) {
    static const QRegularExpression kNotInNames(R"([\\/:*?"<>|\x00-\x1f])");
    const QString day = u' ' + library.now().toLocalTime().date().toString(Qt::ISODate);
    const QString path = askFileToSave(&window, {tr("Back Up"), {backupFilter()}},
                                       QString(name).replace(kNotInNames, "-") + day + u'.' + kBackupSuffix);
    if (path.isEmpty()) {
        return QString();
    }
    const QString file = QFileInfo(path).fileName();
    if (const auto problem = whileBusy(window, tr("Saving…"), [&] { return exportBackup(library, path, choice); })) {
        return Problem{tr("“%1” was not saved. %2").arg(file, problem->describe())};
    }
    return tr("Saved “%1”. More ▸ Backups ▸ Restore, in the home window, adds it to Parlour on any computer.")
        .arg(file);
}

BackupCommands::Outcome BackupCommands::restore(QWidget& window, Library& library, const RecordReader& readRecord,
                                                QString path) {
    path = path.isEmpty() ? askFileToOpen(&window, {tr("Restore"), {backupFilter(), tr("All files (*)")}}) : path;
    if (path.isEmpty()) {
        return QString();
    }
    const auto restored = whileBusy(window, tr("Restoring…"), [&] { return importBackup(library, path, readRecord); });
    if (!restored) {
        return Problem{tr("“%1” was not restored. %2").arg(QFileInfo(path).fileName(), restored.error().describe())};
    }
    return restored->describe();
}

bool BackupCommands::confirmClosing(QWidget& window, Library& library) {
    const bool isLast = std::ranges::none_of(QApplication::topLevelWidgets(), [&window](QWidget* other) {
        return other != &window && other->isVisible() && qobject_cast<MainWindow*>(other) != nullptr;
    });
    QString failure;
    while (isLast && !library.database().flush()) {
        const auto answer = ask(&window,
                                (failure.isEmpty() ? library.database().trouble() : failure) + "\n\n" +
                                    tr("What was made since then is lost when Parlour ends. Save a backup on another "
                                       "disk first?"),
                                {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel});
        if (answer != QMessageBox::Save) {
            return answer == QMessageBox::Discard;
        }
        const Outcome outcome = backUp(window, library, {.acceptsPart = true}, "Parlour");
        if (outcome) {
            return !outcome->isEmpty();
        }
        failure = outcome.error().cause;
    }
    return true;
}

} // namespace parlour
