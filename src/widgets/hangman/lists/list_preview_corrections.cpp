#include "widgets/hangman/lists/list_preview_corrections.h"

#include "language/common/printable.h"
#include "ui_list_preview_corrections.h"
#include "widgets/hangman/lists/list_languages.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>

namespace parlour::hangman {
namespace {

/// The data of the item that an editable box shows, or else the text that was typed.
QVariant chosenIn(const QComboBox& box) {
    const int index = box.findText(box.currentText());
    return index >= 0 ? box.itemData(index) : box.currentText();
}

/// The first item is the automatic choice.
void showChoice(QComboBox& box, const std::optional<QString>& value) {
    const int index = value ? box.findData(*value) : 0;
    box.setCurrentIndex(index);
    box.setEditText(index >= 0 ? box.itemText(index) : value.value_or(QString()));
    box.lineEdit()->setCursorPosition(0);
}

/// A column has one use. Words and clues trade places, since a list needs its words.
Recipe withColumnAs(Recipe recipe, int column, int Recipe::* use) {
    if (recipe.wordColumn == Recipe::kAllColumns) {
        recipe.wordColumn = column == 0 ? 1 : 0;
        recipe.clueColumn = recipe.topicColumn = Recipe::kNoColumn;
    }
    const int clues = recipe.clueColumn;
    const int vacated = use != nullptr ? recipe.*use : Recipe::kNoColumn;
    if (recipe.wordColumn == column && use != &Recipe::wordColumn) {
        const int neighbour = column == 0 ? 1 : 0;
        recipe.wordColumn = recipe.clueColumn >= 0 ? recipe.clueColumn : neighbour;
        recipe.clueColumn = Recipe::kNoColumn;
    } else if (recipe.clueColumn == column) {
        recipe.clueColumn = use == &Recipe::wordColumn ? vacated : Recipe::kNoColumn;
    }
    if (use != nullptr) {
        recipe.*use = column;
    }
    if ((recipe.topicColumn == column && use != &Recipe::topicColumn) || recipe.topicColumn == recipe.wordColumn) {
        recipe.topicColumn = Recipe::kNoColumn;
    }
    recipe.spareClueColumns.removeAll(column);
    if (recipe.clueColumn < 0 || use == &Recipe::wordColumn || recipe.clueColumn != clues) {
        recipe.spareClueColumns.clear();
    }
    recipe.clueRunsOn = recipe.clueRunsOn && recipe.clueColumn > recipe.wordColumn && column < recipe.clueColumn;
    return recipe;
}

Recipe withEveryColumn(Recipe recipe, const Sheet& sheet) {
    const Recipe guess = guessRecipe(sheet, Recipe::kAllColumns).value;
    recipe.wordColumn = Recipe::kAllColumns;
    recipe.clueColumn = recipe.topicColumn = Recipe::kNoColumn;
    recipe.spareClueColumns.clear();
    recipe.clueRunsOn = false;
    recipe.firstRow = guess.firstRow;
    recipe.rowUses.insert(guess.rowUses);
    return recipe;
}

Recipe withRowAs(Recipe recipe, const CellTable& table, int row, std::optional<Recipe::RowUse> use) {
    // The rows between stay out, as they were.
    for (; recipe.firstRow > row && use != Recipe::RowUse::LeftOut; --recipe.firstRow) {
        recipe.rowUses.insert(Recipe::keyOfRow(table, recipe.firstRow - 1), Recipe::RowUse::LeftOut);
    }
    recipe.rowUses.remove(Recipe::keyOfRow(table, row));
    if (use && row >= recipe.firstRow) {
        recipe.rowUses.insert(Recipe::keyOfRow(table, row), *use);
    }
    return recipe;
}

} // namespace

ListCorrections::ListCorrections(const ListImport& import, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ListCorrections>()), m_cells(ListPreviewModel::Part::Cells, import),
      m_recipe(import.recipe()) {
    m_ui->setupUi(this);
    m_cells.attachTo(*m_ui->table);
    m_ui->table->viewport()->setCursor(Qt::PointingHandCursor);
    m_ui->table->horizontalHeader()->setCursor(Qt::PointingHandCursor);
    m_ui->table->installEventFilter(this);
    fillChoices();
    showRecipe();
    connectChoices();
}

ListCorrections::~ListCorrections() = default;

void ListCorrections::follow(const ListImport& import) {
    m_cells.show(import);
    m_recipe = import.recipe();
    showRecipe();
}

void ListCorrections::followInTabOrder(QWidget* before) {
    QWidgetList chain{m_ui->table, m_ui->language, m_ui->sheet, m_ui->separator, m_ui->encoding};
    for (const auto& [box, flag] : flagBoxes()) {
        chain << box;
    }
    for (QWidget* widget : std::as_const(chain)) {
        setTabOrder(std::exchange(before, widget), widget);
    }
}

void ListCorrections::fillChoices() {
    ListLanguages::fill(*m_ui->language, m_recipe.language.isEmpty() ? sheet().language : m_recipe.language);
    m_ui->separator->addItem(tr("Automatic"));
    for (const auto& [name, separator] :
         {std::pair{tr("None"), ""}, std::pair{tr("Tab"), "\t"}, std::pair{tr("Comma"), ","},
          std::pair{tr("Semicolon"), ";"}, std::pair{tr("Colon"), ":"}, std::pair{tr("Vertical bar"), "|"},
          std::pair{tr("Dash"), "-"}, std::pair{tr("Equals sign"), "="}, std::pair{tr("Space"), " "}}) {
        m_ui->separator->addItem(name, QString(separator));
    }
    m_ui->separator->setCompleter(nullptr);
    m_ui->separator->setToolTip(tr("Choose one, or type your own"));
    m_ui->encoding->addItem(tr("Automatic"), QString(""));
    for (const auto& [name, encoding] :
         {std::pair{tr("Unicode"), "UTF-8"}, std::pair{tr("Western"), "windows-1252"},
          std::pair{tr("Western"), "macintosh"}, std::pair{tr("Western"), "IBM850"},
          std::pair{tr("Central European"), "windows-1250"}, std::pair{tr("Central European"), "ISO-8859-2"},
          std::pair{tr("Cyrillic"), "windows-1251"}, std::pair{tr("Cyrillic"), "KOI8-R"},
          std::pair{tr("Greek"), "windows-1253"}, std::pair{tr("Turkish"), "windows-1254"},
          std::pair{tr("Hebrew"), "windows-1255"}, std::pair{tr("Arabic"), "windows-1256"},
          std::pair{tr("Baltic"), "windows-1257"}, std::pair{tr("Japanese"), "Shift_JIS"},
          std::pair{tr("Chinese"), "GB18030"}, std::pair{tr("Korean"), "EUC-KR"}}) {
        m_ui->encoding->addItem(QStringLiteral("%1 (%2)").arg(name, encoding), QString(encoding));
    }
    m_ui->encoding->view()->setMinimumWidth(m_ui->encoding->view()->sizeHintForColumn(0) + 40);
}

QList<std::pair<QCheckBox*, bool Recipe::*>> ListCorrections::flagBoxes() const {
    return {{m_ui->showsAsides, &Recipe::showsAsides},
            {m_ui->takesFirstAlternative, &Recipe::takesFirstAlternative},
            {m_ui->stripsNumbering, &Recipe::stripsNumbering},
            {m_ui->stripsCounts, &Recipe::stripsCounts},
            {m_ui->dropsPossessives, &Recipe::dropsPossessives},
            {m_ui->dropsNames, &Recipe::dropsNames},
            {m_ui->remarksAreClues, &Recipe::remarksAreClues},
            {m_ui->clueRunsOn, &Recipe::clueRunsOn}};
}

void ListCorrections::connectChoices() {
    connect(m_ui->table->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        const QHeaderView* heads = m_ui->table->horizontalHeader();
        offerFor(-1, column,
                 heads->mapToGlobal(QPoint(std::max(0, heads->sectionViewportPosition(column)), heads->height())));
    });
    connect(m_ui->table, &QTableView::clicked, this,
            [this](const QModelIndex& cell) { offerFor(cell.row(), -1, QCursor::pos()); });
    connect(m_ui->language, &QComboBox::currentIndexChanged, this, [this] {
        Recipe recipe = m_recipe;
        const QString language = m_ui->language->currentData().toString();
        recipe.language = language == sheet().language ? QString() : language;
        change(recipe);
    });
    connect(m_ui->sheet, &QComboBox::currentIndexChanged, this, &ListCorrections::chooseSheet);
    for (const QComboBox* box : {m_ui->separator, m_ui->encoding}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ListCorrections::chooseDecoding);
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, &ListCorrections::chooseDecoding);
    }
    for (const auto& [box, flag] : flagBoxes()) {
        connect(box, &QCheckBox::toggled, this, [this, member = flag](bool isChecked) {
            Recipe recipe = m_recipe;
            recipe.*member = isChecked;
            change(recipe);
        });
    }
}

