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

/// Tells of each key, since a cell gives its text to the model only when it is left.
class TypingDelegate : public QStyledItemDelegate {
public:
    TypingDelegate(std::function<void()> typed, QObject* parent)
        : QStyledItemDelegate(parent), m_typed(std::move(typed)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        QWidget* field = QStyledItemDelegate::createEditor(parent, option, index);
        connect(qobject_cast<QLineEdit*>(field), &QLineEdit::textEdited, this, m_typed);
        return field;
    }

private:
    std::function<void()> m_typed;
};

} // namespace

ListEditor::ListEditor(Library& library, OpenDraft opened, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ListEditor>()), m_library(library), m_table(std::move(opened.draft)),
      m_opened{{}, opened.list, opened.title, opened.base, opened.kept}, m_firstLanguage(m_table.draft().language),
      m_keeper(library, m_opened, m_worker) {
    m_ui->setupUi(this);
    m_ui->title->setText(m_table.draft().title);
    m_ui->buttons->button(QDialogButtonBox::Save)->setText(tr("Save and Play"));
    for (QWidget* later : QWidgetList{m_ui->message, m_ui->nextProblem, m_ui->exportCopy}) {
        later->hide();
    }
    ListLanguages::fill(*m_ui->language, m_firstLanguage);
    setUpTable();
    setUpUndo();
    fitToScreen(*this);

    connect(&m_table, &ListTableModel::checked, this, &ListEditor::showCounts);
    connect(m_ui->language, &QComboBox::currentIndexChanged, this, [this] {
        m_table.setLanguage(m_ui->language->currentData().toString());
        keepDraft();
    });
    connect(m_ui->title, &QLineEdit::textEdited, this, &ListEditor::keepDraft);
    connect(&m_table, &ListTableModel::touched, this, &ListEditor::keepDraft);
    connect(m_ui->paste, &QPushButton::clicked, this, &ListEditor::paste);
    connect(m_ui->remove, &QPushButton::clicked, this, &ListEditor::removeSelected);
    connect(m_ui->nextProblem, &QPushButton::clicked, this, &ListEditor::goToProblem);
    connect(m_ui->exportCopy, &QPushButton::clicked, this, &ListEditor::exportCopy);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ListEditor::accept);
    if (!m_opened.kept.id.isEmpty()) {
        showMessage(tr("Parlour ended before this list was saved. It is as you left it."), false);
    }
}

ListEditor::~ListEditor() = default;

void ListEditor::setUpTable() {
    QTableView* view = m_ui->table;
    view->setModel(&m_table);
    view->setItemDelegate(new TypingDelegate([this] { keepDraft(); }, view));
    view->setItemDelegateForColumn(ListTableModel::ProblemColumn, new ProblemDelegate(view));
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view->horizontalHeader()->setSectionResizeMode(ListTableModel::WordColumn, QHeaderView::Interactive);
    view->horizontalHeader()->setSectionResizeMode(ListTableModel::TopicColumn, QHeaderView::Interactive);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->verticalHeader()->setHighlightSections(false);
    view->setColumnWidth(ListTableModel::WordColumn, fontMetrics().averageCharWidth() * 22);
    view->hideColumn(ListTableModel::ProblemColumn);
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
    return !m_table.undoStack().isClean() || m_ui->title->isModified() || m_pastesToCome > 0 ||
           !m_opened.kept.id.isEmpty() || m_ui->language->currentData().toString() != m_firstLanguage;
}

ListDraft ListEditor::edited() const {
    ListDraft draft = m_table.draft();
    draft.title = tidied(m_ui->title->text());
    return draft;
}

void ListEditor::keepDraft() {
    ListDraft draft = edited();
    const QModelIndex cell = m_ui->table->currentIndex();
    if (const auto* field = qobject_cast<QLineEdit*>(m_ui->table->indexWidget(cell))) {
        draft.rows[cell.row()].*ListTableModel::partIn(cell.column()) = field->text();
    }
    m_keeper.keep(draft);
}

/// The editor takes no input meanwhile, since a change would miss what is being written.
void ListEditor::lock(bool isLocked) {
    if (isLocked && isEnabled()) {
        m_focused = focusWidget();
    }
    setEnabled(!isLocked);
    if (!isLocked && m_focused) {
        m_focused->setFocus();
    }
}

void ListEditor::afterPastes(void (ListEditor::*step)()) {
    commitTyping();
    lock(true);
    m_worker.enqueue([] { return true; },
                     [this, step](bool /*isTurn*/) {
                         lock(false);
                         (this->*step)();
                     });
}

void ListEditor::showCounts() {
    QString text = tr("%n word(s) can be played.", nullptr, m_table.playableCount());
    if (m_table.problemCount() > 0) {
        text += u' ' + tr("%n word(s) will be skipped.", nullptr, m_table.problemCount());
    }
    const bool isEmpty = m_table.playableCount() + m_table.problemCount() == 0;
    m_ui->counts->setText(isEmpty ? tr("Type a word in the empty row, or paste a list.") : text);
    m_ui->nextProblem->setVisible(m_table.problemCount() > 0);
    m_ui->table->setColumnHidden(ListTableModel::ProblemColumn, m_table.problemCount() == 0);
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
    ++m_pastesToCome;
    m_worker.enqueue(
        [text = QApplication::clipboard()->text()]() -> ReadResult<ListDraft> {
            const ReadResult<ListFile> file = parseListFile(text);
            if (!file) {
                return file.error();
            }
            return Parsed<ListDraft>{ListDraft::of(file->value), file->notices};
        },
        [this](const ReadResult<ListDraft>& file) {
            --m_pastesToCome;
            if (file) {
                commitTyping();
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
    afterPastes(&ListEditor::writeCopy);
}

void ListEditor::writeCopy() {
    const QString title = m_ui->exportCopy->text().remove(u'&').remove(u'…');
    const QString path = askFileToSave(this, {title, {tr("Word lists (*.txt)")}}, "words.txt");
    if (!path.isEmpty()) {
        m_worker.enqueue([path, draft = edited()] { return saveTextFile(path, writeListFile(draft.file())); },
                         [this](const std::optional<Problem>& problem) {
                             showMessage(problem ? problem->describe() : tr("The copy was saved."),
                                         problem.has_value());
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

void ListEditor::save() {
    if (std::ranges::none_of(m_table.draft().rows, &ListDraft::Row::isEntry)) {
        showMessage(tr("The list has no words yet."), true);
        return;
    }
    lock(true);
    const auto write = [&library = m_library, opened = m_opened, draft = edited()]() -> Stored<QString> {
        const Stored<OwnList> list = opened.save(library, draft);
        return list ? Stored<QString>(list->thing.id) : list.error();
    };
    m_worker.enqueue(write, [this](const Stored<QString>& id) {
        lock(false);
        if (!id) {
            showMessage(id.error().describe(), true);
            // My Lists cannot export what the library did not take.
            m_ui->exportCopy->show();
            return;
        }
        m_keeper.discard();
        QDialog::accept();
        emit saved(*id);
    });
}

void ListEditor::accept() {
    if (isEnabled()) {
        afterPastes(&ListEditor::save);
    }
}

void ListEditor::reject() {
    if (!isEnabled()) {
        return;
    }
    commitTyping();
    if (!isChanged() || ask(this, tr("Discard the changes to this list?"),
                            {QMessageBox::Cancel, QMessageBox::Discard}) == QMessageBox::Discard) {
        m_keeper.discard();
        QDialog::reject();
    }
}

} // namespace parlour::hangman
