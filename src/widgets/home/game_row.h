#pragma once

#include "models/home/game_list_model.h"
#include "widgets/common/game_cover.h"

#include <QStyledItemDelegate>

namespace parlour {

/// A line of My Games: the game's small picture, who played, when, and how it ended.
class GameRow : public QStyledItemDelegate {
    Q_OBJECT

public:
    GameRow(QList<GameCover> covers, Library& library);

    GameCover coverOf(const GameSummary& game) const;
    /// All of a row's words.
    QString describe(const GameSummary& game) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QString resultOfSeries(const GameSummary& game) const;
    QString pairing(const GameSummary& game) const;
    QString details(const GameSummary& game) const;
    QString result(const GameSummary& game) const;
    QString remark(const GameSummary& game) const;
    QPixmap picture(const GameSummary& game, int side, double ratio) const;

    QList<GameCover> m_covers;
    Library& m_library;
};

} // namespace parlour
