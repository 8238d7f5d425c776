#include "tests/formats/tools/accounting_rows.h"

#include <QTest>

namespace benchloupe::testing {
namespace {

void addAccount(const char* name, const QByteArray& text, const QStringList& account) {
    QTest::newRow(name) << text << account;
}

QByteArray fioReport(const QByteArray& jobs, const QByteArray& list = "jobs", int second = 0) {
    return R"({"fio version": "fio-3.36", "timestamp": )" + QByteArray::number(1000 + second) + ", \"" +
           list + "\": [" + jobs + "]\n}\n";
}

void addGoAndRust() {
    addAccount("Go: output between name and figures",
               "BenchmarkA-8 \tready      100\t 5 ns/op\nBenchmarkB-8 \tone\ntwo   100\t 6 ns/op\nPASS\n",
               {"A 5 ns/op", "B 6 ns/op"});
    addAccount("Go: output before the name",
               "BenchmarkA-8 \t100\t5 ns/op\nhiBenchmarkB-8 \t100\t6 ns/op\nPASS\n",
               {"A 5 ns/op", "unread 2"});
    addAccount("Go: a logged figure",
               "BenchmarkA-8 \t100\t5 ns/op\n--- BENCH: BenchmarkA-8\n    a_test.go:4: 100 4 ns/op\nPASS\n",
               {"A 5 ns/op"});
    addAccount("Go: a package does not build",
               "BenchmarkA-8 \t100\t5 ns/op\nPASS\nok \ta\t1s\nFAIL\tb [build failed]\nFAIL\n",
               {"A 5 ns/op", "unread 4"});
    addAccount("Go: killed", "BenchmarkA-8 \t100\t5 ns/op\nBenchmarkB-8 \t\nsignal: killed\nFAIL\ta\t9s\n",
               {"A 5 ns/op", "B failed"});
    addAccount("Go: killed in the name's line",
               "BenchmarkA-8 \t100\t5 ns/op\nBenchmarkB-8 \tpanic: test timed out\nFAIL\ta\t9s\n",
               {"A 5 ns/op", "B failed"});
    addAccount("Go: a panic in the first iteration",
               "BenchmarkA-8 \t100\t5 ns/op\npanic: boom\n\ngoroutine 7:\nshop.BenchmarkB(0xc0)\nexit status "
               "2\nFAIL\tshop\t1s\n",
               {"A 5 ns/op", "B failed"});
    addAccount("Go: one sample fails", "BenchmarkA-8 \t100\t5 ns/op\n--- FAIL: BenchmarkA-8\nFAIL\n",
               {"A 5 ns/op, partly failed"});
    const QByteArray three =
        "BenchmarkA-8 \t9\t4 ns/op\nBenchmarkA-8 \t9\t5 ns/op\nBenchmarkA-8 \t9\t6 ns/op\nPASS\n";
    addAccount("Go: written twice", three + three, {"A 5 ns/op"});
    addAccount("libtest",
               "test t ... ignored\ntest a ... FAILED\ntest b c ... hello\nbench: 1,200 ns/iter (+/- 6) = 80 "
               "MB/s\ntest d ... bench: ?\ntest result: FAILED.\n",
               {"a failed", "b c 1200 ns/iter", "b c 80 MB/s", "unread 5"});
    addAccount("Criterion: output below a long name",
               "Benchmarking long: Analyzing\nlong\nwarning: x\n   time:   [1.0 Kcycles 1.2 Kcycles 1.4 "
               "Kcycles]\n",
               {"long 1200 cycles"});
    addAccount("Criterion: a panic",
               "a  time:   [1 ns 2 ns 3 ns]\nBenchmarking b: Warming up for 3 s\nthread 'main' panicked at "
               "b.rs:1\nerror: bench failed\n",
               {"a 2 ns", "b failed"});
    addAccount("Criterion: a split line", "a  time:   [1 ns 2 ns 3 ns]\nb  time:   [1 ns oops\n2 ns 3 ns]\n",
               {"a 2 ns", "unread 2"});
}

void addGoogleAndJmh() {
    const QByteArray headings = "Benchmark  Time  CPU  Iterations";
    addAccount("Google: counters with spaces",
               headings + " cache misses       rows\nA   5 ns   5 ns   100           12        500\n" +
                   headings + "\nB   6 ns   6 ns   100 page faults=3 fast\n",
               {"A 5 ns", "A 12 cache misses", "A 500 rows", "B 6 ns", "B 3 page faults"});
    addAccount("Google: a split row and a fit",
               headings +
                   "\nA   5 ns   5 ns   100\nA_BigO   2.0 N   2.0 N\nB   hello\n   6 ns   6 ns   100\n",
               {"A 5 ns", "unread 5"});
    const QByteArray run = "Run on (8 X 3000 MHz CPU s)\n" + headings;
    addAccount("Google: appended twice",
               run + "\nA   5 ns   5 ns   100\n" + run + "\nA   7 ns   7 ns   100\n", {"A 6 ns in 2"});
    addAccount(
        "Google: CSV",
        "name,iterations,real_time,cpu_time,time_unit\nA,9,5,5,ns\nA_cv,3,0.1,0.1,\nA_BigO,,2,2,N\nB,9,,"
        "5,ns\n",
        {"A 5 ns", "unread 5"});
    addAccount("Google: a percentage in JSON",
               R"({"benchmarks": [{"name": "A", "real_time": 5}, {"name": "A_RMS", "rms": 2%}]})",
               {"A 5 ns"});
    const QByteArray table = "Benchmark  Mode  Cnt  Score   Error  Units\n";
    addAccount("JMH: a power of ten",
               table +
                   "C.a  avgt  25  ≈ 10⁻⁷   s/op\nC.a:gc.x.norm  avgt  25  24,0 ± 0,1  B/op\nC.b  avgt  25  "
                   "? 10??   s/op\nC.b:gc.x.norm  avgt  25  8 ± 0  B/op\n",
               {"C.a (Mode: Average time) 1e-07 s/op", "C.a (Mode: Average time - Metric: gc.x.norm) 24 B/op",
                "unread 4", "unread 5"});
    const QByteArray mode = "# Benchmark mode: Average time, time/op\n";
    addAccount("JMH: forks and a failure",
               mode +
                   "# Benchmark: p.C.a\n# Fork: 1 of 2\n# Warmup Iteration   1: 9 ns/op\nIteration   1: 4.0 "
                   "ns/op\n# Fork: 2 of 2\nIteration   1: 6.0 ns/op\n" +
                   mode + "# Benchmark: p.C.b\n# Parameters: (n = 1)\n# Fork: 1 of 1\n<failure>\n" + table +
                   "C.a  avgt  2  5.0 ± 1.0  ns/op\n",
               {"C.a (Mode: Average time) 5 ns/op in 2", "C.b (n: 1 - Mode: Average time) failed"});
    const QByteArray entry =
        R"({"benchmark": "C.a", "mode": "ss", "forks": 2, "primaryMetric": {"score": 5, "scoreUnit": "s/op", "rawData": [[5]]}})";
    addAccount("JMH: a lost fork, and namesakes", '[' + entry + ',' + entry + ']',
               {"C.a (Mode: Single shot) 5 s/op, partly failed",
                "C.a (Mode: Single shot - #2) 5 s/op, partly failed"});
}

void addFio() {
    const auto job = [](const QByteArray& more, int rate,
                        const QByteArray& direction = "read") -> QByteArray {
        return R"({"jobname": "j", )" + more + '"' + direction + R"(": {"io_bytes": 9, "iops": )" +
               QByteArray::number(rate) + "}}";
    };
    addAccount("fio: short repeats",
               fioReport(job(R"("elapsed": 2, )", 100)) + fioReport(job(R"("elapsed": 2, )", 300), "jobs", 1),
               {"j (Direction: read) 200 IOPS in 2"});
    addAccount("fio: interim reports",
               fioReport(job(R"("elapsed": 6, )", 100)) +
                   fioReport(job(R"("elapsed": 11, )", 300), "jobs", 5),
               {"j (Direction: read) 300 IOPS"});
    addAccount("fio: mixed", fioReport(job("", 800, "mixed")), {"j (Direction: mixed) 800 IOPS"});
    addAccount("fio: groups of one name",
               fioReport(job(R"("groupid": 0, )", 100) + ',' + job(R"("groupid": 1, )", 300)),
               {"j (Direction: read) 100 IOPS", "j (Direction: read - #2) 300 IOPS"});
    addAccount(
        "fio: clients",
        fioReport(job("", 10) + ',' + job("", 12) + ',' + job("", 22).replace("\"j\"", "\"All clients\""),
                  "client_stats"),
        {"j (Direction: read) 22 IOPS"});
    addAccount(
        "fio: a failed and an idle job",
        fioReport(
            job("", 5) +
            R"(, {"jobname": "w", "error": 28, "job options": {"rw": "randwrite"}}, {"jobname": "idle"})"),
        {"j (Direction: read) 5 IOPS", "w (Direction: write) failed", "unread 0"});
    addAccount(
        "fio: whole latency and syncs",
        fioReport(
            R"({"jobname": "j", "write": {"io_bytes": 9, "clat_ns": {"percentile": {"99.000000": 1}}, "lat_ns": {"percentile": {"99.000000": 2}}}, "sync": {"total_ios": 3, "lat_ns": {"percentile": {"99.000000": 4}}}})"),
        {"j (Direction: write - Metric: p99 latency) 2 ns",
         "j (Direction: sync - Metric: p99 latency) 4 ns"});
}

void addOthers() {
    addAccount(
        "hyperfine: the peak of an earlier command",
        R"({"results": [{"command": "a", "mean": 1, "user": 3, "memory_usage_byte": [8]}, {"command": "b", "mean": 2, "exit_codes": [0, 1], "memory_usage_byte": [8]}]})",
        {"Wall-clock time 1 s", "Wall-clock time 2 s, partly failed", "User CPU time 3 s (user CPU)",
         "Peak memory 8 bytes"});
    addAccount("hyperfine: a command fails",
               "Benchmark 1: a\n  Time (abs ≡):  2 s  [User: 1 s, System: 0.5 s]\nBenchmark 2: b\nError: "
               "Command terminated with non-zero exit code: 1. Use -i.\n",
               {"Wall-clock time 2 s", "Wall-clock time failed", "User CPU time 1 s (user CPU)",
                "System CPU time 0.5 s (system CPU)"});
    const QByteArray method =
        R"({"Type": "T", "MethodTitle": "Same", "Method": "M", "Statistics": {"Mean": 5}})";
    addAccount("BenchmarkDotNet: namesakes",
               R"({"HostEnvironmentInfo": {}, "Benchmarks": [)" + method + ',' + method + ',' +
                   QByteArray(method).replace("\"M\"", "\"N\"") + "]}",
               {"T (Method: Same (M)) 5 ns", "T (Method: Same (M) - #2) 5 ns", "T (Method: Same (N)) 5 ns"});
    addAccount(
        "BenchmarkDotNet: categories",
        "| Method | Categories | Mean | Error |\n|-|-|-|-|\n| A | x | 5 ns | 1 ns |\n| A | y | 6 ns | 1 "
        "ns |\n| B | z |\n",
        {"Benchmarks (Method: A (x)) 5 ns", "Benchmarks (Method: A (y)) 6 ns", "unread 5"});
    addAccount(
        "llama-bench: messages, and a column that one table lacks",
        "| model | test | t/s |\n|-|-|-|\n| m | pp5 | 20 ± 1 |\nllama-bench: benchmark 2/3\n| m | tg1 | "
        "6 ± 1 |\n| m | tg2 ggml: x\n\n| model | fa | test | t/s |\n|-|-|-|-|\n| m | 1 | pp5 | 30 ± 1 "
        "|\n",
        {"m (Test: pp5) 20 tokens/s", "m (Test: tg1) 6 tokens/s", "m (Test: pp5 - flash_attn: 1) 30 tokens/s",
         "unread 6"});
    addAccount(
        "llama-bench: messages in JSON",
        "ggml_init: found 1 device\n{\"model_type\": \"m\", \"n_gen\": 1, \"avg_ts\": 6}\nmain: error: "
        "failed to load model\n",
        {"m (Test: tg1) 6 tokens/s", "unread 3"});
    const auto history = [](const QByteArray& tool, const QByteArrayList& nights) -> QByteArray {
        const QByteArray start = R"({"tool": ")" + tool + R"(", "benches": [)";
        return R"({"lastUpdate": 0, "entries": {"S": [)" + start + nights.join("]}, " + start) + "]}]}}";
    };
    const auto bench = [](const QByteArray& name, const QByteArray& value,
                          const QByteArray& unit) -> QByteArray {
        return R"({"name": ")" + name + R"(", "value": )" + value + R"(, "unit": ")" + unit + "\"}";
    };
    addAccount(
        "action: another unit",
        history("catch2", {bench("a", "900", "ns"), bench("a", "1.8", "us"), bench("a", "null", "us")}),
        {"a 900 ns", "a 1800 ns", "a failed"});
    addAccount("action: Go twice",
               history("go", {bench("B", "5", "ns/op\\t8 B/op") + ',' + bench("B - ns/op", "5", "ns/op") +
                              ',' + bench("B - B/op", "8", "B/op")}),
               {"B 5 ns/op", "B 8 B/op"});
    addAccount("action: Go's -count",
               history("go", {bench("B", "4", "ns/op") + ',' + bench("B", "6", "ns/op")}),
               {"B 5 ns/op in 2"});
    addAccount("action: statistics",
               history("googlecpp", {bench("A", "4", "ns") + ',' + bench("A_mean", "5", "ns") + ',' +
                                     bench("A_cv", "0.1", "ns")}),
               {"A 5 ns"});
    addAccount("Bencher",
               R"({"app": {"File Size": {"value": 2}, "Build Time": {"value": 3}}, "lib": {"latency": {}}})",
               {"app 2 bytes", "app 3 s", "unread 0"});
    addAccount("a table", "Test,Old,New\nA (s),1,2\nB (s),3,1x2y\nC (s),5,6\n",
               {"A 1 s", "A 2 s", "B 3 s", "C 5 s", "C 6 s", "unread 3"});
    addAccount(
        "MangoHud: sampled",
        "fps,frametime,cpu_load,gpu_load,elapsed\n100,10,0,0,1000000000\n100,10,0,0,2000000000\n25,40,0,"
        "0,3000000000\n25,40,0,0,4000000000\n",
        {"Capture (Average) 62.5 FPS"});
    addAccount("PresentMon: generated frames",
               "Application,ProcessID,SwapChainAddress,FrameType,TimeInMs,MsBetweenPresents\ng,1,1,AMD "
               "AFMF,20,20\ng,1,1,Application,20,20\ng,1,1,AMD AFMF,40,20\ng,1,1,Application,40,20\n",
               {"g (Average) 100 FPS"});
    addAccount("CapFrameX for Linux", "MsBetweenPresents,MsUntilDisplayed\n10,0\n30,0\n",
               {"Capture (Average) 50 FPS"});
}

} // namespace

void addAccountingRows() {
    addGoAndRust();
    addGoogleAndJmh();
    addFio();
    addOthers();
}

} // namespace benchloupe::testing
