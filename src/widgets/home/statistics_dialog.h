#pragma once

#include "models/common/library_reader.h"
#include "widgets/common/game_cover.h"

#include <QDialog>

#include <memory>

namespace parlour {

namespace Ui {
class StatisticsDialog;
}

/// Statistics: one person's results in one game, by opponent or by list or deck, and over time.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    /// With an empty `game` it starts with the one played last.
    StatisticsDialog(QList<GameCover> covers, const QString& game, Library& library, QWidget* parent);
    ~StatisticsDialog() override;

private:
    const GameCover& cover() const;
    void load();
    void present(Standings standings);
    void fillTable();
    /// The keys of these scores with their names, in the order of the table.
    Levels rowsOf(const QMap<QString, Score>& scores) const;
    void forget();

    std::unique_ptr<Ui::StatisticsDialog> m_ui;
    QList<GameCover> m_covers;
    Library& m_library;
    Standings m_standings;
    LibraryReader m_reader{m_library};
};

} // namespace parlour
