#include "models/analysis/view/factor_offers.h"

#include "models/results/metric_roles.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

using FactorKind = Factor::Kind;

qsizetype coverageOf(const Factor& factor) {
    return factor.valueOf.size() - factor.valueOf.count(-1);
}

/// The share of results for which another result exists that differs only in this factor.
double pairedShare(const ResultSet& set, const Factor& factor) {
    QHash<QString, int> partners;
    for (const ResultPosition position : set.results.indexes()) {
        const Result& result = set.results[position];
        QList<Property> options = result.options.named();
        options.removeIf([&](const Property& option) {
            return option.name == factor.optionName() && factor.kind == FactorKind::Option;
        });
        if (factor.valueOf[position] >= 0) {
            ++partners[factor.titleWithout(result.title) + '\n' + Options(options).text() + '\n' +
                       metricNameOf(result)];
        }
    }
    return std::accumulate(partners.begin(), partners.end(), 0.0,
                           [](double sum, int count) { return count > 1 ? sum + count : sum; }) /
           double(set.results.size());
}

/// Whether all names end in the same word. "BM_StdSort" and "BM_MySort" do one job in two ways and are worth
/// comparing, while "BM_Read" and "BM_Write" are not.
bool shareLastWord(const QStringList& names) {
    static const QRegularExpression lastWord(R"((?<=.)(?:\p{Lu}|(?<=[_ .-])\p{L})\p{Ll}{2,}$)");
    const QString word = lastWord.match(names.first()).captured();
    return !word.isEmpty() && !word.startsWith("bench", Qt::CaseInsensitive) &&
           !word.startsWith("test", Qt::CaseInsensitive) &&
           std::ranges::all_of(names, [&](const QString& name) { return name.endsWith(word); });
}

/// The design factor whose values are the prefix, or suffix, of run names like "A: B". Null if there is none.
const Factor* factorOfSide(const View& view, bool isPrefix) {
    for (const Factor* factor : view.factors->ofKind(FactorKind::Design)) {
        const auto isSide = [&](RunPosition run) {
            const std::optional<NameSides> sides = sidesOf(view.source->runs[run].name);
            return sides && factor->valueAt(run) == (isPrefix ? sides->prefix : sides->suffix);
        };
        if (std::ranges::all_of(view.source->runs.allIndexes(), isSide)) {
            return factor;
        }
    }
    return nullptr;
}

ViewOptions arrangedBy(const View& view, const Factor* compared, const Factor* group) {
    ViewOptions options = view.options;
    const Factor* prefix = factorOfSide(view, true);
    const Factor* suffix = factorOfSide(view, false);
    for (const auto other : {&ViewOptions::repeatBy, &ViewOptions::xAxis}) {
        if (const Factor* taken = view.factors->named(options.*other);
            taken != nullptr && (taken == compared || taken == group)) {
            (options.*other).clear();
        }
    }
    // Names like "A: B" can be grouped without making new runs, which keeps their colours, prices and hiding.
    const bool areSides =
        prefix != nullptr && suffix != nullptr && options.repeatBy.isEmpty() &&
        ((group == prefix && compared == suffix) || (group == suffix && compared == prefix));
    options.compareBy = compared == nullptr || areSides ? QString() : compared->name;
    options.groupBy = group == nullptr || areSides ? QString() : group->name;
    options.grouping = areSides           ? (group == prefix ? Grouping::Prefix : Grouping::Suffix)
                       : view.isGrouped() ? Grouping::Off
                                          : options.grouping;
    if (options.invertHiding) {
        options.hiddenRuns = view.source->runNames();
        options.hiddenRuns.removeIf([&](const QString& name) {
            return view.arranged->hasOwnRuns || view.options.hiddenRuns.contains(name);
        });
        options.invertHiding = false;
    }
    return options;
}

} // namespace

