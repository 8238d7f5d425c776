#include "models/formats/loader.h"
#include "tests/formats/tables/table_testing.h"
#include "tests/support/messages.h"
#include "tests/support/packed.h"
#include "tests/support/testing.h"

namespace benchloupe {

class WorkbookTest : public QObject {
    Q_OBJECT

    static QByteArray excel(const QByteArray& rows, const QByteArray& columns = {},
                            const QByteArray& merged = {}) {
        return testing::packed(
            {{"xl/workbook.xml",
              R"(<x:workbook><x:sheets><x:sheet name="S" r:id="a"/></x:sheets></x:workbook>)"},
             {"xl/_rels/workbook.xml.rels",
              R"(<Relationships><Relationship Id="a" Target="one.xml"/></Relationships>)"},
             {"xl/sharedStrings.xml",
              "<sst><si><t>Test</t></si><si><r><t>New</t></r><r><t> one</t></r></si></sst>"},
             {"xl/styles.xml",
              R"(<s><numFmts><numFmt numFmtId="164" formatCode="[h]:mm:ss"/><numFmt numFmtId="165" formatCode='0 "ms"'/>)"
              R"(<numFmt numFmtId="166" formatCode='0.0,\ \s'/></numFmts><cellXfs><xf/><xf numFmtId="10"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></s>)"},
             {"xl/one.xml", "<worksheet><cols>" + columns + "</cols><sheetData>" + rows +
                                "</sheetData><mergeCells>" + merged + "</mergeCells></worksheet>"}},
            "zip");
    }

    static QByteArray openDocument(const QByteArray& sheets) {
        return testing::packed({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                                {"content.xml", "<d><office:body><office:spreadsheet>" + sheets +
                                                    "</office:spreadsheet></office:body></d>"}},
                               "zip");
    }

    static QByteArray sheet(const QByteArray& name, const QByteArray& test, int value) {
        const auto text = [](const QByteArray& words) -> QByteArray {
            return "<table:table-cell><text:p>" + words + "</text:p></table:table-cell>";
        };
        return "<table:table table:name='" + name + "'><table:table-row>" + text("Test") + text("A") +
               text("B") + "</table:table-row><table:table-row>" + text(test) +
               "<table:table-cell table:number-columns-repeated='2' office:value-type='float' "
               "office:value='" +
               QByteArray::number(value) +
               "'/></table:table-row><table:table-row table:number-rows-repeated='1048000'><table:table-cell "
               "table:number-columns-repeated='1024'/></table:table-row></table:table>";
    }

private slots:
    void unitsMayBeInFormatsOrMergedCells() {
        const auto text = [](const QByteArray& words) -> QByteArray {
            return "<c t='inlineStr'><is><t>" + words + "</t></is></c>";
        };
        const auto valuesOf = [](const ResultSet& set) {
            return listOf(set.results, [](const Result& result) {
                return QString("%1: %2, %3 %4")
                    .arg(result.title)
                    .arg(result.measurements[0].measured()->value)
                    .arg(result.measurements[1].measured()->value)
                    .arg(result.metric.unit);
            });
        };
        const QByteArray formats = "<row>" + text("Test") + text("Old") + text("New") + "</row><row>" +
                                   text("A_x000D_b_x005F_x1000_") +
                                   "<c s='3'><v>950</v></c><c s='4'><v>1200</v></c></row>";
        QCOMPARE(valuesOf(loadBytes(excel(formats), "w.xlsx").set), QStringList{"A b_x1000_: 950, 1200 ms"});
        const QByteArray figures = "<c><v>1</v></c><c><v>2</v></c></row>";
        const QByteArray merged = "<row>" + text("Test") + text("Unit") + text("Old") + text("New") +
                                  "</row><row>" + text("A") + text("s") + figures + "<row>" + text("B") +
                                  "<c/>" + figures;
        QCOMPARE(valuesOf(loadBytes(excel(merged, {}, "<mergeCell ref='B2:B3'/>"), "w.xlsx").set),
                 (QStringList{"A: 1, 2 s", "B: 1, 2 s"}));
        const QByteArray shown =
            sheet("S", "A", 1234).replace("1234'/>", "1234'><text:p>1,234 ms</text:p></table:table-cell>");
        QCOMPARE(valuesOf(loadBytes(openDocument(shown), "w.ods").set), QStringList{"A: 1234, 1234 ms"});
    }

