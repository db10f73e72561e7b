#include "engine/mlstone/decks.h"
#include "formats/common/text_file.h"
#include "formats/mlstone/deck_file.h"
#include "models/mlstone/decks/deck_shelf.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/mlstone/decks/card_editor.h"
#include "widgets/mlstone/decks/deck_builder.h"
#include "widgets/mlstone/decks/deck_card_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

template <class Widget = QWidget>
Widget* part(const QWidget& dialog, const char* name) {
    return dialog.findChild<Widget*>(name);
}

QPushButton* okButton(const QWidget& dialog) {
    return dialog.findChild<QDialogButtonBox*>("buttons", Qt::FindDirectChildrenOnly)->button(QDialogButtonBox::Ok);
}

void choose(const QWidget& dialog, const char* name, const QString& text) {
    auto* box = part<QComboBox>(dialog, name);
    QVERIFY2(box->findText(text) >= 0, qPrintable(text));
    box->setCurrentText(text);
    emit box->activated(box->currentIndex());
}

struct Builder : DeckBuilder {
    explicit Builder(const QString& key = {}) : DeckBuilder(nullptr, key) { test::show(*this); }

    DeckCardView* gallery() const { return part<DeckCardView>(*this, "gallery"); }
    QString status() const { return part<QLabel>(*this, "status")->text(); }
    DeckList saved() const { return readDeckFile(DeckShelf::folder() + deckKey()).value().value; }

    QStringList shown() const {
        QStringList names;
        for (int row = 0; row < gallery()->model()->rowCount(); ++row) {
            names << gallery()->model()->index(row, 0).data().toString();
        }
        return names;
    }

    void step(const QString& name, int copies) const {
        const QModelIndex index = gallery()->model()->index(static_cast<int>(shown().indexOf(name)), 0);
        gallery()->scrollTo(index);
        for (int click = 0; click < std::abs(copies); ++click) {
            QTest::mouseClick(gallery()->viewport(), Qt::LeftButton, {},
                              gallery()->buttonRect(index, copies > 0 ? 1 : -1).center());
        }
    }

    void command(const QStringList& path) const {
        QMenu* menu = part<QToolButton>(*this, "decks")->menu();
        emit menu->aboutToShow();
        QAction* action = nullptr;
        for (const QString& text : path) {
            const QList<QAction*> actions = (action == nullptr ? menu : action->menu())->actions();
            const auto found = std::ranges::find(actions, text, &QAction::iconText);
            QVERIFY2(found != actions.end(), qPrintable(text));
            action = *found;
        }
        action->trigger();
    }

    void rename(const QString& title) const {
        part<QLineEdit>(*this, "name")->selectAll();
        QTest::keyClicks(part(*this, "name"), title + u'\r');
    }

    void design(const char* button, const std::function<void(QDialog&)>& edit) const {
        test::onNextDialog([edit](QDialog& editor) {
            edit(editor);
            okButton(editor)->click();
        });
        test::click(part(*this, button));
    }
};

auto naming(const QString& name) {
    return [name](QDialog& editor) { part<QLineEdit>(editor, "name")->setText(name); };
}

} // namespace

