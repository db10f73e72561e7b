#include "widgets/hangman/lists/list_preview.h"

#include "language/common/printable.h"
#include "ui_list_preview.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/hangman/lists/list_languages.h"

#include <QPushButton>
#include <QScopedValueRollback>

namespace parlour::hangman {
namespace {

constexpr int kGuessedSeparator = -1;

void selectData(QComboBox* box, const QVariant& data) {
    box->setCurrentIndex(std::max(0, box->findData(data)));
}

void fitColumns(QTableView* view) {
    const int widest = view->fontMetrics().averageCharWidth() * 24;
    view->horizontalHeader()->setStretchLastSection(false);
    view->resizeColumnsToContents();
    for (int column = 0; column < view->model()->columnCount(); ++column) {
        view->setColumnWidth(column, std::min(view->columnWidth(column) + 8, widest));
    }
    view->horizontalHeader()->setStretchLastSection(true);
}

} // namespace

ListPreview::ListPreview(const ListImport& import, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ListPreview>()), m_import(import),
      m_cells(ListPreviewModel::Part::Cells, import), m_riddles(ListPreviewModel::Part::Riddles, import),
      m_skipped(ListPreviewModel::Part::Skipped, import) {
    m_ui->setupUi(this);
    m_ui->name->setText(import.suggestedName());
    const QString& language = import.recipe().language;
    ListLanguages::fill(*m_ui->language, language.isEmpty() ? import.sheet().language : language);
    QPushButton* play = m_ui->buttons->button(QDialogButtonBox::Ok);
    play->setText(tr("Play"));
    setUpTables();
    fillDecodings();
    showRecipe();
    showResults();
    offerUpdate();
    connectChoices();
    play->setFocus();
    fitToScreen(*this);
}

ListPreview::~ListPreview() = default;

QString ListPreview::name() const {
    return m_ui->name->text();
}

QString ListPreview::updatedList() const {
    return m_ui->updates->isChecked() ? m_namesake : QString();
}

void ListPreview::offerUpdate() {
    const QString id = m_import.namesake(name());
    if (std::exchange(m_namesake, id) != id) {
        m_ui->updates->setChecked(!id.isEmpty() && m_import.corrects(id));
    }
    m_ui->updates->setVisible(!id.isEmpty());
}

void ListPreview::setUpTables() {
    for (const auto& [view, model] : {std::pair{m_ui->table, &m_cells}, std::pair{m_ui->riddles, &m_riddles},
                                      std::pair{m_ui->skipped, &m_skipped}}) {
        view->setModel(model);
        view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        view->horizontalHeader()->setResizeContentsPrecision(50);
        view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
        view->verticalHeader()->setVisible(view == m_ui->table);
    }
}

void ListPreview::fillDecodings() {
    for (const QString& name : m_import.sheet().sheetNames) {
        m_ui->sheet->addItem(printable(name), name);
    }
    m_ui->sheet->setVisible(m_ui->sheet->count() > 1);
    m_ui->sheetLabel->setVisible(m_ui->sheet->count() > 1);
    m_ui->separator->addItem(tr("Automatic"), kGuessedSeparator);
    for (const auto& [name, separator] :
         {std::pair{tr("None"), u'\0'}, std::pair{tr("Tab"), u'\t'}, std::pair{tr("Comma"), u','},
          std::pair{tr("Semicolon"), u';'}, std::pair{tr("Colon"), u':'}, std::pair{tr("Vertical bar"), u'|'},
          std::pair{tr("Dash"), u'-'}, std::pair{tr("Equals sign"), u'='}, std::pair{tr("Space"), u' '}}) {
        m_ui->separator->addItem(name, static_cast<int>(separator));
    }
    m_ui->encoding->addItem(tr("Automatic"), u""_qs);
    for (const auto& [name, encoding] :
         {std::pair{tr("Unicode"), "UTF-8"}, std::pair{tr("Western"), "windows-1252"},
          std::pair{tr("Western"), "macintosh"}, std::pair{tr("Western"), "IBM850"},
          std::pair{tr("Central European"), "windows-1250"}, std::pair{tr("Central European"), "ISO-8859-2"},
          std::pair{tr("Cyrillic"), "windows-1251"}, std::pair{tr("Cyrillic"), "KOI8-R"},
          std::pair{tr("Greek"), "windows-1253"}, std::pair{tr("Turkish"), "windows-1254"},
          std::pair{tr("Hebrew"), "windows-1255"}, std::pair{tr("Arabic"), "windows-1256"},
          std::pair{tr("Baltic"), "windows-1257"}, std::pair{tr("Japanese"), "Shift_JIS"},
          std::pair{tr("Chinese"), "GB18030"}, std::pair{tr("Korean"), "EUC-KR"}}) {
        m_ui->encoding->addItem(u"%1 (%2)"_qs.arg(name, encoding), QString(encoding));
    }
    m_ui->encoding->view()->setMinimumWidth(m_ui->encoding->view()->sizeHintForColumn(0) + 40);
}

QList<std::pair<QCheckBox*, bool Recipe::*>> ListPreview::flagBoxes() const {
    return {{m_ui->showsAsides, &Recipe::showsAsides},
            {m_ui->takesFirstAlternative, &Recipe::takesFirstAlternative},
            {m_ui->dropsPossessives, &Recipe::dropsPossessives},
            {m_ui->dropsNames, &Recipe::dropsNames},
            {m_ui->stripsNumbering, &Recipe::stripsNumbering},
            {m_ui->stripsCounts, &Recipe::stripsCounts},
            {m_ui->remarksAreClues, &Recipe::remarksAreClues},
            {m_ui->clueRunsOn, &Recipe::clueRunsOn}};
}

void ListPreview::connectChoices() {
    for (const QComboBox* box : {m_ui->language, m_ui->sheet, m_ui->wordColumn, m_ui->clueColumn, m_ui->topicColumn,
                                 m_ui->separator, m_ui->encoding}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ListPreview::applyChoices);
    }
    for (const auto& [box, flag] : flagBoxes()) {
        connect(box, &QCheckBox::toggled, this, &ListPreview::applyChoices);
    }
    connect(m_ui->encoding->lineEdit(), &QLineEdit::editingFinished, this, &ListPreview::applyChoices);
    connect(m_ui->name, &QLineEdit::textChanged, this, &ListPreview::offerUpdate);
    connect(m_ui->firstRow, &QSpinBox::valueChanged, this, &ListPreview::applyChoices);
    connect(m_ui->swap, &QToolButton::clicked, this, &ListPreview::swapColumns);
    connect(m_ui->guessAgain, &QPushButton::clicked, this, [this] {
        m_isUpToDate = false;
        m_worker.run([import = m_import](const Progress& progress) { return import.withGuess(progress); },
                     [this](const ListImport& import) { take(import); });
    });
    connect(&m_worker, &ListWorker::progressed, this,
            [this](int percent) { m_ui->results->setTabText(0, tr("Reading… %1%").arg(percent)); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ListPreview::accept);
}

void ListPreview::fillColumns() {
    const Sheet& sheet = m_import.sheet();
    for (QComboBox* box : {m_ui->wordColumn, m_ui->clueColumn, m_ui->topicColumn}) {
        box->clear();
        if (box != m_ui->wordColumn) {
            box->addItem(tr("None"), Recipe::kNoColumn);
        }
        for (int column = 0; column < m_cells.columnCount(); ++column) {
            const QString name = printable(tidied(sheet.columnNames.value(column).left(30)));
            const QString title = tr("Column %1").arg(column + 1);
            box->addItem(name.isEmpty() ? title : u"%1 (%2)"_qs.arg(title, name), column);
        }
    }
    m_ui->wordColumn->addItem(tr("All columns"), Recipe::kAllColumns);
}

void ListPreview::showRecipe() {
    const QScopedValueRollback showing(m_isShowing, true);
    const Recipe& recipe = m_import.recipe();
    const Sheet& sheet = m_import.sheet();
    fillColumns();
    selectData(m_ui->language, recipe.language.isEmpty() ? sheet.language : recipe.language);
    selectData(m_ui->wordColumn, recipe.wordColumn);
    selectData(m_ui->clueColumn, recipe.clueColumn);
    selectData(m_ui->topicColumn, recipe.topicColumn);
    m_ui->firstRow->setMaximum(std::max(1, sheet.table.rowCount()));
    m_ui->firstRow->setValue(recipe.firstRow + 1);
    const Decoding& decoding = recipe.decoding;
    selectData(m_ui->separator, decoding.separator ? decoding.separator->unicode() : kGuessedSeparator);
    selectData(m_ui->sheet, sheet.sheetName);
    selectData(m_ui->encoding, decoding.encoding);
    if (m_ui->encoding->currentData() != decoding.encoding) {
        m_ui->encoding->setEditText(decoding.encoding);
    }
    m_ui->encoding->lineEdit()->setCursorPosition(0);
    for (const auto& [box, flag] : flagBoxes()) {
        box->setChecked(recipe.*flag);
    }

    for (QWidget* widget : std::initializer_list<QWidget*>{m_ui->separator, m_ui->separatorLabel}) {
        widget->setVisible(sheet.separator.has_value());
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{m_ui->encoding, m_ui->encodingLabel}) {
        widget->setVisible(sheet.isText);
    }
    m_ui->clueRunsOn->setVisible(!sheet.typedSeparator.isEmpty());
    const bool hasOneWordColumn = recipe.wordColumn != Recipe::kAllColumns;
    m_ui->clueColumn->setEnabled(hasOneWordColumn);
    m_ui->topicColumn->setEnabled(hasOneWordColumn);
    m_ui->swap->setEnabled(hasOneWordColumn && m_ui->clueColumn->currentData() != Recipe::kNoColumn);
}

void ListPreview::showResults() {
    const WordList* words = m_import.words();
    const QLocale locale;
    m_ui->results->setTabText(0, tr("Riddles (%1)").arg(locale.toString(words != nullptr ? words->entries.size() : 0)));
    m_ui->results->setTabText(1, tr("Skipped (%1)").arg(locale.toString(m_import.skippedCount())));
    QStringList notices = m_import.notices();
    if (m_import.sheet().table.rowCount() > ListImport::kMostListed) {
        notices << tr("The first %1 rows are shown.").arg(locale.toString(ListImport::kMostListed));
    }
    m_ui->notices->setText(plainSentences(printable(notices.join(u' '))));
    m_ui->problem->setText(plainSentences(m_import.problem().describe()));
    setAccessibleDescription(m_ui->results->tabText(0) + ", " + m_ui->results->tabText(1));
    m_ui->notices->setVisible(words != nullptr);
    m_ui->problem->setVisible(words == nullptr);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(words != nullptr);
    for (QTableView* view : {m_ui->table, m_ui->riddles, m_ui->skipped}) {
        fitColumns(view);
    }
}

Recipe ListPreview::chosenRecipe() const {
    Recipe recipe;
    const QString encoding = m_ui->encoding->currentText().trimmed();
    const QVariant listed = m_ui->encoding->itemData(m_ui->encoding->findText(encoding));
    recipe.decoding.encoding = listed.isValid() ? listed.toString() : encoding;
    if (const int separator = m_ui->separator->currentData().toInt(); separator != kGuessedSeparator) {
        recipe.decoding.separator = QChar(separator);
    }
    const QString sheetName = m_ui->sheet->currentData().toString();
    recipe.decoding.sheetName =
        sheetName == m_import.sheet().sheetName ? m_import.recipe().decoding.sheetName : sheetName;
    const QString language = m_ui->language->currentData().toString();
    recipe.language = language == m_import.sheet().language ? QString() : language;
    recipe.firstRow = m_ui->firstRow->value() - 1;
    recipe.wordColumn = m_ui->wordColumn->currentData().toInt();
    recipe.clueColumn = m_ui->clueColumn->currentData().toInt();
    recipe.topicColumn = m_ui->topicColumn->currentData().toInt();
    // A clue that is the word would give it away, so the two columns trade places.
    if (recipe.clueColumn == recipe.wordColumn) {
        const Recipe& before = m_import.recipe();
        if (recipe.wordColumn != before.wordColumn) {
            recipe.clueColumn = std::max(before.wordColumn, Recipe::kNoColumn);
        } else if (before.clueColumn >= 0) {
            recipe.wordColumn = before.clueColumn;
        }
    }
    for (const auto& [box, flag] : flagBoxes()) {
        recipe.*flag = box->isChecked();
    }
    recipe.clueRunsOn = recipe.clueRunsOn && recipe.clueColumn > recipe.wordColumn;
    return recipe;
}

void ListPreview::swapColumns() {
    {
        const QScopedValueRollback showing(m_isShowing, true);
        const QVariant words = m_ui->wordColumn->currentData();
        selectData(m_ui->wordColumn, m_ui->clueColumn->currentData());
        selectData(m_ui->clueColumn, words);
    }
    applyChoices();
}

void ListPreview::applyChoices() {
    if (m_isShowing || (m_isUpToDate && chosenRecipe() == m_import.recipe())) {
        return;
    }
    m_isUpToDate = false;
    m_worker.run([import = m_import,
                  recipe = chosenRecipe()](const Progress& progress) { return import.with(recipe, progress); },
                 [this](const ListImport& import) { take(import); });
}

void ListPreview::take(const ListImport& import) {
    m_import = import;
    m_isUpToDate = true;
    for (ListPreviewModel* model : {&m_cells, &m_riddles, &m_skipped}) {
        model->show(import);
    }
    showRecipe();
    showResults();
    announce(*this, import.words() != nullptr ? accessibleDescription() : import.problem().describe());
    if (std::exchange(m_wasAccepted, false)) {
        accept();
    }
}

void ListPreview::accept() {
    if (m_ui->encoding->hasFocus()) {
        applyChoices(); // Enter ends the name of an encoding, whose effect is yet to be seen.
    } else if (!m_isUpToDate) {
        m_wasAccepted = true;
    } else if (m_import.words() != nullptr && isVisible()) {
        QDialog::accept();
    }
}

} // namespace parlour::hangman