void ListCorrections::showSheets() {
    m_ui->sheet->clear();
    for (const QString& name : sheet().sheetNames) {
        const QString part = name.toInt() > 0 ? tr("Table %1").arg(name) : tr("Text");
        m_ui->sheet->addItem(sheet().isDocument ? part : printable(name), name);
    }
    m_ui->sheet->addItem(sheet().isDocument ? tr("Everything") : tr("All sheets"));
    const bool readsAll = m_recipe.decoding.scope == Decoding::Scope::All;
    m_ui->sheet->setCurrentIndex(readsAll ? m_ui->sheet->count() - 1 : m_ui->sheet->findData(sheet().sheetName));
    m_ui->sheetLabel->setText(sheet().isDocument ? tr("Par&t:") : tr("&Sheet:"));
}

void ListCorrections::showRecipe() {
    const QScopedValueRollback showing(m_isShowing, true);
    const QString& language = m_recipe.language.isEmpty() ? sheet().language : m_recipe.language;
    m_ui->language->setCurrentIndex(std::max(0, m_ui->language->findData(language)));
    showSheets();
    showChoice(*m_ui->separator, m_recipe.decoding.separator);
    showChoice(*m_ui->encoding,
               m_recipe.decoding.encoding.isEmpty() ? std::nullopt : std::optional(m_recipe.decoding.encoding));
    for (const auto& [box, label, applies] :
         {std::tuple{m_ui->sheet, m_ui->sheetLabel, sheet().sheetNames.size() > 1},
          std::tuple{m_ui->separator, m_ui->separatorLabel, sheet().separator.has_value()},
          std::tuple{m_ui->encoding, m_ui->encodingLabel, sheet().isText}}) {
        box->setVisible(applies);
        label->setVisible(applies);
    }
    for (const auto& [box, flag] : flagBoxes()) {
        box->setChecked(m_recipe.*flag);
        // A box that has shown stays, so that nothing moves under the pointer.
        box->setVisible(box->isVisible() || m_cells.import().isWorthOffering(flag));
    }
}

