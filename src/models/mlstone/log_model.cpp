#include "models/mlstone/log_model.h"

#include "formats/mlstone/wording.h"
#include "models/mlstone/model.h"

namespace parlour::mlstone {

LogModel::LogModel(const Model& model) : m_model(model) {
    connect(&model, &Model::changed, this, &LogModel::follow);
    connect(&model, &Model::dealt, this, [this] {
        beginResetModel();
        m_rows = m_model.revealedStep() + 1;
        endResetModel();
    });
    follow();
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    if (row < 0 || row > m_model.game().history.cursor()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return (title(row) + u' ' + detail(row)).trimmed();
    case TitleRole:
        return title(row);
    case DetailRole:
        return detail(row);
    case IsHeadingRole:
        return isHeading(row);
    case IsPlayersRole:
        return m_model.game().history.stateAt(row).toMove == Side::Player;
    default:
        return {};
    }
}

void LogModel::follow() {
    const int rows = m_model.revealedStep() + 1;
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
}

bool LogModel::isHeading(int row) const {
    return row == 0 || at(m_model.game().history.moves(), row - 1).kind == Action::Kind::End;
}

QString LogModel::title(int row) const {
    const auto& history = m_model.game().history;
    if (!isHeading(row)) {
        return Wording::report(history.stateAt(row - 1), at(history.moves(), row - 1));
    }
    const State& state = history.stateAt(row);
    return tr("Turn %1: %2").arg(QString::number(state.turn), Wording::heroName(state.toMove));
}

QString LogModel::detail(int row) const {
    if (row == 0) {
        return {};
    }
    const auto& history = m_model.game().history;
    const State& before = history.stateAt(row - 1);
    const State& after = history.stateAt(row);
    if (after.camps.player.hand.size() > before.camps.player.hand.size()) {
        return tr("You draw %1.").arg(toDisplay(after.camps.player.hand.back().name));
    }
    return Wording::consequences(before, at(history.moves(), row - 1)).join(u' ');
}

} // namespace parlour::mlstone
