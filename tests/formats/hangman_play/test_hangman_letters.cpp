#include "engine/hangman/game.h"
#include "formats/hangman/spreadsheet_text.h"
#include "language/common/literals.h"
#include "language/hangman/alphabets.h"
#include "language/hangman/key_rows.h"

#include <QTest>

#include <algorithm>

using namespace parlour;
using namespace parlour::hangman;

class TestHangmanLetters : public QObject {
    Q_OBJECT

private slots:
    void aLetterFindsItsForms_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("guesses");
        QTest::addColumn<QString>("shown");
        const auto row = [](const QString& language, const char* riddle, const QString& guesses, const QString& shown) {
            QTest::newRow(riddle) << language << guesses << shown;
        };
        row("en", "smørrebrød", "o", "__Ø_____Ø_");
        row("de", "Łódź", "lz", "Ł__Ź");
        row("fr", "Brașov Đà", "sd", "___Ș__ Đ_");
        row("da", "øl og", "o", "__ O_");
        row("pl", "łyk lat", "l", "___ L__");
        row("ro", "şase", "ș", "Ş___");
        row("sv", "über älg", "ua", "Ü___ ___");
        row("", "älg al", "a", "___ A_");
        row("he", "שלום", "מ", "___ם");
        row("", "מֶלֶךְ", "כ", "__ך");
        row("ar", "أَسَد إلى", "ا", "أ__ إ__");
        row("ar", "سؤال بئر", "وي", "_ؤ__ _ئ_");
        row("fa", "پائیز", "ی", "__ئی_");
        row("ru", "ко\u0301шка", "к", "К__К_");
        row("ru", "ёж и йод", "еи", "__ И ___");
        row("bg", "ѝ ръка\u0300", "иа", "Ѝ ___А");
        row("el", "προϊόντος", "ισ", "___Ϊ____Σ");
    }

    void aLetterFindsItsForms() {
        QFETCH(QString, language);
        QFETCH(QString, guesses);
        const QString riddle = QString::fromUtf8(QTest::currentDataTag());
        const auto game = Game::start(buildAlphabet(alphabetForRiddle(language, riddle)), toRiddle(riddle));
        QTEST(toText(game->play(toRiddle(guesses))->showRiddle()), "shown");
    }

    void aFewWordsGetTheWholeAlphabet() {
        const QString russian = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
        const QString latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        QCOMPARE(alphabetFromText("ru", U"кот").letters, russian);
        QCOMPARE(alphabetFromText({}, U"ко\u0301т").letters, russian);
        QCOMPARE(alphabetFromText("uk", U"кіт").letters, "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ");
        QCOMPARE(alphabetFromText("el", U"γάτα").letters, "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ");
        QCOMPARE(alphabetFromText("da", U"kat").letters, latin + "ÆØÅ");
        QCOMPARE(alphabetFromText("he", U"שלום").letters.size(), 22);
        QCOMPARE(alphabetFromText("ru", U"kot").letters, latin);
        // A code for private use, which no version of ICU knows.
        QCOMPARE(alphabetFromText("qaa", U"Kö").letters, QString(latin).insert(15, u'Ö'));
        QVERIFY(alphabetFromText("sr@latin", U"pas").letters.contains(u'Đ'));
        QVERIFY(alphabetFromText("sr", U"пас").letters.contains(u'Ђ'));
        QCOMPARE(alphabetFromText("zh", U"熊猫").letters.size(), 2);
    }

    void aStrayMarkIsStillNamed() {
        const auto game = Game::start(std::make_shared<Alphabet>(Alphabet::classic()), toRiddle(u"x\u0301"));
        QCOMPARE(game.error().character, U'\u0301');
    }

    void everyLetterHasOneKey() {
        for (const auto& [language, word] : QList<std::pair<QString, QString>>{{"en", "a"},
                                                                               {"de", "a"},
                                                                               {"cs", "a"},
                                                                               {"tr", "a"},
                                                                               {"tg", "я"},
                                                                               {"el", "α"},
                                                                               {"he", "א"},
                                                                               {"ar", "ب"}}) {
            const std::u32string letters = buildAlphabet(alphabetForRiddle(language, word))->letters();
            std::u32string keys;
            for (const std::u32string& row : keyRows(language, letters)) {
                keys += row;
            }
            QVERIFY2(std::ranges::is_permutation(keys, letters), qPrintable(language));
        }
        QCOMPARE(toText(keyRows("fr_CH", Alphabet::classic().letters()).front()), "AZERTYUIOP");
        QCOMPARE(toText(keyRows({}, Alphabet::classic().letters()).front()), "QWERTYUIOP");
        QVERIFY(keyRows("ka", U"აბგ").empty());
    }

    void smallLettersFollowTheLanguage() {
        QCOMPARE(lowerCase(U'I', *buildAlphabet({"tr", "Iİ"})), U'ı');
        QCOMPARE(lowerCase(U'İ', *buildAlphabet({"tr", "Iİ"})), U'i');
        QCOMPARE(lowerCase(U'I', *buildAlphabet({"de", {}})), U'i');
    }

    void noCellIsAFormula() {
        QCOMPARE(
            spreadsheetText({{"=1+1", " \t@a", "-ing", "+1"}, {"a;=b", "say \"hi\",\n=c", "x-ray", "3"}}),
            u"\uFEFF\"'=1+1\",\"'@a\",\"'-ing\",\"'+1\"\r\n\"a;'=b\",\"say \"\"hi\"\", =c\",\"x-ray\",\"3\"\r\n"_s);
    }
};

QTEST_GUILESS_MAIN(TestHangmanLetters)
#include "test_hangman_letters.moc"
