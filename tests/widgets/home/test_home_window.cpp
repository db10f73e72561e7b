#include "library/profile.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/home/home_window.h"

#include <QPushButton>
#include <QTest>

using namespace parlour;

class TestHomeWindow : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;
    std::optional<Library> m_library;
    std::optional<HomeWindow> m_window;
    QMap<PersonId, QList<PracticeItem>> m_practice;
    std::atomic<int> m_timesCounted = 0;

    static PracticeItem item(const QString& words, int due, const QString& detail = {}) {
        return {"hangman", detail, due, 0, 20, words, detail, "practice", {{"list", words}}};
    }

    QList<QPushButton*> offers() const {
        QList<QPushButton*> buttons = m_window->findChild<GameColumn*>()->findChildren<QPushButton*>();
        buttons.removeIf([](const QPushButton* button) { return !button->isVisible(); });
        return buttons;
    }

    QStringList offered() const {
        QStringList words;
        for (const QPushButton* button : offers()) {
            words << button->accessibleName();
        }
        return words;
    }

private slots:
    void init() {
        m_home.emplace();
        m_library.emplace(dataFolder());
        m_practice.clear();
        m_timesCounted = 0;
        const auto today = [this](const Profile& profile) {
            ++m_timesCounted;
            return m_practice.value(profile.id());
        };
        m_window.emplace(QList<GameCover>{{.id = "hangman", .title = "Hangman", .summary = {}, .today = today},
                                          {"connect4", "Connect Four", {}},
                                          {"mlstone", "MLStone", {}}},
                         *m_library);
    }

    void cleanup() {
        m_window.reset();
        m_library.reset();
    }

    void whatIsDueComesAfterTheFirstPaintAndMovesNothing() {
        m_practice[kFirstPerson] = {item("None due", 0), item("17 words due", 17, "Week 3"), item("2 words due", 2),
                                    item("1 word due", 1)};
        m_window->show();
        QCOMPARE(m_timesCounted, 0);
        const auto* tile = m_window->findChild<GameTile*>("hangmanTile");
        const QRect before = tile->geometry();
        QTRY_COMPARE(offered(), (QStringList{"17 words due · Week 3", "2 words due"}));
        QCOMPARE(tile->geometry(), before);
    }

    void oneClickAsksForIt() {
        m_practice[kFirstPerson] = {item("17 words due", 17), item("2 words due", 2)};
        QList<PracticeItem> chosen;
        connect(&*m_window, &HomeWindow::offerChosen, this, [&](const PracticeItem& each) { chosen << each; });
        test::show(*m_window);
        QTRY_COMPARE(offers().size(), 2);
        test::click(offers().last());
        QVERIFY(chosen == QList{m_practice[kFirstPerson].last()});
    }

    void eachPersonSeesTheirOwn() {
        const PersonId kim = m_library->people().add("Kim").id;
        m_practice = {{kFirstPerson, {item("17 words due", 17)}}, {kim, {item("3 words due", 3)}}};
        test::show(*m_window);
        QTRY_COMPARE(offered(), QStringList{"17 words due"});
        m_library->people().setCurrent(kim);
        QCOMPARE(offered(), QStringList());
        QTRY_COMPARE(offered(), QStringList{"3 words due"});
    }

    void aLongNameStaysTextAndFitsTheSmallestWindow() {
        const PracticeItem named = item("2 words due", 2, test::kMarkupName + QString(200, u'W'));
        m_practice[kFirstPerson] = {named, named};
        m_window->resize(m_window->minimumSize());
        test::show(*m_window);
        QTRY_COMPARE(offers().size(), 2);
        for (const QPushButton* button : offers()) {
            QVERIFY(button->parentWidget()->rect().contains(button->geometry()));
            QVERIFY(button->text().startsWith("2 words due") && button->sizeHint().width() <= button->width());
        }
        test::verifyNoMarkupRendered(*m_window);
    }
};

QTEST_MAIN(TestHomeWindow)
#include "test_home_window.moc"
