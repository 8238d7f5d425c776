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
    QString reason;   ///< Empty when the file gives none.
    double share = 1; ///< The part of a load test's requests that failed: 0.05 for 5%.
    bool operator==(const Failed&) const = default;
};

/// The figures of one repeat of a whole run, such as a pooled file or a JMH fork.
struct Repeat {
    double value = 0;
    QList<double> samples;
    std::optional<double> standardError;
    int count = 0;
    QList<qsizetype> gaps; ///< As Measured::More::gaps.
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
        /// Set if the value is a quantile of the samples: 0.5 for the median. Only views set it, never
        /// readers.
        std::optional<double> quantile;
        /// The rows of a table that gave no sample, counted from 0 and in order. They let a formula pair the
        /// samples of two columns. The cells 5, (empty), 7 give the samples 5 and 7, and the gap 1.
        QList<qsizetype> gaps;
        bool operator==(const More&) const = default;
    };

    double value = 0;
    /// Decimal places as written, trailing zeros included; none for a number of full precision.
    std::optional<int> decimals;
    QList<double> samples;
    /// Calculated from the samples if there are two or more; otherwise the SE that the file states, if any.
    std::optional<double> standardError;
    int count = 0; ///< N, or 0 when unknown.
    Rare<More> more;

    /// A measurement whose value is the mean of at least one sample.
    static Measured fromSamples(QList<double> newSamples);
    /// Combines two or more repeats. Each repeat's value is one sample, since samples taken back to back do
    /// not show how whole runs differ. The repeats' own standard errors only set a lower bound on the SE.
    static Measured fromRepeats(const QList<Repeat>& repeats);
    /// Sets the samples, and the count and standard error that follow from them.
    void setSamples(QList<double> newSamples);
    void setExtremes(std::optional<double> minimum, std::optional<double> maximum);
    /// Applies a change of scale, such as one of unit, to every figure.
    void rescale(const std::function<double(double)>& scaled);

    std::optional<double> standardDeviation() const;
    Repeat asRepeat() const { return {value, samples, standardError, count, more->gaps}; }
    int repeatCount() const { return more->repeats.isEmpty() ? 1 : int(more->repeats.size()); }
    bool operator==(const Measured&) const = default;
};

/// As parseNumber, keeping how many decimals were written.
std::optional<Measured> parseMeasured(std::string_view text);
std::optional<Measured> parseMeasured(const QString& text);
/// Drops the samples that lie far from the median and recalculates the mean. Returns nothing if none does.
std::optional<Measured> withoutOutliers(const Measured& measured);

/// Sensor readings or frame times, in order.
struct Series {
    struct More {
        /// Repeats lie end to end in `points`. This has the index at which each later repeat starts.
        QList<qsizetype> starts;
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
    QString otherJson; ///< A JSON object of a PTS entry's keys that Benchloupe does not interpret.
    /// If only some samples or repeats failed, the reason. The value comes from those that succeeded.
    QString partialFailure;
    QString replacedValue; ///< The file's value, if the user typed another in its place.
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
