#pragma once

#include <QList>
#include <QString>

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

/// One finite number. It is trusted as stored: it need not be the mean of the samples.
struct Measured {
    double value = 0;
    /// Decimal places as written, trailing zeros included; none for a number of full precision.
    std::optional<int> decimals;
    QList<double> samples;
    /// From the samples where there are two or more; otherwise a bare figure from the file, if any.
    std::optional<double> standardError;
    int count = 0; ///< N, or 0 when unknown.
    /// Extremes that the benchmark reported itself, which are not those of the samples.
    std::optional<double> reportedMinimum;
    std::optional<double> reportedMaximum;

    /// Sets the samples, and the count and standard error that follow from them.
    void setSamples(QList<double> newSamples);
    /// A measurement whose value is the mean of at least one sample.
    static Measured fromSamples(QList<double> newSamples);
    std::optional<double> standardDeviation() const;

    bool operator==(const Measured&) const = default;
};

/// Sensor readings or frame times, in order.
struct Series {
    QList<double> points;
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

/// One run's outcome for one result.
struct Measurement {
    Outcome outcome;
    Build build;
    QString footnote;
    QList<double> durations; ///< Wall-clock seconds of each execution.
    QString otherJson;       ///< A JSON object of the entry's keys that Benchloupe does not interpret.

    bool isMissing() const { return std::holds_alternative<Missing>(outcome); }
    const Failed* failed() const { return std::get_if<Failed>(&outcome); }
    const Measured* measured() const { return std::get_if<Measured>(&outcome); }
    const Series* series() const { return std::get_if<Series>(&outcome); }
    const Text* text() const { return std::get_if<Text>(&outcome); }
    bool succeeded() const { return !isMissing() && failed() == nullptr; }

    bool operator==(const Measurement&) const = default;
};

} // namespace benchloupe
