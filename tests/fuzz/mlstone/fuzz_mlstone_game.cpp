#include "records/mlstone/game_reader.h"
#include "records/mlstone/game_writer.h"

#include <cstdlib>

using namespace parlour::mlstone;

/// Standard ML and Lisp alike: whatever loads must take a turn, save, and load back equal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    auto read = readGame(QString::fromUtf8(QByteArrayView(data, static_cast<qsizetype>(size))));
    if (!read) {
        return 0;
    }
    Record& game = read->value;
    for (const Action& action : planTurn(game.state(), Level::Classic, game.details.seed)) {
        game.append(action);
    }
    const auto again = readGame(writeGame(game));
    if (!again || again->value.state() != game.state()) {
        std::abort();
    }
    return 0;
}
