#include "engine/mlstone/deals.h"
#include "formats/mlstone/commands.h"

#include <cstdlib>

using namespace parlour::mlstone;

/// Lines typed at the standard deal: an accepted action must be legal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    State state = makeDeal(Deal::Standard);
    for (const QString& line : QString::fromUtf8(QByteArrayView(data, static_cast<qsizetype>(size))).split(u'\n')) {
        if (const auto command = parseCommand(state, line); command && command->kind == Command::Kind::Act) {
            const auto next = parlour::mlstone::apply(state, command->action);
            if (!next) {
                std::abort();
            }
            state = *next;
        }
    }
    return 0;
}
