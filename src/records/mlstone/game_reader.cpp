#include "records/mlstone/game_reader.h"

#include "formats/mlstone/file_limits.h"
#include "formats/mlstone/lisp_parser.h"
#include "formats/mlstone/sml_parser.h"
#include "formats/mlstone/state_reader.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/wording.h"
#include "records/common/record_fields.h"
#include "records/mlstone/game_writer.h"

#include <QHash>

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// Whether Parlour wrote the file.
bool readVersion(Bindings& bindings) {
    const Datum* version = bindings.find("ParlourFormat");
    if (version != nullptr && toNumber(*version, "ParlourFormat", 1, kMaxNumber) > kHeroesVersion) {
        throw Problem::fromNewerVersion(version->place.line);
    }
    return version != nullptr;
}

void readOpponent(Bindings& bindings, Record& record) {
    if (const Datum* name = bindings.find("Opponent")) {
        const auto level = levelNamed(toText(*name, "Opponent"));
        if (!level) {
            refuse(name->place, Bindings::tr("The opponent \"%1\" is unknown. The known ones are: %2.")
                                    .arg(toDisplay(name->text), "classic, greedy, expert"));
        }
        if (auto& [first, second] = record.header.seats; first.isComputer() != second.isComputer()) {
            (first.isComputer() ? first : second) = computerAt(*level);
        }
    }
    if (const Datum* seed = bindings.find("Seed")) {
        bool isNumber = false;
        record.details.seed = toDisplay(toText(*seed, "Seed")).toULongLong(&isNumber);
        if (!isNumber) {
            refuse(seed->place, Bindings::tr("The seed must be a whole number in double quotes."));
        }
    }
    const Datum* assisted = bindings.find("Assisted");
    record.header.assisted = (assisted != nullptr && toBoolean(*assisted, "Assisted")) || record.header.assisted;
}

/// Gives the record its start and moves. False if they do not lead to its state, as after editing the file by hand.
bool readLineShown(Bindings& bindings, Record& record) {
    const Datum* actions = bindings.find("Actions");
    if (actions == nullptr) {
        return true;
    }
    const auto& codes = toList(*actions, "Actions");
    const Datum* undone = bindings.find("Undone");
    const int cursor = count(codes) - (undone != nullptr ? toNumber(*undone, "Undone", 0, count(codes)) : 0);
    Record replay(readState(bindings, "Start", true), record.header.seats, record.details);
    if (count(codes) > maxSavedActions(replay.state())) {
        return false;
    }
    for (const Datum& code : codes) {
        const auto action = actionFromCode(toDisplay(toText(code, "Actions")));
        if (!action || replay.append(*action)) {
            return false;
        }
    }
    replay.goTo(replay.tree.path(replay.lineEnd)[cursor]);
    if (replay.state() != record.state()) {
        return false;
    }
    record = std::move(replay);
    return true;
}

Field textPair(const Datum& datum, const QString& what, const QString& shape) {
    const auto& pair = toTuple(datum, what, shape);
    return {decodedName(toText(pair.front(), what)), decodedName(toText(pair.back(), what))};
}

/// A position that was edited starts another game: only its players stay.
QStringList readHeader(Bindings& bindings, Record& record, bool fitsItsMoves) {
    if (const Datum* dealt = bindings.find("Dealt")) {
        const auto [first, second] = textPair(*dealt, "Dealt", "(first, second)");
        record.details.cards = {first, second};
    }
    Fields fields;
    bool isEdited = !fitsItsMoves;
    if (const Datum* header = bindings.find("Record")) {
        for (const Datum& item : toList(*header, "Record")) {
            if (const Field field = textPair(item, "Record", "(key, value)"); field.first != u"deal") {
                fields << field;
            } else if (field.second != fingerprintOf(record.start())) {
                isEdited = true;
            }
        }
    }
    fields.removeIf(
        [isEdited](const Field& field) { return isEdited && field.first != u"first" && field.first != u"second"; });
    return applyFields(record, fields, maxSavedActions(record.start()));
}

/// Abilities and effects go by the exact name, so one that differs from a card's only in case would silently do
/// nothing.
std::optional<QString> nearlyMatchedName(const State& state, Side side) {
    const Lore lore = state.loreOf(side);
    QHash<QString, std::string> byFoldedName;
    for (const auto& [name, traits] : lore.traits) {
        if (traits.abilities != Abilities{} || !traits.effects.empty()) {
            byFoldedName.insert(toDisplay(name).toCaseFolded(), name);
        }
    }
    const Camp& camp = state.camps[side];
    std::vector<std::string> names;
    std::ranges::transform(camp.hand, std::back_inserter(names), &Card::name);
    std::ranges::transform(camp.creatures, std::back_inserter(names), &Creature::name);
    std::ranges::transform(camp.deck.value_or(std::vector<Card>{}), std::back_inserter(names), &Card::name);
    for (const auto& [name, token] : lore.tokens) {
        names.push_back(name);
    }
    for (const std::string& name : names) {
        const auto near = byFoldedName.constFind(toDisplay(name).toCaseFolded());
        if (near != byFoldedName.constEnd() && !lore.traits.contains(name)) {
            return (lore.traits.at(*near).effects.empty()
                        ? Bindings::tr("\"%1\" does not get the abilities of \"%2\": the names differ in case.")
                        : Bindings::tr("\"%1\" does not get the effects of \"%2\": the names differ in case."))
                .arg(toDisplay(name), toDisplay(*near));
        }
    }
    return std::nullopt;
}

Parsed<Record> read(const QString& text, Level level, std::uint64_t seed) {
    const bool isLisp = looksLikeLisp(text);
    Bindings bindings = isLisp ? parseLisp(text) : parseSml(text);
    const bool isOurs = readVersion(bindings);
    Parsed<Record> result{Record(readState(bindings, {}, isOurs), {Participant::person(), computerAt(level)}, {seed})};
    if (isOurs) {
        const bool fits = readLineShown(bindings, result.value);
        result.notices << readHeader(bindings, result.value, fits);
        readOpponent(bindings, result.value);
        if (!fits) {
            result.notices << Bindings::tr("The saved actions do not lead to this position, so they were left out.");
        }
    }
    result.notices << bindings.skipped();
    result.imported = isLisp || bindings.hasComments() || !result.notices.isEmpty();
    for (const Side side : kSides) {
        if (const auto notice = nearlyMatchedName(result.value.state(), side)) {
            result.notices << *notice;
        }
    }
    result.notices.removeDuplicates();
    return result;
}

} // namespace

ReadResult<Record> readGame(const QString& text, Level level, std::uint64_t seed) {
    if (text.size() > kMaxFileBytes) {
        return tooLarge(kMaxFileBytes);
    }
    try {
        return read(text, level, seed);
    } catch (const Problem& problem) {
        return problem;
    }
}

} // namespace parlour::mlstone
