
#include "formats/hangman/word_list.h"
#include "language/common/literals.h"
#include "list_outcome.h"
#include "support/samples.h"

#include <QJsonObject>
#include <QStandardPaths>
#include <QTest>

using namespace parlour;
using namespace parlour::hangman;
using test::outcomeOf;
using test::summary;

namespace {

void addCase(const char* name, const QByteArray& bytes, const QString& entries) {
    QTest::newRow(name) << bytes << entries;
}

void addLineCases() {
    addCase("numbered", "1. ox\n2) cow\n(3) hen", "ox|cow|hen");
    addCase("one numbered word", "1. ox", "ox");
    addCase("bullets", "• ox\n• cow", "ox|cow");
    addCase("dice", "11111 ox\n11112 cow\n11113 hen", "ox|cow|hen");
    addCase("counts", "ox 900\ncow 70\nhen 5", "ox|cow|hen");
    addCase("counts after tabs", "word\t900\ncow\t70\nhen\t5", "word|cow|hen");
    addCase("numerals are clues", "one;1\ntwo;2\nten;10", "one=1|two=2|ten=10");
    addCase("a number that belongs", "ox\n101 dalmatians\napollo 13", "ox|101 dalmatians|apollo 13");
    addCase("numbers that tell apart", "apollo 11\napollo 12\napollo 13", "apollo 11|apollo 12|apollo 13");
    addCase("title over numbers", "Miss Otter's class\n1. ox\n2. cow\n3. hen", "ox|cow|hen");
    addCase("title over words", "Week 7 spellings\n\nox\ncow\nhen", "ox|cow|hen");
    addCase("title with a comma", "Spellings, week 7\n1. ox - pulls, hard\n2. cow - moos", "ox=pulls, hard|cow=moos");
    addCase("title with a colon", "Spelling list: week 7\nox\ncow\nhen", "ox|cow|hen");
    addCase("a phrase is no title", "ready, steady, go\nox\ncow\nhen", "ready, steady, go|ox|cow|hen");
    addCase("slips of the separator",
            "1. ox - pulls\n2. cow = moos\n3. hen: lays eggs\n4. cod -swims\n5. yo-yo\n6. eel - slips\n"
            "7. ant - works\n8. bee - hums\n9. ray - glides\n10. pig - grunts\nRemember: test on Friday",
            "ox=pulls|cow=moos|hen=lays eggs|cod=swims|yo-yo|eel=slips|ant=works|bee=hums|ray=glides|pig=grunts");
    addCase("headings", "Farm:\nox\ncow\nSea:\ncod", "Farm>ox|Farm>cow|Sea>cod");
    addCase("lone header", "Word\nox\ncow", "ox|cow");
    addCase("answer is a word", "answer\nappear\narrive", "answer|appear|arrive");
    addCase("word among words", "the\nword\nof", "the|word|of");
    addCase("indented", "\tox\n\tcow\nhen", "ox|cow|hen");
    addCase("one line", "ox, cow, ice cream, hen", "ox|cow|ice cream|hen");
    addCase("title and one line", "Week 7 words\nox, cow, pig, hen", "ox|cow|pig|hen");
    addCase("wrapped lines", "ox, cow, pig, hen,\ncod, eel, ray, ant,\nbee", "ox|cow|pig|hen|cod|eel|ray|ant|bee");
    addCase("lines of words", (QByteArray("otter ").repeated(40) + "fox\n").repeated(2),
            (u"otter|"_s.repeated(40) + "fox|").repeated(2).chopped(1));
    addCase("numbered in columns", "1. ox\t3. pig\n2. cow\t4. hen", "ox|pig|cow|hen");
}

void addNumberedCases() {
    addCase("numbers along lines", "Spellings w/c 4 January\n1. ox 2. cow 3. hen\n4. cod 5. eel 6. ray",
            "ox|cow|hen|cod|eel|ray");
    addCase("numbers and commas", "1) ox, 2) sea cow, 3) hen", "ox|sea cow|hen");
    addCase("numbers down columns", "1.ox   3.hen\n2.cow", "ox|hen|cow");
    addCase("numbers along, with clues", "1. ox - pulls 2. cow - moos", "ox=pulls|cow=moos");
    addCase("a number in a clue", "1. ox - has 2. Horns\n2. cow - moos", "ox=has 2. Horns|cow=moos");
    addCase("a far number in a clue", "1. ox - is 12. Old\n2. cow - moos", "ox=is 12. Old|cow=moos");
    addCase("closing notes", "Week 7\n1. ox\n2. cow\nTest on Friday!\nGood luck!", "ox|cow");
    addCase("a word added later", "1. ox\n2. cow\n3. hen\n4. cod\nsea cow", "ox|cow|hen|cod|sea cow");
    addCase("no note without numbers", "ox\ncow\nTest on Friday!", "ox|cow|Test on Friday!");
    addCase("mixed numbering", "1. ox - pulls\n2. cow - moos\n3 - hen (lays eggs, clucks)\nTest on Friday!",
            "ox=pulls|cow=moos|hen=lays eggs, clucks");
    addCase("dashed numbering", "1 - ox\n2 - cow\n3 - hen (lays eggs)\nTest on Friday!", "ox|cow|hen=lays eggs");
    addCase("commas in remarks", "1. ox (big, slow, strong)\n2. hen (small, quick)",
            "ox=big, slow, strong|hen=small, quick");
    addCase("brackets that stay", "ox (a big one)\ncow (f)", "ox (a big one)|cow (f)");
}

void addTableCases() {
    addCase("dashes", "ox – pulls - hard, slowly\ncow - moos, loudly", "ox=pulls - hard, slowly|cow=moos, loudly");
    addCase("a dash in one entry", "ox\nready - steady\ncow", "ox|ready - steady|cow");
    addCase("equals", "ox = pulls\ncow = moos", "ox=pulls|cow=moos");
    addCase("copied numbering", "1.\tox - pulls\n2.\tcow - moos", "ox=pulls|cow=moos");
    addCase("few clues", "ox;pulls\ncow\nhen", "ox=pulls|cow|hen");
    addCase("few clues under a header", "word,clue\nox,pulls, hard\ncow\nhen\npig", "ox=pulls, hard|cow|hen|pig");
    addCase("a comma in the word", "Hund, der;dog\nKuh, die;cow", "Hund, der=dog|Kuh, die=cow");
    addCase("a time", "ox\ntea at 4:30\ncow", "ox|tea at 4:30|cow");
    addCase("header names the separator", "word,clue\nox,Hint: a; b\ncow,Hint: c; d", "ox=Hint: a; b|cow=Hint: c; d");
    addCase("numbers", "No.,Word\n1,ox\n2,cow", "ox|cow");
    addCase("hash for numbers", "#,Clue,Word\n1,pulls,ox\n2,moos,cow", "ox=pulls|cow=moos");
    addCase("topics", "Topic;Term;Meaning\nFarm;ox;pulls\n;cow;moos", "Farm>ox=pulls|Farm>cow=moos");
    addCase("unnamed topics", "farm,ox,pulls\nfarm,cow,moos\nfarm,hen,lays",
            "farm>ox=pulls|farm>cow=moos|farm>hen=lays");
    addCase("longer names", "Word class\tSpelling word\tWord meaning\nnoun\tox\tpulls", "ox=pulls");
    addCase("languages", "Deutsch;Englisch\nKuh;cow", "Kuh=cow");
    addCase("word is an entry", "word\ta part of a sentence\nox\tpulls", "word=a part of a sentence|ox=pulls");
    addCase("repeated header", "Word\tClue\nox\tpulls\nWord\tClue\ncow\tmoos", "ox=pulls|cow=moos");
    addCase("header alone", "No.,Word,Meaning", "");
    addCase("one word and one number", "ox;pulls\n42;a number", "ox=pulls|42=a number");
    addCase("an example is a last resort", "Word,Wotsit,Example\nox,pulls,See it go", "ox=pulls");
    addCase("remarks are no clues", "word,pos,misc\nox,noun,ask Ann\ncow,noun\nhen,noun", "ox|cow|hen");
    addCase("nor is a pronunciation", "ox\t[ɑks]\tpulls\ncow\t[kaʊ]\tmoos", "ox=pulls|cow=moos");
    addCase("even columns", "ox,pulls,big\ncow,moos,brown", "ox=pulls|cow=moos");
}

void addContainerCases() {
    addCase("Anki",
            "#separator:semicolon\n#html:true\n#guid column:1\n#deck "
            "column:2\nqa;D;\"<b>caf&eacute;</b>[sound:a.mp3]\";\"a&nbsp;&amp;<br>b\"",
            "café=a & b");
    addCase("Anki's lines", "#html:true\nox<br>[sound:a.mp3]\t<div>the ox</div><div><i>animal</i>.</div>Big<br>",
            "ox=the ox / animal. Big");
    addCase("Anki without HTML", "#separator:tab\n#html:false\nox\t<b> stays", "ox=<b> stays");
    addCase("clozes", "#separator:tab\n#tags column:2\nThe {{c1::ox::farm}} and {{c2::cow}}.\ttag",
            "ox=The … and cow.|cow=The ox and ….");
    addCase("Hunspell", "3\n\tA remark\nox/SM\nox/G\nand\\/or\nice cream po:noun", "ox|and/or|ice cream");
    addCase("Markdown list", "# Week\nSome prose.\n## Farm\n- **ox**: pulls\n- [cow](x): moos\n* `hen`",
            "Farm>ox=pulls|Farm>cow=moos|Farm>hen");
    addCase("Markdown table", "| Hint | Word |\n|:--|--:|\n| a \\| b | *ox* |\n\nThe end", "ox=a | b");
    addCase("definition list", "ox\n: pulls\n\ncow\n: moos", "ox=pulls|cow=moos");
    addCase("fenced JSON", "```json\n[\"ox\"]\n```\n", "ox");
    addCase("JSON words", R"(["ox", "cow", "pig", "hen"])", "ox|cow|pig|hen");
    addCase("JSON objects", R"([{"id": 1, "hint": "pulls", "word": "ox"}])", "ox=pulls");
    addCase("JSON keeps its order", R"({"note": "x", "Sea": ["cod"], "F\u00e4rm": ["ox"]})", "Sea>cod|Färm>ox");
    addCase("JSON's own keys", R"([{"kuh": "Kuh", "cow": "cow"}])", "Kuh=cow");
    addCase("JSON groups", R"([{"category": "Farm", "words": [{"word": "ox", "clue": "pulls"}]}])", "Farm>ox=pulls");
    addCase("JSON pairs", R"({"ox": "pulls", "cow": "moos"})", "ox=pulls|cow=moos");
    addCase("JSON by word", R"({"ox": {"definition": "pulls"}, "cow": {"definition": "moos"}})", "ox=pulls|cow=moos");
    addCase("JSON Lines", "{\"word\": \"ox\"}\n{\"word\": \"cow\"}\n", "ox|cow");
    addCase("declared encoding",
            "<?xml version='1.0' encoding='ISO-8859-2'?><kvtml><e><o>\xBF\xF3\xB3w</o></e></kvtml>", "żółw");
    addCase("own form", "# Parlour word list 1\nWord\tClue\n1. one\ta; b\n2. two:", "Word=Clue|1. one=a; b|2. two:");
}

void addDeclarationCases() {
    const QString both = "ox=pulls|cow=moos";
    addCase("padded Anki", "#separator:Comma,,\n#html:true,,\n#deck column:1,,\nD,<b>ox</b>,pulls\nD,cow,moos", both);
    addCase("padded with its own sign", "#separator:;;;\nox;pulls;x\ncow;moos;x", both);
    addCase("quoted Anki", "\"#separator:,\",\n\"#tags:a,b\",\n\"#columns:Back,Front\",\npulls,ox\nmoos,cow", both);
    addCase("Anki with a deck and another separator", "#separator:tab\n#deck column:1\nD;ox;pulls\nD;cow;moos", both);
    addCase("Anki saved with another separator", "#separator:tab;\nox;pulls\ncow;moos", both);
    addCase("nested clozes", "#html:true\n{{c1::ox {{c2::cart::wheels}}::farm}} rolls",
            "ox cart=… rolls|cart=ox … rolls");
    addCase("ruby", "#html:true\n<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>\thill\nお 茶[ちゃ]\ttea",
            "山=hill|お茶=tea");
    addCase("picture notes", "#html:false\n{{c1::image-occlusion:rect:left=.1}}\t a.png\n ox.jpg \tox\ncow\tmoos",
            "ox|cow=moos");
    addCase("a quoted hash", "ox,pulls\n\"# sign\",hash", "ox=pulls|# sign=hash");
    addCase("a heading among colons", "ox: pulls\n\nsea life:\ncod: swims\neel:\nray: glides",
            "ox=pulls|sea life>cod=swims|sea life>eel|sea life>ray=glides");
    addCase("a padded heading", "Farm:,\nox,pulls\ncow,moos", "Farm>ox=pulls|Farm>cow=moos");
    addCase("invisible marks", "\u200F1. o\u2060x\u200E\n2. c\u200Dow\uFE0F\n3. \u2066hen\U000E0001", "ox|cow|hen");
    addCase("a joiner that spells", "می\u200Cروم", "می\u200Cروم");
    addCase("Markdown's comments and code",
            "---\ntags: a\n---\n## Farm\n- ox <!-- Ann -->\n<!--\n- pig\n-->\n~~~\n- hen\n~~~\n- ~~cow~~",
            "Farm>ox|Farm>cow");
    addCase("Markdown fenced as a whole", "```markdown\n- ox\n- cow\n```", "ox|cow");
    addCase("Markdown's table of examples",
            "|Example|Sentence|\n|-|-|\n|a|b|\n\n|Word|Clue|\n|-|-|\n|ox|pulls|\n\n|Term|Hint|\n|-|-|\n|cow|moos|",
            both);
    addCase("Kindle's table",
            "id,word,stem,lang,category,timestamp,profileid\nen:oxen,oxen,ox,en,0,17,\nen:cow,cow,cow,en,0,18,",
            "oxen|cow");
}

/// The stems that are read of a dictionary with these rules beside it.
QString stemsOf(const QByteArray& rules, const QByteArray& stems) {
    const QTemporaryDir folder;
    test::writeBytes(folder.filePath("a.aff"), rules);
    return outcomeOf(stems, folder.filePath("a.dic"));
}

} // namespace

