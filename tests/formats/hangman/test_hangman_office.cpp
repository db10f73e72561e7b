#include "formats/hangman/office/number_format.h"
#include "list_outcome.h"
#include "support/samples.h"

#include <QJsonObject>
#include <QTest>

using namespace parlour;
using namespace parlour::hangman;
using test::archiveOf;
using test::outcomeOf;

namespace {

QByteArray linkTo(const QByteArray& type, const QByteArray& target, const QByteArray& id = "a") {
    return "<Relationship Id='" + id + "' Type='http://x/" + type + "' Target='" + target + "'/>";
}

QByteArray cellOf(const QByteArray& text, const QByteArray& attributes = {}) {
    return "<c t='inlineStr' " + attributes + "><is><t>" + text + "</t></is></c>";
}

/// "ox,pulls|cow" as the rows of a sheet; a row that starts with "-" is hidden.
QByteArray rowsOf(const QByteArray& rows) {
    QByteArray xml;
    for (const QByteArray& row : rows.split('|')) {
        xml += row.startsWith('-') ? "<row hidden='true'>" : "<row>";
        for (const QByteArray& text : row.mid(row.startsWith('-') ? 1 : 0).split(',')) {
            xml += cellOf(text);
        }
        xml += "</row>";
    }
    return xml;
}

/// The sheets are named A, B and so on; one that starts with "-" is hidden. No part has its usual name.
QByteArray xlsxOf(const QByteArrayList& sheets, const QByteArray& styles = {}, const QByteArray& settings = {}) {
    test::ArchiveParts parts{{"_rels/.rels", "<r>" + linkTo("officeDocument", "/book/my%20main.xml") + "</r>"},
                             {"looks.xml", "<s>" + styles + "</s>"}};
    QByteArray names;
    QByteArray links = linkTo("styles", "../looks.xml");
    for (char letter = 'A'; const QByteArray& sheet : sheets) {
        const QByteArray name(1, letter++);
        names += "<sheet name='" + name + "' id='" + name + (sheet.startsWith('-') ? "' state='veryHidden'/>" : "'/>");
        links += linkTo("worksheet", name + ".xml", name);
        parts.append({"book/" + name + ".xml", "<worksheet>" + sheet + "</worksheet>"});
    }
    parts.append({"book/my main.xml", "<workbook>" + settings + names + "</workbook>"});
    parts.append({"book/_rels/my main.xml.rels", "<r>" + links + "</r>"});
    return archiveOf(parts);
}

QByteArray docxOf(const QByteArray& body, const QByteArray& styles = {}) {
    return archiveOf({{"_rels/.rels", "<r>" + linkTo("officeDocument", "word/document2.xml") + "</r>"},
                      {"word/_rels/document2.xml.rels", "<r>" + linkTo("styles", "styles2.xml") + "</r>"},
                      {"word/styles2.xml", "<styles>" + styles + "</styles>"},
                      {"word/document2.xml", "<document>" + body + "</document>"}});
}

QByteArray runOf(const QByteArray& text, const QByteArray& properties = {}) {
    return "<r><rPr>" + properties + "</rPr><t>" + text + "</t></r>";
}

QByteArray paragraphsOf(const QByteArray& texts, const QByteArray& properties = {}) {
    QByteArray xml;
    for (const QByteArray& text : texts.split('|')) {
        xml += "<p><pPr>" + properties + "</pPr>" + runOf(text) + "</p>";
    }
    return xml;
}

QByteArray tableOf(const QByteArray& rows, const QByteArray& moreRows = {}) {
    QByteArray xml;
    for (const QByteArray& row : rows.split('|')) {
        xml += "<tr>";
        for (const QByteArray& text : row.split(',')) {
            xml += "<tc>" + paragraphsOf(text) + "</tc>";
        }
        xml += "</tr>";
    }
    return "<tbl>" + xml + moreRows + "</tbl>";
}

QByteArray odsOf(const QByteArray& rows) {
    return test::openDocumentOf("spreadsheet", "<table>" + rows + "</table>");
}

void addCase(const char* name, const QByteArray& bytes, const QString& outcome) {
    QTest::newRow(name) << bytes << outcome;
}

void addWorkbookCases() {
    const QByteArray words = rowsOf("ox,pulls|cow,moos");
    const QString both = "ox=pulls|cow=moos";
    addCase("hidden sheet", xlsxOf({"-" + rowsOf("a,b|c,d|e,f"), words}), both);
    addCase("hidden rows", xlsxOf({rowsOf("-hen,lays") + words + "<row ht='0'>" + cellOf("pig") + "</row>"}), both);
    addCase("hidden columns",
            xlsxOf({"<col min='1' max='2' hidden='1'/><col min='4' max='4' width='0'/>" +
                    rowsOf("Ann,slow,ox,a,pulls|Ben,away,cow,b,moos")}),
            both);
    addCase("under a merged cell", xlsxOf({rowsOf("ox,pulls|cow,old") + "<mergeCell ref='A2:B2'/>"}), "ox=pulls|cow");
    addCase(
        "hidden by its format",
        xlsxOf({words + "<row>" + cellOf("hen", "s='1'") + "</row>"},
               "<numFmt numFmtId='164' formatCode=';;;'/><cellStyleXfs><xf/></cellStyleXfs><xf/><xf numFmtId='164'/>"),
        both);
    addCase("dates from 1904",
            xlsxOf({"<row>" + cellOf("ox") + "<c s='0'><v>1</v></c></row>" + words}, "<xf numFmtId='15'/>",
                   "<workbookPr date1904='1'/>"),
            "ox=2-Jan-04|" + both);
    addCase("escapes", xlsxOf({rowsOf("caf_x00E9_,a_x000D_b _x005F_x0041_")}), "café=a b _x0041_");
    addCase("ruby", xlsxOf({"<row><c t='inlineStr'><is><t>山</t><rPh><t>やま</t></rPh></is></c></row>"}), "山");
    addCase("a summary first", xlsxOf({rowsOf("This file has the words of the week."), words}), both);
    addCase("marks are no list", xlsxOf({words, rowsOf("Name,Score|Ann,1|Ben,2|Cem,3|Dee,4")}), both);
    addCase("a damaged sheet later", xlsxOf({words, "<row>"}), both);
    addCase("all hidden", xlsxOf({rowsOf("-ox")}),
            "The file shows no words. Hidden sheets, rows and columns are not read.");
    addCase(
        "empty repeats",
        odsOf("<table-row number-rows-repeated='999999999'><table-cell number-columns-repeated='99999'/></table-row>"
              "<table-row number-rows-repeated='2'><table-cell><p>ox</p></table-cell></table-row>"),
        "ox|ox");
    addCase(
        "filtered, covered and drawn",
        odsOf("<table-row visibility='filter'><table-cell><p>hen</p></table-cell></table-row><table-row><table-cell>"
              "<draw:rect><p>see me</p></draw:rect><p>ox</p></table-cell>"
              "<covered-table-cell><p>old</p></covered-table-cell></table-row>"),
        "ox");
    addCase(
        "hidden while protected",
        test::openDocumentOf("spreadsheet",
                             "<table protected='true'><table-column/><table-column default-cell-style-name='s'/>"
                             "<table-row><table-cell><p>ox</p></table-cell><table-cell><p>Ann</p></table-cell>"
                             "</table-row></table>",
                             "<style family='table-cell' name='s'><a cell-protect='hidden-and-protected'/></style>"),
        "ox");
}

void addDocumentCases() {
    const QByteArray styles = "<style styleId='Kop1'><name val='heading 1'/></style>"
                              "<style styleId='Mine'><name val='Mine'/><basedOn val='Kop1'/></style>"
                              "<style styleId='Titelwoord'><name val='Titelwoord'/></style>"
                              "<style styleId='Inhopg1'><name val='toc 1'/></style>"
                              "<style styleId='Unseen'><rPr><vanish/></rPr></style>"
                              "<style styleId='Note'><basedOn val='Unseen'/></style>"
                              "<style styleId='Loop'><basedOn val='Loop'/></style>";
    const auto add = [&](const char* name, const QByteArray& body, const QString& entries) {
        addCase(name, docxOf(body, styles), entries);
    };
    const auto styled = [](const QByteArray& text, const QByteArray& style) {
        return paragraphsOf(text, "<pStyle val='" + style + "'/>");
    };
    add("hidden text", "<p>" + runOf("ox", "<vanish val='0'/>") + runOf("!", "<vanish/>") + "</p>", "ox");
    add("hidden by style", styled("Ann", "Note") + "<p>" + runOf("ox") + runOf("!", "<rStyle val='Note'/>") + "</p>",
        "ox");
    add("a hidden mark hides no text", paragraphsOf("ox|cow", "<rPr><vanish/></rPr>"), "ox|cow");
    add("once hidden", "<p>" + runOf("ox", "<rPrChange><rPr><vanish/></rPr></rPrChange>") + "</p>", "ox");
    add("headings",
        styled("Farm 1", "Inhopg1") + styled("Farm", "Mine") + styled("ox", "Titelwoord") +
            paragraphsOf("Sea", "<outlineLvl val='1'/>") + styled("cod", "Loop"),
        "Farm>ox|Sea>cod");
    add("only headings", styled("ox|cow", "Kop1"), "ox|cow");
    add("tracked changes",
        "<p><pPr><rPr><del/></rPr></pPr>" + runOf("c") + "<del><r><tab/><delText>x</delText></r></del></p><p><ins>" +
            runOf("ow") + "</ins><moveFrom>" + runOf("hen") + "</moveFrom></p>",
        "cow");
    add("a deleted row",
        tableOf("ox,pulls|cow,moos", "<tr><trPr><del/></trPr><tc>" + paragraphsOf("hen") + "</tc></tr>"),
        "ox=pulls|cow=moos");
    add("ruby text",
        "<p><r><ruby><rt>" + runOf("やま") + "</rt><rubyBase>" + runOf("山") + "</rubyBase></ruby></r></p>", "山");
    const QByteArray box = "<txbxContent>" + paragraphsOf("hen") + "</txbxContent>";
    add("a text box", "<p>" + runOf("c") + "<r>" + box + "<Fallback>" + box + "</Fallback></r>" + runOf("ow") + "</p>",
        "cow|hen");
    add("a box in a cell", tableOf("ox,pulls", "<tr><tc><p>" + runOf("cow") + "<r>" + box + "</r></p></tc></tr>"),
        "ox=pulls|cow");
    add("a name box", tableOf("Name,Date|Class,Score") + paragraphsOf("ox|cow"), "ox|cow");
    add("a name line", tableOf("Name:,Date:") + paragraphsOf("Class: ____|ox|cow"), "ox|cow");
    add("a name box as wide", tableOf("Name,Date|Class,Score") + tableOf("ox,pulls|cow,moos"), "ox=pulls|cow=moos");
    add("a table of examples", paragraphsOf("ox|cow|hen|pig") + tableOf("Rule,Example|Add s,cats"), "ox|cow|hen|pig");
    add("instructions", paragraphsOf("Learn these.|Cover them.|Write them.|Check!") + tableOf("ox,pulls|cow,moos"),
        "ox=pulls|cow=moos");
    add("a table a word", tableOf("ox,pulls") + tableOf("cow,moos") + tableOf("hen,lays"),
        "ox=pulls|cow=moos|hen=lays");
    addCase("a hidden paragraph and a drawing",
            test::openDocumentOf("text",
                                 "<p>Ann<hidden-paragraph is-hidden='true'/></p><p style-name='Mine'>Farm</p>"
                                 "<p>c<draw:custom-shape><p>hen</p></draw:custom-shape>ow</p>",
                                 "<style family='paragraph' name='Mine' parent-style-name='H'/>"
                                 "<style family='paragraph' name='H' default-outline-level='1'/>"),
            "Farm>cow|Farm>hen");
}

QByteArray officeSample(const QString& name) {
    return test::readBytes(test::samplePath("hangman/office/" + name));
}

} // namespace

