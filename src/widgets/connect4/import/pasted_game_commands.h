#pragma once

#include "engine/connect4/line.h"

#include <QObject>

namespace parlour::connect4 {

class MistakeCollector;
class Window;

/// Asks which side the person played in a game, or in several, that came as bare moves.
class PastedGameCommands : public QObject {
    Q_OBJECT

public:
    PastedGameCommands(Window& window, MistakeCollector& collector);

    /// Tells whether the text has several games, which it then asks about.
    bool take(const QString& text);

private:
    static QString question() { return tr("If this is your game, which side did you play?"); }
    void askForSide();
    void keep(const std::vector<Line>& games, const std::vector<std::optional<Player>>& sides);

    Window& m_window;
    MistakeCollector& m_collector;
};

} // namespace parlour::connect4
