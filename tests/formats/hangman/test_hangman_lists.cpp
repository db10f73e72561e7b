#include "engine/hangman/game.h"
#include "formats/hangman/built_in_lists.h"
#include "formats/hangman/word_list.h"
#include "language/common/literals.h"
#include "list_summary.h"
#include "support/samples.h"

#include <QDirIterator>
#include <QSet>
#include <QStandardPaths>
#include <QTest>

#include <array>

using namespace parlour;
using namespace parlour::hangman;
using test::summary;

namespace {

ReadResult<WordList> prepared(const ReadResult<ListFile>& file) {
    return file ? WordList::from(file->value, alphabetForList(file->value, "en")) : file.error();
}

/// The words that repeat, or whose clue is missing, repeats or holds them; accents and case aside.
QStringList faultsOf(const Entries& entries) {
    const auto plain = [](QStringView text) {
        return text.toString().toLower().normalized(QString::NormalizationForm_D).removeIf([](QChar character) {
            return character.isMark();
        });
    };
    QStringList faults;
    QSet<QString> seen;
    for (int index = 0; index < entries.size(); ++index) {
        const QString word = plain(entries.word(index));
        const QString clue = plain(entries.clue(index));
        if (clue.isEmpty() || clue.contains(word) || seen.contains(word) || seen.contains('\t' + clue)) {
            faults << entries.word(index).toString();
        }
        seen << word << '\t' + clue;
    }
    return faults;
}

} // namespace

