#include "records/mlstone/game_writer.h"

#include "formats/mlstone/file_limits.h"
#include "formats/mlstone/sml_writer.h"
#include "language/mlstone/codes.h"
#include "records/common/record_fields.h"

#include <QCryptographicHash>

namespace parlour::mlstone {
namespace {

QString writeLineShown(const Record& record) {
    SmlWriter start("Start");
    start.addTable(record.start());
    start.addExtras(record.start());

    QStringList codes;
    for (const Action& action : record.tree.movesTo(record.lineEnd)) {
        codes << smlText(actionCode(action));
    }
    SmlWriter actions;
    actions.bind("Actions", smlList(codes));
    if (record.current != record.lineEnd) {
        actions.bind("Undone", smlNumber(record.tree.depth(record.lineEnd) - record.tree.depth(record.current)));
    }
    return u'\n' + start.text() + actions.text();
}

QString writeHeader(const Record& record, bool withLines) {
    Fields fields = fieldsOf(record);
    fields.removeIf([withLines](const Field& field) {
        return field.first == u"assisted" ||
               (!withLines && QStringList{"line", "note", "gave-up"}.contains(field.first));
    });
    if (record.moveCount() == 0) {
        fields.append({"deal", fingerprintOf(record.start())});
    }
    QStringList items;
    for (const auto& [key, value] : std::as_const(fields)) {
        items << smlTuple({smlText(key), smlText(value)});
    }
    SmlWriter header;
    header.bind("Record", smlList(items));
    if (const auto& cards = record.details.cards; cards != PerSide<QString>{}) {
        header.bind("Dealt", smlTuple({smlText(cards.player), smlText(cards.ai)}));
    }
    return u'\n' + header.text();
}

QString writePosition(const State& state, int version) {
    SmlWriter table;
    table.addTable(state);
    SmlWriter extras;
    extras.bind("ParlourFormat", smlNumber(state.hasHeroes() ? kHeroesVersion : version));
    extras.addExtras(state);
    return table.text() + u'\n' + extras.text();
}

} // namespace

QString writeDeal(const State& state) {
    return writePosition(state, kFormatVersion);
}

QString fingerprintOf(const State& state) {
    const QByteArray hash = QCryptographicHash::hash(writeDeal(state).toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.left(4).toHex());
}

QString writeGame(const Record& record) {
    SmlWriter opponent;
    const auto& [first, second] = record.header.seats;
    if (first.isComputer() != second.isComputer()) {
        opponent.bind("Opponent", smlText(first.isComputer() ? first.name : second.name));
    }
    opponent.bind("Seed", smlText(QString::number(record.details.seed)));
    if (record.header.assisted) {
        opponent.bind("Assisted", "true");
    }
    QString text =
        writePosition(record.state(), record.header.id.isEmpty() ? kFormatVersion : kRecordVersion) + opponent.text();
    const int most = maxSavedActions(record.start());
    if (const int length = record.tree.depth(record.lineEnd); length > 0 && length <= most) {
        text += writeLineShown(record);
    }
    return record.header.id.isEmpty() ? text : text + writeHeader(record, count(record.tree.inOrder()) - 1 <= most);
}

} // namespace parlour::mlstone
