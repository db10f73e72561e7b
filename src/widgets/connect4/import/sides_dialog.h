#pragma once

#include "engine/connect4/line.h"

#include <QDialog>

class QComboBox;

namespace parlour::connect4 {

/// Which side the person played in each of several games.
class SidesDialog : public QDialog {
    Q_OBJECT

public:
    SidesDialog(const std::vector<Line>& games, const QStringList& notices, QWidget* parent);

    /// Nothing for a game that is not theirs.
    std::vector<std::optional<Player>> sides() const;

private:
    static QString describe(const Line& game);

    QList<QComboBox*> m_choices;
};

} // namespace parlour::connect4