class TestDeckBuilder : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void init() { QDir(DeckShelf::folder()).removeRecursively(); }

    void aDeckReachesNewGameOnceItIsLargeEnough() {
        Builder builder;
        const QAbstractItemModelTester tester(part<DeckCardView>(builder, "contents")->model());
        builder.step("Queen Bee", 5);
        builder.step("Fox", 5);
        builder.step("Fox", -1);
        QVERIFY(!okButton(builder)->isEnabled() && !DeckShelf::find(builder.deckKey()));
        QCOMPARE(builder.saved().size(), 9);
        builder.step("Cub", 1);
        builder.rename("Bees / foxes");
        QVERIFY(builder.isVisible());
        QVERIFY(part(builder, "chart")->accessibleDescription().contains(QRegularExpression("4 card\\S* of cost 2")));
        test::click(okButton(builder));
        QCOMPARE(builder.result(), QDialog::Accepted);

        const ShelfDeck shelved = DeckShelf::find(builder.deckKey()).value();
        QCOMPARE(shelved.title, "Bees / foxes");
        QVERIFY(shelved.deck.find("Bee") != nullptr);
        QCOMPARE(QDir(DeckShelf::folder()).entryList(QDir::Files), QStringList{"Bees _ foxes.deck"});
        QCOMPARE(DeckShelf::all().size(), builtInDecks().size() + 1);
        QCOMPARE(Builder().deckKey(), shelved.key);
    }

    void filtersTheGallery() {
        const Builder builder;
        QCOMPARE(builder.shown().size(), count(cardPool().entries));
        choose(builder, "source", "Wolf Pack");
        choose(builder, "kind", "Spells");
        QCOMPARE(builder.shown(), (QStringList{"Bite", "Ambush"}));
        choose(builder, "kind", "Creatures");
        choose(builder, "cost", "Cost 2");
        QCOMPARE(builder.shown(), (QStringList{"Coyote", "Fox"}));
        QTest::keyClicks(part(builder, "search"), "charge");
        QCOMPARE(builder.shown(), QStringList{"Fox"});
    }

    void undoesEverythingOnTheShelfToo() {
        const Builder builder;
        builder.step("Fox", 2);
        const DeckList foxes = builder.saved();
        builder.rename("Den");
        test::pressInNextDialog(QMessageBox::Yes);
        builder.command({"Delete"});
        QVERIFY(DeckShelf::own().empty());
        part<QToolButton>(builder, "undo")->click();
        QCOMPARE(builder.saved().name, "Den");
        part<QToolButton>(builder, "undo")->click();
        QVERIFY(builder.saved() == foxes && DeckShelf::own().size() == 1);
        part<QToolButton>(builder, "redo")->click();
        QCOMPARE(builder.deckKey(), "Den.deck");
    }

    void openingAnotherDeckWipesNothing() {
        const Builder builder;
        builder.step("Fox", 3);
        builder.command({"New Copy Of", "Hive"});
        QCOMPARE(builder.saved().name, "Hive 2");
        QVERIFY(builder.saved().entries == builtInDeck("hive")->entries);
        builder.rename("my DECK");
        builder.command({"My deck"});
        QCOMPARE(builder.saved().size(), 3);
        QCOMPARE(DeckShelf::own().size(), 2U);
    }

    void aChoiceOfEffectIsOneChange() {
        CardEditor editor(std::nullopt, {}, nullptr);
        part<QAbstractButton>(editor, "addEffect")->click();
        const QSignalSpy changes(part<QComboBox>(editor, "what"), &QComboBox::currentIndexChanged);
        choose(editor, "what", "Heal");
        QCOMPARE(changes.size(), 1);
    }

    void designsACardWithAnEffectATokenAndAPicture() {
        const Builder builder;
        builder.design("newCard", [](QDialog& editor) {
            QVERIFY(!okButton(editor)->isEnabled());
            naming(test::kMarkupName)(editor);
            part<QAbstractButton>(editor, "taunt")->click();
            part<QAbstractButton>(editor, "addEffect")->click();
            choose(editor, "when", "When it dies");
            choose(editor, "what", "Summon");
            part<QSpinBox>(editor, "amount")->setValue(3);
            test::onNextDialog([](QDialog& token) {
                naming("Chick")(token);
                part<QSpinBox>(token, "attack")->setValue(7);
                okButton(token)->click();
            });
            part<QAbstractButton>(editor, "editToken")->click();
            test::onNextDialog([](QDialog& picker) {
                QTest::keyClicks(part(picker, "search"), "rubber");
                okButton(picker)->click();
            });
            part<QAbstractButton>(editor, "picture")->click();
        });
        const DeckList deck = builder.saved();
        QVERIFY(deck.find(test::kMarkupName.toStdString())->traits ==
                (Traits{{.taunt = true}, {{When::Death, What::Summon, Whom::Self, 3, "Chick"}}, "Rubber Duck"}));
        QCOMPARE(deck.find("Chick")->card.attack, 7);

        builder.command({"New Deck"});
        builder.step(test::kMarkupName, 1);
        QVERIFY(builder.saved().entries == deck.entries && builder.saved().tokens == deck.tokens);
    }

    void aNameMeansOneCardInADeck() {
        const Builder builder;
        builder.step("Fox", 2);
        builder.design("editCard", [](QDialog& editor) { part<QSpinBox>(editor, "attack")->setValue(9); });
        QVERIFY(builder.saved().find("Fox")->card.attack == 9 && builder.saved().size() == 2);
        choose(builder, "source", "Wolf Pack");
        builder.step("Fox", 1);
        QVERIFY(builder.status().contains("already has a different card"));
        builder.design("newCard", [](QDialog& editor) {
            naming("Fox")(editor);
            const bool isRefused = !okButton(editor)->isEnabled();
            naming("Vixen")(editor);
            QVERIFY(isRefused);
        });
        QCOMPARE(builder.saved().size(), 3);
    }

    void asksBeforeLosingACardThatNoDeckHolds() {
        Builder builder;
        builder.design("newCard", naming("Vixen"));
        builder.step("Vixen", -1);
        QVERIFY(builder.status().endsWith("These are in none: Vixen"));
        test::pressInNextDialog(QMessageBox::Cancel);
        builder.reject();
        QVERIFY(builder.isVisible());
        builder.step("Vixen", 1);
        builder.reject();
        QVERIFY(!builder.isVisible());
    }

    void sharesADeckAsAFile() {
        Builder builder;
        builder.command({"New Copy Of", "Crypt"});
        const DeckList deck = builder.saved();
        test::chooseFileInNextDialog(m_home.path("gift.deck"));
        builder.command({"Export…"});
        init();
        builder.command({"New Deck"});
        for (int time = 0; time < 2; ++time) {
            test::chooseFileInNextDialog(m_home.path("gift.deck"));
            builder.command({"Import…"});
            QVERIFY(builder.saved() == deck && DeckShelf::own().size() == 1);
        }
        QVERIFY(!saveTextFile(m_home.path("bad.deck"), "val DeckName = "));
        builder.importDeck(m_home.path("bad.deck"));
        QVERIFY(builder.status().contains("bad.deck") && builder.saved() == deck);
    }

    void keepsWhatAPersonWroteIntoTheShelf() {
        QVERIFY(QDir().mkpath(DeckShelf::folder()));
        const QString commented = "(* for Sunday *)\n" + writeDeck({"Mine", builtInDeck("pack")->entries});
        QVERIFY(!saveTextFile(DeckShelf::folder() + "mine.deck", commented));
        QVERIFY(!saveTextFile(DeckShelf::folder() + "My deck.deck", "val ParlourDeck = 99"));
        const Builder builder("mine.deck");
        QVERIFY(builder.status().contains("My deck.deck"));
        builder.step("Fox", 1);
        QCOMPARE(builder.saved().size(), 21);
        builder.rename("My deck");
        QCOMPARE(test::readBytes(DeckShelf::folder() + "originals/mine.deck"), commented.toUtf8());
        QCOMPARE(test::readBytes(DeckShelf::folder() + "My deck.deck"), "val ParlourDeck = 99");
    }

    void saysWhenItCannotSave() {
        const QString inTheWay = QDir::cleanPath(DeckShelf::folder());
        QVERIFY(!saveTextFile(inTheWay, "a file"));
        Builder builder;
        builder.step("Fox", 1);
        QVERIFY(builder.status().startsWith("The deck is not saved."));
        test::pressInNextDialog(QMessageBox::Cancel);
        builder.reject();
        QVERIFY(builder.isVisible() && QFile::remove(inTheWay));
        builder.step("Fox", 1);
        QCOMPARE(builder.saved().size(), 2);
    }

    void testsAgainstEveryBuiltInDeck() {
        const DeckList dooms{"Doom", {{{{0, true, "doom", 50, 0}}, 10}}};
        const Builder builder(DeckShelf::store(dooms, {}).value());
        part<QTabWidget>(builder, "pages")->setCurrentIndex(1);
        test::click(part(builder, "test"));
        QTRY_VERIFY_WITH_TIMEOUT(part<QLabel>(builder, "result")->text().contains(u"100% ± 0 in 1000 game"_qs),
                                 120'000);
        QCOMPARE(part(builder, "scores")->accessibleDescription().count(u"100% ± 4"_qs), count(builtInDecks()));
        part<QTabWidget>(builder, "pages")->setCurrentIndex(0);
        builder.step("Fox", 1);
        QCOMPARE(part(builder, "scores")->accessibleDescription(), "");
    }
};

QTEST_MAIN(TestDeckBuilder)
#include "test_mlstone_deck_builder.moc"
