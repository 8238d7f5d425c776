#include "models/formats/io/delimited_text.h"
#include "tests/formats/tables/table_testing.h"
#include "tests/support/testing.h"

using namespace benchloupe;
using namespace benchloupe::table_testing;

class PlainTableTest : public QObject {
    Q_OBJECT

    static void addColumns() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("note");
    }

    static void addCase(const char* name, const char* text, const char* expected, const char* note = "") {
        QTest::newRow(name) << QByteArray(text) << QString(expected) << QString(note);
    }

    static void addWideCases() {
        const char* plain = "Sort [ms] lower: Old=12.5 New=10";
        addCase("wide", "Test,Unit,Better,Old,New\nSort,ms,lower,12.5,10\n", plain);
        addCase("pasted", "test\tUNITS\tbetter\tOld\tNew\nSort\tms\tLIB\t12.5\t10", plain);
        addCase("titled",
                "Report, March,,,\n,,,,\n# Exported: 1\n"
                "Test,Unit,Better,Old,New,\n\nSort,ms,Lower.,12.5,10,\n,,,,\n",
                plain);
        addCase("sep line", "sep=;\nTest;Unit;Better;Old;New\nSort;ms;lower;12,5;10\n", plain);
        addCase("spaced", "Test, Unit, Better, \"Old\", New\nSort, ms, lower, \"12.5\" , 10\n", plain);
        addCase("markdown",
                "```\n| Test | Unit | Better | Old | New |\n|---|---|---|--:|--:|\n| Sort | ms | lower | "
                "12.5 | 10 |\n```\n",
                plain);
        addCase("yes or no", "Test,Unit,Higher is better,Old,New\nSort,ms,FALSE,12.5,10\n", plain);
        addCase("unit in heading", "Benchmark,Old (ms),New (ms)\nSort,12.5,10\n", plain, "inferred");
        addCase("unit as ending", "name,Old_ms,New_ms\nSort,12.5,10\n", plain, "inferred");
        addCase("unit in label", ",Old,New\n\"Sort (ms, lower is better)\",12.5,10\n", plain, "a guess");
        addCase("unit row", "Test,Old,New\n,ms,ms\nSort,12.5,10\n", plain, "inferred");
        addCase("units differ", "Test,Old,New\nSort,12.5 ms,0.01 s\n", plain, "inferred");
        addCase("total", "Test,Unit,Better,Old,New\nSort,ms,lower,12.5,10\nTotal,,,12.5,10\n", plain,
                "Total");
        addCase("derived", "Test,Unit,Better,Old,New,Change (%),Speedup\nSort,ms,lower,12.5,10,-20,1.25\n",
                plain, "Speedup");
        addCase("reversed", "New,Old,Better,Unit,Test\n10,12.5,lower,ms,Sort\nTotal,12.5,,,\n",
                "Sort [ms] lower: New=10 Old=12.5", "Total");
        addCase("direction in title", "Lower is better\nTest,A,B\nx,1,2\n", "x lower: A=1 B=2");
        addCase("gaps", "Test,A,B,C,D\nx,1,,n/a,failed: no disk\ny,about 3,2,2,2\n",
                "x: A=1 B=- C=- D=failed(no disk)\ny: A=- B=2 C=2 D=2", "input:3: “about 3”");
        addCase("numbered runs", "Test,6.1,6.2\nx,1,2\n", "x: 6.1=1 6.2=2");
        addCase("runs like headings", "Test,Host,VM,Linux (performance)\nx,1,2,3\n",
                "x: Host=1 VM=2 Linux (performance)=3");
        addCase("products", "Test,M1,M1 Max,iPhone,iPhone SE\nx,1,2,30,25\n",
                "x: M1=1 M1 Max=2 iPhone=30 iPhone SE=25");
        addCase("spread", "Test,A,A SE,A N,B mean,B sd,B n\nx,10,0.5,3,20,2,4\n", "x: A=10±0.5/n3 B=20±1/n4");
        addCase("two header rows", ",A,,B,\nTest,Mean,SE,Mean,SE\nx,10,0.5,20,1\n", "x: A=10±0.5 B=20±1");
        addCase("comparisons", "Test,A,B,A/B,B vs A,% faster\nx,1,2,0.5,+100%,50\n", "x: A=1 B=2",
                "A/B, B vs A and % faster");
        addCase("spread in another unit", "Test,A (s),A SE (ms)\nx,1,20\n", "x [s] lower: A=1", "A SE (ms)");
        addCase("spread with a unit of its own", "Test,Unit,A,A SE (ms),A N\nx,s,1,20,3\n",
                "x [s] lower: A=1±0.02/n3", "inferred");
        addCase("spread beside a cell in another unit", "Test,A (s),A SE,A N\nx,120 ms,0.01,3\ny,2,30 ms,3\n",
                "x [ms] lower: A=120±10/n3\ny [s] lower: A=2±0.03/n3", "inferred");
        addCase("spread of another kind", "Test,Unit,A,A SE (MB),A N\nx,s,1,20,3\n", "x [s] lower: A=1/n3",
                "“20” in column 4");
        addCase("second table", "Test,A,B\nx,1,2\n\nTest,B,A\ny,3,4\n", "x: A=1 B=2\ny: A=4 B=3");
        addCase("groups", "Test,A,B\nRead\n4k,1,2\nWrite\n4k,3,4\n",
                "4k (Read): A=1 B=2\n4k (Write): A=3 B=4");
        addCase("repeated row", "Test,A\nx,1\nx,3\n", "x: A=2±1/n2", "pooled");
        addCase("parameter", "Test,Threads,A,B\nx,1,5,6\nx,2,7,8\n",
                "x (Threads: 1): A=5 B=6\nx (Threads: 2): A=7 B=8");
        addCase("words", "Test,A,B\nx,PASS,FAIL\ny,1,2\n", "x: A=PASS B=FAIL\ny: A=1 B=2");
        addCase("cut", "Test,A,B\nx,1,2\ny,3", "x: A=1 B=2", "cut short");
        addCase("own",
                "Test,Version,Options,Unit,Better,Min,Min SE,Min N,'-O2,'-O2 SE,'-O2 N,"
                "'-O2 change,'-O2 low,'-O2 high,'-O2 p,'-O2 q,'-O2 verdict\n"
                "Geometric mean of 2 results,,,,higher,1,,,1.1,,,0.1,,,,,\n"
                "x,1.0,'-j4,ms,lower,1.234,0.1,3,2,0.2,5,-0.38,-0.5,-0.2,0.01,0.01,worse\n"
                "y,,,ms,lower,1,,,failed,,,,,,,,\n",
                "x v1.0 (-j4) [ms] lower: Min=1.234±0.1/n3 -O2=2±0.2/n5\ny [ms] lower: Min=1 -O2=failed()");
    }

    static void addLongCases() {
        addCase("long", "run,test,value\nA,x,1\nA,x,1\nA,x,4\nB,x,5\n", "x: A=2±1/n3 B=5");
        addCase("numbered repeats", "System,Benchmark,Run,Result\nA,x,1,1\nA,x,2,3\n", "x: A=2±1/n2");
        addCase("runs are numbers", "run,test,value\n1,x,1\n2,x,3\n", "x: 1=1 2=3", "head it “Repeat”");
        addCase("two names", "machine,compiler,test,value\nm,gcc,x,1\nm,icc,x,2\nn,gcc,x,3\nn,icc,x,4\n",
                "x: m: gcc=1 m: icc=2 n: gcc=3 n: icc=4", "a guess");
        addCase("bare spread", "run,test,mean,se,n\nA,x,10,0.5,3\n", "x: A=10±0.5/n3");
        addCase("metrics", "config,test,time_ms,memory_mb\nA,x,1,20\n",
                "x (time) [ms] lower: A=1\nx (memory) [mb] lower: A=20", "inferred");
        addCase("unknown option", "run,test,rung,value\nA,x,1,5\nA,x,2,6\nB,x,1,7\nB,x,2,8\n",
                "x (rung: 1): A=5 B=7\nx (rung: 2): A=6 B=8", "“rung” was taken as an option");
        addCase("failed repeat", "run,test,value\nA,x,1\nA,x,timeout\n", "x: A=1",
                "what failed was left out");
        addCase("spellings", "run,test,value,unit\nOld,sort,1,ms\nOLD,Sort.,3,MS\n",
                "sort [ms] lower: Old=2±1/n2", "“OLD” was taken for");
        addCase("flags", "run,test,value\n-Os,x,1\n-OS,x,3\n", "x: -Os=1 -OS=3");
        addCase("n is a size", "run,test,value,n\nA,x,1,10\nA,x,20,100\nB,x,2,10\nB,x,30,100\n",
                "x (n: 10): A=1 B=2\nx (n: 100): A=20 B=30");
        addCase("runs are versions", "kernel,test,result\n6.1,x,1\n6.2,x,2\n", "x: 6.1=1 6.2=2",
                "“kernel” names the runs");
        addCase("merged cells", "run,test,value\nA,x,1\n,y,2\n", "x: A=1\ny: A=2", "row above");
        addCase("one run", "Test,Value,Unit,Better\nx,1,ms,lower\n", "x [ms] lower: =1");
        addCase("tests side by side", "System,x,y\nA,1,2\nB,3,4\n", "x: A=1 B=3\ny: A=2 B=4");
    }

    static void addTypedCases() {
        addCase("numbered samples", "Test,Old 1,Old 2,New 2,New 1\nx,1,3,5,9\n", "x: Old=2±1/n2 New=7±2/n2",
                "taken as samples");
        addCase("numbered products", "Test,A1,A2,M1,M2\nx,1,3,5,9\n", "x: A1=1 A2=3 M1=5 M2=9");
        addCase("numbered versions", "Test,GCC 12,GCC 13,LLVM 1,LLVM 2\nx,1,3,5,9\n",
                "x: GCC 12=1 GCC 13=3 LLVM 1=5 LLVM 2=9");
        addCase("numbered runs alone", "Test,Run 1,Run 2\nx,1,3\n", "x: Run 1=1 Run 2=3");
        addCase("samples side by side", "Test,Config,Run 1,Run 2,Average\nx,A,1,3,2\nx,B,5,9,7\n",
                "x: A=2±1/n2 B=7±2/n2", "Average");
        addCase(
            "scaling", "Threads,Old (ms),New (ms)\n1,8,6\n2,4,3\n",
            "Benchmark (Threads: 1) [ms] lower: Old=8 New=6\nBenchmark (Threads: 2) [ms] lower: Old=4 New=3",
            "inferred");
        addCase("scaling of one run", "threads,time_ms\n1,8\n2,4\n",
                "time (threads: 1) [ms] lower: =8\ntime (threads: 2) [ms] lower: =4", "inferred");
        addCase("columns of samples", "before,after\n1,5\n3,9\n", "Benchmark: before=2±1/n2 after=7±2/n2",
                "pooled");
        addCase("counted samples", "Trial,before,after\n1,1,5\n2,3,9\n",
                "Benchmark: before=2±1/n2 after=7±2/n2", "a guess");
        addCase("durations", "Test,A,B,C,D\nx,1:23.5,1:00:02,0m1.25s,1h 2m\n",
                "x [s] lower: A=83.5 B=3602 C=1.25 D=3720", "inferred");
        addCase("time of day", "run,test,time,value\nA,x,14:05:31,1\nA,x,14:06:02,3\n", "x: A=2±1/n2");
        addCase("emphasis", "| Test | A | B |\n|-|-|-|\n| `x` | **1** | 2 |\n", "x: A=1 B=2");
        addCase("spread in brackets", "Test,A,B\nx,9 (±2%),2\n", "x: A=9 B=2", "error data was not used");
        addCase("unit in a metric", "run,test,metric,value\nA,x,latency_ms,1\n",
                "x (latency_ms) [ms] lower: A=1", "inferred");
        addCase("merged unit", "Test,Options,Unit,A\nx,a,ms,1\n,b,,2\n",
                "x (a) [ms] lower: A=1\nx (b) [ms] lower: A=2", "row above");
        addCase("model numbers",
                "GPU,Game,Avg FPS,1% Low\n4070,x,88,60\n7800,x,91,66\n4070,y,30,22\n7800,y,31,21\n",
                "x [FPS] higher: 4070=88 7800=91\nx (1% Low) [FPS] higher: 4070=60 7800=66\ny [FPS] higher: "
                "4070=30 7800=31\ny (1% Low) [FPS] higher: 4070=22 7800=21",
                "inferred");
        addCase("unit in one cell", "Test,A,B,C\nx,58,1:02,failed\n", "x [s] lower: A=58 B=62 C=failed()",
                "taken to be in s");
        addCase("weights", "Test,Weight,A,B\nx,1,2,3\n", "x: A=2 B=3");
    }

    static void addDocumentCases() {
        addCase("multiples", "Test,A,B\nx,1.2k,3M\n", "x: A=1200 B=3000000");
        addCase("named spread", "Test,A (s ± SE),B (s ± SE)\nx,12.3 ± 0.4,10 ± 2%\n",
                "x [s] lower: A=12.3±0.4 B=10±0.2", "inferred");
        addCase("listed samples", "Test,Run,Mean,Samples\nx,A,2,\"[1, 3]\"\n", "x: A=2±1/n2");
        addCase("runs by metrics",
                "Test,Old time (s),Old memory (MB),New time (s),New memory (MB)\nx,2,30,1,40\n",
                "x (time) [s] lower: Old=2 New=1\nx (memory) [MB] lower: Old=30 New=40", "inferred");
        addCase("two heading rows in Markdown",
                "|Test|A||B||\n|-|-|-|-|-|\n||Mean|SE|Mean|SE|\n|x|10|0.5|20|1|\n", "x: A=10±0.5 B=20±1");
        addCase(
            "readme",
            "<h1>Tool</h1>\n\n|Flag|Use|\n|-|-|\n|-v|Talk|\n\n## Small\nLower is "
            "better.\n\n|Test|A|B|\n|-|-|-|\n|x|1|2|\n\n## Large\n\n  |Test|B|A|\n  |-|-|-|\n  |x|30|40|\n",
            "x (Small) lower: A=1 B=2\nx (Large): A=40 B=30",
            "without measurements were left out: the table in row 3 (Tool)");
        addCase("other runs in a second table", "Test,A,B\nx,1,2\ny,1,2\n\nTest,C,D\nx,5,6\n",
                "x: A=1 B=2\ny: A=1 B=2", "were not read");
        addCase("side by side", ",Test,A,B,,Test,A,B\n,x,1,2,,y,3,4\n", "x: A=1 B=2\ny: A=3 B=4");
        addCase("a ratio by its figures", "Test,A,B,R\nw,4,2,2\nx,9,2,4.5\ny,1,4,0.25\nz,6,2,3\n",
                "w: A=4 B=2\nx: A=9 B=2\ny: A=1 B=4\nz: A=6 B=2", "not read: R");
        addCase("switches", "backend,flag,tg (t/s)\nhip,,1\nhip,1,2\n", "tg [t/s] higher: hip=1 hip flag=1=2",
                "inferred");
        addCase("namesakes", "Device,MHz,Score\nPi,600,1\nPi,900,2\nPC,900,3\nTV,900,4\n",
                "Score [Score] higher: Pi (600)=1 Pi (900)=2 PC=3 TV=4", "“Device” names the runs");
        addCase("no merging across a gap", "DB,Test,Time (s)\nA,x,1\n\n,y,2\n", "x [s] lower: A=1",
                "names no test or no run");
    }

    static void addNumberCases() {
        addCase("thousands", "Test,A,B\nx,\"1,234\",\"1,234.5\"\n", "x: A=1234 B=1234.5");
        addCase("German", "Test;A;B\nx;1.234;1.234,5\n", "x: A=1234 B=1234.5");
        addCase("decided elsewhere", "Test\tA\tB\nx\t1,234\t2,345\ny\t0,5\t1\n",
                "x: A=1.234 B=2.345\ny: A=0.5 B=1");
        addCase("French and Swiss", "Test;A;B\nx;1 234,5;1'234\n", "x: A=1234.5 B=1234");
        addCase("Indian", "Test\tA\nx\t12,34,567\n", "x: A=1234567");
        addCase("signs", "Test,A,B,C\nx,−1.5,1.5E+03,１２\n", "x: A=-1.5 B=1500 C=12");
        addCase("three decimals", "Test,A,B\nx,1.234,2.345\n", "x: A=1.234 B=2.345");
        addCase("by convention", "Test;A;B\nx;1,234;2,345\n", "x: A=1.234 B=2.345", "read as 1.234");
        addCase("between tabs", "Test\tA\tB\nx\t1,234\t2,345\n", "x: A=1234 B=2345", "read as 1234");
        addCase("whatever the size", "|Test|A|B|\n|-|-|-|\n|x|12,000|20|\n", "x: A=12000 B=20");
        addCase("not a number", "Test,A,B,C\nx,1,1.2-3,2\ny,1,2,1.2.3\nz,1,2,3\n",
                "x: A=1 B=- C=2\ny: A=1 B=2 C=-\nz: A=1 B=2 C=3", "“1.2-3”");
    }

