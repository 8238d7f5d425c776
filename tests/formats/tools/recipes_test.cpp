#include "models/formats/loader.h"
#include "models/formats/recipes/load_tests.h"
#include "models/formats/recipes/recipe_reader.h"
#include "models/formats/recipes/teaching.h"
#include "models/results/metric_roles.h"
#include "tests/support/made_log.h"
#include "tests/support/messages.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>

namespace benchloupe::testing {
namespace {

const QByteArray acmeRecipe =
    R"re({"format": "benchloupe-recipe", "version": 1, "name": "Acme load", "recognise": "^acme-load v",
  "block": "^Target: (?<test>\\S+), (?<clients>\\d+) clients",
  "metrics": [{"name": "throughput", "find": "^Rate: (?<value>[\\d.]+)", "unit": "requests/s", "better": "higher"},
              {"name": "p99 latency", "find": "p99=(?<value>[\\d.]+)(?<unit>\\w+)", "better": "lower", "role": "detail"}]})re";

/// "label = value unit" for each result of that role.
QStringList figuresIn(const ResultSet& set, MetricRole role = MetricRole::Performance) {
    QStringList figures;
    for (const Result& result : set.results) {
        const Measurement& first = result.measurements[0];
        if (result.metric.role == role) {
            figures.append(result.label() + " = " +
                           (first.failed() != nullptr
                                ? first.failed()->reason
                                : QString::number(first.measured()->value) + ' ' + result.metric.unit));
        }
    }
    return figures;
}

ResultSet readWith(const QByteArray& recipe, const QByteArray& text) {
    return recipes::readByRecipe(Source("log", text), *recipes::parseRecipe(recipe, "recipe")).set;
}

} // namespace

