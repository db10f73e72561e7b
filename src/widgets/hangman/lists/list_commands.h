#pragma once

#include "models/hangman/lists/list_draft.h"
#include "models/hangman/lists/list_import.h"

#include <QPointer>
#include <QTimer>

class QDialog;
class QProgressDialog;

namespace parlour::hangman {

/// All that a window does with word lists. Each command returns at once and waits its turn; ready() or failed()
/// follows, unless the person cancels.
class ListCommands : public QObject {
    Q_OBJECT

public:
    /// When the window is shown, so is an editor whose program ended before it was saved.
    ListCommands(Library& library, QWidget* window);
    ~ListCommands() override;

    /// For a file dialog's filter.
    static QString filePatterns();

    /// Opens the text or else the file. False, with nothing done, for a saved game or another game's file.
    bool take(const QString& path, const QString& pastedText);
    void paste(const QString& text);
    /// A list that is known already, without a preview.
    void load(const QString& id, const QStringList& notices = {});
    /// An empty id starts a new list.
    void edit(const QString& id);
    void showMyLists();

signals:
    void ready(const parlour::hangman::SharedList& list, const QStringList& notices);
    void failed(const QString& message);
    /// In place of either, for a file that has no mark of its game but is a board.
    void otherGameRequested(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Preview { IfNeeded, Always };

    void open(const QString& path, Preview preview);
    void offer(const Result<ListImport, Problem>& import, const QString& path, Preview preview);
    void finish(const ListImport& import, const QString& name, const QString& updated = {});
    void deliver(const ReadResult<SharedList>& list, const QStringList& notices);
    void showEditor(Result<OpenDraft, Problem> opened, bool isCopy);
    bool resumeDraft(const std::optional<QString>& list);
    template <class Work, class Done>
    void read(Work work, Done done);
    void cancel();
    void showProgress();
    void endProgress();
    void present(QDialog* dialog);

    Library& m_library;
    QWidget* m_window;
    QTimer m_progressDelay;
    QPointer<QProgressDialog> m_progress;
    int m_percent = 0;
    std::stop_source m_stop;
    Worker m_worker;
};

} // namespace parlour::hangman
