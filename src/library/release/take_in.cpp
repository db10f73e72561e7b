#include "library/release/take_in.h"

#include "formats/common/text_file.h"
#include "library/release/any_record.h"
#include "records/common/record_fields.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>

#include <algorithm>

namespace parlour {
namespace {

QString sha1Of(const QString& text) {
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex());
}

/// Connect Four's lines that Undo could return to, oldest first: the first is the game that was played.
Fields linesOf(const QJsonArray& branches) {
    Fields lines;
    for (const auto& value : branches) {
        const QJsonObject branch = value.toObject();
        if (const QStringList columns = branch["moves"].toString().split(QString(), Qt::SkipEmptyParts);
            !columns.isEmpty()) {
            lines.append({"line", QString::number(branch["fork"].toInt()) + u' ' + columns.join(u',')});
        }
    }
    return lines;
}

class FirstRelease {
    Q_DECLARE_TR_FUNCTIONS(FirstRelease)

public:
    explicit FirstRelease(Library& library) : m_library(library) {}

    void takeIn() {
        const QDir folder(m_library.folder());
        for (const QFileInfo& file :
             folder.entryInfoList({"autosave-*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
            addAutosave(file);
        }
        if (folder.exists("statistics.json")) {
            addTallies(read(folder.filePath("statistics.json"), "parlour-statistics"));
        }
        addSettings(QSettings(preferencesFile(), QSettings::IniFormat));
        m_library.database().write(m_change);
    }

private:
    void skip(const QString& path) {
        m_library.database().addNotice(tr("%1 could not be taken into the library, and was left as it is.").arg(path));
    }

    /// Empty, with a notice, unless the file is version 1 of that format.
    QJsonObject read(const QString& path, const QString& format) {
        const auto bytes = readFileBytes(path, 256 * kMebibyte);
        QJsonObject content = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
        if (content.value("format") == format && content.value("version") == 1) {
            return content;
        }
        skip(path);
        return {};
    }

    void addAutosave(const QFileInfo& file) {
        const QJsonObject saved = read(file.filePath(), "parlour-autosave");
        const QString text = saved["game"].toString();
        const auto record = recordOf(file.fileName().section(u'-', 1, 1), text);
        if (!record) {
            if (!saved.isEmpty()) {
                skip(file.filePath());
            }
            return;
        }
        const QJsonObject state = saved["state"].toObject();
        applyFields(*record, linesOf(state["extras"]["branches"].toArray()));
        GameHeader& header = record->header;
        header.id = sha1Of(file.fileName() + text).left(16);
        if (m_library.games().find(header.id)) {
            return;
        }
        header.started = header.played = QDateTime::fromSecsSinceEpoch(file.lastModified().toSecsSinceEpoch()).toUTC();
        header.assisted = header.assisted || state["assisted"].toBool();
        header.winner = record->winnerAt(record->shape().lineEnd());

        const bool isModified = !saved["path"].toString().isEmpty() && saved["savedGame"] != sha1Of(text);
        const QJsonObject autosave{{"state", QJsonObject{{"extras", state["extras"]}}},
                                   {"path", saved["path"]},
                                   {"modified", isModified},
                                   {"savedFile", saved["savedFile"]},
                                   {"imported", saved["imported"]}};
        m_change += m_library.games().keeping(*record, record->text(),
                                              {.waiting = WaitingGame{header.id, kFirstPerson, autosave}});
        if (state["counted"].toBool()) {
            // It is among the tallies already. A result of nobody's holds the place of a second one.
            m_change.append({"INSERT OR IGNORE INTO results (id, seat, person) VALUES (?, 0, 0), (?, 1, 0)",
                             {header.id, header.id}});
        }
        if (const QJsonObject layout = saved["layout"].toObject(); !layout.isEmpty()) {
            m_change << m_library.memos("layout").setting(record->game(), storedText(layout));
        }
    }

    void addTally(const QString& game, const QString& level, bool assisted, const Score& score) {
        m_change.append(
            {"INSERT OR IGNORE INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
             {kFirstPerson, game, level, assisted, score.won, score.tied, score.lost, score.streak, score.bestStreak}});
    }

    void addTallies(const QJsonObject& statistics) {
        for (const auto& value : statistics["tallies"].toArray()) {
            const QJsonObject row = value.toObject();
            const auto count = [&row](const char* key) { return std::clamp(row[key].toInt(), 0, 100'000'000); };
            const QString level = row["level"].toString();
            const int lost = std::max(0, count("played") - count("won") - count("tied"));
            addTally(row["game"].toString(), level == u"friend" ? Participant().code() : level,
                     row["assisted"].toBool(),
                     {count("won"), count("tied"), lost, count("streak"), count("bestStreak")});
        }
    }

    void addSettings(const QSettings& settings) {
        const int best = settings.value("connect4/bestPuzzleStreak").toInt();
        if (const int streak = settings.value("connect4/puzzleStreak").toInt(); streak > 0 || best > 0) {
            addTally("connect4/puzzle", {}, false, {.streak = streak, .bestStreak = best});
        }
        const QStringList newestFirst = settings.value("hangman/lists").toStringList();
        std::for_each(newestFirst.rbegin(), newestFirst.rend(),
                      [this](const QString& path) { m_change << m_library.memos("hangman/lists").setting(path, {}); });
    }

    Library& m_library;
    QList<Statement> m_change;
};

} // namespace

std::optional<Problem> takeInFirstRelease(Library& library) {
    FirstRelease(library).takeIn();
    return std::nullopt;
}

} // namespace parlour