QList<const Factor*> comparableFactors(const View& view) {
    constexpr qsizetype mostValues = 200;
    const Factors& factors = *view.factors;
    QList<const Factor*> options = factors.ofKind(FactorKind::Option);
    std::ranges::stable_sort(options, std::greater(), [](const Factor* one) { return coverageOf(*one); });
    QList<const Factor*> recorded = factors.ofKind(FactorKind::Recorded);
    // A fact that differs for every run gives the same comparison as the runs themselves.
    recorded.removeIf([&](const Factor* one) { return one->values.size() == view.source->runs.size(); });
    QList<const Factor*> all = factors.ofKind(FactorKind::Design) + factors.ofKind(FactorKind::FirstWord) +
                               factors.ofKind(FactorKind::Class) + options.mid(0, 12) +
                               factors.ofKind(FactorKind::Test) + recorded.mid(0, 12);
    all.removeIf([](const Factor* one) { return one->values.size() > mostValues; });
    return all;
}

QList<const Factor*> axisFactors(const View& view) {
    QList<const Factor*> all = comparableFactors(view);
    all.removeIf([](const Factor* one) { return !one->isNumeric; });
    return all;
}

QList<const Factor*> mainFactors(const View& view) {
    QList<const Factor*> all = comparableFactors(view);
    all.removeIf([](const Factor* one) {
        return one->kind != FactorKind::Design &&
               (one->kind != FactorKind::Option || coverageOf(*one) * 2 <= one->valueOf.size());
    });
    return all;
}

bool invitesArranging(const View& view) {
    return !arrangeAlike(view.options, {}) || (view.source->runs.size() != 2 && !mainFactors(view).isEmpty());
}

QList<const Factor*> suggestedFactors(const View& view) {
    QList<const Factor*> all =
        view.source->runs.size() == 1 ? comparableFactors(view) : QList<const Factor*>();
    all.removeIf(
        [&](const Factor* one) { return one->values.size() > 20 || pairedShare(*view.source, *one) <= 0.5; });
    // With classes, comparing by test would set one class's "encode" against another's "decode".
    if (!all.isEmpty() && all.first()->kind == FactorKind::Class) {
        all.removeIf([](const Factor* one) { return one->kind == FactorKind::Test; });
    }
    std::ranges::stable_partition(all, [](const Factor* one) { return !one->isNumeric; });
    return all;
}

const Factor* obviousFactor(const View& view) {
    static const QRegularExpression namesWork(
        "^(?:test|op|operation|mode|type|series|input|file|case|dataset|data|workload|query)s?$",
        QRegularExpression::CaseInsensitiveOption);
    QList<const Factor*> words = suggestedFactors(view);
    words.removeIf([](const Factor* one) { return one->isNumeric; });
    // In a PTS result, which has identifiers, options choose the workload rather than an implementation.
    const auto isOfPts = [](const Result& result) { return !result.identifier.isEmpty(); };
    if (words.isEmpty() || std::ranges::any_of(view.source->results, isOfPts)) {
        return nullptr;
    }
    const Factor* first = words.first();
    if (first->kind == FactorKind::Test) {
        return shareLastWord(first->values) ? first : nullptr;
    }
    const bool isAlone = words.size() == 1 || words[1]->kind == FactorKind::Test;
    return isAlone && !first->optionName().contains(namesWork) && coverageOf(*first) == first->valueOf.size()
               ? first
               : nullptr;
}

const Factor* comparedFactor(const View& view) {
    const Factor* chosen = view.factors->named(view.options.compareBy);
    return view.arranged->hasOwnRuns
               ? (chosen != nullptr && chosen->kind == FactorKind::Run ? nullptr : chosen)
           : view.isGrouped() ? factorOfSide(view, view.groupSide == Grouping::Suffix)
                              : nullptr;
}

const Factor* groupFactor(const View& view) {
    return view.arranged->hasOwnRuns ? view.factors->named(view.options.groupBy)
           : view.isGrouped()        ? factorOfSide(view, view.groupSide == Grouping::Prefix)
                                     : nullptr;
}

ViewOptions comparingBy(const View& view, const Factor* factor) {
    const Factor* group = groupFactor(view);
    return arrangedBy(view, factor,
                      factor == nullptr ? nullptr
                      : factor == group ? comparedFactor(view)
                                        : group);
}

ViewOptions groupingBy(const View& view, const Factor* factor) {
    const Factor* compared = comparedFactor(view);
    return arrangedBy(view, factor != nullptr && factor == compared ? groupFactor(view) : compared, factor);
}

} // namespace benchloupe