class TestHangmanLists : public QObject {
    Q_OBJECT

private slots:
    void readsEveryForm_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("entries");
        QTest::addColumn<int>("notices");
        const auto row = [](const char* name, const QString& text, const QString& entries, int notices) {
            QTest::newRow(name) << text << entries << notices;
        };
        row("comments", "# week 3\n\n otter # brown\nice  cream", "otter|ice cream", 0);
        row("tabs", "otter\tswims; dives\nfox\tred", "otter=swims; dives|fox=red", 0);
        row("few clues", "otter\tswims\nfox\nowl", "otter=swims|fox|owl", 0);
        row("semicolons first", "otter;a: b, c\nfox;d: e, f", "otter=a: b, c|fox=d: e, f", 1);
        row("colons", "otter: swims: fast\nfox: red\nowl", "otter=swims: fast|fox=red|owl", 1);
        row("comma in one phrase", "otter\nready, steady, go\nfox", "otter|ready, steady, go|fox", 0);
        row("half is not most", "otter\nready, go", "otter|ready, go", 0);
        row("quotes", "otter,\"a; \"\"b\"\"\nc\"\n\"x, y\",\"d; e\"", "otter=a; \"b\" c|x, y=d; e", 1);
        row("stray quotes", "otter\t\"big\" fish\nfox\t\"red", "otter=\"big\" fish|fox=\"red", 0);
        row("header", "Word,Hint\notter,swims", "otter=swims", 2);
        row("German header", "Rätsel\tHinweis\nIgel\tsticht", "Igel=sticht", 1);
        row("title and other columns", "Week 3;;\nNo;Clue;Answer\n1;swims;otter\n;;", "otter=swims", 4);
        row("a word is no header", "answer\nhint", "answer|hint", 0);
        row("Excel's note", "sep=;\notter;swims;;\n\"# a; b\";", "otter=swims", 0);
        row("long line of commas", u"ice cream, "_s.repeated(20), u"ice cream|"_s.repeated(20).chopped(1), 2);
        row("long line of words", u"otter "_s.repeated(40), u"otter|"_s.repeated(40).chopped(1), 1);
        row("decomposed", u"e\u0301te\u0301\nca\u00ADsa"_s, "été|casa", 0);
        row("KVTML 1", "<kvtml><e><o>elg</o><t>stor</t><t>big</t></e><e><o>rev</o><t/></e></kvtml>", "elg=stor|rev", 0);
        row("KVTML's false encoding", "<?xml version='1.0' encoding='ISO-8859-1'?><kvtml><e><o>bjørn</o></e></kvtml>",
            "bjørn", 0);
    }

    void readsEveryForm() {
        QFETCH(QString, text);
        const auto file = parseListFile(text);
        QVERIFY(file.ok());
        QTEST(summary(file->value.entries), "entries");
        QTEST(static_cast<int>(file->notices.size()), "notices");
        QVERIFY(file->imported);
    }

    void opensTheSamples() {
        const auto own = readListFile(test::samplePath("hangman/list-1.txt"));
        QCOMPARE(summary(own->value.entries), "été=La saison chaude|arc-en-ciel=On dit \"oh\" en le voyant|cœur");
        QCOMPARE(own->value.title + own->value.language, "Semaine 3fr");
        QVERIFY(!own->imported);

        const auto greek = prepared(readListFile(test::samplePath("hangman/greek.kvtml")));
        QCOMPARE(summary(greek->value.entries), "σκύλος=γαβγίζει|γάτα=cat");
        QCOMPARE(greek->value.title, "Ζώα");
        QCOMPARE(greek->value.spec.language, "el");
    }

    void refusesWithTheCause() {
        QVERIFY(parseListFile("# Parlour word list 2\notter").error().newerVersion);
        QCOMPARE(parseListFile("<kvtml>\n<e>\n<o>elg</e>").error().line, 3);
        QVERIFY(parseListFile("<?xml version='1.0'?><notes/>").error().cause.contains("not a KVTML"));
        QVERIFY(!parseListFile("<kvtml>" + u"<a>"_s.repeated(400'000)).ok());
        QVERIFY(!parseListFile("<!DOCTYPE kvtml [<!ENTITY a 'b'>]><kvtml>&a;</kvtml>").ok());
        QVERIFY(prepared(parseListFile("\n# nothing\n")).error().cause.contains("no words"));
    }

    void skipsAndCountsWhatCannotBePlayed() {
        const QString longest(kLongestRiddle, u'a');
        const auto list = prepared(parseListFile("1234\tx\nfox\tred\na_b\n" + longest + "a\n" + longest + "\n🦊"));
        QCOMPARE(summary(list->value.entries), "fox=red|" + longest);
        QVERIFY(list->notices.first().contains("4 word") && list->notices.first().contains("1234"));
    }

    void choosesTheAlphabet() {
        const auto specOf = [](const QString& text, const QString& likely) {
            return alphabetForList(parseListFile(text)->value, likely);
        };
        QCOMPARE(specOf("otter\nx-ray", "en"), (AlphabetSpec{"en", {}}));
        QCOMPARE(specOf(u"otter\n"_s.repeated(20) + "naïve", "en"), (AlphabetSpec{"en", {}}));
        QCOMPARE(specOf(u"otter\n"_s.repeated(9) + "café", "en"), (AlphabetSpec{"en", {}}));
        QVERIFY(specOf(u"nutria\n"_s.repeated(9) + "niño", "en").letters.contains(u'Ñ'));
        QVERIFY(specOf("été\nmer", "en").language.isEmpty());
        QCOMPARE(specOf("Bär\nFuß", "de"), (AlphabetSpec{"de", {}}));
        QCOMPARE(specOf("# language: sv\nälg\nzon", "en").language, "sv");
        QVERIFY(specOf("# language: en\nкот\nкит", "en").letters.contains(u'Ж'));
        QCOMPARE(specOf("kız\nkiz", "en").language, "tr");
    }

    void builtInListsAreLargeAndPlayable() {
        for (const QString& language : builtInLanguages()) {
            const auto list = WordList::from(allBuiltInWords(language), {language, {}});
            QCOMPARE(list->notices, QStringList());
            QVERIFY(list->value.entries.size() >= (language == u"en" ? 1500 : 500));
        }
    }

    void everyBuiltInTopicHasEveryLevel() {
        for (const QString& language : builtInLanguages()) {
            for (const QString& path : builtInListPaths(language)) {
                const Entries entries = readListFile(path)->value.entries;
                std::array<int, 4> counts{};
                for (int index = 0; index < entries.size(); ++index) {
                    ++counts.at(static_cast<int>(entries.level(index)));
                }
                QVERIFY2(counts[0] == 0 && std::min({counts[1], counts[2], counts[3]}) >= 15, qPrintable(path));
            }
        }
    }

    void noBuiltInClueHoldsItsWordAndNothingRepeats() {
        for (const QString& language : builtInLanguages()) {
            QCOMPARE(faultsOf(allBuiltInWords(language).entries), QStringList());
        }
        QCOMPARE(faultsOf(parseListFile("été\tL’Etendue\nox\tpulls\nOx\tbig\ncow\tpulls\nhen")->value.entries),
                 (QStringList{"été", "Ox", "cow", "hen"}));
    }

    void loadsEveryInstalledKvtmlFile() {
        const QString root =
            QStandardPaths::locate(QStandardPaths::GenericDataLocation, "apps/kvtml", QStandardPaths::LocateDirectory);
        if (root.isEmpty()) {
            QSKIP("KHangMan's lists are not installed.");
        }
        for (QDirIterator files(root, {"*.kvtml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QVERIFY2(prepared(readListFile(files.next())).ok(), qPrintable(files.filePath()));
        }
    }

    void whatIsWrittenReadsBackEqual() {
        const QStringList pieces{"a", "é", " ", "\"", "#", ";", ",", ":", "\t", "Word", "Hint", "<kvtml>", "ਾ", "𝒜"};
        Random random(1);
        const auto text = [&] {
            QString result;
            for (int count = random.below(6); count > 0; --count) {
                result += random.pick(pieces);
            }
            return result;
        };
        for (int trial = 0; trial < 500; ++trial) {
            ListFile list{tidied(text()), "fr", {}};
            for (int count = random.below(4); count > 0; --count) {
                const QString word = text();
                list.entries.add(word + random.pick(pieces) + 'x', text() + QString(trial == 7 ? 9000 : 0, u'"'),
                                 text(), static_cast<ReadingLevel>(random.below(4)));
            }
            QVERIFY2(parseListFile(writeListFile(list))->value == list, qPrintable(writeListFile(list)));
        }
    }

    void survivesMutatedFiles() {
        Random random(2);
        int read = 0;
        for (const char* name :
             {"hangman/list-1.txt", "hangman/spreadsheet.csv", "hangman/greek.kvtml", "hangman/office/sheet.xlsx"}) {
            const QByteArray bytes = test::readBytes(test::samplePath(name));
            for (int trial = 0; trial < 200; ++trial) {
                const auto sheet = readSheet(test::mutated(bytes, random), name);
                const auto list =
                    sheet ? prepared(Parsed<ListFile>{applyRecipe(sheet->value, guessRecipe(sheet->value).value)})
                          : sheet.error();
                QVERIFY(list ? Game::start(list->value.alphabet, list->value.riddle(0)).ok()
                             : !list.error().cause.isEmpty());
                read += list ? 1 : 0;
            }
        }
        QVERIFY(read > 100 && read < 800);
    }
};

QTEST_GUILESS_MAIN(TestHangmanLists)
#include "test_hangman_lists.moc"
