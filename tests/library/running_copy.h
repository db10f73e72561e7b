#pragma once

#include "library/backup/backup.h"
#include "models/common/autosave.h"
#include "support/counting_game.h"
#include "support/samples.h"

namespace parlour::test {

inline Seats against(const QString& level, const QString& name = {}) {
    return {Participant::person(name), Participant::computer(level)};
}

inline std::unique_ptr<RecordBase> countingRecord(const QString& /*game*/, const QString& text) {
    return Counting::Record::read(text);
}

inline QString libraryFile(const QString& folder = dataFolder()) {
    return folder + "/library.sqlite";
}

/// Every row of these tables, in an order that does not depend on how they came there.
inline QStringList rowsIn(Library& library, const QStringList& tables = {"people", "games", "texts", "results",
                                                                         "attempts", "things", "bodies"}) {
    QStringList lines;
    for (const QString& table : tables) {
        for (const QVariantList& row : library.database().rowsToShow({"SELECT * FROM " + table})) {
            lines << table + u' ' + QVariant(row).toStringList().join(u'|');
        }
    }
    lines.sort();
    return lines;
}

/// What one running copy of the program holds.
struct Copy {
    explicit Copy(const QString& folder = dataFolder(), const Clock& clock = &QDateTime::currentDateTimeUtc)
        : library(folder, clock) {
        library.database().onOpening([this] { library.games().relist(countingRecord); });
        autosave.resume();
    }

    QString id() { return game.match().header().id; }
    void loseAGame(const QString& name = {}) {
        game.restart(against("easy", name));
        while (!game.match().isOver()) {
            game.step(2);
        }
    }
    Score score(const QString& level, int help = 0, PersonId person = kFirstPerson) {
        return library.results().statistics(person, "counting").byLevel.at(help).value(level);
    }
    QStringList captions(const GameFilter& filter = {}) {
        QStringList found;
        for (const GameSummary& each : library.games().list(filter)) {
            found << each.caption;
        }
        return found;
    }
    QString note(NodeId node) { return QString::fromStdString(game.match().shape().note(node)); }
    QString notices() { return library.database().takeNotices().join(u' '); }

    Library library;
    CountingGame game{library};
    GameDocument document{game};
    Autosave autosave{document};
};

} // namespace parlour::test
