#include "support/widgets/window_driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPointer>
#include <QQueue>
#include <QTest>
#include <QTextDocument>
#include <QToolBar>
#include <QWindow>

namespace parlour::test {
namespace {

QQueue<std::function<void(QDialog&)>>& answers() {
    static QQueue<std::function<void(QDialog&)>> queue;
    return queue;
}

void answerWhenOpen() {
    constexpr auto kTaken = "takenByTest";
    if (answers().isEmpty()) {
        return;
    }
    // Set first, so that a dialog which an answer opens is answered too.
    QTimer::singleShot(5, qApp, answerWhenOpen);
    const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog && dialog->isEnabled() && !dialog->property(kTaken).toBool()) {
        dialog->setProperty(kTaken, true);
        answers().dequeue()(*dialog);
        if (dialog && dialog->isVisible()) {
            QTest::qFail("The dialog was left open.", __FILE__, __LINE__);
            dialog->reject();
        }
    }
}

bool rendersMarkup(const QString& text, Qt::TextFormat format) {
    const bool rich = format == Qt::AutoText ? Qt::mightBeRichText(text) : format != Qt::PlainText;
    return rich && text.contains("<img src=y>", Qt::CaseInsensitive);
}

} // namespace

void show(QWidget& window) {
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window, 30'000));
}

void click(QWidget* widget) {
    QVERIFY(widget != nullptr);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QVERIFY(widget->isVisible());
    QWidget* window = widget->window();
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, widget->mapTo(window, widget->rect().center()));
}

void doubleClick(QWidget* widget, std::optional<QPoint> place) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const QPoint spot = widget->mapToGlobal(place.value_or(widget->rect().center()));
    const QPointer first = widget->window()->windowHandle();
    const auto clickOn = [spot](QWindow* window) {
        // QTest would put half a second after a release, to keep clicks apart.
        for (const auto& [type, held] : {std::pair{QEvent::MouseButtonPress, Qt::LeftButton},
                                         std::pair{QEvent::MouseButtonRelease, Qt::NoButton}}) {
            qt_handleMouseEvent(window, window->mapFromGlobal(spot), spot, held, Qt::LeftButton, type, {},
                                QTest::lastMouseTimestamp += 20);
        }
    };
    clickOn(first);
    QCoreApplication::processEvents();
    QWidget* active = QApplication::activeWindow();
    clickOn(first && first->isVisible() ? first.data() : (active != nullptr ? active->windowHandle() : first.data()));
    QTest::lastMouseTimestamp += 1000;
}

void use(QMainWindow& window, const QString& actionName) {
    auto* action = window.findChild<QAction*>(actionName);
    QVERIFY2(action != nullptr && action->isEnabled(), qPrintable(actionName));
    const auto* toolBar = window.findChild<QToolBar*>();
    if (QWidget* button = toolBar != nullptr && !toolBar->isHidden() ? toolBar->widgetForAction(action) : nullptr) {
        click(button);
    } else {
        action->trigger();
    }
}

QString wordsOf(const QAction* action) {
    return action->text().replace(QRegularExpression("&(.)"), "\\1");
}

void onNextDialog(std::function<void(QDialog&)> answer) {
    answers().append(std::move(answer));
    QTimer::singleShot(0, qApp, answerWhenOpen);
}

void chooseFileInNextDialog(const QString& path) {
    onNextDialog([path](QDialog& dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(&dialog) != nullptr);
        // A file that the dialog has selected would win over the name.
        dialog.findChild<QListView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void pressInNextDialog(QMessageBox::StandardButton button) {
    onNextDialog([button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box != nullptr);
        verifyNoMarkupRendered(dialog);
        click(box->button(button));
    });
}

int unusedAnswers() {
    return static_cast<int>(answers().size());
}

void verifyNoMarkupRendered(const QWidget& root) {
    for (const QWidget* widget : root.findChildren<QWidget*>()) {
        QVERIFY2(!rendersMarkup(widget->toolTip(), Qt::AutoText), qPrintable(widget->toolTip()));
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            QVERIFY2(!rendersMarkup(label->text(), label->textFormat()), qPrintable(label->text()));
        }
    }
    for (const QAction* action : root.findChildren<QAction*>()) {
        QVERIFY2(!rendersMarkup(action->toolTip(), Qt::AutoText), qPrintable(action->toolTip()));
    }
}

} // namespace parlour::test
