#include "models/formats/loader.h"
#include "models/results/edits.h"
#include "tests/formats/tables/table_testing.h"
#include "tests/support/command_run.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace benchloupe {

/// Tables whose headings are not those of the manual, so that their shape has to settle the reading.
class TableShapesTest : public QObject {
    Q_OBJECT

    static void addCase(const char* name, const char* text, const char* runs, const char* firstResult,
                        int results) {
        QTest::newRow(name) << QByteArray(text) << QString(runs) << QString(firstResult) << results;
    }

    static void addCasesOfLostFigures() {
        addCase("units in front", "N,ms_oak,ms_elm\n1000,0.75,1.25\n400000,396.75,14.5\n", "oak,elm",
                "Benchmark (N: 1000) [ms] lower: oak=0.75 elm=1.25", 2);
        addCase("a mean among other statistics",
                "Metric,Oak,Elm\navg,5.1ms,6.2ms\nmin,4.5ms,5.5ms\np(95),7.5ms,8.5ms\nmax,9.5ms,9.75ms\n",
                "Oak,Elm", "avg [ms] lower: Oak=5.1 Elm=6.2", 4);
        addCase("a first row that starts like a heading", "CPU,1142.5\ntiled,12.25\nshared,9.5\n", "",
                "CPU: =1142.5", 3);
        addCase("a rate that starts like a counter", "Backend,Round trips/s\nOak,236\nElm,1761\n", "Oak,Elm",
                "Round trips/s [trips/s] higher: Oak=236 Elm=1761", 1);
        addCase("a case that only some tests have",
                "algorithm,case,library,time_us\nscc,,oak,11.5\nscc,,elm,16.5\nflow,dense,oak,10.5\nflow,"
                "dense,elm,17.5\n",
                "oak,elm", "scc [us] lower: oak=11.5 elm=16.5", 2);
    }

