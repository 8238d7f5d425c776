#include "tests/support/made_reports.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>

namespace benchloupe {

class GateDoubtsTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;
    using Folder = testing::ScratchFolder;

    static QByteArray a(double time) { return made::goText({{"A", time}}); }
    static QByteArray failedBuild() {
        return "# shop\n./shop.go:3:1: undefined: x\nFAIL\tshop [build failed]\nFAIL\n";
    }
    static int statusOf(const QString& arguments) { return Folder::run("check " + arguments).status; }

    /// Twenty nights with a little noise, of which the last has that time. `name` gets the day.
    static Files nights(double last, const std::function<QString(QDate)>& name) {
        Files files;
        for (int night = 0; night < 20; ++night) {
            files.insert("nightly/" + name(QDate(2026, 3, 20).addDays(night)) + ".txt",
                         a(night == 19 ? last : 100 + (night * 7 % 5) * 0.2));
        }
        return files;
    }
    static QString isoName(QDate day) { return day.toString(Qt::ISODate); }

    static QByteArray report(int format, const made::Times& times, bool inOtherUnit = false) {
        made::Times scaled = times;
        std::ranges::for_each(scaled, [&](auto& one) { one.second /= inOtherUnit && format > 0 ? 1000 : 1; });
        const QByteArray unit = inOtherUnit ? "us" : "ns";
        return format == 0   ? made::goText(scaled)
               : format == 1 ? made::googleJson(scaled, unit)
                             : made::googleConsole(scaled, unit);
    }

    /// Does one of the things to a file that happen to files in CI.
    static void damage(Files& files, const QString& path, QRandomGenerator& random) {
        QByteArray& text = files[path];
        const int place = random.bounded(int(text.size()));
        const QString folder = path.section('/', 0, 0) + '/';
        const QString extension = '.' + path.section('.', -1);
        switch (random.bounded(8)) {
        case 0:
            text.truncate(place);
            break;
        case 1:
            text.truncate(text.lastIndexOf('\n', place) + 1);
            break;
        case 2:
            text.insert(place, "\xe9\xff\x80"[random.bounded(3)]);
            break;
        case 3:
            text = random.bounded(2) == 0 ? failedBuild()
                                          : "shop.cpp:3:1: error: x\nmake: *** [bench] Error 1\n";
            break;
        case 4:
            files.insert(folder + "latest" + extension, files.take(path));
            break;
        case 5:
            files.insert(folder + "extra" + extension, files.value(files.firstKey()));
            break;
        case 6:
            files.insert(folder + "notes.txt", "Measured on the usual machine.\n");
            break;
        default:
            break;
        }
    }

    /// The report of 1,000 requests.
    static QByteArray wrk(int failed, int rate = 100) {
        return "Running 10s test @ http://localhost/a\n  2 threads and 8 connections\n  1000 requests in "
               "10.00s, 1.00MB read\n  Non-2xx or 3xx responses: " +
               QByteArray::number(failed) + "\nRequests/sec: " + QByteArray::number(rate) +
               ".00\nTransfer/sec: 1.00MB\n";
    }

private slots:
    void aFewFailedRequestsDoNotExcuseMany() {
        const Folder folder({{"old.txt", wrk(20)}, {"alike.txt", wrk(30)}, {"worse.txt", wrk(950)}});
        QVERIFY(statusOf("old.txt alike.txt") != 1);
        QCOMPARE(statusOf("old.txt worse.txt"), 1);
        QCOMPARE(Folder::run("convert old.txt worse.txt --out both.benchloupe").status, 0);
        QCOMPARE(statusOf("both.benchloupe"), 1);
    }

