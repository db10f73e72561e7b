#include "widgets/hangman/lists/my_lists_dialog.h"

#include "language/common/printable.h"
#include "models/common/kept_files.h"
#include "ui_my_lists.h"

#include <QDir>

namespace parlour::hangman {

MyListsDialog::MyListsDialog(QWidget* parent) : QDialog(parent), m_ui(std::make_unique<Ui::MyListsDialog>()) {
    m_ui->setupUi(this);
    QPushButton* play = m_ui->buttons->button(QDialogButtonBox::Ok);
    play->setText(tr("Play"));
    for (const auto& [button, signal] :
         {std::pair{play, &MyListsDialog::playWanted}, std::pair{m_ui->edit, &MyListsDialog::editWanted},
          std::pair{m_ui->columns, &MyListsDialog::previewWanted}}) {
        connect(button, &QPushButton::clicked, this, [this, wanted = signal] {
            accept();
            emit(this->*wanted)(currentId());
        });
    }
    connect(m_ui->lists, &QListWidget::itemDoubleClicked, play, &QPushButton::click);
    connect(m_ui->lists, &QListWidget::currentRowChanged, this, &MyListsDialog::showSelection);
    connect(m_ui->lists, &QListWidget::itemChanged, this, &MyListsDialog::rename);
    connect(m_ui->rename, &QPushButton::clicked, this, [this] { m_ui->lists->editItem(m_ui->lists->currentItem()); });
    connect(m_ui->remove, &QPushButton::clicked, this, &MyListsDialog::remove);
    connect(m_ui->restore, &QPushButton::clicked, this, &MyListsDialog::restore);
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
    for (const ListInfo& list : ListLibrary::userLists()) {
        auto* item = new QListWidgetItem(printable(list.title));
        item->setData(Qt::UserRole, list.id);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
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

QString MyListsDialog::currentId() const {
    const QListWidgetItem* item = m_ui->lists->currentItem();
    return item != nullptr ? item->data(Qt::UserRole).toString() : QString();
}

void MyListsDialog::showSelection() {
    const QString id = currentId();
    for (QPushButton* button :
         {m_ui->buttons->button(QDialogButtonBox::Ok), m_ui->rename, m_ui->edit, m_ui->columns, m_ui->remove}) {
        button->setEnabled(!id.isEmpty());
    }
    m_ui->restore->setEnabled(!m_removed.isEmpty());
    if (id.isEmpty()) {
        m_ui->place->setText(tr("The lists that you open, paste or write will be here."));
    } else {
        m_ui->place->setText(isInDataFolder(id) ? tr("Made in Parlour") : printable(QDir::toNativeSeparators(id)));
    }
}

void MyListsDialog::rename(const QListWidgetItem* item) {
    const QString id = item->data(Qt::UserRole).toString();
    if (const QString name = tidied(item->text().left(200)); !name.isEmpty()) {
        ListLibrary::remember(id, {name, ListLibrary::noteOn(id).value_or(ListNote()).recipe});
    }
    // Later, since the item is still in use.
    QMetaObject::invokeMethod(this, [this, id] { fill(id); }, Qt::QueuedConnection);
}

void MyListsDialog::remove() {
    const QString id = currentId();
    m_removed.append({id, ListLibrary::noteOn(id).value_or(ListNote())});
    ListLibrary::forget(id);
    fill({});
}

void MyListsDialog::restore() {
    const auto [id, note] = m_removed.takeLast();
    ListLibrary::remember(id, note);
    fill(id);
}

} // namespace parlour::hangman
