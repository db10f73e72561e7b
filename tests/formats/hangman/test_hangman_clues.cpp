#include "formats/hangman/clue_gaps.h"
#include "formats/hangman/word_list.h"
#include "list_outcome.h"

#include <QTest>

using namespace parlour;
using namespace parlour::hangman;
using test::outcomeOf;

class TestHangmanClues : public QObject {
    Q_OBJECT

private slots:
    void aWordAndItsFormsBecomeGaps() {
        const QList<std::array<QString, 3>> cases{{"kettle", "Two Kettles, one kettle’s lid", "Two …, one …’s lid"},
                                                  {"baby", "Babies cry", "… cry"},
                                                  {"knife", "Sharp knives", "Sharp …"},
                                                  {"box", "Big boxes", "Big …"},
                                                  {"to run", "She is running", "She is …"},
                                                  {"bake", "We baked, and are baking", "We …, and are …"},
                                                  {"ice cream", "Cold ice-creams", "Cold …"},
                                                  {"das Haus (n.)", "Zwei Häuser", "Zwei …"},
                                                  {"Hund, der", "Der Hund bellt", "Der … bellt"},
                                                  {"cheval", "Des chevaux", "Des …"},
                                                  {"école", "À l'ECOLE", "À l'…"},
                                                  {"sofa / couch", "A soft couch", "A soft …"},
                                                  {"книга", "Две книги", "Две …"},
                                                  {"学校", "我去学校了", "我去…了"},
                                                  {"hotel", "Hôtel!", ""}};
        for (const auto& [word, clue, shown] : cases) {
            QCOMPARE(clueWithGaps(clue, word).value_or("unchanged"), shown);
        }
    }

    void otherWordsStay() {
        for (const auto& [word, clue] :
             {std::pair{u"car", u"Take care of the card in the scar"}, std::pair{u"ear", u"You hear with it early"},
              std::pair{u"a", u"as an article"}, std::pair{u"alto/a", u"a tall one"},
              std::pair{u"c++ (x", u"c is older"}}) {
            QCOMPARE(clueWithGaps(clue, word).value_or("unchanged"), "unchanged");
        }
    }

    void theListKeepsItsCluesAndPlaysThemWithGaps() {
        const ListFile file = parseListFile("Farm:\ncow\tmoos\nox\tAn ox pulls\nhen\tlays")->value;
        QCOMPARE(file.entries.clue(1).toString(), "An ox pulls");
        const auto list = WordList::from(file, {"en", {}});
        QCOMPARE(test::summary(list->value.entries), "Farm>cow=moos|Farm>ox=An … pulls|Farm>hen=lays");
        QVERIFY(list->notices.first().contains("gap"));
    }

    void theClueIsAMeaning() {
        const QString both = "ox=pulls|cow=moos";
        QCOMPARE(outcomeOf("ox\tOx\tpulls\ncow\tcows\tmoos"), both);
        QCOMPARE(outcomeOf("Word,Definition,Example\nox,ox,pulls\ncow,cow,moos"), both);
        QCOMPARE(outcomeOf("ox\tox\ncow\tcow"), "ox|cow");
        QCOMPARE(outcomeOf("ox\tɒks\tpulls\ncow\tkaʊ\tmoos"), both);
        QCOMPARE(outcomeOf("Word,Reading,English\nox,oks,pulls\ncow,kau,moos"), both);
        QCOMPARE(outcomeOf("河\t河\thé\triver\n雪\t雪\txuě\tsnow"), "河=river|雪=snow");
        QCOMPARE(outcomeOf("山\tやま\tmountain\n川\tかわ\triver"), "山=mountain|川=river");
        QCOMPARE(outcomeOf("取る\t取(と)る\ttake\n出す\t出(だ)す\tsend"), "取る=take|出す=send");
        QCOMPARE(outcomeOf("山\tやま\n川\tかわ"), "山=やま|川=かわ");
    }

    void aColumnOfTheSameKindFillsGaps() {
        QCOMPARE(outcomeOf("Word;Noun;Verb;Adjective\nox;;pulls;\ncow;;;brown\nhen;;lays;red"),
                 "ox=pulls|cow=brown|hen=lays");
        QCOMPARE(outcomeOf("Word,Hint,Pupil,Meaning\nox,pulls,Ann,big\ncow,,Ben,moos\nhen,,Cem,"),
                 "ox=pulls|cow=moos|hen");
        QCOMPARE(outcomeOf("ox;pulls;\ncow;;moos"), "ox=pulls|cow=moos");
    }
};

QTEST_GUILESS_MAIN(TestHangmanClues)
#include "test_hangman_clues.moc"
