#pragma once

#include <QObject>

namespace parlour {

class GameWindow;

/// A game scales with its window. In full screen, the words around it must be read from the back of a room too.
class FullScreenZoom : public QObject {
public:
    /// The window owns it.
    explicit FullScreenZoom(GameWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    GameWindow& m_window;
    double m_scale = 1;
};

} // namespace parlour
