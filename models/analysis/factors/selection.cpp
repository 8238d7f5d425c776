#include "models/analysis/factors/selection.h"

#include "models/text/phrases.h"

namespace benchloupe {

QStringList keptValues(const Factor& factor, const ViewOptions& options) {
    QStringList wanted;
    for (const QString& entry : options.kept) {
        if (const std::optional<QString> value = factor.valueInPair(entry)) {
            wanted.append(*value);
        }
    }
    QStringList kept = factor.values;
    kept.removeIf([&](const QString& value) {
        return !wanted.contains(value) &&
               (wanted.isEmpty() ||
                std::ranges::any_of(wanted,
                                    [&](const QString& one) { return factor.values.contains(one); }) ||
                !wanted.contains(value, Qt::CaseInsensitive));
    });
    return kept.isEmpty() ? factor.values : kept;
}

Selection::Selection(const ResultSet& set, const Factors& factors, const ViewOptions& options)
    : keepsRun(set.runs.size(), true), keepsResult(set.results.size(), true) {
    QList<const Factor*> used;
    const auto take = [&](const QString& name) -> const Factor* {
        const Factor* factor = name.isEmpty() ? nullptr : lookUp(factors, name);
        if (factor != nullptr && used.contains(factor)) {
            problem = "The factor " + quoted(factor->label()) + " can have only one use at a time.";
            return nullptr;
        }
        return used.emplaceBack(factor);
    };
    const Factor* chosen = take(options.compareBy);
    group = take(options.groupBy);
    repeat = take(options.repeatBy);
    axis = take(options.xAxis);
    if (chosen != nullptr) {
        compared = {chosen};
    } else if (makesOwnRuns()) {
        const bool usesRuns =
            std::ranges::any_of(used, [](const Factor* one) { return one != nullptr && one->isOfRuns(); });
        compared = usesRuns ? factors.ofKind(Factor::Kind::Design) : QList{&factors.all.first()};
        compared.removeIf([&](const Factor* one) { return used.contains(one); });
        if (compared.isEmpty() && group != nullptr && repeat == nullptr && group != &factors.all.first()) {
            compared = {&factors.all.first()};
        }
    }
    keep(factors, options);
    for (const Factor* factor : std::as_const(used)) {
        if (factor != nullptr && !factor->isOfRuns() && factor != axis) {
            filterByName(*factor, options);
        }
    }
    for (const RunPosition run : set.runs.indexes()) {
        // A hidden run must be dropped here, because after arranging it is no longer a run that can be
        // hidden.
        keepsRun[run] = keepsRun[run] && (!makesOwnRuns() || options.invertHiding ||
                                          !options.hiddenRuns.contains(set.runs[run].name));
    }
}

void Selection::filterByName(const Factor& factor, const ViewOptions& options) {
    const auto matches = [&](const QString& value, const QString& filter) {
        return std::ranges::any_of(termsOf(filter), [&](const QString& term) {
            return factor.kind == Factor::Kind::Option ? value.toCaseFolded() == term
                                                       : value.toCaseFolded().contains(term);
        });
    };
    const bool takesMatch = std::ranges::any_of(
        factor.values, [&](const QString& value) { return matches(value, options.match); });
    hasTakenMatch = hasTakenMatch || takesMatch;
    const QList<bool> isKept = listOf(factor.values, [&](const QString& value) {
        return !matches(value, options.exclude) && (!takesMatch || matches(value, options.match));
    });
    for (qsizetype value = 0; value < isKept.size(); ++value) {
        droppedValues += isKept[value] ? QStringList() : QStringList{factor.values[value]};
    }
    for (const ResultPosition result : keepsResult.indexes()) {
        keepsResult[result] = keepsResult[result] && isKept.value(factor.valueOf[result], true);
    }
}

const Factor* Selection::lookUp(const Factors& factors, const QString& name) {
    const Factor* factor = factors.named(name);
    if (factor == nullptr && problem.isEmpty()) {
        QStringList known;
        for (const Factor& one : factors.all) {
            if (one.values.size() > 1) {
                known.append(one.name + " (" + listed(one.values).left(80) + ')');
            }
        }
        problem = "There is no factor named " + quoted(name) + ". " +
                  (known.isEmpty() ? "Nothing tells these results apart."
                                   : "The factors are " + listed(known, 20) + '.');
    }
    return factor;
}

void Selection::keep(const Factors& factors, const ViewOptions& options) {
    QList<const Factor*> done;
    for (const QString& entry : options.kept) {
        const auto named = std::ranges::find_if(
            factors.all, [&](const Factor& one) { return one.valueInPair(entry).has_value(); });
        const Factor* factor =
            named != factors.all.end() ? &*named : lookUp(factors, entry.section('=', 0, 0));
        if (factor == nullptr) {
            continue;
        }
        if (const QString value = factor->valueInPair(entry).value_or(valueOfPair(entry));
            !factor->values.contains(value, Qt::CaseInsensitive)) {
            problem = "The factor " + quoted(factor->name) + " has no value " + quoted(value) +
                      ". Its values are " + listed(factor->values, 20) + '.';
        }
        if (done.contains(factor)) {
            continue;
        }
        done.append(factor);
        const QStringList kept = keptValues(*factor, options);
        QList<bool> isKept;
        for (const QString& value : factor->values) {
            if (!isKept.emplaceBack(kept.contains(value))) {
                droppedValues.append(value);
            }
        }
        QList<bool>& keeps = factor->isOfRuns() ? static_cast<QList<bool>&>(keepsRun) : keepsResult;
        for (qsizetype at = 0; at < keeps.size(); ++at) {
            // A result that lacks the factor is kept, as the option does not apply to it. A run that lacks it
            // is dropped.
            keeps[at] = keeps[at] && isKept.value(factor->valueOf[at], !factor->isOfRuns());
        }
    }
}

} // namespace benchloupe