class TestHangmanOffice : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void readsWhatTheProgramShows_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("outcome");
        addWorkbookCases();
        addDocumentCases();
    }

    void readsWhatTheProgramShows() {
        QFETCH(QByteArray, bytes);
        QTEST(outcomeOf(bytes), "outcome");
    }

    void readsWhatLibreOfficeWrote() {
        for (const char* name : {"sheet.xlsx", "sheet.ods"}) {
            QCOMPARE(outcomeOf(officeSample(name)), "shovel=digs holes|café=tea & cake are sold|bucket");
            QCOMPARE(readSheet(officeSample(name), {})->notices.first(), "Only the sheet “Words” was read.");
            QCOMPARE(outcomeOf(officeSample(name), {}, {.sheetName = "Marks"}), "other");
            QCOMPARE(outcomeOf(officeSample(name), {}, {.sheetName = "Nope"}), "There is no sheet “Nope”.");
        }
        for (const char* name : {"table.docx", "table.odt", "lines.docx", "lines.odt"}) {
            QCOMPARE(outcomeOf(officeSample(name)),
                     "Tools>shovel=digs holes|Tools>café=tea & cake are sold|Tools>bucket");
        }
    }

    void leavesOutWhatLibreOfficeHides() {
        for (const char* name : {"hidden.xlsx", "hidden.ods", "hidden.fods"}) {
            QCOMPARE(
                test::summary(applyRecipe(readSheet(officeSample(name), {})->value, {.clueColumn = 2}).entries),
                "shovel=digs holes|teatime=16:00|share=25%|landing=20 July 1969|price=1,234.50 €|half=1 1/2|bucket");
            QVERIFY(readSheet(officeSample(name), {})->notices.join(u' ').contains("Hidden"));
            QVERIFY(outcomeOf(officeSample(name), {}, {.sheetName = "Pupils"}).contains("is hidden"));
        }
        for (const char* name : {"hidden.docx", "hidden.odt", "hidden.fodt"}) {
            QCOMPARE(outcomeOf(officeSample(name)), "Shed>shovel|Shed>ladder|Shed>bucket|Shed>hammer|Shed>山");
            QVERIFY(readSheet(officeSample(name), {})->notices.join(u' ').contains("Hidden"));
        }
    }

    void joinsSheetsAsTopics() {
        const QByteArray book = xlsxOf({rowsOf("Word,Clue|ox,pulls|cow,moos"), "-" + rowsOf("Ann,away"),
                                        rowsOf("Week 2 words|No.,Hint,Word|1,swims,cod")});
        QCOMPARE(outcomeOf(book, {}, {.scope = Decoding::Scope::All}), "A>ox=pulls|A>cow=moos|C>cod=swims");
    }

    void cutsTextAtAChosenSeparator() {
        QCOMPARE(outcomeOf(xlsxOf({rowsOf("ox -> pulls|cow -> moos")}), {}, {.separator = "->"}), "ox=pulls|cow=moos");
        QCOMPARE(outcomeOf(docxOf(paragraphsOf("ox -> pulls|cow")), {}, {.separator = "->"}), "ox=pulls|cow");
    }

    void aReleasedRecipeKeepsItsWords() {
        const auto wordsOf = [](const QByteArray& bytes, int firstRow) {
            const Recipe recipe = Recipe::fromJson({{"sheet", ""}, {"firstRow", firstRow}, {"wordColumn", 0}});
            return test::summary(applyRecipe(readSheet(bytes, {}, recipe.decoding)->value, recipe).entries);
        };
        QCOMPARE(wordsOf(xlsxOf({rowsOf("-Old title|Word|ox|-hen|cow"), rowsOf("a|b|c|d|e")}), 2), "ox|cow");
        QCOMPARE(wordsOf(docxOf(tableOf("Name,Date|Class,Score") + tableOf("ox,pulls") + paragraphsOf("a|b|c|d")), 2),
                 "ox=pulls");
    }

    void showsNumbersInTheirFormat() {
        const QList<std::tuple<QString, double, QString>> cases{{"", 1.1000000000000001, "1.1"},
                                                                {"General", 2.0 / 3, "0.6666666667"},
                                                                {"", 123456789012, "123456789012"},
                                                                {"0", 2.5, "3"},
                                                                {"0.00", 1.005, "1.01"},
                                                                {"0.00", -0.001, "0.00"},
                                                                {"#.##", 0.5, ".5"},
                                                                {"000", 7, "007"},
                                                                {"#,##0.0", -1234567.89, "-1,234,567.9"},
                                                                {R"(0.0,,"m")", 1'500'000, "1.5m"},
                                                                {"0.0%", 0.1234, "12.3%"},
                                                                {R"(000\-00)", 12345, "123-45"},
                                                                {"[$€-407] 0", 5, "€ 5"},
                                                                {"0_);[Red](0)", -5, "(5)"},
                                                                {R"(0;-0;"none")", 0, "none"},
                                                                {R"([>9]"many";[=1]"one";0)", 1, "one"},
                                                                {";;;", 1, ""},
                                                                {"@", 12, "12"},
                                                                {R"(General" kg")", 2.5, "2.5 kg"},
                                                                {"0.00E+00", 12345, "1.23E+04"},
                                                                {"##0.0E+0", 0.012, "12.0E-3"},
                                                                {"# ?/?", 1.5, "1 1/2"},
                                                                {"# ?/?", 2, "2"},
                                                                {"?/8", 0.25, "2/8"},
                                                                {"# ?\?/??", 3.14159, "3 14/99"},
                                                                {"h:mm", 2.0 / 3, "16:00"},
                                                                {"h:mm AM/PM", 0, "12:00 AM"},
                                                                {"[h]:mm", 1.5, "36:00"},
                                                                {"mm:ss.0", 61.5 / 86400, "01:01.5"},
                                                                {"yyyy-mm-dd hh:mm:ss", 45351.5, "2024-02-29 12:00:00"},
                                                                {"ddd d mmm yy", 45351, "Thu 29 Feb 24"},
                                                                {R"([$-407]d\. mmmm)", 45352, "1. März"},
                                                                {"d/m/yyyy", 1, "1/1/1900"},
                                                                {NumberFormat::builtIn(14), 45352, "3/1/2024"},
                                                                {"yyyy", 1e300, "1E+300"}};
        for (const auto& [code, value, shown] : cases) {
            QCOMPARE(code + ' ' + NumberFormat(code).number(value), code + ' ' + shown);
        }
        QCOMPARE(NumberFormat(uR"("to "@)").text("run"), "to run");
        QCOMPARE(NumberFormat(u"d mmm h:mm").isoDate("2024-03-01T16:00:00Z"), "1 Mar 16:00");
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto withMain = [](const QByteArray& name, const QByteArray& content) {
            return archiveOf({{"_rels/.rels", linkTo("officeDocument", name)}, {name, content}});
        };
        addCase("apkg", archiveOf({{"collection.anki2", "x"}}), "Notes in Plain Text");
        addCase("Mnemosyne", archiveOf({{"cards.xml", "x"}}), "Tab-separated");
        addCase("Numbers", archiveOf({{"Index/Document.iwa", "x"}}), "Export To");
        addCase("slides", withMain("ppt/p.xml", "<presentation/>"), "presentation");
        addCase("xlsb", withMain("xl/workbook.bin", "x"), "Save it as .xlsx");
        addCase("other archive", archiveOf({{"a.txt", "x"}}), "Unpack it");
        addCase("cut archive", odsOf("").chopped(30), "incomplete");
        addCase("wrong checksum",
                archiveOf({{"word/document.xml", "<document>ox</document>"}}, false).replace(">ox<", ">ax<"),
                "damaged");
        addCase("deep XML", odsOf(QByteArray("<a>").repeated(1000)), "No office program");
        addCase("unpacks too far", archiveOf({{"word/document.xml", QByteArray(kMaxListBytes + 1, ' ')}}), "64 MiB");
        addCase("endless rows",
                odsOf("<table-row number-rows-repeated='999999999'><table-cell><p>a</p></table-cell></table-row>"),
                "too large");
    }

    void refusesWithTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QVERIFY2(outcomeOf(bytes).contains(cause), qPrintable(outcomeOf(bytes)));
    }
};

QTEST_GUILESS_MAIN(TestHangmanOffice)
#include "test_hangman_office.moc"
