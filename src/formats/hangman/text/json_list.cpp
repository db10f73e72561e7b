#include "formats/hangman/text/json_list.h"

#include "formats/hangman/guess/headings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace parlour::hangman {
namespace {

constexpr qsizetype kMostJsonColumns = 64;

/// Where each key first stands. Qt sorts an object's keys, and a list is meant to keep its order.
QHash<QString, qsizetype> placesOfKeys(QStringView json) {
    QHash<QString, qsizetype> places;
    for (qsizetype open = json.indexOf(u'"'); open >= 0;) {
        qsizetype close = open + 1;
        while (close < json.size() && json[close] != u'"') {
            close += json[close] == u'\\' ? 2 : 1;
        }
        qsizetype after = close + 1;
        while (after < json.size() && json[after].isSpace()) {
            ++after;
        }
        if (after < json.size() && json[after] == u':') {
            QString key = json.sliced(open + 1, close - open - 1).toString();
            if (key.contains(u'\\')) {
                key = QJsonDocument::fromJson("[\"" + key.toUtf8() + "\"]")[0].toString();
            }
            places.insert(key, places.value(key, open));
        }
        open = json.indexOf(u'"', after);
    }
    return places;
}

bool isJsonContainer(const QJsonValue& value) {
    return value.isArray() || value.isObject();
}

/// Of an array or an object, its first text.
QString jsonText(const QJsonValue& value) {
    if (value.isArray()) {
        return jsonText(value[0]);
    }
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        const auto isClue = [](const QString& key) { return Heading::of(key).role == Heading::Role::Clue; };
        const QStringList keys = object.keys();
        const auto key = std::ranges::find_if(keys, isClue);
        return key == keys.end() ? QString() : jsonText(object[*key]);
    }
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 15) : value.toString();
}

class JsonReader {
    Q_DECLARE_TR_FUNCTIONS(JsonReader)

public:
    JsonReader(QStringView text, const Progress& progress) : m_text(text), m_progress(progress) {}

    ReadResult<Sheet> read() {
        const QByteArray bytes = m_text.toUtf8();
        QJsonParseError error{};
        QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
        if (error.error == QJsonParseError::GarbageAtEnd) {
            // JSON Lines: a value on each line.
            document = QJsonDocument::fromJson('[' + bytes.trimmed().replace("}\n", "},") + ']');
        }
        if (error.error == QJsonParseError::DeepNesting) {
            return Problem{tr("The JSON is nested too deeply to be a word list.")};
        }
        if (document.isNull()) {
            return Problem{tr("The JSON is damaged: %1.").arg(error.errorString()),
                           static_cast<int>(bytes.left(error.offset).count('\n')) + 1};
        }
        m_places = placesOfKeys(m_text);
        m_sheet.form = Sheet::Form::Records;
        if (document.isArray()) {
            readArray(document.array(), {});
        } else {
            m_sheet.title = tidied(document["title"].toString());
            readGroup(document.object(), {});
        }
        return Parsed<Sheet>{std::move(m_sheet), {tr("This was read as JSON.")}};
    }

private:
    struct Field {
        QString key;
        QJsonValue value;
    };

    std::vector<Field> fieldsInOrder(const QJsonObject& object) const {
        std::vector<std::pair<qsizetype, qsizetype>> order;
        for (auto field = object.begin(); field != object.end(); ++field) {
            order.emplace_back(m_places.value(field.key()), field - object.begin());
        }
        std::ranges::sort(order);
        std::vector<Field> fields;
        fields.reserve(order.size());
        for (const auto& [place, index] : order) {
            fields.push_back({(object.begin() + index).key(), *(object.begin() + index)});
        }
        return fields;
    }

    /// Whether an object is one entry, rather than a group of them.
    bool isEntry(const QJsonObject& object, bool isInArray) {
        bool hasList = false;
        bool hasText = false;
        bool hasClue = false;
        for (auto field = object.begin(); field != object.end() && object.size() <= kMostJsonColumns; ++field) {
            const Heading::Role role = roleOf(field.key());
            if (role == Heading::Role::Word) {
                return !isJsonContainer(*field);
            }
            hasClue = hasClue || role == Heading::Role::Clue;
            hasText = hasText || field->isString();
            hasList = hasList || isJsonContainer(*field);
        }
        return hasClue || (isInArray && hasText && (!hasList || object.size() > 2));
    }

