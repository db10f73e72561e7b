#include "app/games.h"

#include "widgets/connect4/window.h"
#include "widgets/hangman/window.h"
#include "widgets/mlstone/window.h"

namespace parlour {

QList<GameCover> Games::covers() {
    return {{"connect4", tr("Connect Four"), tr("Four in a line wins. Learn from a perfect coach.")},
            {"hangman", tr("Hangman"), tr("Guess the word, in any language and from any list.")},
            {"mlstone", "MLStone", tr("A card duel with creatures and spells.")}};
}

std::unique_ptr<GameWindow> Games::makeWindow(const QString& id) {
    if (id == u"connect4") {
        return std::make_unique<connect4::Window>();
    }
    if (id == u"hangman") {
        return std::make_unique<hangman::Window>();
    }
    if (id == u"mlstone") {
        return std::make_unique<mlstone::Window>();
    }
    return nullptr;
}

} // namespace parlour
