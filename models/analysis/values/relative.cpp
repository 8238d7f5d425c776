#include "models/analysis/factors/factors.h"
#include "models/analysis/facts/figures.h"
#include "models/analysis/values/values.h"
#include "models/results/edits.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"
#include "models/units/amount.h"

#include <QHash>

#include <cmath>

namespace benchloupe {
namespace {

/// Finds each measurement's reference: the one with the factor at the chosen value and all else equal.
/// Example: with threads=1, the reference of "zstd, 8 threads" is "zstd, 1 thread".
class References {
public:
    References(const ResultSet& set, const Factors& factors, const Factor& factor, int value)
        : m_set(set), m_factor(factor) {
        const QList<const Factor*> design =
            factor.kind == Factor::Kind::Run ? QList<const Factor*>() : factors.ofKind(Factor::Kind::Design);
        QHash<QString, int> ofKey;
        QStringList keys;
        for (int owner = 0; owner < factor.valueOf.size(); ++owner) {
            keys.append(factor.isOfRuns() ? keyOfRun(design, owner)
                                          : keyOfResult(set.results[ResultPosition(owner)]));
            if (factor.valueOf[owner] == value) {
                ofKey.insert(keys.last(), owner);
            }
        }
        for (int owner = 0; owner < keys.size(); ++owner) {
            m_ofOwner.append(factor.valueOf[owner] < 0 ? -1 : ofKey.value(keys[owner], -1));
        }
    }

    /// The reference of that measurement, converted to the unit of `result`.
    std::optional<Measured> of(ResultPosition result, RunPosition run) const {
        const int owner = m_ofOwner[m_factor.isOfRuns() ? int(run) : int(result)];
        if (owner < 0) {
            return std::nullopt;
        }
        const Result& other = m_set.results[m_factor.isOfRuns() ? result : ResultPosition(owner)];
        const Measurement& read = other.measurements[m_factor.isOfRuns() ? RunPosition(owner) : run];
        const QString& unit = m_set.results[result].metric.unit;
        const Measurement converted =
            other.metric.unit == unit
                ? read
                : convertedMeasurement(read, Unit::of(other.metric.unit), Unit::of(unit));
        return converted.measured() != nullptr ? std::optional(*converted.measured()) : std::nullopt;
    }

private:
    QString keyOfRun(const QList<const Factor*>& design, int run) const {
        QStringList values;
        for (const Factor* other : design) {
            values.append(other == &m_factor ? QString() : other->valueAt(run));
        }
        return values.join('\n');
    }

    QString keyOfResult(const Result& result) const {
        QList<Property> options = result.options.named();
        options.removeIf([&](const Property& option) { return option.name == m_factor.optionName(); });
        return QStringList{m_factor.titleWithout(result.title), Options(options).text(), metricNameOf(result),
                           Unit::of(result.metric.unit).family}
            .join('\n');
    }

