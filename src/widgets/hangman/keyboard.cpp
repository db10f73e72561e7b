#include "widgets/hangman/keyboard.h"

#include "models/hangman/model.h"
#include "widgets/common/plain_text.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

constexpr std::size_t kMostKeys = 120;

/// The whole alphabet. One with too many letters for that, such as Chinese, gets the riddle's among some others.
std::u32string lettersToShow(const Game& game) {
    std::u32string letters = game.alphabet().letters();
    if (letters.size() > kMostKeys) {
        const std::u32string needed = game.alphabet().plain(game.riddle());
        const std::size_t stride = (letters.size() / (kMostKeys / 2)) + 1;
        std::erase_if(letters, [&](char32_t letter) {
            return needed.find(letter) == std::u32string::npos && mixBits(letter) % stride != 0;
        });
    }
    return letters;
}

} // namespace

Keyboard::Keyboard(QWidget* parent) : TileGroup(parent) {
    setAccessibleName(tr("Letters"));
    connect(this, &TileGroup::pressed, this, [this](int index) { emit typed(toText(m_letters[index])); });
}

void Keyboard::present(const Model& model) {
    const Game& game = model.game();
    m_letters = lettersToShow(game);
    setTileCount(static_cast<int>(m_letters.size()));
    for (int index = 0; index < tiles().size(); ++index) {
        const char32_t letter = m_letters[index];
        const QString label = letterLabel(letter);
        Tile* key = tiles()[index];
        key->setEnabled(model.takesGuesses());
        if (game.rightGuesses().find(letter) != std::u32string::npos) {
            key->present(Tile::Look::Right, label, tr("%1: in the word").arg(label));
        } else if (game.wrongGuesses().find(letter) != std::u32string::npos) {
            key->present(Tile::Look::Wrong, label, tr("%1: not in the word").arg(label));
        } else if (model.suggestion() && model.suggestion()->letter == letter) {
            key->present(Tile::Look::Suggested, label, tr("%1: suggested").arg(label));
        } else {
            key->present(Tile::Look::Key, label, label);
        }
        const QString whyNot = model.isPending() ? tr("The computer is the one who guesses.") : tr("The game is over.");
        const QString tip = key->isChecked() ? key->accessibleName() : whyNot;
        key->setToolTip(key->isEnabled() && !key->isChecked() ? QString() : plainToolTip(tip));
    }
    chooseTabStop();
    arrange();
}

void Keyboard::arrange() {
    const auto count = static_cast<int>(tiles().size());
    int columns = 1;
    int size = 0;
    for (int rows = 1; rows <= count; ++rows) {
        const int perRow = (count + rows - 1) / rows;
        // A short alphabet does not get giant keys.
        if (const int fit = std::min({width() / perRow, height() / rows, height() / 2}); fit > size) {
            size = fit;
            columns = perRow;
        }
    }
    const int top = (height() - (((count + columns - 1) / columns) * size)) / 2;
    const bool fromTheRight = toText(m_letters).isRightToLeft();
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int margin = (width() - (std::min(columns, count - (row * columns)) * size)) / 2;
        const int along = margin + (index % columns * size);
        tiles()[index]->setGeometry(fromTheRight ? width() - along - size : along, top + (row * size), size, size);
    }
}

} // namespace parlour::hangman