    static void addCasesOfRuns() {
        addCase("names that cross a setting",
                "Stack,Items,Trial,Time "
                "(ms),Speedup\nLocked,100,1,21.4,1.00\nAtomic,100,1,14.2,1.51\nLocked,5000,1,980.5,1."
                "00\nAtomic,5000,1,655.1,1.50\n",
                "Locked,Atomic", "Time (Items: 100) [ms] lower: Locked=21.4 Atomic=14.2", 2);
        addCase(
            "runs and metrics in headings",
            "Map,d,oak_moves,oak_time,elm_moves,elm_time\na,0.5,120,0.02,96,0.08\nb,1.5,340,0.05,250,0.2\n",
            "oak,elm", "a (d: 0.5 - moves): oak=120 elm=96", 4);
        addCase("parts of a total",
                "Items,ParseTime,LinkTime,TotalTime\n10,1.5,2.25,3.75\n100,15.5,21.25,36.75\n", "",
                "ParseTime (Items: 10) lower: =1.5", 6);
        addCase("operations are tests", "What,Time (ms)\ninsert,1.5\ndelete,2.5\nlookup,0.5\n", "",
                "insert [ms] lower: =1.5", 3);
        addCase("a ratio to one row",
                "Method,Median,Ratio\nFixedDelays,20.5 ms,1.00\nRareDelays,10.25 ms,0.50\n",
                "FixedDelays,RareDelays", "Median [ms] lower: FixedDelays=20.5 RareDelays=10.25", 1);
        addCase("the first of two names", "Parser,Language,Time\nOak,Rust,1.5 ms\nElm,PHP,9.5 ms\n",
                "Oak,Elm", "Time [ms] lower: Oak=1.5 Elm=9.5", 1);
        addCase("tests that differ more",
                ",tiny,large\n7zip,2100.5,8400.75\nxz,48.5,18.75\nlua,5200.5,9400.75\n", "tiny,large",
                "7zip: tiny=2100.5 large=8400.75", 3);
        addCase("rows of unlike measures", "What,Oak,Elm\nStartup (ms),1.5,2.5\nHeap (MB),30.5,20.5\n",
                "Oak,Elm", "Startup [ms] lower: Oak=1.5 Elm=2.5", 2);
        addCase("no headings", "disk read,118.5\ndisk write,74.75\n", "", "disk read: =118.5", 2);
        addCase("a sweep without a heading", ",heron,vole\n16,41.5,39.75\n128,301.5,287.5\n", "heron,vole",
                "16: heron=41.5 vole=39.75", 2);
        addCase("input files are tests", "Date,a.json,b.json\n2021-08-09,5.25,3.75\n", "", "a.json: =5.25",
                2);
        addCase("a run that is only planned", "Board,Time (s)\nOak,1.5\nElm,TBD\nFir,2.5\n", "Oak,Fir",
                "Time [s] lower: Oak=1.5 Fir=2.5", 1);
        addCase("a processor among others", "N,cpu_ms,gpu_ms\n1000,0.75,1.25\n400000,396.75,14.5\n",
                "cpu,gpu", "Benchmark (N: 1000) [ms] lower: cpu=0.75 gpu=1.25", 2);
        addCase("numbered strategies", "strategy,block,time_ms\n1,128,8.5\n1,256,6.5\n2,128,4.5\n2,256,3.5\n",
                "1,2", "time (block: 128) [ms] lower: 1=8.5 2=4.5", 2);
        addCase("a unit for a metric",
                "grid,cells,oak_ms,elm_ms,oak_nodes,elm_nodes\nA,1024,0.75,0.25,622,32\nB,99856,79.5,1.25,"
                "59880,316\n",
                "oak,elm", "A (ms) [ms] lower: oak=0.75 elm=0.25", 4);
        addCase("a count goes with the test",
                "book,message,count,p50_ns\nOak,A,3631827,167\nOak,E,1121796,375\nElm,A,3631827,83\nElm,E,"
                "1121796,250\n",
                "Oak,Elm", "A (count: 3631827) [ns] lower: Oak=167 Elm=83", 2);
        addCase("a ratio in each row",
                "Tree,files,oak,elm,Speedup\ndocs,63115,415 ms,61 ms,6.8x\nsite,95966,962 ms,180 ms,5.3x\n",
                "oak,elm", "docs [ms] lower: oak=415 elm=61", 2);
        addCase("two spellings",
                "Algorithm,Items,Time (ms)\nOAK,10,1.5\nelm,10,2.5\noak,1000,11.5\nelm,1000,21.5\n",
                "OAK,elm", "Time (Items: 10) [ms] lower: OAK=1.5 elm=2.5", 2);
        addCase("two operations",
                "Algorithm,Corpus,Compress (MB/s),Decompress (MB/s)\nOak,A,139,570\nElm,A,727,2324\n",
                "Oak,Elm", "A (Compress) [MB/s] higher: Oak=139 Elm=727", 2);
        addCase("a version is no run",
                "Benchmark,Version,Value\nZip,1.5,40.5\nMesh,1.6,11.5\nRay,1.16,59.5\n", "",
                "Zip v1.5: =40.5", 3);
    }