    void aPlantedRegressionNeverPassesWhateverTheDamage() {
        QRandomGenerator random(26);
        QSet<int> statuses;
        for (int round = 0; round < 400; ++round) {
            const int format = random.bounded(3);
            const QString extension = format == 1 ? ".json" : ".txt";
            const int planted = random.bounded(6);
            const auto times = [&](int first, int count, bool isNew) {
                made::Times all;
                for (int at = first; at < first + count; ++at) {
                    all.append(
                        {"Case" + QByteArray::number(at),
                         (1000 + 300 * at) * (isNew && at == planted ? 2 : 1) * (1 + random.bounded(0.004))});
                }
                return all;
            };
            Files files;
            QString arguments = "base pr";
            QString damaged;
            const bool inOtherUnit = random.bounded(3) == 0;
            if (const int layout = random.bounded(4); layout == 3) {
                const QString form = QStringList{"yyyy-MM-dd", "dd.MM.yyyy", "MM-dd-yyyy",
                                                 "dd-MM-yy",   "d MMM yy",   "yyMMdd"}[random.bounded(6)];
                const QDate first = QDate(2025, 12, 1).addDays(random.bounded(60));
                for (int night = 0; night < 14; ++night) {
                    damaged = "nightly/" + QLocale::c().toString(first.addDays(night), form) + extension;
                    files.insert(damaged,
                                 report(format, times(0, 6, night == 13), inOtherUnit && night == 13));
                }
                arguments = "nightly --history";
            } else {
                // One file a side, two parts, or three repeats.
                for (int file = 0; file <= layout; ++file) {
                    const QString name =
                        (layout == 1 ? QStringList{"codec", "net"}[file] : QString::number(file + 1)) +
                        extension;
                    const int first = layout == 1 ? 3 * file : 0;
                    const int count = layout == 1 ? 3 : 6;
                    files.insert("base/" + name, report(format, times(first, count, false)));
                    files.insert("pr/" + name, report(format, times(first, count, true), inOtherUnit));
                    damaged = planted >= first && planted < first + count ? "pr/" + name : damaged;
                }
            }
            damage(files, damaged, random);
            const Folder folder(files);
            const testing::CommandRun checked = Folder::run("check " + arguments);
            QVERIFY2(checked.status != 0,
                     qPrintable(QString("round %1, %2\n").arg(round).arg(files.keys().join(' ')) +
                                files.value(damaged).right(200) + checked.out + checked.err));
            statuses.insert(checked.status);
        }
        QVERIFY(statuses.contains(1) && statuses.contains(2));
    }

    void theFirstArgumentIsTheBaseline() {
        const Folder folder({{"v6.txt", a(100)},
                             {"main.txt", a(200)},
                             {"bench-new.txt", a(200)},
                             {"bench-old.txt", a(100)},
                             {"old-parser.txt", a(200)},
                             {"stock.txt", a(200)}});
        QCOMPARE(statusOf("v6.txt main.txt"), 2);
        QCOMPARE(statusOf("v6.txt main.txt --baseline v6"), 1);
        QCOMPARE(statusOf("main.txt v6.txt"), 0);
        QCOMPARE(statusOf("bench-new.txt bench-old.txt"), 2);
        QCOMPARE(statusOf("bench-old.txt bench-new.txt"), 1);
        QCOMPARE(statusOf("v6.txt old-parser.txt"), 1);
        QCOMPARE(Folder::run("check v6.txt stock.txt --format json").json()["baseline_reason"], "first");
    }

    void oneFolderOfUnlikeRunsNamesItsSubfolders() {
        const QByteArray other = made::goText({{"B", 5}});
        const Folder folder({{"all/old/a.txt", a(100)},
                             {"all/old/b.txt", other},
                             {"all/new/a.txt", a(101)},
                             {"all/new/b.txt", made::goText({{"B", 10}})}});
        QVERIFY(Folder::run("check all").out.contains("In B, new took"));
        // With a repeat, the files of a subfolder are no longer plainly the parts of one run.
        folder.write("all/new/a2.txt", a(102));
        const testing::CommandRun checked = Folder::run("check all");
        QCOMPARE(checked.status, 2);
        QVERIFY2(checked.err.contains("as arguments: all/old all/new"), qPrintable(checked.err));
    }

    void anUnreadLineIsNoPassUnlessItIsExcluded() {
        const Folder folder({{"old.txt", a(100)},
                             {"new.txt", "BenchmarkOdd-8 \t100\t1,5 ns/op\n" + a(100)},
                             {"slow.txt", "BenchmarkOdd-8 \t100\t1,5 ns/op\n" + a(200)}});
        const testing::CommandRun checked = Folder::run("check old.txt new.txt --format json");
        QCOMPARE(checked.status, 2);
        QCOMPARE(checked.json()["passed"], false);
        QCOMPARE(checked.json()["unread"][0].toObject(),
                 (QJsonObject{{"file", "new.txt"}, {"line", 1}, {"text", "BenchmarkOdd-8 100 1,5 ns/op"}}));
        QCOMPARE(statusOf("old.txt new.txt --exclude Odd"), 0);
        QCOMPARE(statusOf("old.txt new.txt --exclude Other"), 2);
        QCOMPARE(statusOf("old.txt slow.txt"), 1);
    }

