#include "tests/bench/timing.h"

#include <QElapsedTimer>
#include <QProcess>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace benchloupe::bench {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

double percentile(QList<double> values, double share) {
    std::sort(values.begin(), values.end());
    return values[qsizetype(std::ceil(share * double(values.size()))) - 1];
}

ProgramCost costOf(const QStringList& command, int repeats, const std::function<void()>& before) {
    QList<double> times;
    QList<double> peaks;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        if (before) {
            before();
        }
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        times.append(millisecondsOf([&] {
            // A child of this large process would start with its peak memory; a child of GNU time does not.
            process.start("time", QStringList{"--format=%M"} + command);
            process.waitForFinished(-1);
        }));
        const QByteArray errors = process.readAllStandardError().trimmed();
        // check gives its verdicts as 1 and 3.
        if (process.error() != QProcess::UnknownError || !QList{0, 1, 3}.contains(process.exitCode())) {
            qFatal("%s failed: %s", qPrintable(command.join(' ')), errors.constData());
        }
        peaks.append(errors.split('\n').last().toDouble() * 1024 / 1e6);
    }
    return {percentile(times, 0.5), percentile(peaks, 0.5)};
}

void report(const QString& work, double figure, const QString& unit, double target) {
    const QString verdict = figure > target ? ", **missed**" : "";
    printRow({work,
              QString::number(figure, 'f',
                              figure < 2     ? 2
                              : figure < 100 ? 1
                                             : 0) +
                  ' ' + unit,
              target > 0 ? QString::number(target, 'g', 4) + ' ' + unit + verdict : QString()});
}

void reportGrowth(const QStringList& firstCells, const ProgramCost& small, const ProgramCost& large) {
    const bool hasMemory = small.megabytes > 0;
    const auto cost = [&](const ProgramCost& one) -> QString {
        return QString("%1 ms").arg(qRound(one.milliseconds)) +
               (hasMemory ? QString(", %1 MB").arg(qRound(one.megabytes)) : QString());
    };
    const auto growth = [](double ratio) -> QString {
        return QString::number(ratio, 'f', 1) + (ratio > 12 ? " ×, **missed**" : " ×");
    };
    printRow(firstCells + QStringList{cost(small), cost(large),
                                      growth(large.milliseconds / small.milliseconds),
                                      hasMemory ? growth(large.megabytes / small.megabytes) : QString()});
}

void printHeading(const QStringList& cells) {
    std::puts("");
    printRow(cells);
    printRow(QStringList(cells.size(), "---"));
}

void printRow(const QStringList& cells) {
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

} // namespace benchloupe::bench
