#include "records/common/game_header.h"

#include <QStringList>

namespace parlour {
namespace {

QStringList kindCodes() {
    return {"person", "computer", "remote", "program"};
}

} // namespace

QString tidiedName(const QString& name) {
    QString tidy = name.simplified().normalized(QString::NormalizationForm_C);
    tidy.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    tidy.truncate(kLongestName - (tidy.size() > kLongestName && tidy[kLongestName].isLowSurrogate() ? 1 : 0));
    return tidy.trimmed();
}

QString Participant::code() const {
    return (kindCodes().at(static_cast<int>(kind)) + u' ' + name).trimmed();
}

std::optional<Participant> Participant::fromCode(const QString& code) {
    const qsizetype index = kindCodes().indexOf(code.section(u' ', 0, 0));
    if (index < 0) {
        return std::nullopt;
    }
    return Participant{static_cast<Kind>(index), tidiedName(code.section(u' ', 1))};
}

std::optional<int> GameHeader::solePerson() const {
    if (seats[0].isPerson() == seats[1].isPerson()) {
        return std::nullopt;
    }
    return seats[0].isPerson() ? 0 : 1;
}

} // namespace parlour
