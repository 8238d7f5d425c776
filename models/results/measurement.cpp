#include "models/results/measurement.h"

#include "models/statistics/outliers.h"
#include "models/statistics/samples.h"
#include "models/text/number_text.h"

#include <cmath>

namespace benchloupe {

void Measured::setSamples(QList<double> newSamples) {
    samples = std::move(newSamples);
    count = int(samples.size());
    standardError.reset();
    if (count >= 2) {
        const double error = sampleDeviation(samples) / std::sqrt(count);
        standardError = std::isfinite(error) ? std::optional(error) : std::nullopt;
    }
}

Measured Measured::fromSamples(QList<double> newSamples) {
    Measured measured{.value = mean(newSamples)};
    measured.setSamples(std::move(newSamples));
    return measured;
}

Measured Measured::fromRepeats(const QList<Repeat>& repeats) {
    QList<double> values;
    double ownVariance = 0;
    for (const Repeat& repeat : repeats) {
        values.append(repeat.value);
        ownVariance += std::pow(repeat.standardError.value_or(0) / double(repeats.size()), 2);
    }
    Measured measured = fromSamples(values);
    if (measured.standardError && std::isfinite(ownVariance)) {
        measured.standardError = std::max(*measured.standardError, std::sqrt(ownVariance));
    }
    measured.more = More{.repeats = repeats};
    return measured;
}

std::optional<double> Measured::standardDeviation() const {
    if (more->quantile && samples.size() >= 2) {
        return sampleDeviation(samples);
    }
    if (!standardError || count < 2) {
        return std::nullopt;
    }
    return *standardError * std::sqrt(count);
}

void Measured::setExtremes(std::optional<double> minimum, std::optional<double> maximum) {
    More changed = *more;
    changed.minimum = minimum;
    changed.maximum = maximum;
    more = changed;
}

void Measured::rescale(const std::function<double(double)>& scaled) {
    const auto scaleKnown = [&](std::optional<double>& figure) {
        figure = figure ? std::optional(scaled(*figure)) : std::nullopt;
    };
    const auto scaleFigures = [&](auto& figures) {
        figures.value = scaled(figures.value);
        std::ranges::transform(figures.samples, figures.samples.begin(), scaled);
        scaleKnown(figures.standardError);
    };
    scaleFigures(*this);
    More rare = *more;
    scaleKnown(rare.minimum);
    scaleKnown(rare.maximum);
    scaleKnown(rare.deviation);
    std::ranges::for_each(rare.repeats, scaleFigures);
    more = rare;
    if (decimals && std::isnormal(scaled(1))) {
        decimals = std::clamp(*decimals - int(std::lround(std::log10(scaled(1)))), 0, 30);
    }
}

std::optional<Measured> parseMeasured(std::string_view text) {
    const std::optional<double> value = parseNumber(text);
    return value ? std::optional(Measured{*value, writtenDecimals(text)}) : std::nullopt;
}

std::optional<Measured> parseMeasured(const QString& text) {
    return parseMeasured(std::string_view(text.toStdString()));
}

std::optional<Measured> withoutOutliers(const Measured& measured) {
    const std::optional<Interval> fences = outlierFences(measured.samples);
    if (!fences || measured.more->quantile) {
        return std::nullopt;
    }
    QList<double> kept = measured.samples;
    kept.removeIf([&](double sample) { return !fences->contains(sample); });
    Measured trimmed = measured;
    trimmed.value = mean(kept);
    if (trimmed.decimals && trimmed.value != std::floor(trimmed.value)) {
        trimmed.decimals = std::max(*trimmed.decimals, 2);
    }
    trimmed.setSamples(std::move(kept));
    return trimmed;
}

Measurement convertedMeasurement(Measurement measurement, const Unit& from, const Unit& to) {
    if (from.converted(1, to) == 1) {
        return measurement;
    }
    bool isFinite = true;
    const auto convert = [&](double value) {
        value = from.converted(value, to);
        isFinite = isFinite && std::isfinite(value);
        return value;
    };
    if (auto* series = std::get_if<Series>(&measurement.outcome)) {
        std::ranges::transform(series->points, series->points.begin(), convert);
    } else if (auto* measured = std::get_if<Measured>(&measurement.outcome)) {
        measured->rescale(convert);
    }
    if (!isFinite) {
        measurement.outcome = Failed{"The value is too large to convert to this unit."};
    }
    return measurement;
}

} // namespace benchloupe
