#include "widgets/hangman/table/keyboard.h"

#include "language/hangman/key_rows.h"
#include "models/hangman/model.h"
#include "models/hangman/settings.h"
#include "models/hangman/wording.h"
#include "widgets/common/look/plain_text.h"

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
    m_keyboardRows.clear();
    if (Preferences::get(kKeyboardRowsSetting)) {
        m_keyboardRows = keyRows(model.details().spec.language, m_letters);
    }
    const auto pointedAt = model.suggestion() ? model.suggestion()->letter : model.question();
    setRightToLeft(toText(m_letters).isRightToLeft());
    setTileCount(static_cast<int>(m_letters.size()));
    for (int index = 0; index < tiles().size(); ++index) {
        const char32_t letter = m_letters[index];
        const QString label = Wording::letter(letter, game.alphabet());
        Tile* key = tiles()[index];
        key->setLive(model.isOpenToGuesses());
        if (game.rightGuesses().find(letter) != std::u32string::npos) {
            key->present(Tile::Look::Right, label, tr("%1: in the word").arg(label));
        } else if (game.wrongGuesses().find(letter) != std::u32string::npos) {
            key->present(Tile::Look::Wrong, label, tr("%1: not in the word").arg(label));
        } else if (pointedAt == letter) {
            key->present(Tile::Look::Suggested, label, tr("%1: suggested").arg(label));
        } else {
            key->present(Tile::Look::Key, label, label);
        }
        const bool isUsed = key->look() == Tile::Look::Right || key->look() == Tile::Look::Wrong;
        const QString whyNot = key->isLive() ? QString() : plainToolTip(model.whyNoGuess());
        key->setToolTip(isUsed ? plainToolTip(key->spokenName()) : whyNot);
    }
    arrange();
}

std::vector<std::u32string> Keyboard::evenRows() const {
    const auto count = static_cast<int>(m_letters.size());
    int columns = 1;
    int size = 0;
    for (int rows = 1; rows <= count; ++rows) {
        const int perRow = (count + rows - 1) / rows;
        if (const int fit = std::min({width() / perRow, height() / rows, height() / 2}); fit > size) {
            size = fit;
            columns = perRow;
        }
    }
    std::vector<std::u32string> rows;
    for (int first = 0; first < count; first += columns) {
        rows.push_back(m_letters.substr(first, columns));
        if (readsRightToLeft()) {
            std::ranges::reverse(rows.back());
        }
    }
    return rows;
}

void Keyboard::arrange() {
    if (m_letters.empty()) {
        return;
    }
    const auto rows = m_keyboardRows.empty() ? evenRows() : m_keyboardRows;
    const auto rowCount = static_cast<int>(rows.size());
    const auto longest = static_cast<int>(std::ranges::max(rows, {}, &std::u32string::size).size());
    // A short alphabet does not get giant keys.
    const int size = std::min(width() / longest, height() / std::max(2, rowCount));
    int top = (height() - (rowCount * size)) / 2;
    for (const std::u32string& row : rows) {
        int left = (width() - (static_cast<int>(row.size()) * size)) / 2;
        for (const char32_t letter : row) {
            tiles()[static_cast<qsizetype>(m_letters.find(letter))]->setGeometry(left, top, size, size);
            left += size;
        }
        top += size;
    }
}

} // namespace parlour::hangman
