#include "models/hangman/lists/own_lists.h"

#include "library/backup/backup.h"

#include <QFileInfo>
#include <QLocale>

namespace parlour::hangman {
namespace {

constexpr auto kEarlierVersionOf = "earlierVersionOf";
constexpr int kEarlierVersionsKept = 5;

/// Writes `next` into a file that Parlour wrote, unless that would lose anything, even a comment.
bool writeThrough(const QString& path, const KeptList& held, const KeptList& next, const QString& newTitle) {
    const auto text = readTextFile(path, kMaxListBytes);
    const auto written = text ? parseListFile(text->value) : text.error();
    if (!written || written->value.entries != held.file.entries || writeListFile(written->value) != text->value) {
        return false;
    }
    ListFile file = next.file;
    file.title = newTitle.isEmpty() ? written->value.title : newTitle;
    return !saveTextFile(path, writeListFile(file));
}

/// The share of its words that a file must have in common with a list whose own file has gone, to be that file.
double overlapNeeded(const ListSource& lost, const ListSource& found) {
    if (lost.fileName.isEmpty()) {
        // It can only be an exported copy, and one that differs may be out of date.
        return 1;
    }
    return lost.fileName == found.fileName ? 0.5 : 0.8;
}

} // namespace

Stored<QList<Thing>> OwnLists::withRemoved() const {
    const auto present = m_library.things().all(kListKind);
    const auto removed = present ? m_library.things().deleted(kListKind) : present;
    if (!removed) {
        return removed.error();
    }
    QList<Thing> lists = *present + *removed;
    lists.removeIf([](const Thing& list) { return list.isDeleted && list.properties.contains(kEarlierVersionOf); });
    return lists;
}

Stored<std::optional<Thing>> OwnLists::ofFile(const QString& path) const {
    const auto lists = withRemoved();
    if (!lists) {
        return lists.error();
    }
    const QString stamp = ListSource::stampOf(path);
    std::optional<Thing> moved;
    for (const Thing& list : *lists) {
        const ListSource source = sourceOf(list);
        if (!path.isEmpty() && source.path == path) {
            return std::optional(list);
        }
        if (!moved && !stamp.isEmpty() && source.stamp == stamp && !source.isThere()) {
            moved = list;
        }
    }
    return moved;
}

Stored<OwnList> OwnLists::read(const QString& id) const {
    const auto found = m_library.things().read(id);
    if (!found) {
        return found.error();
    }
    const std::optional<WholeThing>& whole = *found;
    if (!whole || whole->thing.kind != kListKind) {
        return Problem{tr("The word list is not in this library.")};
    }
    auto body = ListBody::from(whole->body);
    return body ? Stored<OwnList>({whole->thing, std::move(*body)}) : body.error();
}

ReadResult<OwnList> OwnLists::follow(const QString& id, const Progress& progress) const {
    Stored<OwnList> list = read(id);
    if (!list) {
        return list.error();
    }
    ListSource source = sourceOf(list->thing);
    const QString stamp = ListSource::stampOf(source.path);
    if (stamp.isEmpty() || std::exchange(source.stamp, stamp) == stamp) {
        return Parsed<OwnList>{std::move(*list)};
    }
    const ReadResult<ListFile> file = source.read(progress);
    // A read that was cancelled has only some of the words, and so may a file that is still being written.
    if (progress.isCancelled() || ListSource::stampOf(source.path) != stamp) {
        return Parsed<OwnList>{std::move(*list)};
    }
    if (!file || file->value.entries.isEmpty()) {
        const QString cause = file ? WordList::tr("The list has no words.") : file.error().describe();
        return Parsed<OwnList>{
            std::move(*list),
            {tr("%1 cannot be read now, so its earlier words are played. %2").arg(source.fileName, cause)}};
    }
    return Parsed<OwnList>{following(*list, file->value, source)};
}

OwnList OwnLists::following(const OwnList& list, const ListFile& file, const ListSource& source) const {
    const KeptList& before = list.body.origin ? *list.body.origin : list.body.list;
    const KeptList inFile = before.revisedTo(file);
    return store(list, {before.merging(inFile, list.body.list), inFile}, {.properties = source.toJson()});
}

OwnList OwnLists::add(const ListFile& file, const ListSource& source) const {
    ListBody body{KeptList().revisedTo(file)};
    QJsonObject properties = source.fileName.isEmpty() ? QJsonObject() : source.toJson();
    properties["count"] = file.entries.size();
    const QString title = file.title.isEmpty() ? tr("My words") : file.title;
    return {m_library.things().add({.kind = kListKind, .name = title, .properties = properties}, body.text()),
            std::move(body)};
}

Stored<std::optional<OwnList>> OwnLists::ancestorOf(const ListFile& file, const ListSource& source) const {
    const auto known = ofFile(source.path);
    const auto lists = known ? withRemoved() : known.error();
    if (!lists) {
        return lists.error();
    }
    const QString knownId = known->value_or(Thing()).id;
    std::optional<OwnList> best;
    double bestOverlap = 0;
    for (const Thing& thing : *lists) {
        const ListSource lost = sourceOf(thing);
        const double needed = overlapNeeded(lost, source);
        const auto [fewer, more] = std::minmax({wordCountOf(thing), file.entries.size()});
        const bool isUnread = fewer == 0 && lost.fileName == source.fileName;
        const bool mayBe =
            knownId.isEmpty() ? !lost.isThere() && (isUnread || fewer >= needed * more) : thing.id == knownId;
        if (!mayBe) {
            continue;
        }
        Stored<OwnList> list = read(thing.id);
        if (!list) {
            return list.error();
        }
        const KeptList& words = list->body.origin ? *list->body.origin : list->body.list;
        const bool isOtherList = lost.fileName.isEmpty() && words.file.entries != file.entries;
        const double overlap = lost.path == source.path || isUnread ? 1 : words.overlapWith(file.entries);
        if (!isOtherList && overlap >= needed && overlap > bestOverlap) {
            bestOverlap = overlap;
            best = std::move(*list);
        }
    }
    return best;
}

Stored<OwnList> OwnLists::takeFile(const ListFile& file, const ListSource& source) const {
    const auto ancestor = ancestorOf(file, source);
    if (!ancestor) {
        return ancestor.error();
    }
    const std::optional<OwnList>& known = *ancestor;
    OwnList list = known ? following(*known, file, source) : add(file, source);
    // A name that a person gave outlasts that of a file.
    const bool isFileName = file.title == QFileInfo(source.path).completeBaseName();
    const bool hasGivenName =
        known && known->thing.name != QFileInfo(sourceOf(known->thing).fileName).completeBaseName();
    if (file.title != list.thing.name && !(isFileName && hasGivenName && sourceOf(known->thing).path != source.path)) {
        list.thing = m_library.things().save(list.thing, {.name = file.title});
    }
    if (std::exchange(list.thing.isDeleted, false)) {
        m_library.things().setDeleted(list.thing.id, false);
    }
    // A saved game may have had the file played before it became a list.
    m_library.attempts().move(wordAttemptsOf(source.path), wordAttemptsOf(list.thing.id));
    return list;
}

Stored<OwnList> OwnLists::revise(const QString& id, const KeptList& base, const ListFile& file) const {
    const ReadResult<OwnList> latest = follow(id);
    if (!latest) {
        const auto found = m_library.things().find(id);
        return found && !*found ? Stored<OwnList>(add(file)) : latest.error();
    }
    const OwnList& old = latest->value;
    ListBody body{base.merging(base.revisedTo(file), old.body.list)};
    ThingChange change{.name = file.title.isEmpty() ? std::nullopt : std::optional(file.title)};
    if (ListSource source = sourceOf(old.thing); !source.fileName.isEmpty()) {
        body.origin = old.body.origin ? *old.body.origin : old.body.list;
        if (source.isThere() && writeThrough(source.path, *body.origin, body.list, file.title)) {
            body.origin.reset();
            change.properties = ListSource{source.path, source.fileName, ListSource::stampOf(source.path)}.toJson();
        }
    }
    m_library.things().setDeleted(id, false);
    OwnList present = old;
    present.thing.isDeleted = false;
    return store(present, std::move(body), change);
}

void OwnLists::bringBack(const Thing& list) const {
    m_library.things().save(list, {.properties = {{kEarlierVersionOf, QJsonValue::Null}}});
    m_library.things().setDeleted(list.id, false);
}

std::optional<Problem> OwnLists::exportTo(const QString& id, const QString& path) const {
    ReadResult<OwnList> list = follow(id);
    if (!list) {
        return list.error();
    }
    if (QFileInfo(path).suffix() == QLatin1StringView(kBackupSuffix)) {
        return exportBackup(m_library, path, {.things = {id}});
    }
    ListFile& file = list->value.body.list.file;
    file.title = list->value.thing.name;
    return saveTextFile(path, writeListFile(file));
}

OwnList OwnLists::store(const OwnList& old, ListBody body, ThingChange change) const {
    if (body.origin == body.list) {
        body.origin.reset();
    }
    if (body.list != old.body.list || body.origin != old.body.origin) {
        if (old.body.list.losesTo(body.list)) {
            keepEarlier(old);
        }
        change.body = body.text();
        change.properties["count"] = body.list.file.entries.size();
    }
    Thing saved = m_library.things().save(old.thing, change);
    if (old.thing.isDeleted) {
        m_library.things().setDeleted(saved.id, saved.isDeleted = true);
    }
    return {saved, std::move(body)};
}

void OwnLists::keepEarlier(const OwnList& old) const {
    Things& things = m_library.things();
    const QString until = QLocale().toString(m_library.now().toLocalTime(), QLocale::ShortFormat);
    things.add({.kind = kListKind,
                .name = tr("%1 (until %2)").arg(old.thing.name, until),
                .properties = {{kEarlierVersionOf, old.thing.id}, {"count", old.body.list.file.entries.size()}},
                .id = Things::idFrom(old.thing.id + old.thing.revision),
                .isDeleted = true},
               ListBody{old.body.list}.text());
    const auto removed = things.deleted(kListKind);
    QList<Thing> earlier = removed ? *removed : QList<Thing>();
    earlier.removeIf([&](const Thing& list) { return list.properties[kEarlierVersionOf] != old.thing.id; });
    while (earlier.size() > kEarlierVersionsKept) {
        things.erase(earlier.takeFirst().id);
    }
}

} // namespace parlour::hangman
