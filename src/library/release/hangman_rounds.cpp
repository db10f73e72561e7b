#include "library/release/hangman_rounds.h"

#include <QJsonArray>

namespace parlour {

std::optional<Problem> makeRoundsActivities(Library& library) {
    const auto rows = library.database().read({"SELECT id, state FROM waiting WHERE game = 'hangman'", {}});
    if (!rows) {
        return rows.error();
    }
    for (const QVariantList& row : *rows) {
        QJsonObject waiting = storedObject(row[1].toString());
        const QJsonValue extras = waiting.value("state")["extras"];
        QJsonObject round = extras["round"].toObject();
        if (round.isEmpty()) {
            continue;
        }
        const QString alone = round.take("practice").toBool() ? "practice" : "round";
        const QString kind = round.value("teams").toArray().isEmpty() ? alone : "teams";
        round["summary"] = extras["summary"].toBool();
        waiting["state"] = QJsonObject{{"extras", QJsonObject{{"leader", kind}, {"leaderState", round}}}};
        library.database().write({{"UPDATE waiting SET state = ? WHERE id = ?", {storedText(waiting), row[0]}}});
    }
    return std::nullopt;
}

} // namespace parlour