bool ListCorrections::eventFilter(QObject* watched, QEvent* event) {
    const bool isSpace = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    const QModelIndex cell = m_ui->table->currentIndex();
    if ((isSpace || event->type() == QEvent::ContextMenu) && cell.isValid()) {
        offerFor(cell.row(), cell.column(),
                 m_ui->table->viewport()->mapToGlobal(m_ui->table->visualRect(cell).bottomLeft()));
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void ListCorrections::offerFor(int row, int column, const QPoint& place) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (row >= 0) {
        offerRowUses(*menu, row);
        menu->addSeparator();
    }
    if (column >= 0) {
        offerColumnUses(*menu, column);
    }
    menu->popup(place);
}

void ListCorrections::offerColumnUses(QMenu& menu, int column) {
    const auto offerUse = [&](const QString& text, int Recipe::* use) {
        offer(menu, text, withColumnAs(m_recipe, column, use), m_recipe.*use == column);
    };
    offerUse(tr("&Words"), &Recipe::wordColumn);
    if (sheet().table.columnCount() < 2) {
        return;
    }
    offerUse(tr("&Clues"), &Recipe::clueColumn);
    const bool isSpare = m_recipe.spareClueColumns.contains(column);
    const Recipe unused = withColumnAs(m_recipe, column, nullptr);
    if (m_recipe.wordColumn >= 0 && m_recipe.clueColumn >= 0 && column != m_recipe.clueColumn &&
        column != m_recipe.wordColumn) {
        Recipe spare = unused;
        spare.spareClueColumns << column;
        offer(menu, tr("&Spare Clues, for Rows Without One"), spare, isSpare);
    }
    offerUse(tr("&Topics"), &Recipe::topicColumn);
    offer(menu, tr("&Not Used"), unused, unused == m_recipe);
    menu.addSeparator();
    offer(menu, tr("&Every Column Holds Words"), withEveryColumn(m_recipe, sheet()),
          m_recipe.wordColumn == Recipe::kAllColumns);
}

void ListCorrections::offerRowUses(QMenu& menu, int row) {
    using enum Recipe::RowUse;
    const CellTable& table = sheet().table;
    const auto use = row < m_recipe.firstRow ? LeftOut : m_recipe.useOfRow(table, row);
    offer(menu, tr("&Play This Row"), withRowAs(m_recipe, table, row, std::nullopt), !use);
    offer(menu, tr("&Leave It Out"), withRowAs(m_recipe, table, row, LeftOut), use == LeftOut);
    offer(menu, tr("Make It a &Heading"), withRowAs(m_recipe, table, row, Heading), use == Heading);
    if (row > m_recipe.firstRow) {
        Recipe fromHere = m_recipe;
        fromHere.firstRow = row;
        menu.addSeparator();
        offer(menu, tr("Leave Out All Rows &Above"), fromHere);
    }
}

void ListCorrections::offer(QMenu& menu, const QString& text, const Recipe& recipe, std::optional<bool> isChecked) {
    QAction* action = menu.addAction(text);
    action->setCheckable(isChecked.has_value());
    action->setChecked(isChecked == true);
    if (isChecked != true) {
        connect(action, &QAction::triggered, this, [this, recipe] { change(recipe); });
    }
}

void ListCorrections::chooseSheet() {
    Recipe recipe = m_recipe;
    const QVariant name = m_ui->sheet->currentData();
    recipe.decoding.sheetName = name.toString();
    recipe.decoding.scope = name.isValid() ? Decoding::Scope::Largest : Decoding::Scope::All;
    change(recipe);
}

void ListCorrections::chooseDecoding() {
    Recipe recipe = m_recipe;
    recipe.decoding.encoding = chosenIn(*m_ui->encoding).toString().trimmed();
    const QVariant separator = chosenIn(*m_ui->separator);
    recipe.decoding.separator =
        separator.isValid() ? std::optional(typedAsSeparator(separator.toString())) : std::nullopt;
    change(recipe);
}

bool ListCorrections::finishTyping() {
    const bool isTyping = m_ui->encoding->hasFocus() || m_ui->separator->hasFocus();
    if (isTyping) {
        chooseDecoding();
    }
    return isTyping;
}

void ListCorrections::change(const Recipe& recipe) {
    if (!m_isShowing && recipe != m_recipe) {
        m_recipe = recipe;
        emit changed(recipe);
    }
}

} // namespace parlour::hangman
