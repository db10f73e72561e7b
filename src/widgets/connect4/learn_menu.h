#pragma once

#include "models/connect4/learning/own_games.h"

#include <QObject>

#include <functional>
#include <memory>

class QAction;
class QMenu;

namespace parlour::connect4 {

class Model;
class SidePanel;

/// Adds the ways to learn to a window: their commands, their sections of the side panel, and how they are resumed.
class LearnMenu : public QObject {
    Q_OBJECT

public:
    /// It becomes the menu's child.
    LearnMenu(Model& model, QMenu& menu, SidePanel& panel);

    QAction* toolBarAction() const { return m_puzzles; }
    /// Sections for the window's rules.
    static QString help();

private:
    void markOwnGames(Marks& marks);

    Model& m_model;
    QAction* m_puzzles = nullptr;
    OwnOpenings m_openings;
};

} // namespace parlour::connect4
