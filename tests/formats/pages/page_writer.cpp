#include "tests/formats/pages/page_writer.h"

#include <algorithm>
#include <cmath>

namespace benchloupe::testing {
namespace {

int below(std::mt19937& random, qsizetype limit) {
    return int(random() % quint32(limit));
}

double fraction(std::mt19937& random) {
    return below(random, 1'000'000) / 1e6;
}

template <typename T>
T oneOf(std::mt19937& random, const QList<T>& items) {
    return items[below(random, items.size())];
}

QString shortest(double value, int decimals) {
    QString text = QString::number(value, 'f', decimals);
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.'))) {
        text.chop(1);
    }
    return text;
}

QStringList makeRuns(std::mt19937& random, bool isGrouped) {
    QStringList runs;
    if (isGrouped) {
        const auto halves = oneOf<QStringList>(
            random, {{"Stock", "Patched"}, {"EXT4", "XFS", "F2FS"}, {"Linux 6.1", "Linux 6.2"}});
        for (const QString& group :
             oneOf<QStringList>(random, {{"Ryzen 7", "Core i9"}, {"Old Box", "New Box", "Laptop"}})) {
            for (const QString& half : halves) {
                runs.append(group + ": " + half);
            }
        }
        return runs;
    }
    for (int number = 1; number <= 16; ++number) {
        runs.append("Config " + QString::number(number));
    }
    runs = oneOf<QStringList>(random, {runs,
                                       {"a", "b", "c", "d"},
                                       {"1", "2", "3", "4"},
                                       {"GCC 9", "GCC 10", "GCC 11"},
                                       {"Default", "Mitigations Off", "No SMT"},
                                       {"Ryzen 9 5950X", "Core i9 10900K", "Xeon E3"},
                                       {"Linux 5.4", "Linux 5.10", "Linux 5.10 Patched"}});
    return runs.first(1 + below(random, runs.size()));
}

MadeChart makeChart(std::mt19937& random, const QStringList& runs, int number) {
    const auto test = oneOf<QStringList>(random, {{"7-Zip Compression", "22.01"},
                                                  {"OSBench", ""},
                                                  {"x265", "3.4"},
                                                  {"Timed PHP Compilation", "7.4.2"},
                                                  {"DaCapo Benchmark", "9.12-MR1"}});
    MadeChart chart{test[0],
                    test[1],
                    oneOf<QString>(random, {"Test: Case %1 Read", "Mode: Fast - Threads: %1"}).arg(number),
                    oneOf<QString>(random, {"Seconds, Fewer Is Better", "MB/s, More Is Better"}),
                    below(random, 12) > 0,
                    below(random, 6) == 0,
                    below(random, 2) == 0 ? "-O3 -lm" : ""};
    const double size = std::pow(10, fraction(random) * 8 - 1);
    const double spread = oneOf<double>(random, {0.02, 0.02, 0.3, 8});
    const int decimals = size < 20 ? 2 + below(random, 3) : oneOf<int>(random, {0, 0, 1, 2, 3, 6});
    const bool hasErrors = below(random, 6) > 0;
    QList<double> values;
    for (const QString& run : runs) {
        if (number == 1 || below(random, 15) > 0 || (chart.bars.isEmpty() && run == runs.last())) {
            chart.bars.append({run, QString::number(size * (1 + spread * fraction(random)), 'f', decimals)});
            values.append(chart.bars.last().stored.toDouble());
        }
    }
    const int shown = std::ranges::min(values) >= 10 ? std::min(decimals, 2) : decimals;
    for (MadeBar& bar : chart.bars) {
        bar.shown = QString::number(bar.stored.toDouble(), 'f', shown);
        bar.stored = below(random, 4) == 0 ? shortest(bar.stored.toDouble(), decimals) : bar.stored;
        if (hasErrors && below(random, 20) > 0) {
            bar.error = QString::number(size * 0.03 * fraction(random), 'f', std::max(shown, 2));
            bar.count = oneOf<int>(random, {2, 3, 3, 3, 3, 4, 5, 9, 12, 15, 20, 25, 40});
        }
    }
    return chart;
}

QStringList axisLabels(double largest) {
    double step = std::round(largest * 2250) / 10'000;
    if (largest >= 6) {
        const qint64 top = (std::llround(largest * 1.285) / 6 + 1) * 6;
        const double grain = std::pow(10, QString::number(top).size() - 2);
        step = std::round(double(top) / 6 / grain) * grain;
    }
    const bool isRound = step > 1000 && std::fmod(step, 1000) == 0;
    const double unit = !isRound ? 1 : step > 1e6 ? 1e6 : 1e3;
    QStringList labels;
    for (int index = 1; index <= 5; ++index) {
        labels.append(shortest(step * index / unit, 4) + (!isRound ? "" : step > 1e6 ? "M" : "K"));
    }
    return labels;
}

QStringList sideOfNames(const QStringList& runs, int side) {
    QStringList parts;
    for (const QString& run : runs) {
        parts.append(run.section(": ", side, side));
    }
    parts.removeDuplicates();
    return parts;
}

QStringList chartItems(const MadePage& page, const MadeChart& chart) {
    QList<MadeBar> bars = chart.bars;
    const auto valueOf = [](const MadeBar& bar) { return bar.stored.toDouble(); };
    if (page.isSorted) {
        std::ranges::stable_sort(bars, std::greater(), valueOf);
    }
    QStringList runs;
    for (const MadeBar& bar : bars) {
        runs.append(bar.run);
    }
    QStringList items = page.isGrouped ? sideOfNames(runs, 0) : QStringList();
    std::ranges::stable_sort(bars, {},
                             [&](const MadeBar& bar) { return items.indexOf(bar.run.section(": ", 0, 0)); });
    items << "OpenBenchmarking.org" << chart.unit << (chart.title + ' ' + chart.version).trimmed()
          << chart.description << (page.isGrouped ? sideOfNames(runs, 1) : runs)
          << axisLabels(valueOf(std::ranges::max(bars, {}, valueOf)));
    QStringList values;
    QStringList extremes;
    for (const MadeBar& bar : bars) {
        if (!bar.error.isEmpty()) {
            items.append(QString("SE +/- %1, N = %2").arg(bar.error).arg(bar.count));
        }
        values.append(bar.shown);
        extremes.append("MIN: 0.01 / MAX: " + bar.shown);
    }
    items << values << (chart.hasExtremes && !page.isGrouped ? extremes : QStringList());
    return chart.flags.isEmpty() ? items : items << "1. (CC) gcc options: " + chart.flags;
}

QStringList tableItems(const MadePage& page) {
    QStringList items = {"A Made Page"};
    for (const MadeChart& chart : page.charts) {
        if (chart.isInTable) {
            items.append("test: " + chart.description.section(": ", -1));
        }
    }
    items += page.isGrouped ? sideOfNames(page.runs, 0) : QStringList();
    for (const QString& run : page.runs) {
        items.append(run.section(':', -1));
    }
    for (const QString& run : page.runs) {
        for (const MadeChart& chart : page.charts) {
            const auto bar = std::ranges::find(chart.bars, run, &MadeBar::run);
            if (chart.isInTable && bar != chart.bars.end()) {
                items.append(bar->stored);
            }
        }
    }
    return items << "OpenBenchmarking.org";
}

} // namespace

