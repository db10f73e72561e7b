#include "library/release/any_record.h"

#include "records/connect4/record.h"
#include "records/hangman/record.h"
#include "records/mlstone/record.h"

namespace parlour {

std::unique_ptr<RecordBase> recordOf(const QString& game, const QString& text) {
    if (game.isEmpty()) {
        for (const char* each : {hangman::Rules::kGame, mlstone::Duel::kGame, connect4::Rules::kGame}) {
            if (auto record = recordOf(each, text)) {
                return record;
            }
        }
        return nullptr;
    }
    if (game == connect4::Rules::kGame) {
        return connect4::Record::read(text);
    }
    if (game == hangman::Rules::kGame) {
        return hangman::Record::read(text);
    }
    auto duel = game == mlstone::Duel::kGame ? mlstone::Record::read(text) : nullptr;
    if (duel) {
        mlstone::Duel::admit(static_cast<mlstone::Record&>(*duel));
    }
    return duel;
}

} // namespace parlour
