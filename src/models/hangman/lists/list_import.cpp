#include "models/hangman/lists/list_import.h"

#include <QFileInfo>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// Some of the cells in which a recipe looks for words, from all over the table.
QList<std::pair<int, QStringView>> sampleOf(const CellTable& table, const Recipe& recipe) {
    constexpr int kSampleSize = 1000;
    const bool isEveryCell = recipe.wordColumn == Recipe::kAllColumns;
    const int step = 1 + (table.rowCount() / kSampleSize);
    QList<std::pair<int, QStringView>> cells;
    for (int row = std::max(0, recipe.firstRow); row < table.rowCount() && cells.size() < kSampleSize; row += step) {
        const int end = isEveryCell ? std::min(table.width(row), kSampleSize) : recipe.wordColumn + 1;
        for (int column = std::max(0, recipe.wordColumn); column < end; ++column) {
            cells.emplace_back(row, table.cell(row, column));
        }
    }
    return cells;
}

QList<QStringView> someWordsOf(const CellTable& table, const Recipe& recipe) {
    QList<QStringView> words;
    for (const auto& [row, cell] : sampleOf(table, recipe)) {
        const QStringView word = recipe.stripsNumbering ? withoutNumbering(cell) : cell;
        const bool losesRemark = recipe.remarksAreClues && recipe.clueIn(table, row).isEmpty();
        words << (losesRemark ? word.chopped(closingRemark(word).size()).trimmed() : word);
    }
    return words;
}

} // namespace

Result<ListImport, Problem> ListImport::fromFile(const QString& path, const ListNote& note, const Progress& progress) {
    ListImport import;
    import.m_stamp = ListSource::stampOf(path);
    auto bytes = readFileBytes(path, kMaxListBytes);
    if (!bytes) {
        return bytes.error();
    }
    // A pipe cannot be read again, so its words are kept as pasted ones are.
    import.m_path = QFileInfo(path).isFile() ? path : QString();
    import.m_bytes = std::move(*bytes);
    return import.begin(note, progress);
}

Result<ListImport, Problem> ListImport::fromText(const QString& text, const Progress& progress) {
    ListImport import;
    import.m_bytes = text.toUtf8();
    return import.begin({}, progress);
}

Result<ListImport, Problem> ListImport::begin(const ListNote& note, const Progress& progress) {
    if (note.recipe && readTable(note.recipe->decoding, progress)) {
        m_recipe = note.recipe->fittedTo(sheet());
        m_notices << tr("The list was read as it was last time.");
    } else if (readTable({}, progress)) {
        guess();
    } else {
        return m_problem;
    }
    cook(progress);
    if (sheet().table.rowCount() == 0) {
        return m_problem;
    }
    for (const QString& name : {note.name, m_file->title, QFileInfo(m_path).completeBaseName(), tr("My words")}) {
        m_name = m_name.isEmpty() ? name : m_name;
    }
    m_isPlain = !m_path.isEmpty() && m_words && !note.recipe && leavesNothingToChoose();
    return *this;
}

bool ListImport::leavesNothingToChoose() const {
    if (sheet().form == Sheet::Form::Own) {
        return true;
    }
    if (!sheet().isText || sheet().table.columnCount() > 1 || !m_notices.isEmpty() || m_skippedCount > 0) {
        return false;
    }
    const Entries& entries = m_file->entries;
    for (int index = 0; index < entries.size(); ++index) {
        const QStringView word = entries.word(index);
        const bool mayHaveAsides =
            word.contains(u' ') || word.contains(u'(') || word.startsWith(u'l', Qt::CaseInsensitive);
        if (isPossessive(word) || word.contains(u'/') || (mayHaveAsides && withAsides(word).guessed != word)) {
            return false;
        }
    }
    return true;
}

ListImport ListImport::with(const Recipe& recipe, const Progress& progress) const {
    ListImport next = *this;
    next.m_recipe = recipe;
    next.m_isPlain = false;
    next.m_notices.clear();
    if (recipe.decoding != m_recipe.decoding && next.readTable(recipe.decoding, progress)) {
        next.guess();
    }
    next.cook(progress);
    return next;
}

ListImport ListImport::withGuess(const Progress& progress) const {
    ListImport next = *this;
    next.m_recipe = {};
    next.m_notices.clear();
    if (next.readTable({}, progress)) {
        next.guess();
    }
    next.cook(progress);
    return next;
}

bool ListImport::readTable(const Decoding& decoding, const Progress& progress) {
    auto sheet = readSheet(m_bytes, m_path, decoding, progress.part(0, 50));
    m_isDecoded = sheet.ok();
    if (sheet) {
        sheet->value.isText = sheet->value.isText && !m_path.isEmpty();
        m_sheet = std::make_shared<Parsed<Sheet>>(std::move(*sheet));
    } else {
        m_problem = sheet.error();
    }
    return m_isDecoded;
}

/// Keeps the choices that do not depend on the table.
void ListImport::guess() {
    const Recipe chosen = m_recipe;
    const Parsed<Recipe> guessed = guessRecipe(sheet());
    m_recipe = guessed.value;
    m_recipe.decoding = chosen.decoding;
    m_recipe.language = chosen.language;
    // The list must not move to another sheet when that one grows.
    if (Decoding& decoding = m_recipe.decoding; decoding.scope == Decoding::Scope::Largest) {
        if (sheet().sheetNames.size() > 1) {
            decoding.sheetName = sheet().sheetName;
        } else if (!sheet().sheetNames.isEmpty()) {
            decoding.scope = Decoding::Scope::First;
        }
    }
    for (const auto flag :
         {&Recipe::showsAsides, &Recipe::takesFirstAlternative, &Recipe::dropsPossessives, &Recipe::dropsNames}) {
        m_recipe.*flag = m_recipe.*flag || chosen.*flag;
    }
    m_notices = m_sheet->notices + guessed.notices;
    if (sheet().form != Sheet::Form::Own) {
        guessTrimming();
    }
}

