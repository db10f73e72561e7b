#include "formats/hangman/kept/kept_list.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include <array>

namespace parlour::hangman {
namespace {

constexpr int kBodyVersion = 1;
/// Entries are tidied, so they hold no white space but blanks.
constexpr QChar kPartMark = u'\f';

QString partText(const KeptList& list) {
    const QJsonObject head{
        {"version", kBodyVersion}, {"language", list.file.language}, {"showsAsides", list.file.showsAsides}};
    QString text = QString::fromUtf8(QJsonDocument(head).toJson(QJsonDocument::Compact));
    const Entries& entries = list.file.entries;
    const QStringList levels = readingLevelNames();
    for (int index = 0; index < entries.size(); ++index) {
        const ReadingLevel level = entries.level(index);
        text.append(u'\n').append(entries.word(index)).append(u'\t').append(entries.clue(index));
        text.append(u'\t').append(entries.topic(index));
        text.append(u'\t').append(level == ReadingLevel::Any ? QString() : levels.at(static_cast<int>(level)));
        text.append(u'\t').append(list.ids.isEmpty() ? QString() : list.ids.value(entries.word(index).toString()));
        while (text.endsWith(u'\t')) {
            text.chop(1);
        }
    }
    return text;
}

Result<KeptList, Problem> partIn(QStringView text) {
    const qsizetype headEnd = text.indexOf(u'\n');
    const QJsonObject head = QJsonDocument::fromJson(text.left(headEnd).toUtf8()).object();
    if (head["version"] != kBodyVersion) {
        return Problem::fromNewerVersion();
    }
    KeptList list{{{}, head["language"].toString(), {}, head["showsAsides"].toBool()}};
    if (headEnd < 0) {
        return list;
    }
    const QStringList levels = readingLevelNames();
    for (const QStringView line : text.sliced(headEnd + 1).tokenize(u'\n')) {
        std::array<QStringView, 5> cells;
        std::size_t count = 0;
        for (const QStringView cell : line.tokenize(u'\t')) {
            cells.at(std::min(count++, cells.size() - 1)) = cell;
        }
        const auto& [word, clue, topic, level, id] = cells;
        list.file.entries.add(word, clue, topic,
                              static_cast<ReadingLevel>(std::max<qsizetype>(0, levels.indexOf(level))));
        if (!id.isEmpty()) {
            list.ids.insert(word.toString(), id.toString());
        }
    }
    return list;
}

} // namespace

QString riddleOf(QStringView word, const Alphabet& alphabet, bool showsAsides) {
    return toText(alphabet.upper(showsAsides ? toRiddle(withAsides(word).guessed) : toRiddle(word)));
}

QStringList KeptList::allIds() const {
    const auto alphabet = buildAlphabet(alphabetForList(file, {}));
    QStringList all;
    for (int index = 0; index < file.entries.size(); ++index) {
        const QStringView word = file.entries.word(index);
        const QString id = ids.isEmpty() ? QString() : ids.value(word.toString());
        all << (id.isEmpty() ? riddleOf(word, *alphabet, file.showsAsides) : id);
    }
    return all;
}

KeptList KeptList::withIds(ListFile file, const QStringList& ids) {
    KeptList list{std::move(file)};
    list.file.title.clear();
    const QStringList riddles = list.allIds();
    for (int index = 0; index < ids.size(); ++index) {
        if (ids[index] != riddles[index]) {
            list.ids.insert(list.file.entries.word(index).toString(), ids[index]);
        }
    }
    return list;
}

bool KeptList::losesTo(const KeptList& next) const {
    QSet<std::pair<QStringView, QStringView>> left;
    for (int index = 0; index < next.file.entries.size(); ++index) {
        left.insert({next.file.entries.word(index), next.file.entries.clue(index)});
        left.insert({next.file.entries.word(index), {}});
    }
    for (int index = 0; index < file.entries.size(); ++index) {
        if (!left.contains({file.entries.word(index), file.entries.clue(index)})) {
            return true;
        }
    }
    return false;
}

double KeptList::overlapWith(const Entries& other) const {
    const auto wordsOf = [](const Entries& entries) {
        QSet<QStringView> words;
        for (int index = 0; index < entries.size(); ++index) {
            words << entries.word(index);
        }
        return words;
    };
    QSet<QStringView> own = wordsOf(file.entries);
    const QSet<QStringView> others = wordsOf(other);
    const auto most = static_cast<double>(std::max<qsizetype>({own.size(), others.size(), 1}));
    return static_cast<double>(own.intersect(others).size()) / most;
}

QString ListBody::text() const {
    return origin ? partText(list) + kPartMark + partText(*origin) : partText(list);
}

Result<ListBody, Problem> ListBody::from(QStringView text) {
    const qsizetype mark = text.indexOf(kPartMark);
    auto list = partIn(text.left(mark));
    if (!list) {
        return list.error();
    }
    if (mark < 0) {
        return ListBody{std::move(*list)};
    }
    auto origin = partIn(text.sliced(mark + 1));
    if (!origin) {
        return origin.error();
    }
    return ListBody{std::move(*list), std::move(*origin)};
}

QString ListSource::stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? QStringLiteral("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size())
                         : QString();
}

ListSource ListSource::fromJson(const QJsonObject& properties) {
    ListSource source{properties["path"].toString(), properties["file"].toString(), properties["stamp"].toString()};
    if (const QString recipe = properties["recipe"].toString(); !recipe.isEmpty()) {
        source.recipe = Recipe::fromJson(QJsonDocument::fromJson(recipe.toUtf8()).object());
    }
    return source;
}

QJsonObject ListSource::toJson() const {
    // As text, since an object would be merged with the earlier recipe.
    const QByteArray written = recipe ? QJsonDocument(recipe->toJson()).toJson(QJsonDocument::Compact) : QByteArray();
    return {{"path", path}, {"file", fileName}, {"stamp", stamp}, {"recipe", QString::fromUtf8(written)}};
}

ReadResult<ListFile> ListSource::read(const Progress& progress) const {
    const auto bytes = readFileBytes(path, kMaxListBytes);
    const auto sheet =
        bytes ? readSheet(*bytes, path, recipe ? recipe->decoding : Decoding(), progress.part(0, 70)) : bytes.error();
    if (!sheet) {
        return sheet.error();
    }
    return Parsed<ListFile>{
        applyRecipe(sheet->value, recipe ? *recipe : guessRecipe(sheet->value).value, progress.part(70, 100))};
}

QString installedListId(const QString& path) {
    static const QRegularExpression kInstalled(R"(/kvtml/([^/]+/[^/]+\.kvtml)$)");
    const QRegularExpressionMatch match = kInstalled.match(path);
    return match.hasMatch() ? kInstalledPrefix + match.captured(1) : QString();
}

} // namespace parlour::hangman
