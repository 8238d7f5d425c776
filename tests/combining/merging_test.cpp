#include "models/combining/merging.h"
#include "models/files/file_error.h"
#include "models/results/edits.h"
#include "models/results/limits.h"
#include "models/results/result_set_builder.h"
#include "tests/support/messages.h"
#include "tests/support/testing.h"

#include <algorithm>

using namespace benchloupe;
using testing::hasNoteWith;

class MergingTest : public QObject {
    Q_OBJECT

    /// The run's values are `first`, `first` + 1, ...
    static ResultSet oneRun(const QString& run, const QList<Result>& results, double first = 1) {
        ResultSetBuilder builder("file");
        for (const Result& result : results) {
            builder.add(builder.appendResult(result), builder.run(run), {Measured{first++}});
        }
        return builder.finish();
    }

    static Result redis(const QString& version = "5.0", const QString& arguments = "get") {
        return {.identifier = "pts/redis-1.1.0",
                .title = "Redis",
                .version = version,
                .arguments = arguments,
                .options = Options::fromText("Test: GET"),
                .metric = {.unit = "Requests Per Second", .direction = Direction::Higher}};
    }

    static Result timeIn(const QString& unit) {
        return {.title = "Sort", .metric = {.unit = unit, .direction = Direction::Lower}};
    }

    static ResultSet merged(const QList<ResultSet>& sets, bool pool = false) {
        QList<LoadedFile> files;
        for (const ResultSet& set : sets) {
            files.append({"/results/day-" + QString::number(files.size() + 1) + ".json", set});
        }
        return mergeFiles(files, pool);
    }

    /// "1 10; 2 -": a row for each result.
    static QString grid(const ResultSet& set) {
        QStringList rows;
        for (const Result& result : set.results) {
            QStringList cells;
            for (const RunPosition run : set.runs.indexes()) {
                const Measurement& one = result.measurements[run];
                cells.append(one.measured() != nullptr ? QString::number(one.measured()->value) : "-");
            }
            rows.append(cells.join(' '));
        }
        return rows.join("; ");
    }

private slots:
    void oneNamedSetIsUnchanged() {
        ResultSet set = oneRun("A", {redis(), redis("6.0")});
        set.title = "Title";
        QVERIFY(merged({set}) == set);
        QVERIFY(merged({set}, true) == set);
    }

    void runsAreNamedApart() {
        const ResultSet set = merged({oneRun("A", {redis()}), oneRun("A", {redis()}, 10),
                                      oneRun("", {redis()}, 20), oneRun("day-3", {redis()}, 30)});
        QCOMPARE(set.runNames(), (QStringList{"A (day-1)", "A (day-2)", "day-3 (2)", "day-3"}));
        QCOMPARE(grid(set), "1 10 20 30");
        QCOMPARE(propertyValue(set.runs[3].details, "File"), "day-4");
        QVERIFY(hasNoteWith(set, "“A” is now “A (day-2)”"));
        const LoadedFile file{"a.xml", oneRun("A", {redis()})};
        QCOMPARE(mergeFiles({file, file}, false).runNames(), (QStringList{"A", "A (2)"}));
    }

    void exportsMatchTheirOriginal() {
        const Result csv{
            .title = "Redis", .options = Options::fromText("Test: GET"), .metric = {.unit = "Reqs/sec"}};
        const Result text{.title = "Redis 5.0",
                          .options = Options::fromText("Test: GET"),
                          .metric = {.unit = "Requests Per Second"}};
        const Result samples{.title = "Redis 5.0", .options = Options::fromText("Test: GET")};
        const ResultSet set = merged({oneRun("A", {csv}), oneRun("B", {text}, 2), oneRun("C", {redis()}, 3),
                                      oneRun("D", {samples}, 4)});
        QCOMPARE(grid(set), "1 2 3 4");
        QCOMPARE(set.results[0].identifier, "pts/redis-1.1.0");
        QCOMPARE(set.results[0].metric.unit, "Requests Per Second");
        QVERIFY(!set.results[0].metric.isDirectionInferred);
    }

