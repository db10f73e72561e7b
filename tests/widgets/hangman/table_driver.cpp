#include "widgets/hangman/table_driver.h"

#include "language/common/literals.h"
#include "library/library.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/hangman/table/keyboard.h"
#include "widgets/hangman/table/riddle_view.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTest>

namespace parlour::test {

void press(QDialog& dialog, QDialogButtonBox::StandardButton button) {
    dialog.findChild<QDialogButtonBox*>()->button(button)->click();
}

void TableDriver::openHome() {
    m_home.emplace();
    qputenv("CUPS_SERVER", m_home->path("no printers").toUtf8());
    qputenv("XDG_DATA_DIRS", m_home->path("nothing").toLocal8Bit());
    openWindow();
}

void TableDriver::openWindow() {
    m_window.reset();
    m_window = std::make_unique<hangman::Window>(test::library());
    m_window->resume();
    m_window->resize(800, 600);
    show(*m_window);
}

void TableDriver::closeHome() {
    m_window.reset();
    QCOMPARE(unusedAnswers(), 0);
}

const QList<hangman::Tile*>& TableDriver::places() const {
    return child<hangman::RiddleView>(*m_window, "riddle")->tiles();
}

hangman::Tile* TableDriver::key(QChar letter) const {
    const auto index = model().game().alphabet().letters().find(letter.unicode());
    return child<hangman::Keyboard>(*m_window, "keyboard")->tiles().at(static_cast<qsizetype>(index));
}

QString TableDriver::shown() const {
    QString text;
    for (const hangman::Tile* tile : places()) {
        text += tile->label().isEmpty() ? "_" : tile->label();
    }
    return text;
}

QString TableDriver::label(const char* name) const {
    return child<QLabel>(*m_window, name)->text();
}

void TableDriver::clickKeys(const QString& letters) const {
    for (const QChar letter : letters) {
        click(key(letter));
    }
}

void TableDriver::type(const QString& text) const {
    for (const QChar character : text) {
        if (character.unicode() < 0x80) {
            QTest::keyClick(m_window->windowHandle(), character.toLatin1());
        } else {
            // Qt Test knows the keys of ASCII only.
            QTest::sendKeyEvent(QTest::Click, m_window->windowHandle(),
                                static_cast<Qt::Key>(character.toUpper().unicode()), QString(character),
                                Qt::NoModifier);
        }
    }
}

void TableDriver::hit(Qt::Key key) const {
    QTest::keyClick(m_window->windowHandle(), key);
}

void TableDriver::clickBanner(int index) const {
    click(m_window->statusBanner().buttonFor(m_window->statusBanner().offered().at(index)));
}

void TableDriver::regainFocus() const {
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void TableDriver::openList(const QString& lines) {
    const QString path = m_home->path(u"week %1.txt"_s.arg(++m_lists));
    writeBytes(path, ("# Parlour word list 1\n" + lines).toUtf8());
    QVERIFY(m_window->files().openFile(path));
    QTRY_COMPARE_WITH_TIMEOUT(model().details().list == hangman::ListLibrary(m_home->library()).resolve(path), true,
                              kPatience);
    regainFocus();
}

void TableDriver::newGame(const char* way, const std::function<void(QWidget&)>& fillIn) {
    use(*m_window, "actionNew");
    if (fillIn) {
        fillIn(*child<QWidget>(*m_window, "newGamePage"));
    }
    push(way);
}

void TableDriver::playDevious() {
    newGame("playComputer", [](QWidget& page) { child<QComboBox>(page, "manner")->setCurrentText("Devious"); });
}

void TableDriver::push(const char* name) const {
    child<QAbstractButton>(*m_window, name)->click();
    QTRY_VERIFY_WITH_TIMEOUT(!model().isReadingList(), kPatience);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    regainFocus();
}

} // namespace parlour::test