class TestHangmanImports : public QObject {
    Q_OBJECT

private slots:
    void guessesTheRecipe_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("entries");
        addLineCases();
        addNumberedCases();
        addTableCases();
        addContainerCases();
        addDeclarationCases();
    }

    void guessesTheRecipe() {
        QFETCH(QByteArray, bytes);
        QTEST(outcomeOf(bytes), "entries");
    }

    void readsTheSamples() {
        for (const auto& [name, entries] :
             {std::pair{"anki.txt", "ox=pulls carts|cow=The … moos."},
              std::pair{"topics.json", "Farm>ox=pulls carts|Farm>cow"},
              std::pair{"table.md", "Farm>ox=pulls carts|Farm>cow"}, std::pair{"stems.dic", "ox|cow"}}) {
            QCOMPARE(summary(readListFile(test::samplePath(u"hangman/"_s + name))->value.entries), entries);
        }
    }

    void aDictionarysRulesHold() {
        QCOMPARE(stemsOf("SET ISO8859-2\r\n", "1\n\xBF\xF3\xB3w/M"), "żółw");
        QCOMPARE(stemsOf("SET microsoft-cp1251", "1\n\xEA\xEE\xF2"), "кот");
        QCOMPARE(stemsOf("FORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o", "6\nox/h\nox/S\ncow\ncow/Sd\nhen/o\npig/D"),
                 "ox|pig");
        QCOMPARE(stemsOf("FLAG long\nFORBIDDENWORD bc", "2\nox/abcd\ncow/xxbc"), "ox");
        QCOMPARE(stemsOf("FLAG num\nPSEUDOROOT 1", "2\nox/11,21\ncow/2,1"), "ox");
        QCOMPARE(stemsOf("FORBIDDENWORD d\nAF 2\nAF S\nAF Sd # 2", "2\nox/1\ncow/2"), "ox");
        QCOMPARE(stemsOf("NEEDAFFIX h\nSFX S Y 2\nSFX S 0 0 [^w]\nSFX T 0 0/h .", "3\nox/Sh\ncow/Sh\nhen/Th"), "ox");
    }

    void aFirstRowOfHeadingsGivesTheTopics() {
        const auto everyCellOf = [](const QByteArray& text) {
            const Sheet sheet = readSheet(text, {})->value;
            return summary(applyRecipe(sheet, guessRecipe(sheet, Recipe::kAllColumns).value).entries);
        };
        QCOMPARE(everyCellOf("Farm,Sea\nox,cod\n,eel"), "Farm>ox|Sea>cod|Sea>eel");
        QCOMPARE(everyCellOf("Woche 1;Woche 2\nKuh;Aal"), "Woche 1>Kuh|Woche 2>Aal");
        QCOMPARE(everyCellOf("|farm|sea|\n|-|-|\n|ox|cod|"), "farm>ox|sea>cod");
        QCOMPARE(everyCellOf("Kuh;Aal\nHuhn;Hai"), "Kuh|Aal|Huhn|Hai");
    }

    void aMarkedRowIsFoundAfterTheFileHasChanged() {
        Recipe recipe{.spareClueColumns = {2}};
        const Sheet before = readSheet("ox\nsea\ncod\nmine", {})->value;
        recipe.rowUses = {{Recipe::keyOfRow(before.table, 1), Recipe::RowUse::Heading},
                          {Recipe::keyOfRow(before.table, 3), Recipe::RowUse::LeftOut}};
        QVERIFY(Recipe::fromJson(recipe.toJson()) == recipe);
        QCOMPARE(summary(applyRecipe(readSheet("hen\nox\nsea\nmine\ncod\nSky:\nowl", {})->value, recipe).entries),
                 "hen|ox|sea>cod|Sky>owl");
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        addCase("xls", "\xD0\xCF\x11\xE0\xA1\xB1", "Save it as .xlsx");
        addCase("PDF", "%PDF-1.4\n", "This is a PDF");
        const QByteArray database("SQLite format 3", 16);
        addCase("Kindle", database + "CREATE TABLE WORDS (id) CREATE TABLE LOOKUPS (id)", "Kindle");
        addCase("other database", database, "SQLite database");
        addCase("Mnemosyne", "<?xml version='1.0'?>\n<mnemosyne core_version='1'/>", "In Mnemosyne");
        addCase("Anki's pictures", "#html:true\n{{c1::image-occlusion:rect:left=.1}}\t<img src='a.png'>",
                "are pictures");
        addCase("web page", "<!DOCTYPE html><p>ox", "web page");
        addCase("deep JSON", QByteArray(100'000, '['), "nested too deeply");
        addCase("damaged JSON", "[\"ox\",\n\"cow\" \"hen\"]", "Line 2: The JSON is damaged");
        addCase("unknown encoding", "<?xml version='1.0' encoding='x-y'?><kvtml>\xE9</kvtml>", "“x-y” is not known");
    }

    void refusesWithTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QVERIFY2(outcomeOf(bytes).contains(cause), qPrintable(outcomeOf(bytes)));
    }

    void obeysAChosenEncodingAndSeparator() {
        QCOMPARE(outcomeOf("\xEA\xEE\xF2", {}, {"windows-1251"}), "кот");
        QVERIFY(outcomeOf("\xEA\xEE\xF2", {}, {"UTF-8"}).contains("not in the encoding"));
        QCOMPARE(outcomeOf("ready, go\nset, go", {}, {{}, ""}), "ready, go|set, go");
        QCOMPARE(outcomeOf("ox   pulls\ncow  moos", {}, {{}, " "}), "ox=pulls|cow=moos");
        QCOMPARE(outcomeOf("ox means pulls, or means to\n\"a means b\" means c", {}, {{}, " means "}).count(u'='), 2);
        QCOMPARE(outcomeOf("a/b//pulls\n\"c//d\"//moos", {}, {{}, "//"}), "a/b=pulls|c//d=moos");
        QCOMPARE(outcomeOf("ox-pulls\ncow-moos", {}, {{}, "-"}), "ox=pulls|cow=moos");
    }

    void saysHowToCutAtARareDash() {
        const QByteArray bytes = "1. ox - It pulls.\n2. cow\n3. hen\n4. cod - It swims.\n5. sea-cow";
        const auto noticesOn = [](const QByteArray& text) { return guessRecipe(readSheet(text, {})->value).notices; };
        QVERIFY(noticesOn(bytes).join(u' ').contains(u"“sep=-”"));
        QVERIFY(noticesOn("sea-cow\nready, go\nox").isEmpty());
        QCOMPARE(outcomeOf("sep=-\n" + bytes), "ox=It pulls.|cow|hen|cod=It swims.|sea-cow");
        QCOMPARE(outcomeOf(bytes, {}, {{}, "-"}), outcomeOf("sep=-\n" + bytes));
    }

    void aSlashBetweenArticlesPartsNoWords() {
        QCOMPARE(firstAlternative(u"le/la prof").toString(), "le/la prof");
        QCOMPARE(firstAlternative(u"le chat / la chatte").toString(), "le chat");
    }

    void followsTheRecipe() {
        const Sheet sheet = readSheet("sofa / couch\tseat\nOtto\nox's\ndie Schule (f.)\tschool", {})->value;
        const Recipe recipe{.decoding = {"UTF-8", "", "Words"},
                            .showsAsides = true,
                            .takesFirstAlternative = true,
                            .dropsPossessives = true,
                            .dropsNames = true};
        QStringList skipped;
        const ListFile file =
            applyRecipe(sheet, recipe, {}, [&](QStringView word, const QString&) { skipped << word.toString(); });
        QCOMPARE(summary(file.entries), "sofa=seat|die Schule (f.)=school");
        QCOMPARE(skipped, (QStringList{"Otto", "ox's"}));
        QVERIFY(Recipe::fromJson(recipe.toJson()) == recipe);
        QVERIFY(parseListFile(writeListFile(file))->value == file);

        const WordList list = WordList::from(file, {"de", {}})->value;
        QCOMPARE(toText(list.riddle(1)), "SCHULE");
        QCOMPARE(list.spelling(1).before + '_' + list.spelling(1).after, "die _ (f.)");
        QCOMPARE(withAsides(u"l’école").guessed + withAsides(u"(to) run").guessed + withAsides(u"the").guessed,
                 "écolerunthe");
        QCOMPARE(guessRecipe(sheet, 1).value.clueColumn, 0);
    }

    void reportsProgressAndStopsWhenCancelled() {
        const QByteArray bytes = QByteArray("otter\n").repeated(1000);
        const std::stop_source stop;
        int last = 0;
        const Progress progress(stop.get_token(), [&](int percent) {
            last = percent;
            if (percent == 30) {
                std::stop_source(stop).request_stop();
            }
        });
        QCOMPARE(readSheet(bytes, {}, {}, progress.part(20, 40))->value.table.rowCount(), 499);
        QCOMPARE(last, 30);
    }

    void loadsInstalledSpellingDictionaries_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"en_US", "de_DE", "fr_FR"}) {
            QTest::newRow(name) << QString(name);
        }
    }

    void loadsInstalledSpellingDictionaries() {
        QFETCH(QString, name);
        const QString path = QStandardPaths::locate(QStandardPaths::GenericDataLocation, "hunspell/" + name + ".dic");
        if (path.isEmpty()) {
            QSKIP("This dictionary is not installed.");
        }
        const ListFile file = readListFile(path)->value;
        QCOMPARE(file.language, name.left(2));
        QVERIFY(file.entries.size() > 40'000);
        for (int index = 0; index < file.entries.size(); ++index) {
            const QStringView word = file.entries.word(index);
            QVERIFY2(!word.contains(u'/') && !word.contains(u':') && word != u"Standart", qPrintable(word.toString()));
        }
    }
};

QTEST_GUILESS_MAIN(TestHangmanImports)
#include "test_hangman_imports.moc"
