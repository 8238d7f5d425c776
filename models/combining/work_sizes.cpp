#include "models/combining/work_sizes.h"

#include "models/statistics/samples.h"

#include <algorithm>

#include <QHash>

namespace benchloupe {
namespace {

/// Uses the median, because median rate × median time gives the amount of work. The product of means does
/// not.
double typicalValue(const Measured& measured) {
    return measured.samples.isEmpty() ? measured.value : median(measured.samples);
}

bool differsInWork(const Result& time, const Result& throughput) {
    // Throughput is printed with few digits, so low rates and differences under 10% may be only rounding.
    constexpr double leastPreciseRate = 20;
    constexpr double leastDifference = 1.1;
    QList<double> amounts;
    for (const RunPosition run : throughput.measurements.runs()) {
        const Measured* rate = throughput.measurements[run].measured();
        const Measured* taken = time.measurements[run].measured();
        if (rate != nullptr && taken != nullptr && rate->value >= leastPreciseRate && taken->value > 0) {
            amounts.append(typicalValue(*rate) * typicalValue(*taken));
        }
    }
    return !amounts.isEmpty() && std::ranges::max(amounts) > leastDifference * std::ranges::min(amounts);
}

} // namespace

ResultSet withWorkSizesAllowedFor(ResultSet set) {
    QStringList changed;
    QHash<QString, ResultPosition> times;
    const auto workloadOf = [](const Result& result) { return result.label() + '\n' + result.arguments; };
    const auto isThroughput = [](const Result& result) {
        return result.metric.name == u"throughput" && result.metric.role == MetricRole::Detail;
    };
    if (std::ranges::none_of(std::as_const(set.results), isThroughput)) {
        return set;
    }
    for (const ResultPosition position : set.results.indexes()) {
        Result& result = set.results[position];
        if (result.metric.name == u"time" && result.metric.role == MetricRole::Performance) {
            times.insert(workloadOf(result), position);
        } else if (const ResultPosition time = times.value(workloadOf(result));
                   time >= 0 && isThroughput(result) && differsInWork(set.results[time], result)) {
            set.results[time].metric.role = MetricRole::Info;
            result.metric.role = MetricRole::Performance;
            changed.append(result.label());
        }
    }
    noteSubjects(set.notes, NoteKind::Misleading,
                 "The runs do different amounts of work in one iteration, so throughput is compared, and not "
                 "time, in",
                 changed);
    return set;
}

} // namespace benchloupe