    void whatCouldBeEitherIsNotMatched() {
        const Result csv{
            .title = "Redis", .options = Options::fromText("Test: GET"), .metric = {.unit = "Reqs/sec"}};
        const ResultSet set =
            merged({oneRun("A", {csv}), oneRun("B", {redis()}, 2), oneRun("C", {redis("6.0")}, 3)});
        QCOMPARE(grid(set), "1 - -; - 2 -; - - 3");
        QVERIFY(hasNoteWith(set, "not matched: Redis (Test: GET)"));
        QCOMPARE(grid(merged({oneRun("A", {redis()}), oneRun("B", {csv, csv}, 2)})), "1 -; - 2; - 3");
        const ResultSet other = merged({oneRun("A", {redis()}), oneRun("B", {redis("5.0", "get -P 16")}, 2)});
        QCOMPARE(grid(other), "1 -; - 2");
        QVERIFY(hasNoteWith(other, "no result in common"));
    }

    void versionsMatchOnRequest() {
        const ResultSet apart = merged({oneRun("A", {redis()}), oneRun("B", {redis("6.0")}, 2)});
        QCOMPARE(grid(apart), "1 -; - 2");
        QVERIFY(hasNoteWith(apart, "Match versions") && hasNoteWith(apart, "--match-versions") &&
                hasVersionsToMatch(apart));
        const ResultSet matched = withVersionsMatched(apart);
        QCOMPARE(grid(matched), "1 2");
        QCOMPARE(matched.results[0].version, "5.0 / 6.0");
        QCOMPARE(matched.results[0].measurements[1].remarks->footnote, "Version: 6.0");
        QVERIFY(!hasNoteWith(matched, "--match-versions") && !hasVersionsToMatch(matched));
        QVERIFY(
            !hasVersionsToMatch(merged({oneRun("A", {redis(), redis("6.0")}), oneRun("B", {timeIn("s")})})));
    }

    void unitsConvert() {
        const ResultSet set = merged({oneRun("A", {timeIn("ms")}), oneRun("B", {timeIn("ns")}, 2.5e6),
                                      oneRun("C", {timeIn("Seconds")}, 3)});
        QCOMPARE(grid(set), "1 2.5 3000");
        QVERIFY(hasNoteWith(set, "ns to ms and Seconds to ms"));
        QCOMPARE(
            grid(merged({oneRun("A", {timeIn("MB/s"), timeIn("MiB/s")}), oneRun("B", {timeIn("MiB/s")}, 9)})),
            "1 -; 2 9");
        QCOMPARE(grid(merged({oneRun("A", {timeIn("MB/s")}), oneRun("B", {timeIn("Mb/s")}, 9)})), "1 -; - 9");
    }

    void conflictingDirectionsAreTold() {
        Result higher = timeIn("s");
        higher.metric.direction = Direction::Higher;
        const ResultSet set = merged({oneRun("A", {timeIn("s")}), oneRun("B", {higher})});
        QCOMPARE(set.results[0].metric.direction, Direction::Lower);
        QVERIFY(hasNoteWith(set, "disagree"));
    }

    void parentsAndLogsFollow() {
        const Result sensor{.title = "Redis",
                            .options = Options::fromText("Power"),
                            .metric = {.unit = "Watts"},
                            .kind = ResultKind::Series};
        ResultSet second = oneRun("B", {timeIn("s"), redis(), sensor});
        second.logs = {{RunId(0), ResultId(1), "log", "text"}};
        const ResultSet set = merged({oneRun("A", {redis(), redis("5.0", "set")}), second});
        QCOMPARE(testing::numbers(parentPositions(set)), (QList<int>{-1, -1, -1, 0}));
        QCOMPARE(set.logs[0].run, set.runs[1].id);
        QCOMPARE(set.logs[0].result, set.results[0].id);
    }

