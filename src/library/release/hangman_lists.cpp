#include "library/release/hangman_lists.h"

#include "formats/hangman/kept/kept_list.h"
#include "library/release/migrations.h"

#include <QDir>
#include <QRegularExpression>

namespace parlour {
namespace {

using namespace hangman;

class OldLists {
    Q_DECLARE_TR_FUNCTIONS(OldLists)

public:
    explicit OldLists(Library& library) : m_library(library), m_ownFolder(library.folder() + "/hangman-lists") {}

    std::optional<Problem> takeIn() {
        const auto listed = m_library.memos("hangman/lists").readAll();
        const auto dealt = listed ? m_library.memos(kDealtScope).readAll() : listed;
        const auto kinds = dealt ? m_library.attempts().kinds(wordAttemptsOf({})) : dealt.error();
        if (!kinds) {
            return kinds.error();
        }
        for (const Memo& memo : QList<Memo>(listed->rbegin(), listed->rend())) {
            idFor(memo.key, storedObject(memo.value));
            m_library.memos("hangman/lists").remove(memo.key);
        }
        // The rest were removed from My Lists, and can be brought back.
        for (const QFileInfo& file : m_ownFolder.entryInfoList({"*.txt"}, QDir::Files)) {
            idFor(file.filePath());
        }
        for (const QString& kind : *kinds) {
            idFor(kind.mid(wordAttemptsOf({}).size()));
        }
        for (const Memo& memo : *dealt) {
            const QString path = memo.key.section(u' ', 1);
            if (const QString id = idFor(path); id != path) {
                Memos memos = m_library.memos(kDealtScope);
                const QString key = memo.key.section(u' ', 0, 0) + u' ' + id;
                memos.set(key, (memos.get(key).value_or(QString()) + u' ' + memo.value).trimmed());
                memos.remove(memo.key);
            }
        }
        for (const auto& [path, id] : m_idOfPath.asKeyValueRange()) {
            m_library.attempts().move(wordAttemptsOf(path), wordAttemptsOf(id));
            m_library.memos(kOldListIdsScope).set(path, id);
            m_library.database().write(
                {{"UPDATE results SET material = ? WHERE game = 'hangman' AND material = ?", {id, path}}});
        }
        return {};
    }

private:
    /// A person's own file moves with their home folder when their user name changes.
    QString placeToday(const QString& storedPath) const {
        static const QRegularExpression kHome("^/home/[^/]+");
        const QString path = pathToday(m_library, storedPath);
        const QRegularExpressionMatch home = kHome.match(path);
        const QString moved = QDir::homePath() + path.mid(home.capturedLength());
        return home.hasMatch() && !QFileInfo::exists(path) && QFileInfo::exists(moved) ? moved : path;
    }

    /// `note` is what My Lists had on it. A built-in list's id stays as it is.
    QString idFor(const QString& storedPath, const std::optional<QJsonObject>& note = {}) {
        if (!QDir::isAbsolutePath(storedPath)) {
            return storedPath;
        }
        const QString path = placeToday(storedPath);
        QString& id = m_idOfPlace[path];
        id = id.isEmpty() && !note ? installedListId(path) : id;
        id = id.isEmpty() ? add(path, note) : id;
        m_idOfPath[storedPath] = id;
        return id;
    }

    QString add(const QString& path, const std::optional<QJsonObject>& note) {
        const QFileInfo info(path);
        const QJsonObject noted = note.value_or(QJsonObject());
        ListSource source{path, info.fileName()};
        if (noted.contains("recipe")) {
            source.recipe = Recipe::fromJson(noted["recipe"].toObject());
        }
        const bool isMade = info.dir() == m_ownFolder;
        ListFile file;
        // A large file of a person's own is read when it is first played, and so does not hold up this start.
        if (source.isThere() && (isMade || info.size() <= kMebibyte)) {
            if (auto read = source.read()) {
                file = std::move(read->value);
                source.stamp = ListSource::stampOf(path);
            } else if (isMade) {
                m_library.database().addNotice(
                    tr("%1 could not be taken into the library, and was left as it is.").arg(path));
            }
        }
        const QStringList names{noted["name"].toString(), std::exchange(file.title, {}), info.completeBaseName()};
        QJsonObject properties = isMade && !source.stamp.isEmpty() ? QJsonObject() : source.toJson();
        properties["count"] = file.entries.size();
        const QString body = ListBody{{file}}.text();
        // Two computers may each have a "My words.txt".
        const QString id = Things::idFrom((isMade ? info.fileName() : path) + u'\n' + body);
        const auto name = std::ranges::find_if_not(names, &QString::isEmpty);
        m_library.things().add({.kind = kListKind,
                                .name = name == names.end() ? info.fileName() : *name,
                                .properties = properties,
                                .id = id,
                                .isDeleted = !note},
                               body);
        return id;
    }

    Library& m_library;
    QDir m_ownFolder;
    QHash<QString, QString> m_idOfPlace;
    QMap<QString, QString> m_idOfPath;
};

} // namespace

std::optional<Problem> takeInHangmanLists(Library& library) {
    return OldLists(library).takeIn();
}

} // namespace parlour
