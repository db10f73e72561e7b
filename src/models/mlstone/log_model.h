#pragma once

#include "engine/mlstone/state.h"

#include <QAbstractListModel>

namespace parlour::mlstone {

class Model;

/// What has happened so far. Row n tells how step n of the history came about, and each turn starts with a heading.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { TitleRole = Qt::UserRole, DetailRole, IsHeadingRole, IsPlayersRole };

    explicit LogModel(const Model& model);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void follow();
    bool isHeading(int row) const;
    QString title(int row) const;
    QString detail(int row) const;

    const Model& m_model;
    int m_rows = 0;
};

} // namespace parlour::mlstone