    const ResultSet& m_set;
    const Factor& m_factor;
    QList<int> m_ofOwner;
};

/// The scaled performance ratio. The measurements are taken as independent, so relative errors add as
/// squares.
Measured ratioOf(const Measured& own, const Measured& reference, Direction direction, double scale) {
    Measured ratio{performanceRatio(own.value, reference.value, direction) * scale};
    if (own.standardError && reference.standardError) {
        ratio.standardError = ratio.value * std::hypot(*own.standardError / own.value,
                                                       *reference.standardError / reference.value);
        ratio.count = std::min(own.count, reference.count);
    }
    return ratio;
}

/// The ratios of each repeat, so that they stay repeats. Two results of one run come from the same
/// executions, and are divided one by one. Another run's executions are unrelated, so there its mean is the
/// reference.
std::optional<Measured> ratioOfRepeats(const Measured& own, const Measured& reference, bool isOfOneRun,
                                       Direction direction, double scale) {
    if (own.repeatCount() < 2 || reference.repeatCount() < 2 ||
        (isOfOneRun && reference.repeatCount() != own.repeatCount())) {
        return std::nullopt;
    }
    QList<Repeat> ratios;
    for (qsizetype at = 0; at < own.repeatCount(); ++at) {
        const double divisor = isOfOneRun ? reference.more->repeats[at].value : reference.value;
        ratios.append(Repeat{performanceRatio(own.more->repeats[at].value, divisor, direction) * scale});
    }
    if (!std::ranges::all_of(ratios, canFormRatio, &Repeat::value)) {
        return std::nullopt;
    }
    // The mean of the ratios differs a little from the ratio of the means, which the table of values shows.
    const double correction =
        performanceRatio(own.value, reference.value, direction) * scale / Measured::fromRepeats(ratios).value;
    std::ranges::for_each(ratios, [&](Repeat& ratio) { ratio.value *= correction; });
    return Measured::fromRepeats(ratios);
}

Metric relativeMetric(const Result& result, MetricRole role, const QString& setting, bool asEfficiency) {
    const Unit unit = Unit::of(result.metric.unit);
    const QString words = asEfficiency                    ? "% efficiency against "
                          : !result.metric.hasDirection() ? "× that at "
                          : unit.isTimeOrRate()           ? "× the speed at "
                                                          : "× as good as at ";
    return {metricNameOf(result), words + setting,
            result.metric.hasDirection() ? Direction::Higher : result.metric.direction, false, role};
}

void makeRelative(ResultSet& set, const Factors& factors, const Factor& factor, int value,
                  bool asEfficiency) {
    const ResultSet read = set;
    const SetFacts facts(read);
    const References references(read, factors, factor, value);
    const auto amountOf = [&](int place) { return optionAmount(factor.values[place]).value_or(NAN); };
    QList<ResultId> lacking;
    QStringList labels;
    for (const ResultPosition position : read.results.indexes()) {
        const Result& result = read.results[position];
        Measurements ratios;
        QList<RunPosition> unrelated;
        for (const RunPosition run :
             result.kind == ResultKind::Bar ? result.measurements.runs() : QList<RunPosition>()) {
            const Measured* own = result.measurements[run].measured();
            const std::optional<Measured> reference = references.of(position, run);
            const int place = factor.valueIndex(run, position);
            if (result.measurements[run].failed() != nullptr && place >= 0) {
                ratios.set(run, result.measurements[run]);
            } else if (own != nullptr && reference && canFormRatio(own->value) &&
                       canFormRatio(reference->value)) {
                const double scale = asEfficiency ? 100 * amountOf(value) / amountOf(place) : 1;
                // The others carry the reference's error, so they can be tested against a reference that has
                // none.
                const Measured exact = factor.isOfRuns() && own->standardError
                                           ? Measured{.value = scale, .standardError = 0, .count = own->count}
                                           : Measured{scale};
                const Direction direction = result.metric.direction;
                ratios.set(
                    run,
                    {ratioOfRepeats(*own, *reference, !factor.isOfRuns(), direction, scale)
                         .value_or(place == value ? exact : ratioOf(*own, *reference, direction, scale))});
            } else if (own != nullptr) {
                unrelated.append(run);
            }
        }
        for (const RunPosition run : ratios.runs().isEmpty() ? QList<RunPosition>() : unrelated) {
            ratios.set(run, {Text{"nothing to be relative to"}});
        }
        if (ratios.runs().isEmpty()) {
            lacking.append(result.id);
            labels.append(result.label());
        }
        Result& changed = set.results[position];
        changed.measurements = ratios;
        changed.otherRuns.clear();
        // The reference result is 1 in every run and would dilute a mean, so it gets the role Info.
        const bool isReference = !factor.isOfRuns() && factor.valueOf[position] == value;
        changed.metric = relativeMetric(
            result, isReference ? MetricRole::Info : facts.results[position].role,
            (factor.kind == Factor::Kind::Option || factor.isNumeric ? factor.name + ' ' : QString()) +
                factor.values[value],
            asEfficiency);
    }
    if (!lacking.isEmpty()) {
        set = withoutResults(set, lacking);
        set.notes.append(
            {NoteKind::NotCompared, "These have nothing to be relative to, and are left out:", labels});
    }
}

} // namespace

QString applyRelativeTo(ResultSet& set, const ViewOptions& options) {
    if (options.relativeTo.isEmpty()) {
        return options.asEfficiency ? "Efficiency needs Relative to, as in --relative-to threads=1." : "";
    }
    const Factors factors(set);
    const Factor* factor = factors.named(keyOfPair(options.relativeTo));
    const QString wanted = valueOfPair(options.relativeTo);
    if (factor == nullptr || factor->kind == Factor::Kind::Recorded ||
        factor->kind == Factor::Kind::FirstWord) {
        return "Nothing can be relative to " + quoted(keyOfPair(options.relativeTo)) +
               ", which is no setting of these results.";
    }
    const qsizetype value = factor->placeOfValue(wanted);
    if (value < 0) {
        return "The factor " + quoted(factor->name) + " has no value " + quoted(wanted) + ". It has " +
               listed(factor->values, 12) + '.';
    }
    if (options.asEfficiency && (!factor->isNumeric || optionAmount(factor->values.first()) <= 0.0)) {
        return "Efficiency needs a factor of numbers above zero, such as threads.";
    }
    for (const RunPosition run : factor->isOfRuns() ? set.runs.allIndexes() : QList<RunPosition>()) {
        if (factor->valueOf[run] == value &&
            options.hiddenRuns.contains(set.runs[run].name) != options.invertHiding) {
            return "Values cannot be relative to a run that is hidden.";
        }
    }
    makeRelative(set, factors, *factor, int(value), options.asEfficiency);
    if (!factor->isOfRuns()) {
        set.notes.append(
            {NoteKind::Misleading,
             "Each value is relative to the same run at " + factor->name + ' ' + factor->values[value] +
                 ", so verdicts and means compare how well the runs scale, and not how fast they are."});
    }
    return {};
}

} // namespace benchloupe
