#include "support/counting_game.h"

#include "language/common/literals.h"
#include "records/common/record_fields.h"

namespace parlour::test {

Result<Counting::State, QString> Counting::apply(const State& state, Move move) {
    if (winner(state) || move < 1 || move > 2) {
        return u"%1 cannot be added."_s.arg(move);
    }
    return State{state.count + move, otherSeat(state.seat)};
}

std::optional<Winner> Counting::winner(const State& state) {
    return state.count >= kGoal ? std::optional(winnerIn(otherSeat(state.seat))) : std::nullopt;
}

std::optional<Counting::Move> Counting::moveOf(const QString& code) {
    bool isNumber = false;
    const int move = code.toInt(&isNumber);
    return isNumber ? std::optional(move) : std::nullopt;
}

ReadResult<Counting::Record> Counting::read(const QString& text) {
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    const QStringList words = lines.value(0).split(u' ');
    const std::optional<int> start = moveOf(words.first());
    if (!start) {
        return Problem{text.trimmed() + " is no number.", 1};
    }
    Parsed<Record> parsed{Record({*start})};
    Record& record = parsed.value;
    std::optional<NodeId> shown;
    for (const QString& word : words.mid(1)) {
        if (word == u"|") {
            shown = record.current;
        } else if (const auto refusal = record.append(word.toInt())) {
            return Problem{*refusal, 1};
        }
    }
    record.goTo(shown.value_or(record.current));
    Fields fields;
    for (const QString& line : lines.mid(1)) {
        fields.append({line.section(u": "_s, 0, 0), line.section(u": "_s, 1)});
    }
    parsed.notices = applyFields(record, fields);
    if (text.startsWith(u'+')) {
        parsed.notices << "The sign was skipped.";
    }
    parsed.imported = !parsed.notices.isEmpty();
    return parsed;
}

QString Counting::write(const Record& record) {
    QString text;
    for (const NodeId node : record.tree.path(record.lineEnd)) {
        text += node == kRoot ? code(record.start().count) : u' ' + record.codeAt(node);
        text += node == record.current && node != record.lineEnd ? " |" : "";
    }
    for (const auto& [key, value] : fieldsOf(record)) {
        text += u'\n' + key + ": " + value;
    }
    return text + u'\n';
}

CountingGame::CountingGame(Library& library)
    : GameModel(library), m_match(Counting::Record({}), [](const Participant& /*computer*/) {
          return std::make_unique<InstantSeat<Counting>>([](const Counting::State&) { return std::vector{1}; });
      }) {
    attach(m_match, m_play);
    restart();
}

LoadResult CountingGame::load(const QString& text, const QString& /*path*/) {
    auto read = Counting::read(text);
    if (!read) {
        return read.error();
    }
    m_match.start(std::move(read->value));
    return Loaded{{}, read->notices, read->imported};
}

} // namespace parlour::test
