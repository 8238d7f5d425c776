#include "models/items/option_picks.h"

#include "models/analysis/view/factor_offers.h"
#include "models/analysis/view/named_sets.h"
#include "models/analysis/view/run_colours.h"
#include "models/analysis/view/view_tables.h"
#include "models/items/plot_picks.h"

namespace benchloupe {
namespace {

QList<OptionPick> choicePicks(const View& view, const OptionChoice& choice) {
    QList<OptionPick> picks;
    for (int index = 0; index < choice.labels.size(); ++index) {
        picks.append({choice.labels[index], choice.get(view.options) == index,
                      [set = choice.set, index](ViewOptions& options) { set(options, index); }});
    }
    return picks;
}

QList<OptionPick> baselinePicks(const View& view) {
    const QString baseline = view.baselineName();
    return listOf(distinctTextsOf(view.runs, &ViewRun::variant), [&](const QString& name) {
        return pickSetting(name, name == baseline, &ViewOptions::baseline, name);
    });
}

QList<OptionPick> runPicks(const View& view, QString ViewOptions::*field) {
    const bool isFilter = field == &ViewOptions::winner || field == &ViewOptions::loser;
    const QString& chosen = view.options.*field;
    QList<OptionPick> picks = {pickSetting(isFilter ? "No run chosen" : "Automatic",
                                           view.set->positionOfRun(chosen) < 0, field, {})};
    for (const ViewRun& run : view.allRuns) {
        const bool isEligible = run.isVisible && (field != &ViewOptions::comparedRun || !run.isBaseline);
        if (isEligible || run.name == chosen) {
            picks.append(pickSetting(run.name, run.name == chosen, field, run.name));
        }
    }
    return picks;
}

QList<OptionPick> factorPicks(const View& view, QString ViewOptions::*field) {
    const bool isCompared = field == &ViewOptions::compareBy;
    const bool isGroup = field == &ViewOptions::groupBy;
    const Factor* chosen = isCompared ? comparedFactor(view)
                           : isGroup  ? groupFactor(view)
                                      : view.factors->named(view.options.*field);
    QList<const Factor*> factors =
        QList<const Factor*>{nullptr} +
        (field == &ViewOptions::xAxis ? axisFactors(view) : comparableFactors(view));
    if (!isCompared && field != &ViewOptions::xAxis && view.source->runs.size() > 1 &&
        comparedFactor(view) != nullptr && !comparedFactor(view)->isOfRuns()) {
        factors.append(&view.factors->all.first());
    }
    if (!factors.contains(chosen)) {
        factors.append(chosen);
    }
    QList<OptionPick> picks;
    for (const Factor* factor : std::as_const(factors)) {
        const auto choose = [=](ViewOptions& options) {
            if (isCompared || isGroup) {
                options = isCompared ? comparingBy(view, factor) : groupingBy(view, factor);
                return;
            }
            for (const auto other : {&ViewOptions::compareBy, &ViewOptions::groupBy, &ViewOptions::repeatBy,
                                     &ViewOptions::xAxis}) {
                if (view.factors->named(options.*other) == factor) {
                    (options.*other).clear();
                }
            }
            options.*field = factor == nullptr ? QString() : factor->name;
        };
        picks.append({factor != nullptr ? factor->label()
                      : isCompared      ? "run"
                                        : "nothing",
                      factor == chosen, choose});
    }
    return picks;
}

QList<OptionPick> keepPicks(const View& view) {
    QList<OptionPick> picks;
    for (const Factor* factor : tickedFactors(view)) {
        for (OptionPick pick : valuePicks(view, *factor)) {
            pick.label = factor->isNamed ? factor->name + ": " + pick.label : pick.label;
            picks.append(pick);
        }
    }
    return picks;
}

QList<OptionPick> listPicks(const View& view, QStringList ViewOptions::*field) {
    QStringList names;
    if (field == &ViewOptions::suites) {
        names = listOf(namedSets(view.options), &NamedSet::name) + listOf(view.suites, &SuiteCount::title);
    } else if (field == &ViewOptions::hiddenMetrics) {
        names = listOf(view.tables->facts->metrics, &SetFacts::OfMetric::name);
    } else {
        names = listOf(view.allRuns, &ViewRun::name);
    }
    QList<OptionPick> picks;
    for (const QString& name : std::as_const(names)) {
        picks.append({name, (view.options.*field).contains(name), [field, name](ViewOptions& options) {
                          options.*field = toggledIn(options.*field, name);
                      }});
    }
    return picks;
}

QList<OptionPick> labelPicks(const View& view) {
    QList<OptionPick> picks;
    for (const QString text : {"Whiskers", "Change against the baseline", "Standard error and N",
                               "Price beside the name", "Percent of the baseline"}) {
        const auto label = BarLabel(picks.size());
        picks.append({text, hasLabel(view.options, label), [label](ViewOptions& options) {
                          options = withLabel(options, label, !hasLabel(options, label));
                      }});
    }
    return picks;
}

QList<OptionPick> colourPicks(const View& view) {
    const Factor* chosen = view.factors->named(view.options.colourBy);
    QList<const Factor*> factors =
        QList<const Factor*>{nullptr, view.factors->named("run")} + colourFactors(view);
    if (!factors.contains(chosen)) {
        factors.append(chosen);
    }
    return listOf(factors, [&](const Factor* factor) {
        return pickSetting(factor != nullptr ? factor->label() : "automatic", factor == chosen,
                           &ViewOptions::colourBy, factor != nullptr ? factor->name : QString());
    });
}

} // namespace

OptionPick pickSetting(const QString& label, bool isChosen, QString ViewOptions::*field,
                       const QString& value) {
    return {label, isChosen, [field, value](ViewOptions& options) { options.*field = value; }};
}

QList<const Factor*> tickedFactors(const View& view) {
    constexpr qsizetype mostTicks = 24;
    QList<const Factor*> factors = mainFactors(view);
    factors.removeIf([&](const Factor* one) {
        return one->values.size() > mostTicks || (one == view.factors->named(view.options.compareBy) &&
                                                  keptValues(*one, view.options) == one->values);
    });
    return factors.mid(0, 8);
}

QList<OptionPick> valuePicks(const View& view, const Factor& factor) {
    const QStringList kept = keptValues(factor, view.options);
    QList<OptionPick> picks;
    for (const QString& value : factor.values) {
        picks.append({value, kept.contains(value),
                      [name = factor.name, all = factor.values.size(),
                       wanted = toggledIn(kept, value)](ViewOptions& options) {
                          // A factor that `kept` does not mention keeps all its values, so unticking the last
                          // ticked value ticks them all.
                          options.kept.removeIf([&](const QString& entry) {
                              return entry.startsWith(name + '=', Qt::CaseInsensitive);
                          });
                          for (const QString& one : wanted.size() < all ? wanted : QStringList()) {
                              options.kept.append(name + '=' + one);
                          }
                      }});
    }
    return picks;
}

OptionShape shapeOf(const ViewOption& option) {
    if (std::holds_alternative<bool ViewOptions::*>(option.field)) {
        return OptionShape::Switch;
    }
    if (std::holds_alternative<double ViewOptions::*>(option.field)) {
        return OptionShape::Percentage;
    }
    if (std::holds_alternative<QStringList ViewOptions::*>(option.field)) {
        return option.formOf != nullptr ? OptionShape::Pairs : OptionShape::SeveralOf;
    }
    if (isOptionOf(option, &ViewOptions::labels)) {
        return OptionShape::SeveralOf;
    }
    if (isOptionOf(option, &ViewOptions::match) || isOptionOf(option, &ViewOptions::exclude) ||
        isOptionOf(option, &ViewOptions::metricTerms) || isOptionOf(option, &ViewOptions::currency) ||
        isOptionOf(option, &ViewOptions::frameLimit) || isOptionOf(option, &ViewOptions::plot)) {
        return OptionShape::Terms;
    }
    return isOptionOf(option, &ViewOptions::prices) ? OptionShape::Prices : OptionShape::OneOf;
}

QList<OptionPick> picksOf(const View& view, const ViewOption& option) {
    if (const auto* choice = std::get_if<OptionChoice>(&option.field)) {
        return choicePicks(view, *choice);
    }
    if (isOptionOf(option, &ViewOptions::labels)) {
        return labelPicks(view);
    }
    if (isOptionOf(option, &ViewOptions::colourBy)) {
        return colourPicks(view);
    }
    if (isOptionOf(option, &ViewOptions::statistic) || isOptionOf(option, &ViewOptions::relativeTo)) {
        return isOptionOf(option, &ViewOptions::statistic) ? statisticPicks(view) : relativePicks(view);
    }
    if (option.area == u"Factors") {
        return isOptionOf(option, &ViewOptions::kept)
                   ? keepPicks(view)
                   : factorPicks(view, std::get<QString ViewOptions::*>(option.field));
    }
    if (const auto* list = std::get_if<QStringList ViewOptions::*>(&option.field)) {
        return listPicks(view, *list);
    }
    return isOptionOf(option, &ViewOptions::baseline)
               ? baselinePicks(view)
               : runPicks(view, std::get<QString ViewOptions::*>(option.field));
}

QStringList toggledIn(QStringList names, const QString& name) {
    if (names.removeAll(name) == 0) {
        names.append(name);
    }
    return names;
}

} // namespace benchloupe