MadePage makePage(std::mt19937& random, int mostCharts) {
    MadePage page;
    page.isGrouped = below(random, 4) == 0;
    page.isSorted = below(random, 2) == 0;
    page.isFromSite = below(random, 2) == 0;
    page.hasTable = below(random, 5) > 0;
    page.between = oneOf<QString>(random, {"", "", "", "", "\n", "\t"});
    page.runs = makeRuns(random, page.isGrouped);
    for (int number = 1, count = 1 + below(random, mostCharts); number <= count; ++number) {
        page.charts.append(makeChart(random, page.runs, number));
    }
    page.charts.first().isInTable = true;
    return page;
}

QString writePage(const MadePage& page) {
    QStringList blocks = {"A Made Page", "Figures from a seeded generator."};
    if (page.isFromSite) {
        blocks
            << "Compare your own system(s) by running: phoronix-test-suite benchmark 2101010-NE-MADEPAGE001"
            << "Run Management\nResult\nIdentifier";
        for (const QString& run : page.runs) {
            blocks << run + "\nJanuary 01 2021\n  2 Hours, 5 Minutes";
        }
    } else {
        blocks
            << "HTML result view exported from: https://openbenchmarking.org/result/2101010-NE-MADEPAGE001.";
    }
    if (page.hasTable) {
        blocks << tableItems(page).join(page.between);
    }
    QString lastTitle;
    for (const MadeChart& chart : page.charts) {
        if (!page.isFromSite) {
            blocks << chart.title << chart.description;
        } else if (std::exchange(lastTitle, chart.title) != chart.title) {
            blocks << chart.title << chart.title + " is a program. See the OpenBenchmarking.org test page.";
        }
        blocks << chartItems(page, chart).join(page.between);
    }
    blocks << (page.isFromSite ? QString::number(page.charts.size()) + " Results Shown"
                               : "Phoronix Test Suite v10.8.4");
    return blocks.join("\n\n");
}

} // namespace benchloupe::testing