    void textCellsFollowTheDecimalMarkOfTheOthers() {
        const auto row = [](const QByteArrayList& cells) -> QByteArray {
            return "<row><c t='inlineStr'><is><t>" + cells.join("</t></is></c><c t='inlineStr'><is><t>") +
                   "</t></is></c></row>";
        };
        QCOMPARE(table_testing::outlineOf(excel(row({"Test", "A", "B"}) + row({"x", "23.100", "1.234,5"}))),
                 "x: A=23100 B=1234.5");
    }

    void hiddenRowsAndColumnsAreLeftOutWithANote() {
        QByteArray excelRows;
        QByteArray openRows;
        for (const QByteArray line : {"Test,A,Secret,B", "Open,1,2,3", "Embargoed,4,5,6", "Close,7,8,9"}) {
            const bool isHidden = line.startsWith("Embargoed");
            excelRows += isHidden ? "<row hidden='1'>" : "<row>";
            openRows += isHidden ? "<table:table-row table:visibility='filter'>" : "<table:table-row>";
            for (const QByteArray& cell : line.split(',')) {
                excelRows += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
                openRows += "<table:table-cell><text:p>" + cell + "</text:p></table:table-cell>";
            }
            excelRows += "</row>";
            openRows += "</table:table-row>";
        }
        for (const QByteArray& book :
             {excel(excelRows, "<col min='3' max='3' hidden='1'/>"),
              openDocument(
                  "<table:table table:name='S'><table:table-column table:number-columns-repeated='2'/>"
                  "<table:table-column table:visibility='collapse'/>" +
                  openRows + "</table:table>")}) {
            const ResultSet set = loadBytes(book, "book").set;
            QCOMPARE(set.runNames(), (QStringList{"A", "B"}));
            QCOMPARE(set.results.size(), 2);
            QCOMPARE(set.notes.value(0).sentence(), "Left out 1 hidden row of the sheet “S”.");
            QCOMPARE(set.notes.value(1).sentence(), "Left out 1 hidden column of the sheet “S”.");
        }
    }

    void excelGivesStoredValuesOfEveryKind() {
        QCOMPARE(
            table_testing::outlineOf(excel(
                R"(<row r="3"><c r="B3" t="s"><v>0</v></c><c t="inlineStr"><is><t>Old</t></is></c><c t="s"><v>1</v></c></row>
<row><c r="B4" t="str"><v>x</v></c><c><f>1+1</f><v>1.234</v></c><c t="e"><v>#DIV/0!</v></c></row>
<row><c r="B5" t="str"><v>y</v></c><c s="1"><v>0.125</v></c><c s="1"><v>0.5</v></c></row>
<row><c r="B6" t="str"><v>z</v></c><c s="2"><v>0.00104166666666667</v></c><c><f>C6</f></c></row>)")),
            "x: Old=1.234 New one=failed(#DIV/0!)\ny [%]: Old=12.5 New one=50\nz [s] lower: Old=90 New "
            "one=-");
    }

    void openDocumentRepeatsAreExpandedOnlyWhereTheyHoldSomething() {
        QCOMPARE(table_testing::outlineOf(openDocument(sheet("One", "x", 5) + sheet("Two", "y", 6))),
                 "x: A=5 B=5\ny: A=6 B=6");
    }

    void aSheetCanBeChosenByNameOrNumber() {
        const QByteArray book = openDocument(sheet("One", "x", 5) + sheet("Two", "x", 6));
        QCOMPARE(table_testing::outlineOf(book), "x (One): A=5 B=5\nx (Two): A=6 B=6");
        for (const char* name : {"two", "2"}) {
            QCOMPARE(table_testing::outline(loadBytes(book, "in", {.tables = {.sheet = name}}).set),
                     "x: A=6 B=6");
        }
        QVERIFY(testing::fileErrorOf([&] {
                    loadBytes(book, "in", {.tables = {.sheet = "Three"}});
                }).contains("Its sheets are One and Two"));
    }

    void aCellRepeatedPastTheLimitIsRefused() {
        QVERIFY(
            table_testing::refusalOf(
                openDocument(
                    R"(<table:table><table:table-row table:number-rows-repeated="2000000000"><table:table-cell table:number-columns-repeated="99999"/><table:table-cell><text:p>x</text:p></table:table-cell></table:table-row></table:table>)"))
                .contains("limit"));
    }

    void aDamagedPartIsNamed() { QVERIFY(table_testing::refusalOf(excel("<row>")).contains("xl/one.xml")); }
};

BENCHLOUPE_TEST(WorkbookTest)

} // namespace benchloupe

#include "workbook_test.moc"
