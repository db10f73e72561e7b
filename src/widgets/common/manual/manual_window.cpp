#include "widgets/common/manual/manual_window.h"

#include "ui_manual_window.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/screen_fit.h"

#include <QKeyEvent>
#include <QShortcut>

namespace parlour {

ManualWindow::ManualWindow(QWidget& owner) : QDialog(&owner), m_ui(std::make_unique<Ui::ManualWindow>()) {
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    fitToScreen(*this);
    m_ui->contents->setFixedWidth(std::min(scaled(230), width() / 3));
    m_ui->search->setFixedWidth(m_ui->contents->width());
    m_ui->nothing->hide();
    QTreeWidgetItem* page = nullptr;
    for (const Manual::Section& each : m_manual.sections()) {
        auto* item = new QTreeWidgetItem(each.anchor.isEmpty() ? m_ui->contents->invisibleRootItem() : page);
        item->setText(0, each.title);
        page = each.anchor.isEmpty() ? item : page;
        m_items << item;
    }
    connect(m_ui->contents, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) {
            m_shown = static_cast<int>(m_items.indexOf(item));
            present();
        }
    });
    connect(m_ui->contents, &QTreeWidget::itemClicked, this, &ManualWindow::present);
    connect(m_ui->page, &ManualPage::anchorClicked, this,
            [this](const QUrl& link) { goTo(std::max(0, m_manual.follow(section().page, link.toString()))); });
    connect(m_ui->search, &QLineEdit::textEdited, this, &ManualWindow::search);
    connect(m_ui->search, &QLineEdit::returnPressed, this, [this] { m_ui->contents->setFocus(); });
    m_ui->page->installEventFilter(this);
    new QShortcut(QKeySequence::Find, this, this, [this] { m_ui->search->setFocus(Qt::ShortcutFocusReason); });
}

ManualWindow::~ManualWindow() = default;

ManualWindow& ManualWindow::showFor(QWidget& owner, const QStringList& topics) {
    auto* window = owner.findChild<ManualWindow*>({}, Qt::FindDirectChildrenOnly);
    window = window != nullptr && window->isVisible() ? window : new ManualWindow(owner);
    window->goTo(window->m_manual.find(topics));
    window->m_ui->page->setFocus();
    window->show();
    window->raise();
    window->activateWindow();
    return *window;
}

/// Typing on a page searches.
bool ManualWindow::eventFilter(QObject* watched, QEvent* event) {
    if (const QString typed = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->text() : QString();
        watched == m_ui->page && !typed.isEmpty() && typed.front().isLetterOrNumber()) {
        m_ui->search->setFocus();
        m_ui->search->setText(typed);
        search();
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

const Manual::Section& ManualWindow::section() const {
    return m_manual.sections().at(m_shown);
}

QStringList ManualWindow::words() const {
    return m_ui->search->text().simplified().split(u' ', Qt::SkipEmptyParts);
}

void ManualWindow::goTo(int index) {
    m_ui->search->clear();
    m_shown = index;
    search();
}

void ManualWindow::search() {
    const QList<int> found = m_manual.search(words());
    const QSignalBlocker quiet(m_ui->contents);
    // A page comes before its sections, so those that were found bring it back.
    for (int index = 0; index < m_items.size(); ++index) {
        m_items[index]->setHidden(!found.contains(index));
        if (found.contains(index) && m_items[index]->parent() != nullptr) {
            m_items[index]->parent()->setHidden(false);
        }
    }
    if (found.isEmpty() && m_ui->nothing->isHidden()) {
        announce(*this, m_ui->nothing->text());
    }
    m_ui->nothing->setVisible(found.isEmpty());
    if (!found.isEmpty() && !words().isEmpty()) {
        const auto named = std::ranges::find_if(
            found, [this](int index) { return m_items[index]->text(0).contains(words().last(), Qt::CaseInsensitive); });
        m_shown = named != found.end() ? *named : found.first();
    }
    present();
    m_ui->contents->setCurrentItem(m_items[m_shown]);
}

void ManualWindow::present() {
    const int top = m_manual.follow(section().page, {});
    for (int index = 0; index < m_items.size(); ++index) {
        m_items[index]->setExpanded(index == top || !words().isEmpty());
    }
    m_ui->page->setAccessibleName(section().title);
    m_ui->page->present(m_manual.markdownOf(section().page), m_shown - top, words());
}

} // namespace parlour
