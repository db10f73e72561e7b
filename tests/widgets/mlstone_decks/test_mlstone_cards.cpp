#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "widgets/mlstone/cards/card_layout.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/cards/card_pictures.h"
#include "widgets/mlstone/cards/card_zoom.h"

#include <QPainter>
#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

std::set<std::string> builtInNames() {
    std::set<std::string> names{kSquire};
    const Lore lore = cardPool().lore();
    for (const auto& [name, traits] : lore.traits) {
        names.insert(name);
    }
    for (const Deal deal : kDeals) {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const State state = makeDeal(deal, seed);
            for (const Side side : kSides) {
                for (const Card& card : state.camps[side].hand) {
                    names.insert(card.name);
                }
            }
        }
    }
    return names;
}

Face builtInFace(const std::string& name) {
    return Face::ofDesign(*cardPool().find(name), cardPool().tokens);
}

} // namespace

class TestMlstoneCards : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInCardHasAPictureOfItsOwn() {
        QTest::failOnWarning(QRegularExpression("svg"));
        QSet<QByteArray> drawings;
        for (const std::string& name : builtInNames()) {
            QVERIFY2(!pictureFile(name).isEmpty(), name.c_str());
            QImage image(24, 24, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            drawPicture(painter, image.rect(), pictureFile(name));
            QVERIFY2(image.pixelColor(0, 0).alpha() == 255, name.c_str());
            drawings << QByteArray(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
        }
        QCOMPARE(drawings.size(), count(builtInNames()));
    }

    void everyPictureBelongsToACard() {
        const std::vector<std::string> cards = picturedCards();
        QVERIFY(std::set(cards.begin(), cards.end()) == builtInNames());
    }

    void aUsersCardChoosesAPictureOrGetsAnEmblem() {
        const auto picture = [](const std::string& name, const std::string& chosen) {
            return Face::ofDesign({{1, false, name, 1, 1}, {.picture = chosen}}, {}).picture;
        };
        QCOMPARE(picture("Vixen", "Fox"), ":/cards/fox.svg");
        QCOMPARE(picture("Crab", "Fox"), ":/cards/fox.svg");
        QCOMPARE(picture("crab", "no such card"), ":/cards/crab.svg");
        QCOMPARE(picture("Vixen", ""), "");
        QCOMPARE(picture("Vixen", "../icons/plus"), "");
    }

    void everyBuiltInRuleFitsOnItsCard() {
        for (const DeckEntry& entry : cardPool().entries) {
            const Face face = builtInFace(entry.design.card.name);
            const CardLayout layout = CardLayout::of({0, 0, 170, 170 / kCardAspect}, face);
            QVERIFY2(layout.rulesLines.join(u' ').endsWith(face.effects.join(u' ')), qPrintable(face.name));
            QVERIFY(layout.picture.height() > 60);
        }
    }

    void aSpellsTextStartsWithItsOwnDamage() {
        const Face face = builtInFace("Stack Overflow");
        QCOMPARE(face.effects, (QStringList{"Deals 6 damage to an enemy.", "Deal 3 to the enemy hero."}));
        QCOMPARE(face.rules(), face.effects);
    }

    void aSquatCardHasItsNameOnTop() {
        const CardLayout layout = CardLayout::of({0, 0, 54, 43}, builtInFace("Queen Bee"));
        QVERIFY(!layout.name.isEmpty() && layout.name.bottom() <= layout.picture.top() && !layout.saysAll);
        QVERIFY(layout.picture.height() > 24);
    }

    void abilitiesAreWordsEvenOnASmallCard() {
        Face face = Face::ofDesign({{1, false, "gate", 1, 1}, {{.taunt = true}}}, {});
        const QRectF card(0, 0, 76, 106);
        QVERIFY(CardLayout::of(card, face).rulesLines == QStringList{"Taunt."} && CardLayout::of(card, face).saysAll);
        face.effects = QStringList(9, "Draw a card.");
        QVERIFY(CardLayout::of(card, face).rulesLines == QStringList{"Taunt."} && !CardLayout::of(card, face).saysAll);
    }

    void noWordOfARuleIsCut() {
        const Face face{.kind = Face::Kind::Spell, .effects = {"Incomprehensibilities."}};
        QVERIFY(CardLayout::of({0, 0, 60, 110}, face).rulesLines.isEmpty());
    }

    void aFaceShowsItsOwnSidesRules() {
        const CardDesign plain{{1, false, "Twin", 1, 1}, {{.taunt = true}}};
        const CardDesign drawing{plain.card, {{}, {{When::Death, What::Draw, Whom::OwnHero}}, "Fox"}};
        const State state = dealGame({"a", {{plain, 10}}}, {"b", {{drawing, 10}}}, 1);
        const Face mine = Face::ofCard(state, plain.card, Side::Player);
        const Face theirs = Face::ofCreature(state, {"Twin", 1, 1, 2}, Side::Ai);
        QVERIFY(mine.abilities.taunt && mine.effects.isEmpty() && mine.picture.isEmpty());
        QVERIFY(!theirs.abilities.taunt && theirs.wounded && theirs.picture == pictureFile("Fox"));
        QVERIFY(theirs.effects.value(0).contains("Draw a card"));
    }

    void woundsShowInBothThemes() {
        for (const bool dark : {false, true}) {
            const CardColours colours = CardColours::of(Theme::of(dark));
            QVERIFY(contrast(colours.wound, colours.health) > 2.3);
            QVERIFY(contrast(colours.wound, Theme::of(dark).paper) > 4.5);
        }
    }

    void theZoomStaysInsideAndLeavesItsCardFree() {
        QWidget window;
        window.resize(800, 600);
        CardZoom zoom(&window);
        for (const QRect anchor :
             {QRect(0, 0, 60, 80), QRect(740, 520, 60, 80), QRect(370, 260, 60, 80), QRect(0, 570, 800, 30)}) {
            zoom.showBeside(builtInFace("Watchman"), anchor.translated(window.mapToGlobal(QPoint())), "Too dear.");
            QVERIFY(window.rect().contains(zoom.geometry()) && !zoom.geometry().intersects(anchor));
        }
        QVERIFY(zoom.explanation().startsWith("Taunt") && zoom.explanation().endsWith("Too dear."));
    }

    void theZoomSpellsOutWhatTheCardCannotHold() {
        QWidget window;
        CardZoom zoom(&window);
        Face face = builtInFace("Fox");
        face.effects = QStringList(20, "When played: Deal 1 to the enemy hero.") << "The end.";
        zoom.showBeside(face, {});
        QVERIFY(zoom.explanation().contains("The end."));
    }
};

QTEST_MAIN(TestMlstoneCards)
#include "test_mlstone_cards.moc"
