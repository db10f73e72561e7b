#pragma once

#include "models/common/worker.h"
#include "models/hangman/lists/own_lists.h"

#include <QLockFile>
#include <QTimer>

namespace parlour::hangman {

/// A word list in rows that can be changed. Copying one is cheap; converting takes as long as the list is, and so
/// belongs on a Worker.
struct ListDraft {
    struct Row {
        QString word = {};
        QString clue = {};
        QString topic = {};
        ReadingLevel level = ReadingLevel::Any;

        bool isEmpty() const { return word.isEmpty() && clue.isEmpty() && topic.isEmpty(); }
        bool isEntry() const { return !word.isEmpty() || !clue.isEmpty(); }
        bool operator==(const Row&) const = default;
    };

    static ListDraft of(const ListFile& file);
    /// Without the rows that are no entry.
    ListFile file() const;

    QString title = {};
    QString language = {};
    bool showsAsides = false;
    QList<Row> rows = {};
};

/// A draft, and what it was made from.
struct OpenDraft {
    /// A copy of any list but the user's own. For a worker.
    static Result<OpenDraft, Problem> ofList(Library& library, const QString& id, const Progress& progress);
    /// The id of a draft that was being edited when its program ended. With a `list`, only one of that list.
    static QString abandonedIn(Library& library, const std::optional<QString>& list = {});
    /// For a worker.
    static Result<OpenDraft, Problem> resume(Library& library, const QString& id);

    /// Saves other words in the list's place, along with what was changed there meanwhile. For a worker.
    Stored<OwnList> save(Library& library, const ListDraft& edited) const;

    ListDraft draft = {};
    QString list = {}; ///< Empty for a new one.
    QString title = {};
    std::shared_ptr<const KeptList> base = std::make_shared<KeptList>();
    Thing kept = {}; ///< Without an id unless the draft was resumed.
};

/// Keeps a draft in the library while it is edited, so that it outlives a kill.
class DraftKeeper : public QObject {
public:
    /// The worker must outlive it.
    DraftKeeper(Library& library, const OpenDraft& opened, Worker& worker);
    ~DraftKeeper() override;

    void keep(const ListDraft& draft);
    /// For good: what is kept afterwards is ignored.
    void discard();

private:
    void write();

    Library& m_library;
    Worker& m_worker;
    std::shared_ptr<const KeptList> m_base;
    std::shared_ptr<Thing> m_kept; ///< Used on the worker's thread.
    QLockFile m_lock;
    std::optional<ListDraft> m_unwritten;
    bool m_isDiscarded = false;
    QTimer m_delay;
};

} // namespace parlour::hangman
