#include "records/common/game_record.h"

#include "language/common/printable.h"
#include "records/common/record_fields.h"

#include <algorithm>

namespace parlour {
namespace {

/// The lines of both, but for one that the other note merely goes on from.
QString joinedNotes(const QString& ours, const QString& theirs) {
    if (ours.isEmpty() || theirs.startsWith(ours)) {
        return theirs;
    }
    QStringList lines = ours.split(u'\n');
    for (const QString& line : theirs.split(u'\n')) {
        if (std::ranges::none_of(lines, [&line](const QString& own) { return own.startsWith(line); })) {
            lines << line;
        }
    }
    return lines.join(u'\n');
}

} // namespace

void RecordBase::goTo(NodeId node) {
    lineEnd = shape().lineEnd(shape().contains(lineEnd) && shape().leadsTo(node, lineEnd) ? lineEnd : node);
    current = node;
}

std::optional<Winner> RecordBase::winnerAt(NodeId node) const {
    return node == givenUpAt ? header.winner : winnerByRules(node);
}

std::optional<std::vector<NodeId>> RecordBase::graft(const RecordBase& other) {
    if (game() != other.game() || !hasStartOf(other)) {
        return std::nullopt;
    }
    const std::vector<NodeId> theirs = other.shape().inOrder();
    std::vector<NodeId> here(std::ranges::max(theirs) + 1, kRoot);
    for (const NodeId node : theirs) {
        if (node != kRoot) {
            const auto added = addCode(here[other.shape().parent(node)], other.codeAt(node));
            if (!added) {
                return std::nullopt;
            }
            here[node] = *added;
        }
        const QString note = joinedNotes(QString::fromStdString(shape().note(here[node])),
                                         QString::fromStdString(other.shape().note(node)));
        if (note.size() > kLongestNote) {
            return std::nullopt;
        }
        shape().setNote(here[node], note.toStdString());
    }
    return here;
}

bool RecordBase::hasNotes() const {
    return std::ranges::any_of(shape().inOrder(), [this](NodeId node) { return !shape().note(node).empty(); });
}

QString RecordBase::contentText() const {
    const auto plain = clone();
    plain->current = plain->lineEnd = shape().lineEnd();
    plain->header.played = {};
    return plain->text();
}

QString RecordBase::noSuchMove(const QString& code) {
    return QCoreApplication::translate("parlour::RecordBase", "“%1” is not a move.").arg(printable(code.left(30)));
}

} // namespace parlour
