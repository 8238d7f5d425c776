#pragma once

#include "models/results/rare.h"
#include "models/units/unit.h"

#include <QList>
#include <QString>

#include <functional>
#include <optional>
#include <variant>

namespace benchloupe {

/// The run did not attempt the result.
struct Missing {
    bool operator==(const Missing&) const = default;
};

struct Failed {
    QString reason; ///< Empty when the file gives none.
    bool operator==(const Failed&) const = default;
};

/// A whole run again, such as a pooled file or a JMH fork, with what it measured by itself.
struct Repeat {
    double value = 0;
    QList<double> samples;
    std::optional<double> standardError;
    int count = 0;
    bool operator==(const Repeat&) const = default;
};

/// One finite number. It is trusted as stored: it need not be the mean of the samples.
struct Measured {
    struct More {
        /// Extremes that the benchmark reported itself, which are not those of the samples.
        std::optional<double> minimum;
        std::optional<double> maximum;
        QList<Repeat> repeats;           ///< Two or more, or none.
        std::optional<double> deviation; ///< A standard deviation without N, from which no SE follows.
        /// Where the value is a quantile of the samples: 0.5 for the median. Only a view has such values, and
        /// no file.
        std::optional<double> quantile;
        bool operator==(const More&) const = default;
    };

    double value = 0;
    /// Decimal places as written, trailing zeros included; none for a number of full precision.
    std::optional<int> decimals;
    QList<double> samples;
    /// From the samples where there are two or more; otherwise a bare figure from the file, if any.
    std::optional<double> standardError;
    int count = 0; ///< N, or 0 when unknown.
    Rare<More> more;

    /// A measurement whose value is the mean of at least one sample.
    static Measured fromSamples(QList<double> newSamples);
    /// Two or more repeats, each of which is one sample. Samples taken back to back say nothing of how
    /// whole runs differ, so they only keep the error from being smaller than the repeats' own.
    static Measured fromRepeats(const QList<Repeat>& repeats);
    /// Sets the samples, and the count and standard error that follow from them.
    void setSamples(QList<double> newSamples);
    void setExtremes(std::optional<double> minimum, std::optional<double> maximum);
    /// Applies a change of scale, such as one of unit, to every figure.
    void rescale(const std::function<double(double)>& scaled);

    std::optional<double> standardDeviation() const;
    /// As one of several repeats.
    Repeat asRepeat() const { return {value, samples, standardError, count}; }
    /// 1 for a single run.
    int repeatCount() const { return more->repeats.isEmpty() ? 1 : int(more->repeats.size()); }
    bool operator==(const Measured&) const = default;
};

/// As parseNumber, keeping how many decimals were written.
std::optional<Measured> parseMeasured(std::string_view text);
std::optional<Measured> parseMeasured(const QString& text);
/// The measurement without the samples that lie far from its median, or nothing if none does.
std::optional<Measured> withoutOutliers(const Measured& measured);

/// Sensor readings or frame times, in order.
struct Series {
    struct More {
        QList<qsizetype> starts;   ///< The first point of each repeat but the first. Repeats lie end to end.
        double trimmedSeconds = 0; ///< How much the user has cut out.

        bool operator==(const More&) const = default;
    };

    QList<double> points;
    QList<double> seconds; ///< When each point was taken, or empty where that is not known.
    Rare<More> more;
    bool operator==(const Series&) const = default;
};

/// A word such as PASS, or several joined by commas.
struct Text {
    QString text;
    bool operator==(const Text&) const = default;
};

using Outcome = std::variant<Missing, Failed, Measured, Series, Text>;

/// How the benchmarked program was built.
struct Build {
    QString compilerType; ///< "CC", "CXX"
    QString compiler;     ///< "gcc"
    QString flags;
    bool operator==(const Build&) const = default;
};

struct Remarks {
    Build build;
    QString footnote;
    QString otherJson;      ///< A JSON object of a PTS entry's keys that Benchloupe does not interpret.
    QString partialFailure; ///< Where the value is that of the samples or repeats that succeeded: why others
                            ///< failed.
    QString replacedValue;  ///< Where the user typed the value: what the file had.
    bool operator==(const Remarks&) const = default;
};

/// One run's outcome for one result.
struct Measurement {
    Outcome outcome;
    QList<double> durations; ///< Wall-clock seconds of each execution.
    Rare<Remarks> remarks;

    bool isMissing() const { return std::holds_alternative<Missing>(outcome); }
    const Failed* failed() const { return std::get_if<Failed>(&outcome); }
    const Measured* measured() const { return std::get_if<Measured>(&outcome); }
    const Series* series() const { return std::get_if<Series>(&outcome); }
    const Text* text() const { return std::get_if<Text>(&outcome); }
    bool succeeded() const { return !isMissing() && failed() == nullptr; }

    bool operator==(const Measurement&) const = default;
};

/// The measurement in another unit of its family: value, samples, SE, extremes and decimals.
Measurement convertedMeasurement(Measurement measurement, const Unit& from, const Unit& to);

} // namespace benchloupe