/// The command line has no way to take these back, so they are guessed only for the preview.
void ListImport::guessTrimming() {
    const QList<QStringView> words = someWordsOf(sheet().table, m_recipe);
    const auto consider = [&](bool& flag, auto fits, const QString& notice, const QString& offer) {
        const auto count = std::ranges::count_if(words, fits);
        if (count > 0 && !flag) {
            flag = count >= 2 && count * 50 >= words.size();
            m_notices << (flag ? notice : offer.arg(std::ranges::find_if(words, fits)->left(40)));
        }
    };
    consider(
        m_recipe.showsAsides, [](QStringView word) { return withAsides(word).guessed != word; },
        tr("Articles and bracketed parts show from the start."),
        tr("“Not Right?” can show the article or brackets of “%1” from the start."));
    consider(
        m_recipe.takesFirstAlternative, [](QStringView word) { return firstAlternative(word) != word; },
        tr("Words with a slash were cut there."), tr("“Not Right?” can cut “%1” at its slash."));
}

bool ListImport::isWorthOffering(bool Recipe::* choice) const {
    if (m_recipe.*choice) {
        return true;
    }
    if (choice == &Recipe::clueRunsOn) {
        return !sheet().typedSeparator.isEmpty() && m_recipe.wordColumn >= 0 &&
               m_recipe.clueColumn > m_recipe.wordColumn;
    }
    return std::ranges::any_of(sampleOf(sheet().table, m_recipe), [&](const auto& sample) {
        const QStringView cell = sample.second;
        const QStringView word = withoutNumbering(cell);
        return (choice == &Recipe::stripsNumbering && !word.isEmpty() && word != cell) ||
               (choice == &Recipe::stripsCounts && withoutCount(word) != word) ||
               (choice == &Recipe::remarksAreClues && !closingRemark(word).isEmpty()) ||
               (choice == &Recipe::showsAsides && withAsides(word).guessed != word) ||
               (choice == &Recipe::takesFirstAlternative && firstAlternative(word) != word) ||
               (choice == &Recipe::dropsPossessives && isPossessive(word)) ||
               (choice == &Recipe::dropsNames && isCapitalised(word));
    });
}

void ListImport::cook(const Progress& progress) {
    m_words.reset();
    m_skipped.clear();
    m_skippedCount = 0;
    if (!m_isDecoded) {
        return;
    }
    const SkipLog log = [this](QStringView word, const QString& reason) {
        if (m_skippedCount++ < kMostListed) {
            m_skipped.append({word.left(200).toString(), reason});
        }
    };
    m_file = std::make_shared<ListFile>(applyRecipe(sheet(), m_recipe, progress.part(50, 70), log));
    const int leftOut = m_skippedCount;
    auto words = ListLibrary::prepare(*m_file, progress.part(70, 100), log);
    if (words) {
        // The first notice counts the skipped words, which are listed anyway.
        m_notices << words->notices.mid(m_skippedCount > leftOut ? 1 : 0);
        m_words = std::make_shared<Parsed<WordList>>(std::move(*words));
    } else {
        m_problem = words.error();
    }
}

QString ListImport::titleFor(const QString& name) const {
    return tidied(name).isEmpty() ? m_name : tidied(name);
}

QString ListImport::namesake(const QString& name) const {
    if (m_library == nullptr || !m_path.isEmpty()) {
        return {};
    }
    QString newest;
    const auto lists = m_library->things().all(kListKind);
    for (const Thing& list : lists ? *lists : QList<Thing>()) {
        if (OwnLists::sourceOf(list).fileName.isEmpty() &&
            list.name.compare(titleFor(name), Qt::CaseInsensitive) == 0) {
            newest = list.id;
        }
    }
    return newest;
}

bool ListImport::corrects(const QString& id) const {
    // The window waits for this.
    constexpr int kMostCompared = 5000;
    const auto found = m_library->things().find(id);
    if (!found || std::max(OwnLists::wordCountOf(found->value_or(Thing())), m_file->entries.size()) > kMostCompared) {
        return false;
    }
    const Stored<OwnList> old = OwnLists(*m_library).read(id);
    if (!old) {
        return false;
    }
    const int size = old->body.list.file.entries.size();
    const double shared = old->body.list.overlapWith(m_file->entries) * std::max(size, m_file->entries.size());
    return qRound(shared) * 2 >= size;
}

ReadResult<SharedList> ListImport::accept(Library& library, const QString& name, const QString& updated) const {
    const OwnLists lists(library);
    ListFile file = *m_file;
    file.title = titleFor(name);
    const auto keep = [&]() -> Stored<OwnList> {
        if (!m_path.isEmpty()) {
            return lists.takeFile(file, {m_path, QFileInfo(m_path).fileName(), m_stamp,
                                         m_isPlain ? std::nullopt : std::optional(m_recipe)});
        }
        const Stored<OwnList> old = updated.isEmpty() ? Problem() : lists.read(updated);
        return old ? lists.revise(updated, old->body.list, file) : old;
    };
    const Stored<OwnList> kept = keep();
    // Even a library that cannot be read takes a new list.
    ReadResult<SharedList> list = ListLibrary::loaded(kept ? *kept : lists.add(file));
    if (list && !m_isPlain) {
        // The preview has shown them.
        list->notices.clear();
    }
    return list;
}

} // namespace parlour::hangman
