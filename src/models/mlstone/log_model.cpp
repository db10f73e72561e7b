#include "models/mlstone/log_model.h"

#include "language/mlstone/wording.h"
#include "models/mlstone/model.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// How many of the sentences about a change of turns belong to the old one: those that need no draw by the next side.
qsizetype closingSentences(State before, const QStringList& sentences, const Viewpoint& view) {
    before.camps[other(before.toMove)].deck.reset();
    if (!perform(before, Action::end())) {
        return 0; // Without that deck the game would be tied.
    }
    const QStringList undrawn = Wording::aftermath(before, Action::end(), view);
    return std::mismatch(sentences.begin(), sentences.end(), undrawn.begin(), undrawn.end()).first - sentences.begin();
}

} // namespace

LogModel::LogModel(const Model& model) : m_model(model) {
    connect(&model, &Model::changed, this, &LogModel::follow);
    connect(&model.playback(), &Playback::dealt, this, &LogModel::reset);
    connect(&model.playback(), &Playback::jumped, this, &LogModel::reset);
    reset();
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (index.row() < 0 || index.row() >= m_lines.size()) {
        return {};
    }
    const Line& line = m_lines[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return (line.closing + u' ' + line.title + u' ' + line.detail).trimmed();
    case TitleRole:
        return line.title;
    case DetailRole:
        return line.detail;
    case ClosingRole:
        return line.closing;
    case IsHeadingRole:
        return line.isHeading;
    case HasFirstColourRole:
        return m_view.colourOf(line.side) == Side::Player;
    default:
        return {};
    }
}

void LogModel::reset() {
    beginResetModel();
    m_view = m_model.viewpoint();
    m_lines.clear();
    while (m_lines.size() <= m_model.playback().revealedStep()) {
        m_lines << lineAt(count(m_lines));
    }
    endResetModel();
}

void LogModel::follow() {
    const int rows = m_model.playback().revealedStep() + 1;
    if (m_view != m_model.viewpoint()) {
        reset();
    } else if (rows > m_lines.size()) {
        beginInsertRows({}, count(m_lines), rows - 1);
        while (m_lines.size() < rows) {
            m_lines << lineAt(count(m_lines));
        }
        endInsertRows();
    } else if (rows < m_lines.size()) {
        beginRemoveRows({}, rows, count(m_lines) - 1);
        m_lines.resize(rows);
        endRemoveRows();
    }
}

LogModel::Line LogModel::lineAt(int row) const {
    const State& state = m_model.playback().stateAt(row);
    Line line{tr("Turn %1: %2").arg(QString::number(state.turn), Wording::heroName(state.toMove, m_view)),
              {},
              true,
              state.toMove};
    if (row > 0) {
        const State& before = m_model.playback().stateAt(row - 1);
        const Action& action = m_model.playback().actionAt(row - 1);
        line.isHeading = before.toMove != state.toMove;
        line.title = line.isHeading ? line.title : Wording::report(before, action, m_view);
        const QStringList sentences = Wording::aftermath(before, action, m_view);
        const qsizetype closing = line.isHeading ? closingSentences(before, sentences, m_view) : 0;
        line.closing = sentences.first(closing).join(u' ');
        line.detail = sentences.sliced(closing).join(u' ');
    }
    return line;
}

} // namespace parlour::mlstone
