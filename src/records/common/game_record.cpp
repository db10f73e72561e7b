#include "records/common/game_record.h"

#include "language/common/printable.h"

#include <algorithm>

namespace parlour {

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
        if (shape().note(here[node]).empty()) {
            shape().setNote(here[node], other.shape().note(node));
        }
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
