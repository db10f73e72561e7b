#include "widgets/hangman/lists/list_editor.h"

#include "models/hangman/lists/list_library.h"
#include "ui_list_editor.h"
#include "widgets/common/announcer.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/hangman/lists/list_languages.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPointer>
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

ListEditor::ListEditor(ListDraft draft, DraftHome home, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ListEditor>()), m_table(std::move(draft)), m_home(std::move(home)),
      m_firstLanguage(m_table.draft().language) {
    m_ui->setupUi(this);
    m_ui->title->setText(m_table.draft().title);
    m_ui->buttons->button(QDialogButtonBox::Save)->setText(tr("Save and Play"));
    m_ui->message->hide();
    ListLanguages::fill(*m_ui->language, m_firstLanguage);
    setUpTable();
    setUpUndo();
    fitToScreen(*this);

    connect(&m_table, &ListTableModel::checked, this, &ListEditor::showCounts);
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
    view->horizontalHeader()->setSectionResizeMode(ListTableModel::TopicColumn, QHeaderView::Interactive);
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

void ListEditor::setUpUndo() {
    QUndoStack* stack = &m_table.undoStack();
    m_ui->undo->setIcon(themedIcon("undo"));
    m_ui->redo->setIcon(themedIcon("redo"));
    connect(stack, &QUndoStack::canUndoChanged, m_ui->undo, &QWidget::setEnabled);
    connect(stack, &QUndoStack::canRedoChanged, m_ui->redo, &QWidget::setEnabled);
    connect(m_ui->undo, &QToolButton::clicked, this, [this, stack] {
        commitTyping();
        stack->undo();
    });
    connect(m_ui->redo, &QToolButton::clicked, this, [this, stack] {
        commitTyping();
        stack->redo();
    });
    connect(&m_table, &ListTableModel::touched, this, [this](int row) {
        m_ui->message->hide();
        m_ui->table->scrollTo(m_table.index(row, ListTableModel::WordColumn));
    });
}

/// A shortcut or a button that takes no focus would leave a half-typed cell out.
void ListEditor::commitTyping() {
    if (QWidget* field = m_ui->table->indexWidget(m_ui->table->currentIndex())) {
        emit m_ui->table->itemDelegate()->commitData(field);
        emit m_ui->table->itemDelegate()->closeEditor(field);
    }
}

bool ListEditor::isChanged() {
    return !m_table.undoStack().isClean() || m_ui->title->isModified() ||
           m_ui->language->currentData().toString() != m_firstLanguage;
}

ListDraft ListEditor::edited() const {
    ListDraft draft = m_table.draft();
    draft.title = tidied(m_ui->title->text());
    return draft;
}

/// The editor takes no input meanwhile, since a change would miss what is being written.
template <class Work, class Done>
void ListEditor::runLocked(const Work& work, const Done& done) {
    const QPointer<QWidget> focused = focusWidget();
    setEnabled(false);
    m_worker.run([work](const Progress& /*progress*/) { return work(); },
                 [this, focused, done](const auto& result) {
                     setEnabled(true);
                     if (focused) {
                         focused->setFocus();
                     }
                     done(result);
                 });
}

void ListEditor::showCounts() {
    QString text = tr("%n word(s) can be played.", nullptr, m_table.playableCount());
    if (m_table.problemCount() > 0) {
        text += u' ' + tr("%n word(s) will be skipped.", nullptr, m_table.problemCount());
    }
    const bool isEmpty = m_table.playableCount() + m_table.problemCount() == 0;
    m_ui->counts->setText(isEmpty ? tr("Type a word in the empty row, or paste a list.") : text);
    m_ui->nextProblem->setEnabled(m_table.problemCount() > 0);
}

void ListEditor::showMessage(const QString& text, bool isError) {
    m_ui->message->setProperty("error", isError);
    style()->polish(m_ui->message);
    m_ui->message->setText(text);
    m_ui->message->setVisible(!text.isEmpty());
    announce(*this, text);
}

void ListEditor::paste() {
    commitTyping();
    m_worker.run(
        [text = QApplication::clipboard()->text()](const Progress& /*progress*/) -> ReadResult<ListDraft> {
            const ReadResult<ListFile> file = parseListFile(text);
            if (!file) {
                return file.error();
            }
            return Parsed<ListDraft>{ListDraft::of(file->value), file->notices};
        },
        [this](const ReadResult<ListDraft>& file) {
            if (file) {
                m_table.append(file->value.rows);
                m_ui->table->scrollToBottom();
            }
            showMessage(file ? file->notices.join(u' ') : file.error().describe(), !file);
        });
}

void ListEditor::removeSelected() {
    commitTyping();
    std::set<int> rows;
    for (const QItemSelectionRange& range : m_ui->table->selectionModel()->selection()) {
        for (int row = range.top(); row <= std::min(range.bottom(), m_table.rowCount() - 2); ++row) {
            rows.insert(rows.end(), row);
        }
    }
    if (rows.empty()) {
        showMessage(tr("Select the words to remove."), false);
        return;
    }
    m_table.undoStack().beginMacro({});
    // Each run of rows at once, from the bottom up, since a removal moves the rows below it.
    for (auto row = rows.rbegin(); row != rows.rend();) {
        const int last = *row;
        int first = last;
        for (++row; row != rows.rend() && *row == first - 1; ++row) {
            --first;
        }
        m_table.removeRows(first, last - first + 1);
    }
    m_table.undoStack().endMacro();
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
    announce(*this, m_table.index(row, ListTableModel::ProblemColumn).data().toString());
}

void ListEditor::exportCopy() {
    commitTyping();
    const QString title = m_ui->exportCopy->text().remove(u'&').remove(u'…');
    const QString path = askFileToSave(this, {title, {tr("Word lists (*.txt)")}}, "words.txt");
    if (!path.isEmpty()) {
        runLocked([path, draft = edited()] { return DraftHome{path}.save(draft); },
                  [this](const Result<QString, Problem>& saved) {
                      showMessage(saved ? tr("The copy was saved.") : saved.error().describe(), !saved);
                  });
    }
}

void ListEditor::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::Undo)) {
        m_ui->undo->click();
    } else if (event->matches(QKeySequence::Redo)) {
        m_ui->redo->click();
    } else if (isEnter && m_ui->table->hasFocus()) {
        goToNextRow();
    } else {
        QDialog::keyPressEvent(event);
    }
}