class RecipesTest : public QObject {
    Q_OBJECT

private slots:
    void eachToolGivesItsMainFigure_data() {
        QTest::addColumn<QString>("figures");
        QTest::newRow("apachebench.txt") << "ab /page (concurrency: 4 - throughput) = 2000 requests/s";
        QTest::newRow("benchmarkjs.txt") << "a x b (Small) = 1250 ops/s|a x b (Large) = 12.5 ops/s";
        QTest::newRow("catch2.txt") << "a name that is too long to fit on its line (Sorting) = 0.026 ms";
        QTest::newRow("iperf3.json") << "iperf3 UDP (streams: 1 - jitter) = 0.25 ms";
        QTest::newRow("jmeter-aggregate.csv") << "Accueil (response time) = 35 ms";
        QTest::newRow("jmeter-log.jtl") << "/buy (response time) = 150 ms|Log in, twice (response time) = 1 "
                                           "of 1 request failed (100.00%)";
        QTest::newRow("jmeter-summary.csv") << "Home (response time) = 35 ms";
        QTest::newRow("k6-json.json") << "k6 (latency) = 42 ms";
        QTest::newRow("k6-text.txt") << "k6 (latency) = 62500 ms";
        QTest::newRow("locust.csv") << "/items (GET - response time) = 24.5 ms";
        QTest::newRow("perf-stat-csv.csv") << "perf stat (task-clock) = 12.5 ms";
        QTest::newRow("perf-stat.txt") << "./pack --password=… (elapsed time) = 1.25 s";
        QTest::newRow("pgbench.txt")
            << "TPC-B (sort of) (scale: 10 - clients: 8 - threads: 2 - throughput) = 1000 transactions/s";
        QTest::newRow("redis-benchmark-csv.csv") << "SET (throughput) = 90000 requests/s|LRANGE_100 (first "
                                                    "100 elements) (throughput) = 30000 requests/s";
        QTest::newRow("redis-benchmark-quiet.txt")
            << "SET (throughput) = 90000 requests/s|GET (throughput) = 95000 requests/s";
        QTest::newRow("redis-benchmark.txt")
            << "SET (clients: 50 - payload: 3 - throughput) = 90000 requests/s";
        QTest::newRow("sysbench.txt") << "sysbench oltp (threads: 8 - transactions) = 100 transactions/s";
        QTest::newRow("vitest.json") << "quick (sorting - file: a.bench.ts - rate) = 2000 ops/s";
        QTest::newRow("vllm.json") << "tiny-1b (output throughput) = 800 tokens/s";
        QTest::newRow("wrk.txt")
            << "wrk /items (threads: 2 - connections: 64 - throughput) = 75000 requests/s";
    }
    void eachToolGivesItsMainFigure() {
        QFETCH(QString, figures);
        const QString name = QTest::currentDataTag();
        const QByteArray text = contentsOf(fixture("recipes/" + name));
        for (const QByteArray& saved : {text, "\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n")}) {
            const ResultSet set = loadBytes(saved, name).set;
            QCOMPARE(figuresIn(set).join('|'), figures);
            QCOMPARE(std::ranges::count(set.notes, NoteKind::Unread, &Note::kind), 0);
        }
        const ScratchFolder folder({{name, text}});
        const CommandRun run = ScratchFolder::run("convert " + name + " --out saved.benchloupe");
        const QByteArray written = contentsOf("saved.benchloupe") + run.err.toUtf8();
        QVERIFY2(run.status == 0 && !written.contains("SECRET") && !written.contains("hunter2"), written);
    }

    void eachBundledRecipeIsSoundAndHasAFixtureAndALineInTheDocs() {
        QVERIFY(recipes::bundledRecipes().size() > 15);
        for (const auto& recipe : recipes::bundledRecipes()) {
            QCOMPARE(fileErrorOf([&] { recipes::parseRecipe(recipe->json, recipe->file); }), "");
            QCOMPARE(QDir(fixture("recipes")).entryList({QFileInfo(recipe->file).baseName() + ".*"}).size(),
                     1);
            QVERIFY2(contentsOf(sourceFile("docs/recipes.md")).contains("| " + recipe->name.toUtf8()),
                     qPrintable(recipe->name));
        }
    }

    void otherFormsGiveTheSameFigures_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* name, const QByteArray& from, const QByteArray& to) {
            QTest::newRow(name) << from << to;
        };
        row("jmeter-aggregate.csv", ";35;", ";35.0;");
        row("jmeter-log.jtl", "true\n", "true \n");
        row("locust.csv", ",", ", ");
        row("perf-stat.txt", "\n     ", "\n\t");
        row("pgbench.txt", "\n", "\n    ");
        row("sysbench.txt", "  80.00", "  0.08s");
        row("k6-text.txt", "200 B/s\n     data_sent......................: 1.0 kB  100 B/s\n",
            "200 B/s\n     data_sent....: 1.0 kB  100 B/s\n     errors....: 0.00%\n");
    }
    void otherFormsGiveTheSameFigures() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const QString name = QTest::currentDataTag();
        const QByteArray text = contentsOf(fixture("recipes/" + name));
        QVERIFY(text.contains(from));
        for (const MetricRole role : {MetricRole::Performance, MetricRole::Detail}) {
            QCOMPARE(figuresIn(loadBytes(QByteArray(text).replace(from, to), name).set, role),
                     figuresIn(loadBytes(text, name).set, role));
        }
    }

    void aRecipeAlsoReadsLaterDocumentsAndNoiseFiles() {
        const auto report = [](int rate) {
            return R"({"acme": 1, "rate": )" + QByteArray::number(rate) + "}\n";
        };
        const ScratchFolder folder(
            {{"r.json", R"({"format": "benchloupe-recipe", "version": 1, "name": "Acme", "syntax": "json",
            "recognise": "acme", "metrics": [{"name": "rate", "find": "/rate", "unit": "requests/s", "better": "higher"}]})"},
             {"a.json", report(100)},
             {"b.json", report(50)},
             {"both.json", report(100) + report(102)}});
        for (const int rate : {99, 100, 101, 102, 103}) {
            folder.write(QString("noise/%1.json").arg(rate), report(rate));
        }
        const CommandRun both = ScratchFolder::run("show both.json --recipe r.json");
        QVERIFY2(both.status == 0 && both.out.contains("101 ±1.0%"), qPrintable(both.out + both.err));
        const CommandRun gate = ScratchFolder::run("check a.json b.json --recipe r.json --noise-from noise");
        QVERIFY2(gate.status == 1, qPrintable(gate.out + gate.err));
    }

    void aMainFigureThatIsNoNumberIsReported() {
        const ResultSet set =
            loadBytes(contentsOf(fixture("recipes/locust.csv")).replace("24.5", "NaN"), "a.csv").set;
        QCOMPARE(std::ranges::count(set.notes, NoteKind::Unread, &Note::kind), 1);
    }

    void spreadsBecomeStandardErrors() {
        const auto errorIn = [](const char* name) {
            return loadFiles({fixture("recipes/" + QString(name))})
                .set.results[0]
                .measurements[0]
                .measured()
                ->standardError.value_or(0);
        };
        // 2% of 1,250 over Student's t for 89 degrees of freedom, and 500 ns over the root of 100.
        COMPARE_NEAR(errorIn("benchmarkjs.txt"), 25 / 1.98698, 1e-3);
        COMPARE_NEAR(errorIn("catch2.txt"), 50e-6, 1e-12);
        COMPARE_NEAR(errorIn("perf-stat.txt"), 0.005, 1e-12);
        QCOMPARE(errorIn("jmeter-log.jtl"), 0);
    }

    void aRunWithManyFailuresCannotWin() {
        const QByteArray good = contentsOf(fixture("recipes/wrk.txt"));
        const ScratchFolder folder(
            {{"old.txt", good},
             {"new.txt", QByteArray(good)
                             .replace("75000.00", "99000.00")
                             .replace("Requests/sec", "  Non-2xx or 3xx responses: 7496\nRequests/sec")}});
        const CommandRun check = ScratchFolder::run("check old.txt new.txt");
        QCOMPARE(check.status, 1);
        QVERIFY2(
            check.prose().contains("7,501 of 750,000 requests failed (1.00%); it measured 99,000 requests/s"),
            qPrintable(check.out));
    }

    void otherSignsOfFailureCount() {
        const auto first = [](const QByteArray& text) {
            return figuresIn(loadBytes(text, "a").set).value(0);
        };
        QCOMPARE(first("./pack: Segmentation fault\n\n" + contentsOf(fixture("recipes/perf-stat.txt")))
                     .section(" = ", 1)
                     .section(';', 0, 0),
                 "Segmentation fault");
        QCOMPARE(first("a x 0.00 ops/sec ±0.00% (0 runs sampled)\nb x 5 ops/sec ±1.00% (9 runs sampled)\n"),
                 "a = it reports 0 ops/sec");
        QByteArray k6 = R"json({"metrics": {"checks": {"passes": 9, "fails": 1, "value": 0.9},
            "grpc_req_duration": {"avg": 30, "p(95)": 40}, "iteration_duration": {"avg": 1000}}})json";
        QVERIFY2(first(k6).contains("of the checks failed; it measured 30"), qPrintable(first(k6)));
        QCOMPARE(first(k6.replace(R"("checks")", R"("http_req_failed": {"passes": 0}, "checks")")),
                 "k6 (latency) = 30 ms");
    }

    void queryStringsLineUpWhateverTheirOrder() {
        const QByteArray headings = contentsOf(fixture("recipes/locust.csv")).split('\n').first() + '\n';
        const QByteArray quick = "GET,/find?q=SECRET1,400,0,20,20,40,60,90\n";
        const QByteArray slow = "GET,/find?q=SECRET2,400,0,90,90,40,99,99\n";
        const QStringList one = figuresIn(loadBytes(headings + quick + slow, "a.csv").set);
        const QStringList other = figuresIn(loadBytes(headings + slow + quick, "b.csv").set);
        QCOMPARE(one, (QStringList{other.value(1), other.value(0)}));
        QVERIFY(!one.join(' ').contains("SECRET"));
    }

    void anImposedRateIsNoAchievement() {
        const QByteArray text = contentsOf(fixture("recipes/vllm.json")).replace("\"inf\"", "2");
        QCOMPARE(figuresIn(loadBytes(text, "a.json").set),
                 QStringList{"tiny-1b (request rate: 2 - time to first token) = 50 ms"});
    }

    void secretsGoAndNamesStay() {
        for (const char* text :
             {"GET /a?x=SECRET&y=2", "https://me:SECRET@host/a", "/a;jsessionid=SECRET",
              "curl -H 'Authorization: Bearer SECRET1'", "/reset/token/SECRET1", "db --password SECRET",
              "mysql -uroot -pSECRET", "sshpass -p SECRET ssh", "redis-cli -a SECRET get",
              "curl -u me:SECRET host", "/v/eyJhbGciSECRETiJ9.e30.x"}) {
            QVERIFY2(!recipes::withoutSecrets(text).contains("SECRET"), text);
        }
        for (const char* text :
             {"Is it up?", "POST /auth/token", "Basic login", "Change password", "gcc -pipe -a x",
              "meta-llama/Llama-3.1-70B-Instruct-FP8", "BM_sort_int32_uniform_1048576_avx2"}) {
            QCOMPARE(recipes::withoutSecrets(text), text);
        }
    }

    void aUsersRecipeIsUsedOnlyWhenGiven() {
        const ScratchFolder folder(
            {{"acme.json", acmeRecipe}, {"old.log", acmeLog(1)}, {"new.log", acmeLog(2)}});
        QCOMPARE(ScratchFolder::run("show old.log").status, 2);
        const QJsonDocument json =
            ScratchFolder::run("show old.log new.log --recipe acme.json --format json").json();
        QCOMPARE(json["results"].toArray().size(), 6);
        COMPARE_NEAR(json["geomean"]["values"]["new"]["ratio"].toDouble(), 2, 1e-9);
        QCOMPARE(readWith(acmeRecipe, acmeLog(1) + acmeLog(2)).results[0].measurements[0].measured()->samples,
                 (QList<double>{1200, 2400}));
        QCOMPARE(readWith(acmeRecipe, acmeLog(1) + "Target: buy, 5 clients\ncrashed\n").notes.first().kind,
                 NoteKind::Unread);
    }

    void aBrokenRecipeNamesItsKey() {
        for (const auto& [from, to, key] : {std::tuple{"\"lower\"", "\"less\"", "metrics[1].better"},
                                            {"\"block\"", "\"blocks\"", "blocks"},
                                            {"^Rate: (?<value>", "^Rate: (", "metrics[0].find"},
                                            {"^acme-load v", "(acme", "recognise"},
                                            {"^Target", "x(*SKIP)(*F)|^Target", "block"},
                                            {"\"Acme load\"", "7", "name"},
                                            {"\"version\": 1", "\"version\": 2", "version"}}) {
            const QString error = fileErrorOf([json = QByteArray(acmeRecipe).replace(from, to)] {
                recipes::parseRecipe(json, "acme.json");
            });
            QVERIFY2(error.startsWith("acme.json") && error.contains(QString("“%1”").arg(key)),
                     qPrintable(error));
        }
    }

    void aPatternThatBacktracksIsStopped() {
        const QByteArray recipe = QByteArray(acmeRecipe).replace("^Rate: (?<value>", "(a+)+!(?<value>");
        // No one line takes many steps, but together they do.
        for (const QByteArray& lines :
             {QByteArray(60, 'a') + " !\n", QByteArray(QByteArray(18, 'a') + " !\n").repeated(5000)}) {
            QVERIFY(fileErrorOf([&] {
                        readWith(recipe, acmeLog(1) + lines);
                    }).contains("“metrics[0].find” in the recipe “Acme load” takes too long"));
        }
    }

    void pointingMakesARecipe_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("figures");
        QTest::newRow("label") << "took 3 tries\nElapsed time: ^12.5 s\n"
                               << "T = 12.5 s";
        QTest::newRow("unit only") << "pass 1 done\n  ^4,410 points in 3 rounds\n"
                                   << "T = 4410 points";
        QTest::newRow("among others") << "p50=1ms p99.9=7ms p99=^4ms\n"
                                      << "T = 4 ms";
        QTest::newRow("percentile") << "50% 10 ms\n99% ^25 ms\n"
                                    << "T = 25 ms";
        QTest::newRow("name in front") << "^sort: ^12 ms\nmerge: 1.5 s\n"
                                       << "sort = 12 ms|merge = 1500 ms";
        QTest::newRow("blocks") << "== ^read ==\nrate ^7 MB/s\n== write ==\nrate 5 MB/s\n"
                                << "read = 7 MB/s|write = 5 MB/s";
    }
    /// A caret stands for a click.
    void pointingMakesARecipe() {
        QFETCH(QString, text);
        QFETCH(QString, figures);
        const QString plain = QString(text).remove('^');
        QList<recipes::Mark> marks;
        for (qsizetype at = text.indexOf('^'); at >= 0; at = text.indexOf('^', at + 1)) {
            marks.append(recipes::markAt(plain, at - marks.size()).value());
        }
        QCOMPARE(figuresIn(readWith(recipes::recipeOf(plain, "T", marks), plain.toUtf8())).join('|'),
                 figures);
    }
};

BENCHLOUPE_TEST(RecipesTest)

} // namespace benchloupe::testing

#include "recipes_test.moc"