    void addingKeepsWhatIsOpen() {
        ResultSet open = withoutResults(oneRun("A", {timeIn("s"), redis()}), {ResultId(0)});
        open = withDirection(open, {ResultId(1)}, Direction::Lower);
        open.runs[0].colour = "#112233";
        open.results[0].annotation = "Mine";
        const ResultSet set = withRunsAdded(open, oneRun("A", {timeIn("s"), redis()}, 10));
        QCOMPARE(set.runNames(), (QStringList{"A", "A (2)"}));
        QCOMPARE(grid(set), "2 11; - 10");
        QCOMPARE(set.runs[0], open.runs[0]);
        QCOMPARE(set.results[0].id, ResultId(1));
        QCOMPARE(set.results[1].id, ResultId(2));
        QCOMPARE(set.results[0].metric.direction, Direction::Lower);
        QCOMPARE(set.results[0].annotation, "Mine");
    }

    void filesPoolAsRepeats() {
        const ResultSet set = merged(
            {oneRun("", {timeIn("ms")}), oneRun("", {timeIn("us")}, 3000), oneRun("", {timeIn("ms")})}, true);
        QCOMPARE(set.runNames(), QStringList{"day"});
        QCOMPARE(set.results[0].measurements[0].measured()->samples, (QList<double>{1, 3}));
        QVERIFY(hasNoteWith(set, "not pooled again"));
        QCOMPARE(grid(merged({oneRun("Monday", {redis()}), oneRun("Tuesday", {redis()}, 3)}, true)), "2");
        QCOMPARE(grid(merged({oneRun("A", {redis()}), oneRun("B", {redis()}, 9), oneRun("A", {redis()}, 3)},
                             true)),
                 "2 9");
    }

    void chosenRunsPool() {
        const ResultSet set =
            merged({oneRun("A", {redis()}), oneRun("B", {redis()}, 9), oneRun("C", {redis()}, 3)});
        const ResultSet pooled = withRunsPooled(set, {set.runs[0].id, set.runs[2].id});
        QCOMPARE(pooled.runNames(), (QStringList{"A", "B"}));
        QCOMPARE(grid(pooled), "2 9");
        QVERIFY(withRunsPooled(set, {set.runs[0].id, RunId(99)}) == set);
    }

    void limitsHoldAcrossFiles() {
        ResultSetBuilder builder("file");
        for (int run = 0; run < limits::runs; ++run) {
            builder.run(QString::number(run));
        }
        const ResultSet full = builder.finish();
        QVERIFY_THROWS_EXCEPTION(FileError, merged({full, oneRun("A", {redis()})}));
    }

    void everyValueStaysWithItsRunAndResult() {
        QRandomGenerator random(11);
        for (int round = 0; round < 50; ++round) {
            QList<ResultSet> sets;
            for (int file = 0; file < 3; ++file) {
                QList<Result> results = {redis(), redis("6.0"), redis("5.0", "set"), timeIn("s"),
                                         timeIn("MB/s")};
                std::shuffle(results.begin(), results.end(), random);
                sets.append(
                    oneRun(random.bounded(2) == 0 ? "A" : "", results.mid(random.bounded(4)), 10 * file + 1));
            }
            const ResultSet set = merged(sets);
            QHash<QString, Result> byIdentity;
            for (const Result& result : set.results) {
                byIdentity.insert(resultIdentity(result), result);
            }
            QCOMPARE(byIdentity.size(), set.results.size());
            for (int file = 0; file < 3; ++file) {
                for (const Result& result : std::as_const(sets[file].results)) {
                    QVERIFY(byIdentity[resultIdentity(result)].measurements[RunPosition(file)] ==
                            result.measurements[0]);
                }
            }
        }
    }
};

BENCHLOUPE_TEST(MergingTest)
#include "merging_test.moc"
