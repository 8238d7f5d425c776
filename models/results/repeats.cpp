#include "models/results/repeats.h"

#include "models/results/index.h"
#include "models/statistics/samples.h"
#include "models/text/phrases.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

bool hasOnlyBareSpread(const Measured& measured) {
    return measured.samples.isEmpty() && measured.standardDeviation();
}

/// The mean and SE that the joined samples would have, from each part's mean, SD and N.
Measured joinSummaries(const QList<Measured>& parts) {
    const auto centreOf = [](const Measured& part) {
        return part.samples.isEmpty() ? part.value : Measured::fromSamples(part.samples).value;
    };
    const auto countOf = [](const Measured& part) {
        return part.standardDeviation() ? double(part.count) : 1;
    };
    double count = 0;
    for (const Measured& part : parts) {
        count += countOf(part);
    }
    double centre = 0;
    for (const Measured& part : parts) {
        centre += centreOf(part) * (countOf(part) / count);
    }
    double squares = 0;
    for (const Measured& part : parts) {
        squares += (countOf(part) - 1) * std::pow(part.standardDeviation().value_or(0), 2) +
                   countOf(part) * std::pow(centreOf(part) - centre, 2);
    }
    const double error = std::sqrt(squares / (count - 1) / count);
    return {.value = centre,
            .standardError = std::isfinite(error) ? std::optional(error) : std::nullopt,
            .count = int(std::min(count, 1e9))};
}

Measured joinMeasured(const QList<Measured>& parts, bool areRepeats) {
    Measured joined;
    if (areRepeats && parts.size() > 1) {
        QList<Repeat> repeats;
        for (const Measured& part : parts) {
            repeats += part.more->repeats.isEmpty() ? QList{part.asRepeat()} : part.more->repeats;
        }
        joined = Measured::fromRepeats(repeats);
    } else if (std::any_of(parts.begin(), parts.end(), hasOnlyBareSpread)) {
        joined = joinSummaries(parts);
    } else {
        QList<double> samples;
        for (const Measured& part : parts) {
            samples += part.samples.isEmpty() ? QList<double>{part.value} : part.samples;
        }
        joined = Measured::fromSamples(std::move(samples));
    }
    Measured::More more = *joined.more;
    for (const Measured& part : parts) {
        if (const auto low = part.more->minimum) {
            more.minimum = std::min(*low, more.minimum.value_or(*low));
        }
        if (const auto high = part.more->maximum) {
            more.maximum = std::max(*high, more.maximum.value_or(*high));
        }
    }
    joined.more = more;
    return joined;
}

void appendRepeat(Series& whole, const Series& repeat) {
    Series::More more = *whole.more;
    if (!whole.points.isEmpty()) {
        more.starts.append(whole.points.size());
    }
    for (const qsizetype start : repeat.more->starts) {
        more.starts.append(whole.points.size() + start);
    }
    more.trimmedSeconds += repeat.more->trimmedSeconds;
    whole.more = more;
    const double elapsed = whole.seconds.isEmpty() ? 0 : whole.seconds.last();
    for (const double second : repeat.seconds) {
        whole.seconds.append(elapsed + second);
    }
    whole.points += repeat.points;
    if (whole.seconds.size() != whole.points.size()) {
        whole.seconds.clear();
    }
}

Pooled joinSuccesses(const QList<Measurement>& successes, bool areRepeats) {
    Measurement joined = successes.first();
    QList<Measured> numbers;
    Series series;
    QStringList words;
    joined.durations.clear();
    for (const Measurement& one : successes) {
        joined.durations += one.durations;
        if (joined.remarks->footnote.isEmpty() && !one.remarks->footnote.isEmpty()) {
            joined.remarks.edit().footnote = one.remarks->footnote;
        }
        if (!one.remarks->partialFailure.isEmpty()) {
            joined.remarks.edit().partialFailure = one.remarks->partialFailure;
        }
        if (one.measured() != nullptr) {
            numbers.append(*one.measured());
        } else if (one.series() != nullptr) {
            appendRepeat(series, *one.series());
        } else {
            words.append(one.text()->text);
        }
    }
    if (joined.measured() != nullptr) {
        const Measured measured = joinMeasured(numbers, areRepeats);
        joined.outcome = measured;
        return {joined, "they were pooled into the mean of " +
                            counted(measured.count, areRepeats ? "repeat" : "sample")};
    }
    if (joined.series() != nullptr) {
        joined.outcome = series;
        return {joined, "their series were joined end to end"};
    }
    return {joined, "the first of " + listed(words, 6) + " was kept"};
}

Pooled joinAttempts(const QList<Measurement>& attempts, bool areRepeats) {
    const QList<Measurement> successes = itemsWhere(attempts, &Measurement::succeeded);
    const auto failure = std::ranges::find_if(attempts, &Measurement::failed);
    if (successes.isEmpty()) {
        // The worst failure gives the reason, and the share is that of all the attempts together.
        const QList<Measurement> failures = itemsWhere(attempts, &Measurement::failed);
        const auto shareOf = [](const Measurement& one) { return one.failed()->share; };
        Measurement joined = failures.isEmpty() ? attempts.first() : std::ranges::max(failures, {}, shareOf);
        if (auto* failed = std::get_if<Failed>(&joined.outcome)) {
            failed->share = mean(listOf(failures, shareOf));
        }
        return {joined, "all of them failed"};
    }
    Pooled pooled = successes.size() == 1 ? Pooled{successes.first(), "the good one was kept"}
                                          : joinSuccesses(successes, areRepeats);
    if (failure != attempts.end()) {
        pooled.explanation += ", and what failed was left out";
        const QString& reason = failure->failed()->reason;
        pooled.measurement.remarks.edit().partialFailure = reason.isEmpty() ? "No reason is given." : reason;
    }
    return pooled;
}

} // namespace

Pooled poolRepeats(const QList<Measurement>& repeats) {
    return joinAttempts(repeats, true);
}

Pooled joinSamples(const QList<Measurement>& samples) {
    return joinAttempts(samples, false);
}

QSet<qsizetype> placesOfNewEntries(const QList<Measurement>& entries) {
    QSet<qsizetype> places;
    QMultiHash<double, qsizetype> placesOfValue;
    for (qsizetype at = 0; at < entries.size(); ++at) {
        const Measurement& entry = entries[at];
        const double value = entry.measured() != nullptr ? entry.measured()->value : 0;
        const auto [first, last] = std::as_const(placesOfValue).equal_range(value);
        if (std::none_of(first, last,
                         [&](qsizetype earlier) { return entries[earlier].outcome == entry.outcome; })) {
            placesOfValue.insert(value, at);
            places.insert(at);
        }
    }
    return places;
}

Pooled poolEntries(const QList<Measurement>& entries, const QSet<qsizetype>& newPlaces) {
    const QSet<qsizetype> own = placesOfNewEntries(entries);
    QList<Measurement> distinct;
    for (qsizetype at = 0; at < entries.size(); ++at) {
        // A lone figure may come out the same by chance, but samples do not.
        const Measured* measured = entries[at].measured();
        if (own.contains(at) ||
            (newPlaces.contains(at) && measured != nullptr && measured->samples.size() < 2)) {
            distinct.append(entries[at]);
        }
    }
    if (distinct.size() == 1) {
        return {distinct.first(), "they are identical, so one was kept"};
    }
    Pooled pooled = poolRepeats(distinct);
    if (distinct.size() < entries.size()) {
        pooled.explanation += ", after dropping " + counted(entries.size() - distinct.size(), "exact repeat");
    }
    return pooled;
}

} // namespace benchloupe