    void aFailedRepeatFails() {
        const QByteArray failure = "--- FAIL: BenchmarkA-8\n    a_test.go:3: timeout\nFAIL\n";
        const Folder folder(
            {{"base/1.txt", a(100)}, {"base/2.txt", a(101)}, {"pr/1.txt", a(100)}, {"pr/2.txt", failure}});
        const testing::CommandRun checked = Folder::run("check base pr");
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.out.startsWith("failed   pr failed in some samples of A: a_test.go:3: timeout"));
        QCOMPARE(Folder::run("convert base pr --out both.benchloupe").status, 0);
        QCOMPARE(statusOf("both.benchloupe"), 1);
        folder.write("pr/2.txt", "");
        QCOMPARE(statusOf("base pr"), 2);
    }

    void aLossThatDoesNotStandOutIsASuspect() {
        const auto four = [](double first, double others) {
            return made::goText({{"A", first}, {"B", others}, {"C", others}, {"D", others}});
        };
        const Folder folder({{"old.txt", four(100, 100)},
                             {"busy.txt", four(120, 105)},
                             {"slow.txt", four(120, 102)},
                             {"slight.txt", four(102.5, 100)}});
        // ln 1.2 is 3.7 times ln 1.05, and 9.2 times ln 1.02.
        const testing::CommandRun busy = Folder::run("check old.txt busy.txt --format json");
        QCOMPARE(busy.status, 3);
        QCOMPARE(busy.json()["problems"][0]["kind"], "suspect");
        QCOMPARE(busy.json()["passed"], false);
        QCOMPARE(statusOf("old.txt slow.txt"), 1);
        QCOMPARE(statusOf("old.txt slight.txt"), 3);
        QCOMPARE(statusOf("old.txt slight.txt --threshold 3"), 0);
        QCOMPARE(statusOf("old.txt busy.txt --fail-on suspect"), 1);
        QCOMPARE(Folder::run("show old.txt slight.txt --format json")
                     .json()["results"][0]["values"]["slight"]["settled_by"],
                 "repeats");
    }

    void aGlaringLossInFewRepeatsIsASuspect() {
        const Folder folder;
        for (const auto& [file, first] : {std::pair{"base/1.txt", 100.0},
                                          {"base/2.txt", 100.1},
                                          {"pr/1.txt", 196.0},
                                          {"pr/2.txt", 204.0}}) {
            made::Times times = {{"A", first}};
            for (int other = 0; other < 40; ++other) {
                times.append(
                    {"B" + QByteArray::number(other), 100 + (QByteArray(file).contains('1') ? 1 : 0)});
            }
            folder.write(file, made::goText(times));
        }
        QCOMPARE(statusOf("base pr"), 3);
    }

    void thresholdsNameMetricsOrTestsAndTheMarginPasses() {
        const Folder folder({{"old.txt", made::goText({{"Sort", 100}, {"Sorted", 100}})},
                             {"new.txt", made::goText({{"Sort", 110}, {"Sorted", 100}})},
                             {"base/1.txt", a(100)},
                             {"base/2.txt", a(100.3)},
                             {"base/3.txt", a(99.7)},
                             {"pr/1.txt", a(101.8)},
                             {"pr/2.txt", a(102.1)},
                             {"pr/3.txt", a(101.5)}});
        QCOMPARE(statusOf("old.txt new.txt --threshold Sort=15"), 0);
        QCOMPARE(statusOf("old.txt new.txt --threshold BenchmarkSort=15"), 0);
        QCOMPARE(statusOf("old.txt new.txt --threshold Sorted=15"), 1);
        QCOMPARE(statusOf("old.txt new.txt --threshold Sor=15"), 2);
        QCOMPARE(statusOf("old.txt new.txt --threshold time,alloc=15"), 2);
        const testing::CommandRun small = Folder::run("check base pr");
        QCOMPARE(small.status, 0);
        QVERIFY2(small.out.contains("within the margin of 2%") &&
                     small.prose().contains("Changes under about 2% could not be seen."),
                 qPrintable(small.out));
    }

    void inAHistoryOnlyTheNewestRunMustBeWhole() {
        const Folder folder(nights(100, isoName));
        folder.write("nightly/2026-03-22.txt", failedBuild());
        folder.write("nightly/2026-03-23.txt", "BenchmarkOdd-8 \t100\t1,5 ns/op\n" + a(100.1) + "BenchmarkB");
        QCOMPARE(statusOf("nightly --history"), 0);
        for (const QByteArray& newest :
             {failedBuild(), QByteArray(), QByteArray("bash: go: command not found\n")}) {
            folder.write("nightly/2026-04-09.txt", newest);
            QCOMPARE(statusOf("nightly --history"), 2);
        }
        folder.write("nightly/2026-04-09.txt", a(100) + "--- FAIL: BenchmarkNew\nFAIL\n");
        QCOMPARE(statusOf("nightly --history"), 1);
    }

    void theFilesOfOneNightAreOneRun() {
        Files files = nights(150, [](QDate day) { return isoName(day) + "/codec"; });
        for (const QString& path : files.keys()) {
            files.insert(QString(path).replace("codec", "net"), made::goText({{"B", 5}}));
        }
        const Folder folder(files);
        const testing::CommandRun checked = Folder::run("check nightly --history --strict");
        QCOMPARE(checked.status, 1);
        QVERIFY2(checked.out.startsWith("Regression: A") && checked.out.contains("2 tested results (20 runs"),
                 qPrintable(checked.out));
    }

    void anOrderInDoubtIsRefusedWithItsFlags() {
        const auto checked = [](const Files& files, const QString& flags = {}) {
            const Folder folder(files);
            return Folder::run("check nightly --history " + flags);
        };
        Files undated = nights(150, isoName);
        undated.insert("nightly/zero.txt", a(100.05));
        QVERIFY(checked(undated).err.contains("--hide-run zero"));
        QCOMPARE(checked(undated, "--hide-run zero").status, 1);
        const Files hashes = nights(
            150, [](QDate day) { return QString::number(day.toJulianDay() * 2654435761 % 0xfffffff, 16); });
        QVERIFY(checked(hashes).err.contains("--along order"));
        QCOMPARE(
            checked(nights(150, [](QDate day) { return QString("build-%1").arg(day.dayOfYear()); })).status,
            1);
        QCOMPARE(checked(nights(150, [](QDate day) { return day.toString("dd.MM.yy"); })).status, 1);
        const Files twoWays = nights(150, [](QDate day) {
            const qint64 night = QDate(2026, 3, 20).daysTo(day);
            return QDate(2026, int(1 + night / 10), int(1 + night % 10)).toString("dd-MM-yyyy");
        });
        QVERIFY(checked(twoWays).err.contains("--along day-first or --along month-first"));
        QCOMPARE(checked(twoWays, "--along day-first").status, 1);
    }

    void eachRunOfADatedTableHasAHistory() {
        QByteArray table = "Date,Branch,Test,Time (ms)\n";
        for (int day = 30; day > 0; --day) {
            const double noise = (day * 7 % 5) * 0.2;
            table += QString("01/%1/26,dev,parse,%2\n01/%1/26,main,parse,%3\n")
                         .arg(day)
                         .arg(noise + (day > 28 ? 150 : 100))
                         .arg(100 + noise)
                         .toUtf8();
        }
        const Folder folder({{"nights.csv", table}});
        const testing::CommandRun checked = Folder::run("check nights.csv --history");
        QCOMPARE(checked.status, 1);
        QVERIFY2(checked.out.contains("1 regression in 30 Jan 2026, in 1 tested result (30 runs of dev"),
                 qPrintable(checked.out));
        QVERIFY(Folder::run("check nights.csv").out.contains("several dates, and those were pooled"));
    }

    void aResultThatVanishedIsNamedUntilItIsJoined() {
        Files files = nights(100, isoName);
        int night = 0;
        for (QByteArray& text : files) {
            text +=
                made::goText({{night < 17 ? "Parse" : "Json", (night < 17 ? 100 : 150) + night % 3 * 0.3}});
            ++night;
        }
        const Folder folder(files);
        const testing::CommandRun checked = Folder::run("check nightly --history");
        QVERIFY(checked.status == 0 &&
                checked.out.startsWith("Missing: Parse, which was last measured in 2026-04-05."));
        QCOMPARE(statusOf("nightly --history --strict"), 1);
        QVERIFY(Folder::run("check nightly --history --rename-test Parse=Json")
                    .out.startsWith("Regression: Json, 50% more time"));
    }
};

BENCHLOUPE_TEST(GateDoubtsTest)

} // namespace benchloupe

#include "gate_doubts_test.moc"