private slots:
    void reads_data() {
        addColumns();
        addWideCases();
        addLongCases();
        addTypedCases();
        addNumberCases();
        addDocumentCases();
    }

    void reads() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QFETCH(QString, note);
        QCOMPARE(outlineOf(text), expected);
        const QString notes = notesOf(text);
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
    }

    void refuses_data() {
        addColumns();
        addCase("ambiguous point", "Test;A;B\nx;1.234;2.345\n", "input:2: The number “1.234” could have");
        addCase("both marks", "Test;A;B\nx;1,5;2.5\ny;1,234;1\n",
                "has both “2.5” (line 2) and “1,5” (line 2)");
        addCase("unquoted comma", "Test,A,B\nx,1,2\ny,1,234.5,2\n", "input:3: This row has 4 cells");
        addCase("unquoted comma before a gap", "Test,A,B\nx,1,2\ny,1,234.5,\n",
                "input:3: This row has 4 cells");
        addCase("inventory", "host,port\ndb,5432\n", "none of its columns holds measurements");
        addCase("two directions", "run,test,better,value\nA,x,higher,1\nB,x,lower,2\n",
                "input:3: This row and an earlier");
        addCase("no rows", "Test,A,B\n", "no values");
        addCase("only numbers", "1,2\n3,4\n", "neither headings nor names");
        addCase("people", "name,age,city\nAda,36,London\n", "none of its columns holds measurements");
        addCase("prose", "Dear all,\nwe ran 3 tests, and then, 2 more.\nBye, now\n",
                "not a benchmark result");
    }

    void refuses() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QVERIFY2(refusalOf(text).contains(expected), qPrintable(outlineOf(text)));
    }

    void keepsTitleAndWrittenDecimals() {
        const ResultSet set = readText("Kernel 6.8;;\n\nTest;A;B\nx;1,50;2\n").set;
        QCOMPARE(set.title, "Kernel 6.8");
        QCOMPARE(set.results[0].measurements[0].measured()->decimals, 2);
        QCOMPARE(set.results[0].measurements[1].measured()->decimals, 0);
    }

    void splitsALongTableWhateverItsPieces() {
        constexpr int count = 40'000;
        QByteArray text = "sep=;\n";
        for (int number = 1; number <= count; ++number) {
            text += "sep=" + QByteArray::number(number) + ";a name of some length;1.5\n\n";
        }
        text.replace(6, 5, "first");
        for (const QByteArray& end : {QByteArray("last;2"), QByteArray("last;\"2\"")}) {
            const tables::Table table = tables::splitTable(text + end);
            QCOMPARE(table.rows.size(), count + 1);
            for (int number = 2; number <= count; ++number) {
                QCOMPARE(table.rows[number - 1].line, 2 * number);
                QCOMPARE(table.rows[number - 1].at(0), QString("sep=%1").arg(number));
            }
            QCOMPARE(table.rows.last().cells, QStringList({"last", "2"}));
            QVERIFY(table.lastRowIsOpen);
        }
    }
};

BENCHLOUPE_TEST(PlainTableTest)
#include "plain_table_test.moc"
