#include "app/launcher.h"
#include "models/common/preferences.h"
#include "models/common/stored_json.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/common/notice_bar.h"

#include <QApplication>
#include <QDropEvent>
#include <QJsonDocument>
#include <QMimeData>
#include <QTest>

using namespace parlour;

namespace {

template <class Window>
QList<Window*> shown() {
    QList<Window*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<Window*>(widget); window != nullptr && window->isVisible()) {
            windows << window;
        }
    }
    return windows;
}

QStringList shownGames() {
    QStringList ids;
    for (GameWindow* window : shown<GameWindow>()) {
        ids << window->document().model().gameId();
    }
    ids.sort();
    return ids;
}

void drop(QWidget& window, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &release);
    QCoreApplication::processEvents();
}

} // namespace

class TestLauncher : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;
    std::optional<Launcher> m_launcher;

    QString file(const QString& name, const QByteArray& content) {
        test::writeBytes(m_home->path(name), content);
        return m_home->path(name);
    }

private slots:
    void init() {
        m_home.emplace();
        Preferences::set(settings::kLanguage, "en");
        m_launcher.emplace();
    }

    void cleanup() {
        m_launcher.reset();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void eachTileOpensItsGameAndTheToolbarLeadsBack() {
        m_launcher->resume();
        for (const QString id : {"connect4", "hangman", "mlstone"}) {
            QCOMPARE(shown<HomeWindow>().size(), 1);
            test::click(shown<HomeWindow>().first()->findChild<QWidget*>(id + "Tile"));
            QCOMPARE(shownGames(), QStringList{id});
            QVERIFY(shown<HomeWindow>().isEmpty());
            test::use(*shown<GameWindow>().first(), "actionHome");
            QCOMPARE(shownGames(), QStringList());
        }
    }

    void droppedFilesOpenTheirOwnGame() {
        drop(m_launcher->showHome(), file("board.txt", "4453\n"));
        QCOMPARE(shownGames(), QStringList{"connect4"});
        GameWindow& board = *shown<GameWindow>().first();
        drop(board, file("deal.txt", "val Hand = [(1, true, \"zap\", 40, 0)]; val AIHand = [];"));
        drop(board, file("words.txt", "otter\nbadger\n"));
        QCOMPARE(shownGames(), (QStringList{"connect4", "hangman", "mlstone"}));
        QVERIFY(m_launcher->showGame("mlstone")->document().model().saveText().contains("zap"));

        drop(board, m_home->path(""));
        QVERIFY(board.noticeBar().messages().value(0).contains("folder"));
        QVERIFY(board.windowTitle().startsWith("board.txt"));
    }

    void anotherGamesSaveOpensInThatGame() {
        GameWindow& cards = *m_launcher->showGame("mlstone");
        QVERIFY(!cards.files().openFile(file("nonsense.txt", "nonsense\n")));
        QVERIFY(cards.noticeBar().showsError());
        cards.files().openFile(test::samplePath("connect4/saved-1.txt"));
        QCOMPARE(shownGames(), (QStringList{"connect4", "mlstone"}));
        QVERIFY(m_launcher->showGame("connect4")->windowTitle().startsWith("saved-1.txt"));
    }

    void quittingComesBackToTheSameGames() {
        m_launcher->showGame("mlstone");
        GameWindow* window = m_launcher->showGame("hangman");
        const QString game = window->document().model().saveText();
        test::use(*window, "actionQuit");
        QCOMPARE(shownGames(), QStringList());
        cleanup();

        Preferences::instance().reload();
        m_launcher.emplace().resume();
        QCOMPARE(shownGames(), (QStringList{"hangman", "mlstone"}));
        QCOMPARE(m_launcher->showGame("hangman")->document().model().saveText(), game);
    }

    void autosavesOfVersion1Resume() {
        for (const QString id : {"connect4", "hangman", "mlstone"}) {
            const QByteArray sample = test::readBytes(test::samplePath("common/autosave-" + id + "-1.json"));
            test::writeBytes(dataFolder() + "/autosave-" + id + "-1.json", sample);
            const QJsonObject stored = QJsonDocument::fromJson(sample).object();
            GameWindow* window = m_launcher->showGame(id);
            QCOMPARE(window->noticeBar().messages(), QStringList());
            QCOMPARE(window->document().model().saveText(), stored["game"].toString());
            QVERIFY(window->document().model().canUndo());
        }
    }

    void aNewLanguageShowsAtOnceAndKeepsTheGame() {
        m_launcher->openFile(file("words.txt", "otter\n"));
        const QString game = shown<GameWindow>().first()->document().model().saveText();
        Preferences::set(settings::kLanguage, "de");
        QTRY_COMPARE(shown<GameWindow>().first()->windowTitle(), "Galgenmännchen[*]");
        QCOMPARE(shown<GameWindow>().first()->document().model().saveText(), game);
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
    }

    void englishHasItsPlurals() {
        QCOMPARE(NoticeBar::tr("Point here for %n more notice(s).", nullptr, 1), "Point here for 1 more notice.");
        QCOMPARE(NoticeBar::tr("Point here for %n more notice(s).", nullptr, 2), "Point here for 2 more notices.");
    }
};

QTEST_MAIN(TestLauncher)
#include "test_launcher.moc"
