#include "widgets/common/notice_bar.h"

#include "language/common/printable.h"
#include "library/database.h"
#include "ui_notice_bar.h"
#include "widgets/common/announcer.h"
#include "widgets/common/help_dialogs.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStyle>

namespace parlour {
namespace {

constexpr int kMostShown = 4;
constexpr int kLongestNotice = 500;
constexpr int kLeastReadingMs = 8000;
constexpr int kDecidingMs = 20000;
constexpr int kReadingMsPerCharacter = 70;

} // namespace

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::NoticeBar>()) {
    m_ui->setupUi(this);
    m_ui->dismissButton->setIcon(themedIcon("close"));
    connect(m_ui->dismissButton, &QToolButton::clicked, this, [this] {
        m_standing.clear();
        m_news.clear();
        dismiss();
    });
    connect(m_ui->allButton, &QToolButton::clicked, this, [this] { HelpDialogs::showNotices(*window(), messages()); });
    // Selectable text asks for the focus, and the game's keys would go dead.
    m_ui->noticeText->setFocusPolicy(Qt::NoFocus);
    hide();
    m_readingTime.setSingleShot(true);
    connect(&m_readingTime, &QTimer::timeout, this, [this] {
        const bool isInUse = underMouse() || isAncestorOf(window()->focusWidget());
        // Nobody reads a window behind a dialog.
        isInUse || QApplication::activeModalWidget() != nullptr ? m_readingTime.start() : dismiss();
    });
}

NoticeBar::~NoticeBar() {
    // The members send events as they go.
    qApp->removeEventFilter(this);
    if (m_database) {
        m_database->disconnect(this);
    }
    handOnNews();
}

void NoticeBar::addNotices(const QStringList& messages) {
    for (const QString& message : messages) {
        m_messages << printable(message.size() > kLongestNotice ? message.left(kLongestNotice) + u'…' : message);
    }
    m_messages.removeDuplicates();
    m_messages.removeIf(
        [this](const QString& message) { return m_standing.contains(message) || m_news.contains(message); });
    refresh();
}

void NoticeBar::addError(const QString& message) {
    m_error = true;
    // An error goes first, so that notices cannot push it out of sight.
    addNotices(QStringList{message} + std::exchange(m_messages, {}));
}

void NoticeBar::offer(const QString& label, const std::function<void()>& effect) {
    auto* button = new QToolButton(this);
    button->setObjectName("offerButton");
    button->setText(label);
    connect(button, &QToolButton::clicked, this, effect);
    m_ui->row->insertWidget(m_ui->row->indexOf(m_ui->allButton), button);
    setTabOrder(m_offers.isEmpty() ? m_ui->dismissButton : m_offers.last(), button);
    button->show();
    m_offers << button;
    refresh();
}

void NoticeBar::dismiss() {
    m_messages.clear();
    m_error = false;
    const QWidgetList offers = std::exchange(m_offers, {});
    refresh();
    for (QWidget* button : offers) {
        // Later, since its own click may have led here.
        button->hide();
        button->deleteLater();
    }
}

void NoticeBar::follow(Database& database) {
    m_database = &database;
    const auto tell = [this, &database](bool takesNotices) {
        m_standing = QStringList(database.trouble().isEmpty() ? 0 : 1, printable(database.trouble()));
        for (const QString& notice : takesNotices ? database.takeNotices() : QStringList()) {
            m_news << printable(notice);
        }
        m_news.removeDuplicates();
        addNotices({});
    };
    // A hidden window leaves the notices to one that can be read.
    connect(&database, &Database::conditionChanged, this, [this, tell] { tell(window()->isVisible()); });
    tell(true);
}

void NoticeBar::hideEvent(QHideEvent* event) {
    QFrame::hideEvent(event);
    if (!window()->isVisible()) {
        handOnNews();
    }
}

void NoticeBar::handOnNews() {
    for (const QString& notice : std::exchange(m_news, {})) {
        if (m_database) {
            m_database->addNotice(notice);
        }
    }
}

void NoticeBar::refresh() {
    const QStringList all = messages();
    const QStringList lines = all.mid(0, kMostShown);
    for (const QString& line : lines) {
        if (!m_shown.contains(line)) {
            announce(*this, line);
        }
    }
    m_shown = lines;
    m_ui->noticeText->setText(plainSentences(lines.join(u'\n')));
    m_ui->allButton->setVisible(all.size() > lines.size());
    const QIcon icon = showsError() ? themedIcon("warning", &Theme::bad) : themedIcon("info", &Theme::warning);
    m_ui->noticeIcon->setPixmap(icon.pixmap(QSize(20, 20) * fontScale(), devicePixelRatio()));
    setProperty("error", showsError());
    style()->polish(this);
    if (all.isEmpty() && m_heir != nullptr && isAncestorOf(window()->focusWidget())) {
        m_heir->setFocus();
    }
    setVisible(!all.isEmpty());
    place();
    if (m_messages.isEmpty() || m_error) {
        m_readingTime.stop();
    } else {
        m_readingTime.start((m_offers.isEmpty() ? kLeastReadingMs : kDecidingMs) +
                            (kReadingMsPerCharacter * static_cast<int>(lines.join(u' ').size())));
    }
}

void NoticeBar::floatBelow(QWidget& above) {
    m_above = &above;
    qApp->installEventFilter(this);
}

bool NoticeBar::eventFilter(QObject* watched, QEvent* event) {
    if (isHidden()) {
        return false;
    }
    if (watched == m_above || watched == parent()) {
        if (QList{QEvent::Resize, QEvent::Move, QEvent::Show, QEvent::Hide}.contains(event->type())) {
            place();
        }
    } else if (m_readingTime.isActive() && goesOnElsewhere(*watched, *event)) {
        // It lies over the game, and would hide the answer.
        dismiss();
    }
    return false;
}

bool NoticeBar::goesOnElsewhere(const QObject& watched, const QEvent& event) const {
    if (event.type() == QEvent::Shortcut) {
        return window()->isActiveWindow();
    }
    return event.type() == QEvent::MouseButtonPress && watched.isWidgetType() &&
           static_cast<const QWidget&>(watched).window() == window() &&
           !rect().contains(mapFromGlobal(static_cast<const QMouseEvent&>(event).globalPosition().toPoint()));
}

void NoticeBar::place() {
    if (m_above == nullptr || isHidden()) {
        return;
    }
    constexpr int kGap = 14;
    const int room = parentWidget()->width() - (2 * kGap);
    const int wide = std::min(room, m_ui->noticeText->fontMetrics().averageCharWidth() * 110);
    const int high = std::max(heightForWidth(wide), minimumSizeHint().height());
    // A page has its title and its way back at the top.
    const int top = m_above->isVisible() ? m_above->mapTo(parentWidget(), m_above->rect().bottomLeft()).y()
                                         : parentWidget()->height() - high - kGap;
    setGeometry(kGap + ((room - wide) / 2), top, wide, high);
    raise();
}

} // namespace parlour
