#pragma once

#include "records/common/game_record.h"

namespace parlour {

/// What a game adds to play between two computers.
struct Terms {
    using Brought = std::array<QString, 2>;
    using Deal = Result<std::unique_ptr<RecordBase>, QString>;

    int inviterSeat = 0; ///< In the first game. The seats change for each rematch.
    /// A new game from what each seat brings (a word, a deck, nothing), or a sentence on why there is none.
    std::function<Deal(const Brought&)> deal = {};

    /// For `Rules` with `kInviterSeat` and `Result<GameRecord<Rules>, QString> meet(brought)`.
    template <class Rules>
    static Terms of() {
        return {Rules::kInviterSeat, [](const Brought& brought) -> Deal {
                    const auto record = Rules::meet(brought);
                    return record ? Deal(record->clone()) : Deal(record.error());
                }};
    }
};

} // namespace parlour
