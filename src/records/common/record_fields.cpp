#include "records/common/record_fields.h"

#include <QRegularExpression>
#include <QUrl>

namespace parlour {
namespace {

QStringList winnerCodes() {
    return {"first", "second", "tie"};
}

QString onOneLine(const QString& note) {
    QString line;
    for (const QChar character : note) {
        const bool isSafe = character == u' ' || (character > u' ' && !character.isSpace() && character != u'%');
        line += isSafe ? QString(character) : QString::fromLatin1(QUrl::toPercentEncoding(character));
    }
    return line;
}

/// Each line is the number of moves that it shares with the one before, and then its own.
Fields lineFields(const RecordBase& record) {
    const TreeShape& shape = record.shape();
    Fields fields;
    NodeId previous = kRoot;
    for (const NodeId node : shape.inOrder()) {
        if (node == kRoot) {
            continue;
        }
        if (fields.isEmpty() || shape.parent(node) != previous) {
            fields.append({"line", QString::number(shape.depth(node) - 1) + u' ' + record.codeAt(node)});
        } else {
            fields.last().second += u',' + record.codeAt(node);
        }
        previous = node;
    }
    return fields.size() > 1 ? fields : Fields{};
}

class FieldReader {
    Q_DECLARE_TR_FUNCTIONS(FieldReader)

public:
    FieldReader(RecordBase& record, int mostMoves) : m_record(record), m_movesLeft(mostMoves) {}

    QStringList read(const Fields& fields) {
        QStringList unfit;
        // Notes name their node by its place among all the lines, so those come first.
        for (const auto& [key, value] : fields) {
            if (key == u"line" && unfit.isEmpty() && !readLine(value)) {
                unfit << key;
            }
        }
        m_nodes = m_record.shape().inOrder();
        for (const auto& [key, value] : fields) {
            if (key != u"line" && !readField(key, value)) {
                unfit << key;
            }
        }
        if (!m_record.header.winner) {
            m_record.givenUpAt.reset();
        }
        m_record.goTo(m_record.current);
        unfit.removeDuplicates();
        for (QString& key : unfit) {
            key = tr("An entry for “%1” does not fit this game, and was left out.").arg(key.left(30));
        }
        return unfit;
    }

private:
    bool readLine(const QString& value) {
        bool isNumber = false;
        const int shared = value.section(u' ', 0, 0).toInt(&isNumber);
        if (!isNumber || shared < 0 || shared >= std::ssize(m_path)) {
            return false;
        }
        m_path.resize(shared + 1);
        for (const QString& code : value.section(u' ', 1).split(u',')) {
            if (--m_movesLeft < 0) {
                return false;
            }
            const auto node = m_record.addCode(m_path.back(), code.trimmed());
            if (!node) {
                return false;
            }
            // The line shown was added first, but may be a side line.
            m_record.shape().demote(*node);
            m_path.push_back(*node);
        }
        return true;
    }

    std::optional<NodeId> nodeNumbered(const QString& text) const {
        bool isNumber = false;
        const uint number = text.toUInt(&isNumber);
        return isNumber && number < m_nodes.size() ? std::optional(m_nodes[number]) : std::nullopt;
    }

    bool readField(const QString& key, const QString& value) {
        if (key == u"gave-up") {
            return (m_record.givenUpAt = nodeNumbered(value)).has_value();
        }
        if (key != u"note") {
            return readHeader(m_record.header, key, value);
        }
        const auto node = nodeNumbered(value.section(u' ', 0, 0));
        if (node) {
            const QString note = QUrl::fromPercentEncoding(value.section(u' ', 1).toUtf8());
            m_record.shape().setNote(*node, note.left(kLongestNote).toStdString());
        }
        return node.has_value();
    }

    static bool readHeader(GameHeader& header, const QString& key, const QString& value) {
        if (key == u"id") {
            // An id also names a lock file.
            static const QRegularExpression kId(R"(\A[0-9a-f]{8,32}\z)");
            header.id = kId.match(value).captured();
            return !header.id.isEmpty();
        }
        if (key == u"started" || key == u"played") {
            QDateTime& date = key == u"started" ? header.started : header.played;
            return (date = QDateTime::fromString(value, Qt::ISODate).toUTC()).isValid();
        }
        if (key == u"first" || key == u"second") {
            Participant& seat = header.seats[key == u"first" ? 0 : 1];
            const auto participant = Participant::fromCode(value);
            seat = participant.value_or(seat);
            return participant.has_value();
        }
        if (key == u"winner" && winnerCodes().contains(value)) {
            header.winner = static_cast<Winner>(winnerCodes().indexOf(value));
            return true;
        }
        header.assisted = header.assisted || (key == u"assisted" && value != u"no");
        return key == u"assisted";
    }

    RecordBase& m_record;
    int m_movesLeft;
    std::vector<NodeId> m_path{kRoot};
    std::vector<NodeId> m_nodes;
};

} // namespace

QString winnerCode(Winner winner) {
    return winnerCodes().at(static_cast<int>(winner));
}

Fields fieldsOf(const RecordBase& record) {
    const GameHeader& header = record.header;
    Fields fields{{"id", header.id},
                  {"started", header.started.toUTC().toString(Qt::ISODate)},
                  {"played", header.played.toUTC().toString(Qt::ISODate)},
                  {"first", header.seats[0].code()},
                  {"second", header.seats[1].code()},
                  {"winner", header.winner ? winnerCode(*header.winner) : QString()},
                  {"assisted", header.assisted ? "yes" : ""}};
    fields.removeIf([](const Field& field) { return field.second.isEmpty(); });
    fields += lineFields(record);
    int number = 0;
    for (const NodeId node : record.shape().inOrder()) {
        if (node == record.givenUpAt) {
            fields.append({"gave-up", QString::number(number)});
        }
        if (const std::string& note = record.shape().note(node); !note.empty()) {
            fields.append({"note", QString::number(number) + u' ' + onOneLine(QString::fromStdString(note))});
        }
        ++number;
    }
    return fields;
}

QStringList applyFields(RecordBase& record, const Fields& fields, int mostMoves) {
    return FieldReader(record, mostMoves).read(fields);
}

} // namespace parlour
