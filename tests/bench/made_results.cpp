#include "tests/bench/made_results.h"

#include "models/results/result_set_builder.h"

#include <array>
#include <cmath>
#include <random>

namespace benchloupe::bench {
namespace {

double hundredths(double value) {
    return std::round(value * 100) / 100;
}

Measurement madeMeasurement(std::mt19937& random, double level, double noise) {
    constexpr std::array sampleCounts = {3, 3, 3, 5, 15};
    Measurement measurement{.remarks = Remarks{{"CC", "gcc", "-O3 -march=native -lm -lpthread"}}};
    QList<double> samples(sampleCounts[random() % sampleCounts.size()]);
    for (double& sample : samples) {
        sample = hundredths(std::normal_distribution(level, level * noise)(random));
        measurement.durations.append(hundredths(std::uniform_real_distribution(20.0, 60.0)(random)));
    }
    Measured measured = Measured::fromSamples(samples);
    measured.value = hundredths(measured.value);
    measured.decimals = 2;
    measurement.outcome = measured;
    return measurement;
}

Result madeResult(int number) {
    constexpr std::array units = {"MB/s", "Seconds", "Requests Per Second", "Microseconds Per Op"};
    const int test = number / 10;
    const int threads = 1 << (number % 5);
    const bool writes = number % 10 >= 5;
    return {.identifier = QString("local/workload%1-1.0.0").arg(test),
            .title = QString("Workload %1").arg(test),
            .version = "1.0",
            .arguments = QString("-t %1 -m %2").arg(threads).arg(int(writes)),
            .options = Options::fromText(
                QString("Mode: %1 - Threads: %2").arg(writes ? "Write" : "Read").arg(threads)),
            .metric = {.unit = units[test % units.size()],
                       .direction = test % 2 == 0 ? Direction::Higher : Direction::Lower}};
}

} // namespace

ResultSet madeResults(int results, int runs) {
    constexpr std::array noises = {0.002, 0.01, 0.01, 0.02, 0.05};
    std::mt19937 random(1);
    ResultSetBuilder builder({});
    builder.set().title = QString("%1 results by %2 runs").arg(results).arg(runs);
    QList<double> speeds;
    for (int number = 1; number <= runs; ++number) {
        Run& run = builder.runAt(builder.run(QString("Machine %1").arg(number)));
        run.hardware = {{"Processor", QString("Model %1 @ 3.00GHz (8 Cores)").arg(number)},
                        {"Memory", "32GB"}};
        run.software = {{"OS", "Debian 12"}, {"Kernel", "6.1.0 (x86_64)"}};
        speeds.append(std::uniform_real_distribution(0.8, 1.25)(random));
    }
    for (int number = 0; number < results; ++number) {
        const ResultPosition position = builder.result(madeResult(number));
        const double sign = builder.resultAt(position).metric.direction == Direction::Higher ? 1 : -1;
        const double level = std::pow(10, std::uniform_real_distribution(1.0, 6.0)(random));
        const double noise = noises[random() % noises.size()];
        for (RunPosition run = 0; run < runs; ++run) {
            const double speed = speeds[run] * std::normal_distribution(1.0, 0.04)(random);
            builder.add(position, run, madeMeasurement(random, level * std::pow(speed, sign), noise));
        }
    }
    return builder.finish();
}

ResultSet madeSeries(int points) {
    std::mt19937 random(1);
    Series series;
    for (int point = 0; point < points; ++point) {
        series.points.append(
            std::normal_distribution(60 + 20 * std::sin(point * 20.0 / points), 5.0)(random));
    }
    ResultSetBuilder builder({});
    const ResultPosition position =
        builder.result({.title = "Power Monitor",
                        .metric = {.unit = "Watts", .direction = Direction::Lower},
                        .kind = ResultKind::Series});
    builder.add(position, builder.run("Machine"), {.outcome = series});
    return builder.finish();
}

} // namespace benchloupe::bench