/// If the person would keep both versions, this one gets a new file.
bool ListEditor::mayWriteOver() {
    QMessageBox box(QMessageBox::Warning, windowTitle(),
                    tr("The list’s file has changed since you opened it. Writing over it loses that change."),
                    QMessageBox::Cancel, this);
    QPushButton* keepBoth = box.addButton(tr("&Keep Both"), QMessageBox::AcceptRole);
    const QPushButton* writeOver = box.addButton(tr("&Write Over"), QMessageBox::DestructiveRole);
    box.setDefaultButton(keepBoth);
    box.exec();
    if (box.clickedButton() == keepBoth) {
        m_home = {};
    }
    return box.clickedButton() == keepBoth || box.clickedButton() == writeOver;
}

void ListEditor::save() {
    runLocked([home = m_home, draft = edited()] { return home.save(draft); },
              [this](const Result<QString, Problem>& saved) {
                  if (!saved) {
                      showMessage(saved.error().describe(), true);
                      return;
                  }
                  m_home.path = *saved;
                  ListLibrary::remember(*saved, {edited().title});
                  QDialog::accept();
              });
}

void ListEditor::accept() {
    commitTyping();
    if (std::ranges::none_of(m_table.draft().rows, &ListDraft::Row::isEntry)) {
        showMessage(tr("The list has no words yet."), true);
        return;
    }
    runLocked([home = m_home] { return home.hasChanged(); },
              [this](bool hasChanged) {
                  if (!hasChanged || mayWriteOver()) {
                      save();
                  }
              });
}

void ListEditor::reject() {
    if (!isEnabled()) {
        return;
    }
    commitTyping();
    if (!isChanged() || ask(this, tr("Discard the changes to this list?"),
                            {QMessageBox::Cancel, QMessageBox::Discard}) == QMessageBox::Discard) {
        QDialog::reject();
    }
}

} // namespace parlour::hangman
