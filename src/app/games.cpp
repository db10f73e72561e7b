#include "app/games.h"

#include "widgets/connect4/cover.h"
#include "widgets/connect4/window.h"
#include "widgets/hangman/cover.h"
#include "widgets/hangman/window.h"
#include "widgets/mlstone/cover.h"
#include "widgets/mlstone/window.h"

namespace parlour {

QList<GameCover> Games::covers() {
    return {connect4::cover(), hangman::cover(), mlstone::cover()};
}

std::unique_ptr<GameWindow> Games::makeWindow(const QString& id, Library& library) {
    if (id == u"connect4") {
        return std::make_unique<connect4::Window>(library);
    }
    if (id == u"hangman") {
        return std::make_unique<hangman::Window>(library);
    }
    if (id == u"mlstone") {
        return std::make_unique<mlstone::Window>(library);
    }
    return nullptr;
}

} // namespace parlour
