#include "widgets/hangman/lists/my_lists_dialog.h"

#include "language/common/printable.h"
#include "library/backup/backup.h"
#include "ui_my_lists.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/theme.h"

#include <QDir>

namespace parlour::hangman {

MyListsDialog::MyListsDialog(Library& library, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MyListsDialog>()), m_library(library) {
    m_ui->setupUi(this);
    QPushButton* play = m_ui->buttons->button(QDialogButtonBox::Ok);
    play->setText(tr("Play"));
    for (const auto& [button, signal] :
         {std::pair{play, &MyListsDialog::playWanted}, std::pair{m_ui->edit, &MyListsDialog::editWanted},
          std::pair{m_ui->columns, &MyListsDialog::previewWanted}}) {
        connect(button, &QPushButton::clicked, this, [this, wanted = signal] {
            accept();
            emit(this->*wanted)(wanted == &MyListsDialog::previewWanted ? OwnLists::sourceOf(current()).path
                                                                        : current().id);
        });
    }
    connect(m_ui->lists, &QListWidget::itemDoubleClicked, play, &QPushButton::click);
    connect(m_ui->lists, &QListWidget::currentRowChanged, this, &MyListsDialog::showSelection);
    connect(m_ui->lists, &QListWidget::itemChanged, this, &MyListsDialog::rename);
    connect(m_ui->rename, &QPushButton::clicked, this, [this] { m_ui->lists->editItem(m_ui->lists->currentItem()); });
    connect(m_ui->remove, &QPushButton::clicked, this, &MyListsDialog::remove);
    connect(m_ui->restore, &QPushButton::clicked, this, &MyListsDialog::restore);
    connect(m_ui->exportList, &QPushButton::clicked, this, &MyListsDialog::exportCurrent);
    fill({});
}

MyListsDialog::~MyListsDialog() = default;

void MyListsDialog::keyPressEvent(QKeyEvent* event) {
    // Enter ends a new name, and must not also start a game.
    if (m_ui->lists->indexWidget(m_ui->lists->currentIndex()) == nullptr) {
        QDialog::keyPressEvent(event);
    }
}

void MyListsDialog::fill(const QString& selectedId) {
    const int row = std::max(0, m_ui->lists->currentRow());
    m_ui->lists->clear();
    QList<ListInfo> lists = ListLibrary(m_library).userLists();
    const qsizetype present = lists.size();
    const auto removed = m_library.things().deleted(kListKind);
    for (const Thing& list : removed ? *removed : QList<Thing>()) {
        if (OwnLists::wordCountOf(list) > 0) {
            lists.insert(present, {list.id, tr("Removed: %1").arg(list.name)});
        }
    }
    for (const ListInfo& list : lists) {
        auto* item = new QListWidgetItem(printable(list.title));
        item->setData(Qt::UserRole, list.id);
        if (m_ui->lists->count() < present) {
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        } else {
            item->setForeground(Theme::current().mutedText);
        }
        m_ui->lists->addItem(item);
        if (list.id == selectedId) {
            m_ui->lists->setCurrentItem(item);
        }
    }
    if (m_ui->lists->currentItem() == nullptr) {
        m_ui->lists->setCurrentRow(std::min(row, m_ui->lists->count() - 1));
    }
    showSelection();
}

Thing MyListsDialog::listOf(const QListWidgetItem* item) const {
    if (item == nullptr) {
        return {};
    }
    const auto found = m_library.things().find(item->data(Qt::UserRole).toString());
    return found ? found->value_or(Thing()) : Thing();
}

Thing MyListsDialog::current() const {
    return listOf(m_ui->lists->currentItem());
}

void MyListsDialog::showSelection() {
    const Thing list = current();
    const ListSource source = OwnLists::sourceOf(list);
    for (QPushButton* button :
         {m_ui->buttons->button(QDialogButtonBox::Ok), m_ui->rename, m_ui->edit, m_ui->exportList}) {
        button->setEnabled(!list.id.isEmpty() && !list.isDeleted);
    }
    m_ui->columns->setEnabled(source.isThere() && !list.isDeleted);
    m_ui->remove->setEnabled(!list.id.isEmpty());
    m_ui->remove->setText(list.isDeleted ? tr("&Delete…") : tr("&Remove"));
    m_ui->restore->setVisible(list.isDeleted);
    const QString count = tr("%n word(s)", nullptr, OwnLists::wordCountOf(list)) + " · ";
    if (list.id.isEmpty()) {
        const QString trouble = m_library.database().isUnreadable() ? m_library.database().trouble() : QString();
        m_ui->place->setText(trouble.isEmpty() ? tr("The lists that you open, paste or write will be here.") : trouble);
    } else if (source.isThere()) {
        m_ui->place->setText(count + tr("Follows %1").arg(printable(QDir::toNativeSeparators(source.path))));
    } else if (source.fileName.isEmpty()) {
        m_ui->place->setText(count + tr("Made in Parlour"));
    } else {
        m_ui->place->setText(count + tr("From %1. If that file has moved, open it and the list follows it again.")
                                         .arg(printable(source.fileName)));
    }
}

void MyListsDialog::rename(const QListWidgetItem* item) {
    const Thing list = listOf(item);
    if (const QString name = tidied(item->text().left(200)); !name.isEmpty() && !list.id.isEmpty()) {
        m_library.things().save(list, {.name = name});
    }
    // Later, since the item is still in use.
    QMetaObject::invokeMethod(this, [this, id = list.id] { fill(id); }, Qt::QueuedConnection);
}

void MyListsDialog::remove() {
    const Thing list = current();
    if (!list.isDeleted) {
        m_library.things().setDeleted(list.id, true);
    } else if (ask(this, tr("Delete “%1” for good?").arg(printable(list.name)),
                   {QMessageBox::Cancel, QMessageBox::Yes}) == QMessageBox::Yes) {
        m_library.things().erase(list.id);
    }
    fill(list.id);
}

void MyListsDialog::restore() {
    const Thing list = current();
    OwnLists(m_library).bringBack(list);
    fill(list.id);
}

void MyListsDialog::exportCurrent() {
    const Thing list = current();
    const QStringList filters{tr("For another Parlour (*.%1)").arg(kBackupSuffix), tr("Word lists (*.txt)")};
    const QString path = askFileToSave(this, {tr("Export List"), filters}, ListLibrary::fileNameFor(list.name));
    if (!path.isEmpty()) {
        m_worker.enqueue([lists = OwnLists(m_library), id = list.id, path] { return lists.exportTo(id, path); },
                         [this](const std::optional<Problem>& problem) {
                             m_ui->place->setText(problem ? problem->describe() : tr("The list was exported."));
                         });
    }
}

} // namespace parlour::hangman
