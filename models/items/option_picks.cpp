#include "models/items/option_picks.h"

#include "models/analysis/view/view_tables.h"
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
    QStringList variants;
    for (const ViewRun& run : view.runs) {
        variants.append(run.variant);
    }
    variants.removeDuplicates();
    const QString baseline = view.baselineName();
    QList<OptionPick> picks;
    for (const QString& name : std::as_const(variants)) {
        picks.append({name, name == baseline, [name](ViewOptions& options) { options.baseline = name; }});
    }
    return picks;
}

QList<OptionPick> runPicks(const View& view, QString ViewOptions::*field) {
    const bool isFilter = field == &ViewOptions::winner || field == &ViewOptions::loser;
    const QString& chosen = view.options.*field;
    QList<OptionPick> picks{{isFilter ? "No run chosen" : "Automatic", view.set->positionOfRun(chosen) < 0,
                             [field](ViewOptions& options) { (options.*field).clear(); }}};
    for (const ViewRun& run : view.allRuns) {
        const bool isEligible = run.isVisible && (field != &ViewOptions::comparedRun || !run.isBaseline);
        if (isEligible || run.name == chosen) {
            picks.append({run.name, run.name == chosen,
                          [field, name = run.name](ViewOptions& options) { options.*field = name; }});
        }
    }
    return picks;
}

QList<OptionPick> listPicks(const View& view, QStringList ViewOptions::*field) {
    QStringList names;
    if (field == &ViewOptions::suites) {
        for (const SuiteCount& suite : view.suites) {
            names.append(suite.title);
        }
    } else if (field == &ViewOptions::hiddenMetrics) {
        for (const SetFacts::OfMetric& metric : view.tables->facts->metrics) {
            names.append(metric.name);
        }
    } else {
        for (const ViewRun& run : view.allRuns) {
            names.append(run.name);
        }
    }
    QList<OptionPick> picks;
    for (const QString& name : std::as_const(names)) {
        picks.append({name, (view.options.*field).contains(name), [field, name](ViewOptions& options) {
                          options.*field = toggledIn(options.*field, name);
                      }});
    }
    return picks;
}

} // namespace

OptionShape shapeOf(const ViewOption& option) {
    if (std::holds_alternative<bool ViewOptions::*>(option.field)) {
        return OptionShape::Switch;
    }
    if (std::holds_alternative<double ViewOptions::*>(option.field)) {
        return OptionShape::Percentage;
    }
    if (std::holds_alternative<QStringList ViewOptions::*>(option.field)) {
        return OptionShape::SeveralOf;
    }
    if (isOptionOf(option, &ViewOptions::match) || isOptionOf(option, &ViewOptions::exclude) ||
        isOptionOf(option, &ViewOptions::metricTerms)) {
        return OptionShape::Terms;
    }
    return isOptionOf(option, &ViewOptions::prices) ? OptionShape::Prices : OptionShape::OneOf;
}

QList<OptionPick> picksOf(const View& view, const ViewOption& option) {
    if (const auto* choice = std::get_if<OptionChoice>(&option.field)) {
        return choicePicks(view, *choice);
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
