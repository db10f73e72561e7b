#include "engine/mlstone/decks.h"
#include "formats/common/text_file.h"
#include "formats/mlstone/deck_file.h"
#include "language/common/literals.h"
#include "library/library.h"
#include "models/mlstone/decks/deck_shelf.h"
#include "support/full_disk.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/mlstone/decks/card_editor.h"
#include "widgets/mlstone/decks/deck_builder.h"
#include "widgets/mlstone/decks/deck_card_view.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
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
    explicit Builder(Library& library, const QString& key = {}) : DeckBuilder(library, nullptr, key), shelf(library) {
        test::show(*this);
    }

    DeckShelf shelf;

    DeckCardView* gallery() const { return part<DeckCardView>(*this, "gallery"); }
    QString status() const { return part<QLabel>(*this, "status")->text(); }
    bool isOffered() const { return std::ranges::count(shelf.playable(), deckKey(), &ShelfDeck::key) > 0; }

    DeckList saved() const {
        const std::vector<ShelfDeck> own = shelf.own();
        const auto found = std::ranges::find(own, deckKey(), &ShelfDeck::key);
        return found == own.end() ? DeckList{} : found->deck;
    }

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
            const auto found = std::ranges::find(actions, text, test::wordsOf);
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

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aDeckReachesNewGameOnceItIsLargeEnough() {
        Builder builder(m_home->library());
        const QAbstractItemModelTester tester(part<DeckCardView>(builder, "contents")->model());
        builder.step("Queen Bee", 5);
        builder.step("Fox", 5);
        builder.step("Fox", -1);
        QVERIFY(!okButton(builder)->isEnabled() && !builder.isOffered());
        QCOMPARE(builder.saved().size(), 9);
        builder.step("Cub", 1);
        builder.rename("Bees / foxes");
        QVERIFY(builder.isVisible());
        QVERIFY(part(builder, "chart")->accessibleDescription().contains(QRegularExpression("4 card\\S* of cost 2")));
        test::click(okButton(builder));
        QCOMPARE(builder.result(), QDialog::Accepted);

        QCOMPARE(builder.saved().name, "Bees / foxes");
        QVERIFY(builder.isOffered() && builder.saved().find("Bee") != nullptr);
        QCOMPARE(DeckShelf::fileName(builder.saved()), "Bees _ foxes.deck");
        QCOMPARE(Builder(m_home->library()).deckKey(), builder.deckKey());
    }

    void filtersTheGallery() {
        const Builder builder(m_home->library());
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
        const Builder builder(m_home->library());
        builder.step("Fox", 2);
        const DeckList foxes = builder.saved();
        builder.rename("Den");
        builder.command({"Delete"});
        QVERIFY(builder.shelf.own().empty());
        part<QToolButton>(builder, "undo")->click();
        QCOMPARE(builder.saved().name, "Den");
        part<QToolButton>(builder, "undo")->click();
        QVERIFY(builder.saved() == foxes && builder.shelf.own().size() == 1);
        part<QToolButton>(builder, "redo")->click();
        QCOMPARE(builder.saved().name, "Den");
    }

    void openingAnotherDeckWipesNothing() {
        const Builder builder(m_home->library());
        builder.step("Fox", 3);
        builder.command({"New Copy Of", "Hive"});
        QCOMPARE(builder.saved().name, "Hive 2");
        QVERIFY(builder.saved().entries == builtInDeck("hive")->entries);
        builder.rename("my DECK");
        builder.command({"My deck"});
        QCOMPARE(builder.saved().size(), 3);
        QCOMPARE(builder.shelf.own().size(), 2U);
    }

    void aChoiceOfEffectIsOneChange() {
        CardEditor editor(m_home->library(), std::nullopt, {}, nullptr);
        part<QAbstractButton>(editor, "addEffect")->click();
        const QSignalSpy changes(part<QComboBox>(editor, "what"), &QComboBox::currentIndexChanged);
        choose(editor, "what", "Heal");
        QCOMPARE(changes.size(), 1);
    }

    void designsACardWithAnEffectATokenAndAPicture() {
        const Builder builder(m_home->library());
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
        const Builder builder(m_home->library());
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

    void ownCardsOutliveTheirDeck() {
        Builder first(m_home->library());
        first.design("newCard", naming("Vixen"));
        first.step("Vixen", -1);
        first.importDeck(test::samplePath("mlstone/henhouse-1.deck"));
        const DeckList henhouse = first.saved();
        choose(first, "source", "My cards");
        const QStringList own = first.shown();
        QVERIFY(own.contains("Vixen") && own.size() > 1);
        first.command({"Delete"});
        first.reject();

        const Builder later(m_home->library());
        choose(later, "source", "My cards");
        QCOMPARE(later.shown(), own);
        later.command({"Bring Back", QString::fromStdString(henhouse.name)});
        QVERIFY(later.saved() == henhouse);
    }

    void twoCopiesKeepEachOthersCards() {
        Library second(m_home->library().folder());
        const Builder one(m_home->library());
        one.step("Fox", 2);
        const Builder other(second, one.deckKey());
        other.design("newCard", naming("Vixen"));
        other.step("Fox", 1);
        one.step("Cub", 1);
        one.step("Fox", -1);
        QVERIFY(one.saved().find("Vixen") != nullptr && one.saved().find("Cub") != nullptr);
        QVERIFY(one.saved().size() == 4 && one.shelf.own().size() == 1);
    }

    void aDeckIsPastedAndCopiedAsAList() {
        const Builder builder(m_home->library());
        QGuiApplication::clipboard()->setText("# Den\r\n2x acorn\r\nFOX x3\r\n5 Queen Bee\r\n");
        builder.command({"Paste a List"});
        QVERIFY(builder.isOffered());
        builder.command({"Copy as a List"});
        QCOMPARE(QGuiApplication::clipboard()->text(), "# Den\n2 Acorn\n3 Fox\n5 Queen Bee\n");
        QGuiApplication::clipboard()->setText("2 Acorn\n2 Acron");
        builder.command({"Paste a List"});
        QVERIFY(builder.status().contains("Acron") && builder.saved().name == "Den");
    }

    void sharesADeckAsAFile() {
        Builder builder(m_home->library());
        builder.command({"New Copy Of", "Crypt"});
        const DeckList deck = builder.saved();
        test::chooseFileInNextDialog(m_home->path("gift.deck"));
        builder.command({"Export…"});
        builder.command({"Delete"});
        for (int time = 0; time < 2; ++time) {
            test::chooseFileInNextDialog(m_home->path("gift.deck"));
            builder.command({"Import…"});
            QVERIFY(builder.saved() == deck && builder.shelf.own().size() == 1);
        }
        QVERIFY(!saveTextFile(m_home->path("bad.deck"), "val DeckName = "));
        builder.importDeck(m_home->path("bad.deck"));
        QVERIFY(builder.status().contains("bad.deck") && builder.saved() == deck);
    }

    void saysWhenItCannotSave() {
        const Builder builder(m_home->library());
        builder.step("Fox", 1);
        {
            const test::FullDisk full;
            builder.step("Fox", 1);
        }
        QVERIFY(builder.status().endsWith("You can still export it to another place."));
        QVERIFY(m_home->library().database().flush());
        QCOMPARE(builder.saved().size(), 2);
    }

    void testsAgainstEveryBuiltInDeck() {
        const DeckList dooms{"Doom", {{{{0, true, "doom", 50, 0}}, 10}}};
        const Builder builder(m_home->library(), DeckShelf(m_home->library()).save(DeckShelf::blank(), dooms).key);
        part<QTabWidget>(builder, "pages")->setCurrentIndex(1);
        test::click(part(builder, "test"));
        QTRY_VERIFY_WITH_TIMEOUT(part<QLabel>(builder, "result")->text().contains(u"100% ± 0 in 1000 game"_s), 120'000);
        QCOMPARE(part(builder, "scores")->accessibleDescription().count(u"100% ± 4"_s), count(builtInDecks()));
        part<QTabWidget>(builder, "pages")->setCurrentIndex(0);
        builder.step("Fox", 1);
        QCOMPARE(part(builder, "scores")->accessibleDescription(), "");
    }
};

QTEST_MAIN(TestDeckBuilder)
#include "test_mlstone_deck_builder.moc"
