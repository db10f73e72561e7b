#pragma once

#include "language/mlstone/viewpoint.h"

#include <QAbstractListModel>

namespace parlour::mlstone {

class Model;

/// What has happened so far. Row n tells how step n of the game came about, and each turn starts with a heading.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { TitleRole = Qt::UserRole, DetailRole, IsHeadingRole, HasFirstColourRole, ClosingRole };

    explicit LogModel(const Model& model);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(m_lines); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Line {
        QString title;
        QString detail;
        bool isHeading = false;
        Side side = Side::Player;
        QString closing = {}; ///< above a heading: what happened as the turn before it ended
    };

    void follow();
    void reset();
    Line lineAt(int row) const;

    const Model& m_model;
    Viewpoint m_view;
    QList<Line> m_lines;
};

} // namespace parlour::mlstone