    static void addCasesOfNumbers() {
        addCase("row numbers", ",board,perf\n0,Falcon,52.5\n1,Wren,104.5\n2,Finch,208.5\n",
                "Falcon,Wren,Finch", "perf: Falcon=52.5 Wren=104.5 Finch=208.5", 1);
        addCase("a count within each test",
                "bench,k,len,method,time "
                "(ns)\nmap,1,64,oak,11.5\nmap,2,64,elm,12.5\nmap,3,512,oak,81.5\nmap,4,512,elm,92.5\nzip,1,"
                "64,oak,1.5\nzip,2,64,elm,2.5\nzip,3,512,oak,8.5\nzip,4,512,elm,9.5\n",
                "oak,elm", "map (len: 64) [ns] lower: oak=11.5 elm=12.5", 4);
        addCase("a remark beside a figure", "|Test|Old|New|\n|-|-|-|\n|x|12.5 ms (baseline)|10.5 ms|\n",
                "Old,New", "x [ms] lower: Old=12.5 New=10.5", 1);
        addCase("a rate in the title", "## Keep-alive QPS\n|Path|oak|elm|\n|-|-|-|\n|/a|67 238|61 675|\n",
                "oak,elm", "/a [QPS] higher: oak=67238 elm=61675", 1);
        addCase("markup within cells",
                "||`Oak`|`a*b*`|\n|-|-|-|\n|**`64`**|`1.25 ms` (✅ **1.00x**)|`48.5 us` (🚀 **24.21x "
                "faster**)|\n|**`128`**|`2.5 ms` (✅ **1.00x**)|`3.5 ms` (❌ *1.40x slower*)|\n",
                "Oak,a*b*", "64 [ms] lower: Oak=1.25 a*b*=0.0485", 2);
        addCase("a load that was given",
                "Load (req/s),p50 (ms),p99 (ms)\n6000,0.4,1 to 2\n8000,0.5,2 to 3\n10000,0.6,3 to "
                "4\n12000,0.7,4 to 5\n",
                "", "p50 (Load (req/s): 6000) [ms] lower: =0.4", 4);
        addCase("two runs in each cell",
                "|Case|Time: oak / elm|\n|-|-|\n|A|0.25 / 0.5 s|\n|B|1.25 / 1.5 s|\n", "Time: oak,Time: elm",
                "A [s] lower: Time: oak=0.25 Time: elm=0.5", 2);
        addCase("medals", "|Router|Time (ns)|\n|-|-|\n|Oak|🥇 18.5|\n|Elm|91.5|\n", "Oak,Elm",
                "Time [ns] lower: Oak=18.5 Elm=91.5", 1);
        addCase("a size that was given",
                "heap_MiB,way,time_ms\n1,fork,3.5\n1,spawn,2.5\n8,fork,61.5\n8,spawn,2.75\n", "fork,spawn",
                "time (heap_MiB: 1) [ms] lower: fork=3.5 spawn=2.5", 2);
        addCase("a unit at the end", "Layout,1T,2T (GB/s)\npacked,2.5,4.75\npadded,2.25,6.5\n",
                "packed,padded", "Benchmark (1T) [GB/s] higher: packed=2.5 padded=2.25", 2);
        addCase("a rate that ends in s", "model,throughput_images_s\noak,3316.5\nelm,1125.5\n", "oak,elm",
                "throughput [images/s] higher: oak=3316.5 elm=1125.5", 1);
        addCase("two figures in a cell",
                "Drive,Random read\nOak,\"400 MB/s (100,000 IOPS)\"\nElm,\"800 MB/s (200,000 IOPS)\"\n",
                "Oak,Elm", "Random read [MB/s] higher: Oak=400 Elm=800", 2);
        addCase("two figures in some cells",
                "Test,Old,New\nx,13 s (0.7 MB/s),2 s (3.9 MB/s)\ny,17 s,1 s\nz,24 s,5 s\n", "Old,New",
                "x [s] lower: Old=13 New=2", 4);
        addCase("marks beside figures",
                "|Test|Old|New|\n|-|-|-|\n|x|_12.5 ms_|10.5 ms 🏆|\n|y|N/A (too slow)|3.5 ms*|\n", "Old,New",
                "x [ms] lower: Old=12.5 New=10.5", 2);
        addCase("German",
                "Algorithmus;Größe;Zeit (ms)\nEiche;10;1,5\nUlme;10;2,5\nEiche;100;11,5\nUlme;100;21,5\n",
                "Eiche,Ulme", "Zeit (Größe: 10) [ms] lower: Eiche=1.5 Ulme=2.5", 2);
        addCase(
            "JSON records",
            R"([{"lib": "oak", "n": 10, "time_ms": 1.5}, {"lib": "elm", "n": 10, "time_ms": 2.5}, {"lib": "oak", "n": 100, "time_ms": 11.5}, {"lib": "elm", "n": 100, "time_ms": 21.5}])",
            "oak,elm", "time (n: 10) [ms] lower: oak=1.5 elm=2.5", 2);
        addCase("JSON Lines",
                "{\"run\": \"A\", \"test\": \"x\", \"time_ms\": 1.5}\n{\"test\": \"x\", \"run\": \"B\", "
                "\"time_ms\": 2.5}\n",
                "A,B", "x [ms] lower: A=1.5 B=2.5", 1);
        addCase("a section names the test",
                "## Zip\n|Board|Time|\n|-|-|\n|Oak|1.5 s|\n|Elm|2.5 s|\n\n## "
                "Mesh\n|Board|Time|\n|-|-|\n|Oak|3.5 s|\n|Elm|4.5 s|\n",
                "Oak,Elm", "Zip [s] lower: Oak=1.5 Elm=2.5", 2);
    }

