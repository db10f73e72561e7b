#include "widgets/hangman/list_editor.h"

#include "formats/common/text_decoder.h"
#include "models/hangman/list_library.h"
#include "ui_list_editor.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/icons.h"
#include "widgets/common/plain_text.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <algorithm>
#include <set>

namespace parlour::hangman {
namespace {

class ProblemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!option->text.isEmpty()) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = themedIcon("warning", &Theme::bad);
            option->palette.setColor(QPalette::Text, Theme::current().bad);
        }
    }
};

} // namespace

ListEditor::ListEditor(const ListFile& file, QString path, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ListEditor>()), m_table(file), m_path(std::move(path)) {
    m_ui->setupUi(this);
    m_ui->title->setText(file.title);
    m_ui->buttons->button(QDialogButtonBox::Save)->setText(tr("Save and Play"));
    fillLanguages(file.language);
    setUpTable();
    m_saved = edited();
    showCounts();

    connect(&m_table, &ListTableModel::countsChanged, this, &ListEditor::showCounts);
    connect(m_ui->language, &QComboBox::currentIndexChanged, this,
            [this] { m_table.setLanguage(m_ui->language->currentData().toString()); });
    connect(m_ui->paste, &QPushButton::clicked, this, &ListEditor::paste);
    connect(m_ui->remove, &QPushButton::clicked, this, &ListEditor::removeSelected);
    connect(m_ui->nextProblem, &QPushButton::clicked, this, &ListEditor::goToProblem);
    connect(m_ui->exportCopy, &QPushButton::clicked, this, &ListEditor::exportCopy);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ListEditor::accept);
}

ListEditor::~ListEditor() = default;

void ListEditor::setUpTable() {
    QTableView* view = m_ui->table;
    view->setModel(&m_table);
    view->setItemDelegateForColumn(ListTableModel::ProblemColumn, new ProblemDelegate(view));
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view->horizontalHeader()->setSectionResizeMode(ListTableModel::WordColumn, QHeaderView::Interactive);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->verticalHeader()->setHighlightSections(false);
    view->setColumnWidth(ListTableModel::WordColumn, fontMetrics().averageCharWidth() * 22);
    view->setCurrentIndex(m_table.index(0, ListTableModel::WordColumn));
    view->setFocus();
    connect(view->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget* /*editor*/, QAbstractItemDelegate::EndEditHint hint) {
                if (hint == QAbstractItemDelegate::SubmitModelCache) {
                    goToNextRow();
                }
            });
}

void ListEditor::fillLanguages(const QString& current) {
    QStringList codes = builtInLanguages() + ListLibrary::installedLanguages() + QStringList{"el", "tr", current};
    codes.removeDuplicates();
    codes.removeAll(QString());
    m_ui->language->addItem(tr("Tell from the words"));
    for (const QString& code : std::as_const(codes)) {
        m_ui->language->addItem(languageName(code), code);
    }
    m_ui->language->setCurrentIndex(static_cast<int>(codes.indexOf(current)) + 1);
}

ListFile ListEditor::edited() const {
    ListFile file = m_table.file();
    file.title = tidied(m_ui->title->text());
    return file;
}

void ListEditor::showCounts() {
    QString text = tr("%n word(s) can be played.", nullptr, m_table.playableCount());
    if (m_table.problemCount() > 0) {
        text += u' ' + tr("%n word(s) will be skipped.", nullptr, m_table.problemCount());
    }
    const bool isEmpty = m_table.playableCount() + m_table.problemCount() == 0;
    m_ui->counts->setText(isEmpty ? tr("Type a word in the empty row, or paste a list.") : text);
    m_ui->nextProblem->setEnabled(m_table.problemCount() > 0);
    m_ui->buttons->button(QDialogButtonBox::Save)->setEnabled(m_table.playableCount() > 0);
    m_ui->message->hide();
}

void ListEditor::showMessage(const QString& text, bool isError) {
    m_ui->message->setProperty("error", isError);
    style()->polish(m_ui->message);
    m_ui->message->setText(text);
    m_ui->message->setVisible(!text.isEmpty());
}

void ListEditor::paste() {
    const auto file = parseListFile(withPlainLineEnds(QApplication::clipboard()->text()));
    if (file) {
        m_table.append(file->value.entries);
        m_ui->table->scrollToBottom();
    }
    showMessage(file ? file->notices.join(u' ') : file.error().describe(), !file);
}

void ListEditor::removeSelected() {
    std::set<int> rows;
    for (const QModelIndex& index : m_ui->table->selectionModel()->selectedIndexes()) {
        rows.insert(index.row());
    }
    // Each run of rows at once, from the bottom up, since a removal moves the rows below it.
    for (auto row = rows.rbegin(); row != rows.rend();) {
        const int last = *row;
        int first = last;
        for (++row; row != rows.rend() && *row == first - 1; ++row) {
            --first;
        }
        m_table.removeRows(first, last - first + 1);
    }
}

/// As in a spreadsheet, Enter goes on to the next word and does not close the dialog.
void ListEditor::goToNextRow() {
    const int row = std::min(m_ui->table->currentIndex().row() + 1, m_table.rowCount() - 1);
    m_ui->table->setCurrentIndex(m_table.index(row, ListTableModel::WordColumn));
}

void ListEditor::goToProblem() {
    const int row = m_table.nextProblemRow(m_ui->table->currentIndex().row());
    m_ui->table->setCurrentIndex(m_table.index(row, ListTableModel::WordColumn));
    m_ui->table->setFocus();
}

void ListEditor::exportCopy() {
    const QString title = m_ui->exportCopy->text().remove(u'&').remove(u'…');
    const QString path = askFileToSave(this, {title, {tr("Word lists (*.txt)")}}, "words.txt");
    if (!path.isEmpty()) {
        const auto problem = saveTextFile(path, writeListFile(edited()));
        showMessage(problem ? problem->describe() : tr("The copy was saved."), problem.has_value());
    }
}

void ListEditor::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (isEnter && m_ui->table->hasFocus()) {
        goToNextRow();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void ListEditor::accept() {
    const ListFile file = edited();
    std::optional<Problem> problem;
    if (!m_path.isEmpty()) {
        problem = saveTextFile(m_path, writeListFile(file));
    } else if (const auto kept = ListLibrary::keep(file)) {
        m_path = *kept;
    } else {
        problem = kept.error();
    }
    if (problem) {
        showMessage(problem->describe(), true);
        return;
    }
    ListLibrary::remember(m_path);
    QDialog::accept();
}

void ListEditor::reject() {
    if (edited() == m_saved || ask(this, tr("Discard the changes to this list?"),
                                   {QMessageBox::Cancel, QMessageBox::Discard}) == QMessageBox::Discard) {
        QDialog::reject();
    }
}

} // namespace parlour::hangman
