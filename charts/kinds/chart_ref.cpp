#include "charts/kinds/chart_ref.h"

#include "models/analysis/summaries/condense.h"
#include "models/analysis/summaries/efficiency.h"
#include "models/analysis/summaries/summaries.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace benchloupe {
namespace {

bool hasConfidenceChart(const View& view, int row) {
    const Result& result = view.result(row);
    return result.kind == ResultKind::Bar &&
           std::any_of(view.runs.begin(), view.runs.end(), [&](const ViewRun& run) {
               const Measured* measured = result.measurements[run.position].measured();
               return measured != nullptr && measured->standardError && measured->count > 1;
           });
}

/// With no names, one chart stands in their place to say why.
void appendNamedCharts(QList<ChartRef>& charts, ChartKind kind, const QStringList& names) {
    for (const QString& name : names.isEmpty() ? QStringList{QString()} : names) {
        charts.append({.kind = kind, .name = name});
    }
}

QList<ChartRef> chosenSummaries(const View& view) {
    const ViewOptions& options = view.options;
    QList<ChartRef> charts;
    if (options.geomean) {
        charts.append({.kind = ChartKind::Geomean});
    }
    if (options.suiteGeomeans) {
        QStringList titles;
        for (const NamedGeomean& suite : suiteGeomeans(view)) {
            titles.append(suite.title);
        }
        appendNamedCharts(charts, ChartKind::SuiteGeomean, titles);
    }
    if (options.harmonicMeans) {
        QStringList units;
        for (const HarmonicMean& mean : harmonicMeans(view)) {
            units.append(mean.unit);
        }
        appendNamedCharts(charts, ChartKind::HarmonicMean, units);
    }
    if (options.wins) {
        charts.append({{.kind = ChartKind::Wins}, {.kind = ChartKind::Losses}});
    }
    if (options.notable) {
        charts.append({.kind = ChartKind::Notable});
    }
    return charts;
}

QString joinedSubtitle(const QString& first, const QString& second) {
    return first.isEmpty() ? second : first + " · " + second;
}

QString deltaTitle(const View& view) {
    if (view.comparedRun < 0) {
        return QStringLiteral("Leads");
    }
    const ViewRun& run = view.runs[view.comparedRun];
    return (run.group.isEmpty() ? QString() : run.group + ": ") + run.variant + " against " +
           view.runs[run.baseline].variant;
}

/// A sensor's description does not say which of a test's results it was read during.
QString resultSubtitle(const View& view, int row) {
    const QString& own = view.result(row).description;
    const Result* parent = view.parentOf(row);
    return parent == nullptr || own.contains(parent->description) ? own
                                                                  : joinedSubtitle(parent->description, own);
}

QString condensedSubtitle(const View& view, const ChartRef& ref) {
    const QString& description = view.result(ref.row).description;
    const QString name = optionsOf(description).at(ref.condensedOption).name;
    return joinedSubtitle(otherOptions(description, ref.condensedOption),
                          "By " + (name.isEmpty() ? "option" : name));
}

} // namespace

QList<ChartRef> galleryCharts(const View& view) {
    if (view.rows.isEmpty()) {
        return {};
    }
    const QList<CondensedGroup> groups =
        view.options.condense ? condensedGroups(view) : QList<CondensedGroup>();
    QHash<int, qsizetype> groupOfRow;
    for (qsizetype group = 0; group < groups.size(); ++group) {
        for (const int row : groups[group].rows) {
            groupOfRow.insert(row, group);
        }
    }
    QList<bool> isListed(groups.size(), false);
    QList<ChartRef> charts = chosenSummaries(view);
    charts.reserve(charts.size() + view.rows.size());
    for (int row = 0; row < view.rows.size(); ++row) {
        if (const qsizetype group = groupOfRow.value(row, -1); group < 0) {
            charts.append(ChartRef{.row = row});
        } else if (!std::exchange(isListed[group], true)) {
            charts.append({ChartKind::Condensed, row, {}, groups[group].rows, groups[group].option});
        }
        if (view.options.confidenceCharts && hasConfidenceChart(view, row)) {
            charts.append({.kind = ChartKind::Confidence, .row = row});
        }
        if (hasPerDollar(view, row)) {
            charts.append({.kind = ChartKind::PerDollar, .row = row});
        }
        if (hasPerWatt(view, row)) {
            charts.append({.kind = ChartKind::PerWatt, .row = row});
        }
    }
    return charts;
}

QList<ChartRef> overviewCharts(const View& view) {
    if (view.runs.size() < 2 || view.rows.isEmpty()) {
        return {};
    }
    QList<ChartRef> charts;
    if (view.runs.size() > 2) {
        charts.append({.kind = view.isGrouped() ? ChartKind::GroupEffect : ChartKind::Ranking});
        charts.append({.kind = ChartKind::TestOverview});
    }
    charts.append({.kind = ChartKind::Delta});
    return charts;
}

bool isSummary(const ChartRef& ref) {
    return ref.kind < ChartKind::Result;
}

QString chartKey(const View& view, const ChartRef& ref) {
    const QString kind = QString::number(int(ref.kind)) + u'/';
    if (isSummary(ref)) {
        return kind + ref.name;
    }
    // A condensed chart's first row in the view changes with the sorting; that of its own order does not.
    return kind + QString::number(int(view.result(ref.condensedRows.value(0, ref.row)).id));
}

QString chartTitle(const View& view, const ChartRef& ref) {
    switch (ref.kind) {
    case ChartKind::Delta:
        return deltaTitle(view);
    case ChartKind::TestOverview:
        return QStringLiteral("Test by test");
    case ChartKind::Ranking:
        return QStringLiteral("Overall ranking");
    case ChartKind::GroupEffect:
        return QStringLiteral("Effect within each group");
    case ChartKind::Geomean:
        return QStringLiteral("Geometric mean");
    case ChartKind::SuiteGeomean:
        return QStringLiteral("Geometric mean per suite");
    case ChartKind::HarmonicMean:
        return QStringLiteral("Harmonic mean");
    case ChartKind::Wins:
        return QStringLiteral("Wins");
    case ChartKind::Losses:
        return QStringLiteral("Losses");
    case ChartKind::Notable:
        return QStringLiteral("Notable results");
    default:
        return view.result(ref.row).title;
    }
}

QString chartSubtitle(const View& view, const ChartRef& ref) {
    switch (ref.kind) {
    case ChartKind::HarmonicMean:
        return ref.name.isEmpty() ? QString() : "Results in " + ref.name;
    case ChartKind::Wins:
        return QStringLiteral("First places");
    case ChartKind::Losses:
        return QStringLiteral("Last places");
    case ChartKind::Result:
        return resultSubtitle(view, ref.row);
    case ChartKind::Confidence:
        return joinedSubtitle(view.result(ref.row).description, "Result confidence");
    case ChartKind::PerDollar:
        return joinedSubtitle(view.result(ref.row).description, "Performance per dollar");
    case ChartKind::PerWatt:
        return joinedSubtitle(view.result(ref.row).description, "Performance per watt");
    case ChartKind::Condensed:
        return condensedSubtitle(view, ref);
    default:
        return ref.name;
    }
}

QList<int> chartRows(const ChartRef& ref) {
    if (isSummary(ref)) {
        return {};
    }
    return ref.kind == ChartKind::Condensed ? ref.condensedRows : QList<int>{ref.row};
}

} // namespace benchloupe