    static void addCasesOfUnits() {
        addCase("a unit after each run",
                "Kernel,N,Oak ms,Elm "
                "ms,Speedup\nfft,64,0.5,2.0,4.0x\nfft,512,4.5,9.0,2.0x\ngemm,64,1.5,4.5,3.0x\n",
                "Oak,Elm", "fft (N: 64) [ms] lower: Oak=0.5 Elm=2", 3);
        addCase("a rate after each run",
                "Case,Oak writes/s,Elm writes/s\nlocal,173.5,1703.5\nremote,328.5,1066.5\n", "Oak,Elm",
                "local [writes/s] higher: Oak=173.5 Elm=1703.5", 2);
        addCase("seconds after each run", "task,oak_s,elm_s\nload,0.25,0.125\njoin,1.5,0.75\n", "oak,elm",
                "load [s] lower: oak=0.25 elm=0.125", 2);
        addCase("an s that may mean per second", "Library,points_s\noak,310.5\nelm,120.5\n", "oak,elm",
                "points_s: oak=310.5 elm=120.5", 1);
        addCase("a minimum is no minutes", "Library,time_min,time_max\noak,1.5,2.5\nelm,3.5,4.5\n", "oak,elm",
                "time_min lower: oak=1.5 elm=3.5", 2);
        addCase("a unit before a statistic",
                "size,oak_ms_median,oak_ms_p90,elm_ms_median,elm_ms_p90\n10,1.5,2.5,0.5,0.75\n100,15.5,25.5,"
                "5.5,7.5\n",
                "oak,elm", "median (size: 10) [ms] lower: oak=1.5 elm=0.5", 4);
        addCase("a size beside a spread",
                "d,n,method,mean_ms,std_ms,num_trials\n2,2,oak,0.5,0.1,25\n2,2,elm,1.5,0.1,25\n2,8,oak,2.5,0."
                "2,25\n2,8,elm,4.5,0.2,25\n",
                "oak,elm", "mean (n: 2) [ms] lower: oak=0.5±0.02/n25 elm=1.5±0.02/n25", 2);
        addCase("the fastest of several", "Size,fastest,slowest,mean\n1000,2.5 ms,7.5 ms,3.5 ms\n", "",
                "fastest (Size: 1000) [ms] lower: =2.5", 3);
        addCase("links name no runs", "link,board,perf\n/b/1,Falcon,52.5\n/b/2,Wren,104.5\n", "Falcon,Wren",
                "perf: Falcon=52.5 Wren=104.5", 1);
        addCase("a clock speed", "Computer,CPU MHz,Time (s)\nOak,1213,4.5\nElm,1667,3.5\n", "Oak,Elm",
                "Time [s] lower: Oak=4.5 Elm=3.5", 1);
        addCase("a unit after in", "Library,Time (in microseconds)\noak,438.5\nelm,209.5\n", "oak,elm",
                "Time [microseconds] lower: oak=438.5 elm=209.5", 1);
        addCase("a run in capitals", "N,BruteTime,KDTime\n50,1.5,5.25\n100,9.5,6.25\n", "Brute,KD",
                "Benchmark (N: 50) lower: Brute=1.5 KD=5.25", 2);
        addCase("only ratios", "solver,workers,speedup\noak,2,1.75\noak,4,3.25\nelm,2,1.25\nelm,4,1.5\n",
                "oak,elm", "speedup (workers: 2) higher: oak=1.75 elm=1.25", 2);
        addCase("a baseline of ones",
                "Test,Narrow,Wide\nadd,1.00,15.25\nmul,1.00,14.75\nmin,1.00,14.5\ndot,1.00,13.5\n",
                "Narrow,Wide", "add: Narrow=1 Wide=15.25", 4);
        addCase("sizes for headings",
                "kind,workers,512,1024\noak,2,1.25,4.5\noak,4,2.25,5.5\nelm,2,3.25,6.5\nelm,4,4.25,7.5\n",
                "oak,elm", "Benchmark (workers: 2 - 512): oak=1.25 elm=3.25", 4);
        addCase("a second spelling is no second vote",
                "algorithm,size,time_ms\nHEAP,10,1.25\nmerge,10,2.5\nheap,100,11.5\nmerge,100,22.25\n",
                "HEAP,merge", "time (size: 10) [ms] lower: HEAP=1.25 merge=2.5", 2);
        addCase("a case called average",
                "Library,Test,Time "
                "(ms)\noak,average,1.5\nelm,average,2.5\nfir,average,3.5\noak,worst,4.5\nelm,worst,5.5\nfir,"
                "worst,6.5\n",
                "oak,elm,fir", "average [ms] lower: oak=1.5 elm=2.5 fir=3.5", 2);
        addCase("a mean of other things", "Game,avg,clock\nRacing,102.5,2993\nShooter,183.5,2700\n", "",
                "Racing (clock: 2993): =102.5", 2);
        addCase("a unit after In", "Library,durationInMs\noak,33.5\nelm,98.5\n", "oak,elm",
                "duration [ms] lower: oak=33.5 elm=98.5", 1);
        addCase("a coarse clock",
                "Library,time_ms,rss_kb\noak,10,1213\noak,10,1217\noak,10,1219\noak,10,1223\nelm,20,"
                "2213\nelm,20,2217\nelm,20,2219\nelm,20,2223\n",
                "oak,elm", "time [ms] lower: oak=10±0/n4 elm=20±0/n4", 2);
        addCase("sizes for names", "label,put_ms\n10KB,1.5\n1MB,48.5\n", "", "10KB [ms] lower: =1.5", 2);
        addCase("a heap that is timed", "Workload,Heap engine,Plain list\nfill,60.5 ms,480.5 ms\n",
                "Heap engine,Plain list", "fill [ms] lower: Heap engine=60.5 Plain list=480.5", 1);
        addCase("a range beside each figure",
                "|Test|Old|New|\n|-|-|-|\n|x|1.95 [1.71-2.09]|0.25 [0.2-0.3]|\n", "Old,New",
                "x: Old=1.95 New=0.25", 1);
        addCase("two figures in every cell",
                "|Library|Load (ms)|\n|-|-|\n|Oak|7.5 / 8.75|\n|Elm|6.5 / 6.75|\n", "Oak,Elm",
                "Load [ms] lower: Oak=7.5 Elm=6.5", 1);
        addCase("a remark after a comma", "|Test|Old|New|\n|-|-|-|\n|x|105.5s, 2 failed|2.5s, none failed|\n",
                "Old,New", "x [s] lower: Old=105.5 New=2.5", 1);
        addCase("headings in a comment",
                "# size,way,time (ns)\n10,oak,638\n10,elm,385\n100,oak,7531\n100,elm,3471\n", "oak,elm",
                "time (# size: 10) [ns] lower: oak=638 elm=385", 2);
        addCase("a sweep without any headings", "10,1,0.75\n10,2,0.5\n100,1,7.5\n100,2,4.25\n", "",
                "Column (3) (Column (1): 10 - Column (2): 1): =0.75", 4);
        addCase("a language describes a repository",
                "Repo,Language,Index (s)\nflask,Python,0.25\ngrep,Rust,0.75\n", "", "flask [s] lower: =0.25",
                2);
        addCase("the baseline of the ratios",
                "model,label,time_ms,ratio\nsmall,oak,8.0,4.25\nsmall,elm,34.0,1.00\nwide,oak,50.5,2."
                "00\nwide,elm,101.0,1.00\n",
                "oak,elm", "small [ms] lower: oak=8 elm=34", 2);
    }