    Heading::Role roleOf(const QString& key) {
        if (!m_roles.contains(key)) {
            m_roles.insert(key, Heading::of(key).role);
        }
        return m_roles[key];
    }

    void readArray(const QJsonArray& array, const QString& topic) {
        for (qsizetype index = 0; index < array.size() && !m_progress.isCancelled(); ++index) {
            const QJsonValue item = array[index];
            if (item.isObject() && !isEntry(item.toObject(), true)) {
                readGroup(item.toObject(), topic);
                continue;
            }
            m_sheet.table.setTopic(topic);
            if (item.isObject()) {
                addFields(item.toObject(), {});
                continue;
            }
            for (const auto& cell : item.isArray() ? item.toArray() : QJsonArray{item}) {
                m_sheet.table.addCell(jsonText(cell));
            }
            m_sheet.table.endRow();
        }
    }

    void readGroup(const QJsonObject& object, QString topic) {
        const std::vector<Field> fields = fieldsInOrder(object);
        const bool hasLists = std::ranges::any_of(fields, isJsonContainer, &Field::value);
        for (const auto& [key, value] : fields) {
            if (hasLists && value.isString() && (key == u"name" || roleOf(key) == Heading::Role::Topic)) {
                topic = value.toString();
            }
        }
        for (const auto& [key, value] : fields) {
            if (m_progress.isCancelled()) {
                return;
            }
            if (!hasLists) {
                m_sheet.table.setTopic(topic);
                m_sheet.table.addRow({key, jsonText(value)});
            } else if (value.isArray()) {
                readArray(value.toArray(), isMereWrapper(key) ? topic : key);
            } else if (value.isObject() && isEntry(value.toObject(), false)) {
                m_sheet.table.setTopic(topic);
                addFields(value.toObject(), key);
            } else if (value.isObject() && key != u"meta" && key != u"metadata") {
                readGroup(value.toObject(), isMereWrapper(key) ? topic : key);
            }
        }
    }

    bool isMereWrapper(const QString& key) {
        return roleOf(key) == Heading::Role::Word || QStringList{"data", "items", "list", "entries"}.contains(key);
    }

    /// `name` is the key that the object stands under, which may be its word.
    void addFields(const QJsonObject& object, const QString& name) {
        QStringList& names = m_sheet.columnNames;
        QStringList cells;
        const auto put = [&](const QString& key, const QString& text) {
            if (!names.contains(key) && names.size() < kMostJsonColumns) {
                names << key;
            }
            if (const qsizetype column = names.indexOf(key); column >= 0) {
                cells.resize(std::max(cells.size(), column + 1));
                cells[column] = text;
            }
        };
        if (!name.isEmpty()) {
            put({}, name);
        }
        for (const auto& [key, value] : fieldsInOrder(object)) {
            put(key, jsonText(value));
        }
        m_sheet.table.addRow(cells);
    }

    QStringView m_text;
    const Progress& m_progress;
    QHash<QString, qsizetype> m_places;
    QHash<QString, Heading::Role> m_roles;
    Sheet m_sheet;
};

/// Without the comment lines above it, or the fence that Markdown puts around it.
QStringView unwrappedJson(QStringView text) {
    text = text.trimmed();
    while ((text.startsWith(u"//") || text.startsWith(u"```")) && text.contains(u'\n')) {
        text = text.sliced(text.indexOf(u'\n')).trimmed();
    }
    return text.endsWith(u"```") ? text.chopped(3) : text;
}

} // namespace

bool looksLikeJson(QStringView text) {
    static const QRegularExpression kStart(R"(\A(\[\s*["{\[\]]|\{\s*["}]))");
    return unwrappedJson(text).left(1000).toString().contains(kStart);
}

ReadResult<Sheet> readJson(const QString& text, const Progress& progress) {
    const QStringView json = unwrappedJson(text);
    auto sheet = JsonReader(json, progress).read();
    if (!sheet && sheet.error().line > 0) {
        const auto linesAbove = static_cast<int>(QStringView(text.data(), json.data()).count(u'\n'));
        return Problem{sheet.error().cause, sheet.error().line + linesAbove};
    }
    return sheet;
}

} // namespace parlour::hangman
