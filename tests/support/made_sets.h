#pragma once

#include "models/analysis/view/shown_result.h"

/// Short ways to write small result sets in tests.
namespace benchloupe::made {

inline Measurement value(double value) {
    return {Measured{.value = value}};
}

inline Measurement samples(const QList<double>& samples) {
    return {Measured::fromSamples(samples)};
}

inline Measurement bare(double value, double error, int count, std::optional<int> decimals = std::nullopt) {
    return {Measured{.value = value, .decimals = decimals, .standardError = error, .count = count}};
}

/// Three samples with a standard deviation of 0.1%.
inline Measurement steady(double value) {
    return samples({value * 0.999, value, value * 1.001});
}

inline Measurement series(const QList<double>& points) {
    return {Series{points}};
}

inline Measurement failed() {
    return {Failed{"crashed"}};
}

inline QList<Measurement> values(const QList<double>& numbers) {
    QList<Measurement> measurements;
    for (const double number : numbers) {
        measurements.append(value(number));
    }
    return measurements;
}

inline Result rate(const QString& title, const QList<Measurement>& measurements, const QString& options = {},
                   const QString& unit = "MB/s") {
    return {.title = title,
            .options = Options::fromText(options),
            .metric = {.unit = unit, .direction = Direction::Higher},
            .measurements = measurements};
}

inline Result time(const QString& title, const QList<Measurement>& measurements,
                   const QString& options = {}) {
    return {.title = title,
            .options = Options::fromText(options),
            .metric = {.unit = "Seconds", .direction = Direction::Lower},
            .measurements = measurements};
}

inline Result watts(const QString& title, const QList<QList<double>>& series) {
    Result result{.title = title,
                  .options = Options::fromText("Power Monitor"),
                  .metric = {.unit = "Watts", .direction = Direction::Lower},
                  .kind = ResultKind::Series};
    for (const QList<double>& points : series) {
        result.measurements.set(RunPosition(result.measurements.runs().size()), {Series{points}});
    }
    return result;
}

inline ResultSet set(const QStringList& runs, const QList<Result>& results = {}) {
    ResultSet set{.title = "Made", .results = results};
    for (const QString& name : runs) {
        set.runs.append(Run{.id = RunId(set.runs.size()), .name = name});
    }
    for (const ResultPosition position : set.results.indexes()) {
        set.results[position].id = ResultId(int(position));
    }
    return set;
}

inline QStringList titles(const View& view) {
    QStringList titles;
    for (const RowIndex row : view.rows.indexes()) {
        titles.append(view.result(row).title);
    }
    return titles;
}

inline QStringList runNames(const View& view) {
    QStringList names;
    for (const ViewRun& run : view.runs) {
        names.append(run.name);
    }
    return names;
}

/// The shown values of a row, with -1 where there is none.
inline QList<double> shown(const ShownResult& result) {
    QList<double> values;
    for (const Cell& cell : result.cells) {
        values.append(cell.measurement.measured() != nullptr ? cell.measurement.measured()->value : -1);
    }
    return values;
}

} // namespace benchloupe::made