    static QJsonDocument shown(const QStringList& arguments) {
        return testing::runProgram(QStringList{"show", "--format", "json"} + arguments).json();
    }

    static QStringList runsIn(const QJsonDocument& report) {
        QStringList names;
        for (const auto& run : report["runs"].toArray()) {
            names.append(run.toObject()["name"].toString());
        }
        return names;
    }

private slots:
    void reads_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("runs");
        QTest::addColumn<QString>("firstResult");
        QTest::addColumn<int>("results");
        addCasesOfRuns();
        addCasesOfLostFigures();
        addCasesOfNumbers();
        addCasesOfUnits();
    }

    void reads() {
        QFETCH(QByteArray, text);
        QFETCH(QString, runs);
        QFETCH(QString, firstResult);
        QFETCH(int, results);
        const QStringList lines = table_testing::outlineOf(text).split('\n');
        QCOMPARE(lines.first(), firstResult);
        QCOMPARE(lines.size(), results);
        QCOMPARE(table_testing::readText(text).set.runNames().join(','), runs);
    }

    void aNonsenseHeadingChangesNothingWhereTheShapeSettlesTheReading() {
        QRandomGenerator random(28);
        const auto nonsense = [&] {
            QByteArray word = "Q";
            for (int syllables = random.bounded(2, 5); syllables > 0; --syllables) {
                word += QByteArray(1, "aeiou"[random.bounded(5)]) + "jqxzv"[random.bounded(5)];
            }
            return word;
        };
        for (int round = 0; round < 40; ++round) {
            QStringList runs;
            for (int count = random.bounded(2, 9); count > 0; --count) {
                runs.append(nonsense() + char('a' + count));
            }
            const int sizes = random.bounded(2, 6);
            const int repeats = random.bounded(1, 4);
            const bool namesLead = random.bounded(2) == 0;
            QByteArray rows;
            for (int at = 0; at < runs.size() * sizes * repeats; ++at) {
                const int size = 64 << (at / runs.size() % sizes);
                const QByteArray name = runs[at % runs.size()].toUtf8();
                const QByteArray setting = QByteArray::number(size);
                rows += (namesLead ? name + ',' + setting : setting + ',' + name) + ',' +
                        QByteArray::number(size * (1 + random.bounded(9.0)), 'f', 2) + '\n';
            }
            const auto headed = [&](const QByteArray& names) -> QByteArray {
                return (namesLead ? names + ",Qyx" : "Qyx," + names) + ",Time (ms)\n" + rows;
            };
            const QByteArray text = headed(nonsense());
            QVERIFY2(table_testing::outlineOf(text) == table_testing::outlineOf(headed("Library")),
                     text.constData());
            QCOMPARE(table_testing::readText(text).set.runNames(), runs);
            QCOMPARE(table_testing::readText(text).set.results.size(), sizes);
        }
    }

    void aTestsDurationStaysOutOfTheMean() {
        const QTemporaryDir folder;
        const QString path = testing::writeFile(
            folder.filePath("t.csv"), "Server,Duration(s),QPS\nForking,30.02,1000.5\nEvented,30.01,4002\n");
        QCOMPARE(shown({path})["geomean"]["values"]["Evented"]["ratio"].toDouble(), 4.0);
    }

    void aMarkForASkippedMeasurementIsNoValue() {
        const QByteArray text = "Size,Oak (ms),Elm (ms)\n100,4.5,1.5\n10000,-1,19.5\n";
        QCOMPARE(table_testing::outlineOf(text).split('\n').last(),
                 "Benchmark (Size: 10000) [ms] lower: Oak=- Elm=19.5");
        QVERIFY(table_testing::notesOf(text).contains("“-1” was taken to mark a missing value"));
        QCOMPARE(table_testing::outlineOf("Test,Old,New\nbalance,-1,2\n"), "balance: Old=-1 New=2");
    }

    void figuresOfUnknownMeaningBesideATimeAreOnlyShown_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("a checksum") << QByteArray(
            "Library,time_ms,checksum\noak,8.5,2147.25\nelm,2.125,2147.5\n");
        QTest::newRow("a count of operations")
            << QByteArray("Library,Ops,Time (ms)\noak,10000,8.5\nelm,200,2.125\n");
        QTest::newRow("the same count in every run")
            << QByteArray("Library,Time (ms),ops\noak,8.5,31623\nelm,2.125,31623\n");
        QTest::newRow("a row of iterations")
            << QByteArray("Metric,oak,elm\nIterations,100,100\nLatency (ms),8.5,2.125\n");
    }

    void figuresOfUnknownMeaningBesideATimeAreOnlyShown() {
        QFETCH(QByteArray, text);
        const QTemporaryDir folder;
        const QJsonDocument report = shown({testing::writeFile(folder.filePath("t.csv"), text)});
        const QJsonArray results = report["results"].toArray();
        QCOMPARE(std::ranges::count_if(results,
                                       [](const QJsonValue& one) { return one["role"] == "performance"; }),
                 1);
        COMPARE_NEAR(report["geomean"]["values"]["elm"]["ratio"].toDouble(), 4.0, 1e-9);
    }

    void aFigureThatIsOnlyShownIsNotedAndCountsOnceItHasADirection() {
        const QByteArray text = "Library,time_ms,fidelity\noak,8.5,0.75\nelm,2.125,0.25\n";
        QVERIFY(table_testing::notesOf(text).contains("which way is better: fidelity"));
        const ResultSet set = table_testing::readText(text).set;
        QCOMPARE(set.results.last().metric.role, MetricRole::Info);
        QVERIFY(!withDirection(set, {set.results.last().id}, Direction::Higher).results.last().metric.role);
    }

    void likeFilesThatMeasureTheSameThingsAreTheRuns() {
        const QTemporaryDir folder;
        const QString before =
            testing::writeFile(folder.filePath("before.csv"), "Algorithm,Time (ms)\noak,4.5\nelm,9.5\n");
        const QString after =
            testing::writeFile(folder.filePath("after.csv"), "Algorithm,Time (ms)\noak,2.25\nelm,4.75\n");
        QCOMPARE(runsIn(shown({before})), (QStringList{"oak", "elm"}));
        const QJsonDocument both = shown({before, after});
        QCOMPARE(runsIn(both), (QStringList{"before", "after"}));
        QCOMPARE(both["geomean"]["values"]["after"]["ratio"].toDouble(), 2.0);
    }

    void likeFilesThatEachNameTheirRunShareTheirResults() {
        const QTemporaryDir folder;
        const QJsonDocument both =
            shown({testing::writeFile(folder.filePath("a.csv"),
                                      "Algorithm,Items,Time (ms)\noak,10,4.5\noak,100,9.5\n"),
                   testing::writeFile(folder.filePath("b.csv"),
                                      "Algorithm,Items,Time (ms)\nelm,10,2.25\nelm,100,4.75\n")});
        QCOMPARE(runsIn(both), (QStringList{"oak", "elm"}));
        QCOMPARE(both["results"].toArray().size(), 2);
    }

    void aTableInAFolderNeedsASignOfBeingResults() {
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("results.csv"), "Test,Old (s),New (s)\nx,2,1\n");
        const QString weather =
            testing::writeFile(folder.filePath("weather.csv"), "Month,Rain,Sun\nMay,36,100\n");
        QCOMPARE(runsIn(shown({folder.path()})), (QStringList{"Old", "New"}));
        QCOMPARE(testing::runProgram({"show", weather}).status, 0);
    }

    void classesWithTheSameMethodsCanBeCompared() {
        const QTemporaryDir folder;
        const QString path = testing::writeFile(
            folder.filePath("t.csv"),
            "Test,Time (ns)\nTarn.encode,400\nTarn.decode,900\nFjord.encode,200\nFjord.decode,450\n");
        QVERIFY(testing::runProgram({"show", path}).err.contains("--compare-by class"));
        QCOMPARE(shown({path, "--compare-by", "class"})["geomean"]["values"]["Fjord"]["ratio"].toDouble(),
                 2.0);
    }
};

BENCHLOUPE_TEST(TableShapesTest)

} // namespace benchloupe

#include "table_shapes_test.moc"
