#include "widgets/common/announcer.h"

#include "language/common/printable.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace parlour {
namespace {

constexpr auto kAnnouncerName = "announcer";
constexpr auto kAnnouncementName = "announcement";
/// Orca reads a notification's name some time after its event, so the next words must not replace that name.
constexpr int kAnnouncementsKept = 8;
constexpr int kNewFocusMs = 700;

/// Qt 6.4 has no announcements and drops alerts, but Orca speaks a notification that appears. Inside a status bar it
/// does so without saying "notification" first.
QAccessibleInterface* announcerInterface(const QString& /*className*/, QObject* object) {
    const bool isBar = object->objectName() == QLatin1String(kAnnouncerName);
    if (!object->isWidgetType() || (!isBar && object->objectName() != QLatin1String(kAnnouncementName))) {
        return nullptr;
    }
    return new QAccessibleWidget(static_cast<QWidget*>(object),
                                 isBar ? QAccessible::StatusBar : QAccessible::Notification);
}

/// Orca cuts off what is said just before a window gets the focus, and drops it among a new window's many events.
bool isFocusOnItsWay() {
    const QWidget* active = QApplication::activeWindow();
    return QAccessible::isActive() && (active == nullptr || !active->isVisible());
}

class Announcer : public QWidget {
public:
    explicit Announcer(QWidget& window) : QWidget(&window) {
        QAccessible::installFactory(announcerInterface);
        setObjectName(kAnnouncerName);
        // If it appeared with its window, all its notifications would be spoken.
        hide();
        for (int count = 0; count < kAnnouncementsKept; ++count) {
            m_announcements << new QWidget(this);
            m_announcements.last()->setObjectName(kAnnouncementName);
        }
    }

    void add(const QString& words) {
        for (const QString& line : words.split(u'\n')) {
            m_sentences << asSentence(line);
        }
        if (!std::exchange(m_isDue, true)) {
            QTimer::singleShot(0, this, [this] {
                if (isFocusOnItsWay()) {
                    QTimer::singleShot(kNewFocusMs, this, [this] { speak(); });
                } else {
                    speak();
                }
            });
        }
    }

private:
    void speak() {
        m_isDue = false;
        QStringList sentences = std::exchange(m_sentences, {});
        sentences.removeAll(QString());
        if (sentences.isEmpty() || !window()->isVisible()) {
            return;
        }
        QWidget* oldest = m_announcements.takeFirst();
        m_announcements << oldest;
        oldest->setAccessibleName(sentences.join(u' '));
        QAccessibleEvent appearance(oldest, QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&appearance);
    }

    QWidgetList m_announcements;
    QStringList m_sentences;
    bool m_isDue = false;
};

/// Before a notification inside a dialog, Orca would read out the whole dialog again.
QWidget& windowBehindDialogs(QWidget& source) {
    QWidget* window = source.window();
    while (window->parentWidget() != nullptr && window->parentWidget()->window()->isVisible()) {
        window = window->parentWidget()->window();
    }
    return *window;
}

} // namespace

void announce(QWidget& source, const QString& words) {
    QWidget& window = windowBehindDialogs(source);
    auto* announcer = static_cast<Announcer*>(window.findChild<QWidget*>(kAnnouncerName, Qt::FindDirectChildrenOnly));
    if (announcer == nullptr) {
        announcer = new Announcer(window);
    }
    announcer->add(words);
}

} // namespace parlour
