#pragma once

#include "models/common/practice_item.h"
#include "records/common/game_header.h"
#include "widgets/common/trend.h"

#include <functional>

class QPainter;
class QRectF;

namespace parlour {

class Library;

/// The key of a level of the computer's, and its name.
using Levels = QList<std::pair<QString, QString>>;

/// How the home window, My Games and the statistics present a game, without its window.
struct GameCover {
    QString id; ///< Its picture is ":/pictures/ID.svg".
    QString title;
    QString summary;
    QString suffix = {};          ///< Of its files, without the dot.
    Levels levels = {};           ///< Weakest first.
    QString materialHeading = {}; ///< "Word list", "Deck" or "Board".
    std::function<QString(Library& library, const QString& key)> materialName = {};
    /// Draws the game of a saved text, about as large as a thumb. It spoils nothing.
    std::function<void(QPainter& painter, const QRectF& box, const QString& text)> paintGame = {};
    bool hasReview = false;
    PracticeFinder today = {};
    /// For a saved text that stands for more than one game, such as a lesson: how that ended. Otherwise empty.
    std::function<QString(const QString& text)> resultOfSeries = {};
    /// Who plays the game of a saved text, where that is not just its two seats. Otherwise empty.
    std::function<QString(const Seats& seats, const QString& text)> ownPlayers = {};
    /// For Statistics.
    std::function<QList<Trend>(Library& library, int person)> trends = {};

    QString levelName(const QString& key) const;
    /// "Kim vs Computer (Easy)", for the game of a saved text.
    QString players(const GameHeader& header, const QString& text) const;
};

} // namespace parlour
