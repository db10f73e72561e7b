#include "models/hangman/lists/list_draft.h"

#include "library/file/locking.h"
#include "models/hangman/lists/list_library.h"

#include <QDir>
#include <QUuid>

namespace parlour::hangman {
namespace {

constexpr auto kListDraftKind = "hangman/list draft";

/// Not in the data folder, where another computer's lock would stay for good.
QString draftLockPath(const QString& id) {
    return QDir::temp().filePath("parlour-draft-" + Things::idFrom(id));
}

Thing thingFor(const OpenDraft& opened) {
    if (!opened.kept.id.isEmpty()) {
        return opened.kept;
    }
    return {.kind = kListDraftKind,
            .properties = {{"list", opened.list}, {"title", opened.title}},
            .id = QUuid::createUuid().toString(QUuid::Id128)};
}

} // namespace

ListDraft ListDraft::of(const ListFile& file) {
    ListDraft draft{file.title, file.language, file.showsAsides};
    const Entries& entries = file.entries;
    // The editor adds an empty row.
    draft.rows.reserve(entries.size() + 1);
    for (int index = 0; index < entries.size(); ++index) {
        draft.rows.append({entries.word(index).toString(), entries.clue(index).toString(), entries.topic(index),
                           entries.level(index)});
    }
    return draft;
}

ListFile ListDraft::file() const {
    ListFile list{title, language, {}, showsAsides};
    for (const Row& row : rows) {
        if (row.isEntry()) {
            list.entries.add(row.word, row.clue, row.topic, row.level);
        }
    }
    return list;
}

Result<OpenDraft, Problem> OpenDraft::ofList(Library& library, const QString& id, const Progress& progress) {
    if (!ListLibrary::isOwn(id)) {
        const ReadResult<ListFile> file = ListLibrary::read(id, progress);
        return file ? Result<OpenDraft, Problem>({ListDraft::of(file->value)}) : file.error();
    }
    ReadResult<OwnList> own = OwnLists(library).follow(id, progress);
    if (!own) {
        return own.error();
    }
    auto& [thing, body] = own->value;
    OpenDraft opened{ListDraft::of(body.list.file), id, thing.name, std::make_shared<KeptList>(std::move(body.list))};
    opened.draft.title = thing.name;
    return opened;
}

QString OpenDraft::abandonedIn(Library& library, const std::optional<QString>& list) {
    const auto drafts = library.things().all(kListDraftKind);
    for (const Thing& draft : drafts ? *drafts : QList<Thing>()) {
        QLockFile lock(draftLockPath(draft.id));
        lock.setStaleLockTime(0);
        if ((!list || draft.properties["list"] == *list) && claim(lock)) {
            return draft.id;
        }
    }
    return {};
}

Result<OpenDraft, Problem> OpenDraft::resume(Library& library, const QString& id) {
    const auto found = library.things().read(id);
    if (!found || !*found) {
        return found ? Result<OpenDraft, Problem>(OpenDraft()) : found.error();
    }
    const auto [thing, text] = found->value_or(WholeThing());
    const auto body = ListBody::from(text);
    if (!body) {
        return body.error();
    }
    OpenDraft opened{ListDraft::of(body->list.file), thing.properties["list"].toString(),
                     thing.properties["title"].toString(),
                     std::make_shared<KeptList>(body->origin.value_or(KeptList())), thing};
    opened.draft.title = thing.name;
    return opened;
}

Stored<OwnList> OpenDraft::save(Library& library, const ListDraft& edited) const {
    ListFile file = edited.file();
    if (list.isEmpty()) {
        return OwnLists(library).add(file);
    }
    // Another copy may have renamed it.
    file.title = file.title == title ? QString() : file.title;
    return OwnLists(library).revise(list, *base, file);
}

DraftKeeper::DraftKeeper(Library& library, const OpenDraft& opened, Worker& worker)
    : m_library(library), m_worker(worker), m_base(opened.base), m_kept(std::make_shared<Thing>(thingFor(opened))),
      m_lock(draftLockPath(m_kept->id)) {
    m_lock.setStaleLockTime(0);
    m_lock.tryLock();
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &DraftKeeper::write);
}

DraftKeeper::~DraftKeeper() {
    write();
}

void DraftKeeper::keep(const ListDraft& draft) {
    // Writing takes as long as the list is, and must not pile up behind the keys.
    constexpr int kRowsAMillisecond = 200;
    m_unwritten = draft;
    if (!m_delay.isActive()) {
        m_delay.start(static_cast<int>(draft.rows.size() / kRowsAMillisecond));
    }
}

void DraftKeeper::write() {
    if (const std::optional<ListDraft> unwritten = std::exchange(m_unwritten, std::nullopt);
        unwritten && !m_isDiscarded) {
        const auto save = [&things = m_library.things(), draft = *unwritten, base = m_base, kept = m_kept] {
            *kept = things.save(*kept, {.name = draft.title, .body = ListBody{{draft.file()}, *base}.text()});
            return true;
        };
        m_worker.enqueue(save, [](bool /*isSaved*/) {});
    }
}

void DraftKeeper::discard() {
    m_isDiscarded = true;
    const auto erase = [&things = m_library.things(), kept = m_kept] {
        things.erase(kept->id);
        return true;
    };
    m_worker.enqueue(erase, [](bool /*isErased*/) {});
}

} // namespace parlour::hangman
