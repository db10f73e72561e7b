#include "library/release/connect4_states.h"

#include "records/connect4/record.h"

namespace parlour {
namespace {

QJsonObject withActivity(QJsonObject extras) {
    const QString setUp = extras.take("setUp").toString();
    const QJsonObject exercise = extras.take("exercise").toObject();
    if (!setUp.isEmpty()) {
        extras["activity"] = "setUp";
        extras["activityState"] = QJsonObject{{"board", setUp}};
    } else if (!exercise.isEmpty()) {
        extras["activity"] = exercise["winIn"].toInt() > 0 ? "puzzle" : "retry";
        extras["activityState"] = exercise;
    }
    return extras;
}

} // namespace

std::optional<Problem> upgradeConnect4States(Library& library) {
    const Stored<Rows> rows = library.database().read(
        {"SELECT id, person, state, text FROM waiting JOIN texts USING (id) WHERE game = 'connect4' ORDER BY since"});
    if (!rows) {
        return rows.error();
    }
    for (const QVariantList& row : *rows) {
        QJsonObject waiting = storedObject(row[2].toString());
        QJsonObject state = waiting["state"].toObject();
        const QJsonObject extras = state["extras"].toObject();
        if (!extras.contains("exercise")) {
            continue;
        }
        state["extras"] = withActivity(extras);
        waiting["state"] = state;
        library.database().write({{"UPDATE waiting SET state = ? WHERE id = ?", {storedText(waiting), row[0]}}});
        // It offered the players of the game in view for the next.
        if (const auto game = connect4::Rules::read(row[3].toString())) {
            const connect4::Record next(connect4::Position(game->value.start().size()), game->value.header.seats);
            library.memos("connect4", row[1].value<PersonId>()).set("newGame", next.text());
        }
    }
    return std::nullopt;
}

} // namespace parlour
