#include "app/games.h"

#ifdef HAVE_connect4
#include "widgets/connect4/window.h"
#endif
#ifdef HAVE_hangman
#include "widgets/hangman/window.h"
#endif
#ifdef HAVE_mlstone
#include "widgets/mlstone/window.h"
#endif

namespace parlour {

QList<GameCover> Games::covers() {
    return {{"connect4", tr("Connect Four"), tr("Four in a line wins. Learn from a perfect coach.")},
            {"hangman", tr("Hangman"), tr("Guess the word, in any language and from any list.")},
            {"mlstone", "MLStone", tr("A card duel with creatures and spells.")}};
}

std::unique_ptr<GameWindow> Games::makeWindow(const QString& id) {
#ifdef HAVE_connect4
    if (id == u"connect4") {
        return std::make_unique<connect4::Window>();
    }
#endif
#ifdef HAVE_hangman
    if (id == u"hangman") {
        return std::make_unique<hangman::Window>();
    }
#endif
#ifdef HAVE_mlstone
    if (id == u"mlstone") {
        return std::make_unique<mlstone::Window>();
    }
#endif
    (void)id;
    return nullptr;
}

} // namespace parlour
