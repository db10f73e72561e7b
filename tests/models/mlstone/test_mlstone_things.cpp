#include "engine/mlstone/decks.h"
#include "formats/mlstone/deck_file.h"
#include "library/profile.h"
#include "library/release/migrations.h"
#include "models/common/preferences.h"
#include "models/mlstone/decks/deal_shelf.h"
#include "models/mlstone/decks/deck_draft.h"
#include "models/mlstone/model.h"
#include "models/mlstone/run/run_game.h"
#include "models/mlstone/setup.h"
#include "models/mlstone/today.h"
#include "support/samples.h"
#include "support/scratch_home.h"

#include <QDir>
#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

class TestThings : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

    QString layOutSecondRelease() {
        test::copySampleFolder("common/second-release/data", m_home->path("old"));
        return m_home->path("old");
    }

private slots:
    void init() { m_home.emplace(); }

    void theSecondReleasesDecksAndDealsComeThroughMoves() {
        QString folder = layOutSecondRelease();
        const DeckList garden = readDeckFile(folder + "/mlstone-decks/Garden.deck")->value;
        Preferences::set(Setting<QString>{"mlstone/deck", {}}, QString("Garden.deck"));
        for (int move = 0; move < 2; ++move) {
            QVERIFY(QDir().rename(folder, folder + "-moved"));
            folder += "-moved";
            Library library(folder);
            migrateOnOpening(library);
            const std::vector<ShelfDeck> decks = DeckShelf(library).own();
            QVERIFY(decks.size() == 1 && decks[0].deck == garden);
            QCOMPARE(Setup::remembered(Profile(library)).decks[0], decks[0].key);
            const std::vector<CardKit> cards = DeckDraft(library).ownCards();
            QCOMPARE(std::ranges::count(cards, "Zucchini", &CardKit::name), 1);
            const QList<Thing> deals = DealShelf(library).all().value();
            QVERIFY(deals.size() == 1 && deals[0].name == u"My deal" && DealShelf(library).open(deals[0].id).ok());
        }
    }

    void theSecondReleasesRunGoesOnForItsPerson() {
        Library library(layOutSecondRelease());
        migrateOnOpening(library);
        Model model(library);
        QCOMPARE(model.profile().person().name, "Ann");
        const PracticeItem run = today(model.profile()).value(0);
        QVERIFY(run.name == u"run" && run.due == 1 && run.total == kRunOpponents);
        QVERIFY(model.load(library.games().text("659a8865434f4187"), {}).ok());
        QVERIFY(model.beginWay(run.kind, run.state) && model.showsGame() && model.uppermost<RunGame>() != nullptr);
        model.profile().become(kFirstPerson);
        QVERIFY(today(model.profile()).isEmpty());
    }

    void aDeckThatCannotBeReadStaysAndIsNamed() {
        const QString folder = layOutSecondRelease();
        test::writeBytes(folder + "/mlstone-decks/Torn.deck", "val DeckName = ");
        Library library(folder);
        migrateOnOpening(library);
        QCOMPARE(DeckShelf(library).own().size(), 1U);
        QCOMPARE(library.database().takeNotices().filter("Torn.deck").size(), 1);
        QVERIFY(QFile::exists(folder + "/mlstone-decks/Torn.deck"));
    }

    void aDeckPutIntoTheFolderLaterIsTakenInOnce() {
        const QString folder = layOutSecondRelease();
        const auto start = [&folder] {
            Library library(folder);
            migrateOnOpening(library);
            const auto decks = static_cast<int>(DeckShelf(library).own().size());
            library.things().erase(Things::idFrom("mlstone-decks/Gift.deck"));
            return QList{decks, static_cast<int>(library.database().takeNotices().filter("Gift.deck").size())};
        };
        QCOMPARE(start(), (QList{1, 0}));
        test::writeBytes(folder + "/mlstone-decks/Gift.deck", "val DeckName = ");
        QCOMPARE(start(), (QList{1, 1}));
        QCOMPARE(start(), (QList{1, 0}));
        test::writeBytes(folder + "/mlstone-decks/Gift.deck", test::readBytes(folder + "/mlstone-decks/Garden.deck"));
        QCOMPARE(start(), (QList{2, 0}));
        QCOMPARE(start(), (QList{1, 0}));
    }

    void twoVersionsOfOneCardAreBothKept() {
        const DeckShelf shelf(m_home->library());
        const auto foxes = [](int attack) { return DeckList{"Den", {{{{2, false, "Fox", attack, 1}}, 2}}}; };
        const ShelfDeck base = shelf.save(DeckShelf::blank(), foxes(1));
        shelf.save(base, foxes(2));
        shelf.save(base, foxes(3));
        QSet<int> attacks;
        for (const ShelfDeck& shelved : shelf.own()) {
            attacks << shelved.deck.find("Fox")->card.attack;
        }
        QCOMPARE(attacks, (QSet{2, 3}));
    }

    void aTypedDeckIsReadAsPeopleTypeIt_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "2 Acorn\n1 Queen Bee";
        QTest::newRow("x first") << "2x ACORN\r\n\r\n1X queen  bee\r\n";
        QTest::newRow("x last") << "  acorn x2\nQueen Bee X1 ";
        QTest::newRow("repeated") << "// a note\nAcorn\nQueen Bee\nAcorn";
        QTest::newRow("from a sheet") << "2\tAcorn\n1\tQueen Bee";
    }

    void aTypedDeckIsReadAsPeopleTypeIt() {
        QFETCH(QString, text);
        DeckList wanted;
        wanted.add(*cardPool().find("Acorn"), cardPool().tokens, 2);
        wanted.add(*cardPool().find("Queen Bee"), cardPool().tokens);
        const auto read = readDeck(text);
        QVERIFY(read.ok() && read->value.entries == wanted.entries && read->value.tokens == wanted.tokens);
    }

    void aBadLineOfATypedDeckIsNamed() {
        const Problem problem = readDeck("2 Acorn\n3 Acron").error();
        QVERIFY(problem.line == 2 && problem.describe().contains("Acron"));
        QVERIFY(!readDeck("999999999 Acorn").ok() && !readDeck("# empty").ok());
    }
};

QTEST_GUILESS_MAIN(TestThings)
#include "test_mlstone_things.moc"
