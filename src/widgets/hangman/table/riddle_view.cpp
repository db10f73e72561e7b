#include "widgets/hangman/table/riddle_view.h"

#include "models/hangman/model.h"
#include "models/hangman/narration.h"
#include "models/hangman/settings.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

constexpr double kTileHeight = 1.3; // In tile widths.
constexpr double kLineHeight = 1.45;
constexpr double kSpaceWidth = 0.7;
/// A word is broken only where its tiles would be narrower than this.
constexpr int kNarrowestTile = 16;

struct Line {
    int first = 0;
    int end = 0;
    double width = 0;
};

double widthOf(char32_t character) {
    return character == U' ' ? kSpaceWidth : 1;
}

/// Lines of at most `room` tiles. Nothing if a word is longer than that and `mayBreakWords` is false.
std::optional<QList<Line>> wrap(const std::u32string& text, double room, bool mayBreakWords) {
    QList<Line> lines;
    const auto size = static_cast<int>(text.size());
    for (int first = 0; first < size;) {
        Line longest{first, first + 1, 1};
        std::optional<Line> atWordEnd;
        for (Line line{first, first, 0}; line.end < size && line.width + widthOf(text[line.end]) <= room;) {
            line.width += widthOf(text[line.end++]);
            longest = line;
            if (line.end == size || text[line.end] == U' ' || text[line.end - 1] == U'-') {
                atWordEnd = line;
            }
        }
        if (!atWordEnd && !mayBreakWords) {
            return std::nullopt;
        }
        lines << atWordEnd.value_or(longest);
        first = lines.last().end + (text[lines.last().end] == U' ' ? 1 : 0);
    }
    return lines;
}

/// The largest tile width at which the text fits, and its lines at that width.
std::pair<int, QList<Line>> fit(const std::u32string& text, QSize room) {
    for (const bool mayBreakWords : {false, true}) {
        const int least = mayBreakWords ? 1 : kNarrowestTile;
        for (int size = std::min(room.width() / 8, room.height() / 2); size >= least; --size) {
            const auto lines = wrap(text, static_cast<double>(room.width()) / size, mayBreakWords);
            if (lines && static_cast<double>(lines->size()) * kLineHeight * size <= room.height()) {
                return {size, *lines};
            }
        }
    }
    return {0, {}};
}

/// `found` is what the guesses have brought to light at that place.
Tile::Look lookOf(const Model& model, int place, char32_t found, char32_t shown) {
    const Game& game = model.game();
    if (model.marks().contains(place)) {
        return Tile::Look::Marked;
    }
    if (found == kHidden) {
        return shown == kHidden ? Tile::Look::Blank : Tile::Look::Revealed;
    }
    if (game.alphabet().isGiven(shown)) {
        return Tile::Look::Given;
    }
    if (game.isComplete()) {
        return Tile::Look::Solved;
    }
    const auto& last = model.match().state().last;
    return last && game.alphabet().plain({&shown, 1}) == game.alphabet().plain(last->text) ? Tile::Look::Newest
                                                                                           : Tile::Look::Found;
}

char32_t inChosenCase(const Model& model, int place, char32_t character) {
    if (!Preferences::get(kSmallLettersSetting)) {
        return character;
    }
    // A name or a German noun keeps its capital.
    const Alphabet& alphabet = model.game().alphabet();
    const std::u32string written = toRiddle(model.details().word.spelling.guessed);
    const bool hasCase = written != model.game().riddle() && alphabet.upper(written) == model.game().riddle();
    return hasCase ? written[place] : lowerCase(character, alphabet);
}

} // namespace

RiddleView::RiddleView(QWidget* parent) : TileGroup(parent) {
    setAccessibleName(tr("The word"));
}

void RiddleView::present(const Model& model) {
    const Game& game = model.game();
    m_pattern = game.sight().pattern;
    setRightToLeft(toText(game.alphabet().letters()).isRightToLeft());
    setTileCount(static_cast<int>(m_pattern.size()));
    const std::u32string shown = model.shownRiddle();
    const QStringList names = Narration::places(model);
    for (int place = 0; place < tiles().size(); ++place) {
        const QString label =
            shown[place] == kHidden ? QString() : letterLabel(inChosenCase(model, place, shown[place]));
        Tile* tile = tiles()[place];
        tile->setLive(model.canMark(place));
        tile->setVisible(m_pattern[place] != U' ');
        tile->present(lookOf(model, place, m_pattern[place], shown[place]), label, names[place]);
    }
    if (const QString spelt = Narration::riddle(model); spelt != accessibleDescription()) {
        setAccessibleDescription(spelt);
    }
    arrange();
}

void RiddleView::arrange() {
    const auto [size, lines] = fit(m_pattern, this->size());
    double top = (height() - ((static_cast<double>(lines.size() - 1) * kLineHeight + kTileHeight) * size)) / 2;
    for (const Line& line : lines) {
        double left = (width() - (line.width * size)) / 2;
        for (int place = line.first; place < line.end; ++place) {
            const int x = qRound(readsRightToLeft() ? width() - left - size : left);
            tiles()[place]->setGeometry(x, qRound(top), size, qRound(size * kTileHeight));
            left += widthOf(m_pattern[place]) * size;
        }
        top += kLineHeight * size;
    }
}

} // namespace parlour::hangman
