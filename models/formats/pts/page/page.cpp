#include "models/formats/pts/page/page.h"

#include "models/formats/pts/exports/export_headings.h"
#include "models/results/result_set_builder.h"
#include "models/text/phrases.h"

#include <QRegularExpression>
#include <QSet>

namespace benchloupe::page {
namespace {

QString sentenceAbout(Doubt doubt, const QStringList& charts) {
    const QString count = counted(charts.size(), "chart");
    const QString names = ": " + listed(charts, 12) + ".";
    const QString leftOut = count + (charts.size() == 1 ? " was" : " were") + " left out because ";
    switch (doubt) {
    case Doubt::Unreadable:
        return leftOut + "the figures could not be read" + names;
    case Doubt::Ambiguous:
        return leftOut + "the figures run together and can be split in more than one way" + names;
    case Doubt::NotInTable:
        return leftOut + "the page does not say which run each of the values belongs to" + names;
    case Doubt::UnknownRuns:
        return leftOut + "the runs of the bars could not be told" + names;
    case Doubt::CountAssumed:
        return "In " + count + " the last N runs into the first value and no result table confirms the " +
               "split, so the smallest N that fits the axis was taken" + names;
    case Doubt::ErrorsUnassigned:
        return "In " + count + " a standard error (SE) cannot be assigned to its bar, so values are " +
               "kept without it" + names;
    case Doubt::BarNotesUnassigned:
        return "In " + count + " the notes inside the bars (extremes, or a run's own compiler flags) " +
               "cannot be assigned to runs and were left out" + names;
    case Doubt::BoxesAssumed:
        return "In " + count +
               " a run has no box, and the page does not say which. The boxes were given to " +
               "the first runs, which may be wrong" + names;
    case Doubt::Derived:
        return leftOut + "the page computed the figures from its other results" + names;
    case Doubt::PointsLost:
        return "For " + count + " of series the page gives only the mean, minimum and maximum" + names;
    }
    return {};
}

/// Drops each box plot that has the title, options and unit of a bar chart, as it shows the same samples.
void dropDuplicateBoxPlots(QList<Chart>& charts) {
    const auto key = [](const Result& result) {
        return result.title + '\n' + result.options.text() + '\n' + result.metric.unit;
    };
    QSet<QString> bars;
    for (const Chart& chart : charts) {
        if (chart.result.kind == ResultKind::Bar && !chart.isBoxPlot) {
            bars.insert(key(chart.result));
        }
    }
    charts.removeIf([&](const Chart& chart) { return chart.isBoxPlot && bars.contains(key(chart.result)); });
}

} // namespace

void Page::doubt(Doubt kind, const Result& result) {
    const QString label = result.label().left(240);
    doubts[kind].append(result.metric.unit.isEmpty() ? label : label + " in " + result.metric.unit);
}

Run& Page::run(const QString& name) {
    const auto known = std::ranges::find(runs, name, &Run::name);
    return known != runs.end() ? *known : runs.emplace_back(Run{.name = name});
}

QStringList Page::runNames() const {
    return listOf(runs, &Run::name);
}

void setUnit(Result& result, const QString& unitLine) {
    static const QRegularExpression words("(?:^|, )(More|Higher|Fewer|Less|Lower) Is Better$");
    const QRegularExpressionMatch match = words.match(unitLine);
    result.metric.unit = match.hasMatch() ? unitLine.left(match.capturedStart()) : unitLine;
    if (match.hasMatch()) {
        const bool rises = match.captured(1) == "More" || match.captured(1) == "Higher";
        result.metric.direction = rises ? Direction::Higher : Direction::Lower;
    }
}

FileContents assemble(Page page, const QString& file) {
    dropDuplicateBoxPlots(page.charts);
    ResultSetBuilder builder(file);
    builder.set().title = page.title;
    builder.set().description = page.description;
    builder.set().referenceId = page.referenceId;
    for (Run& run : page.runs) {
        Run& added = builder.runAt(builder.run(run.name));
        run.id = added.id;
        added = run;
    }
    for (Chart& chart : page.charts) {
        // Only sensor and frame-time box plots are series. Others show samples, whose mean is the value.
        if (chart.isBoxPlot && pts_exports::isSeriesHeading(chart.result)) {
            chart.result.kind = ResultKind::Series;
        }
        if (chart.lacksBoxes) {
            page.doubt(Doubt::BoxesAssumed, chart.result);
            chart.result.annotation =
                "A run has no box on the page, so these values may belong to other runs.";
        }
        const ResultPosition result = builder.appendResult(chart.result);
        for (const Bar& bar : chart.bars) {
            builder.add(result, builder.run(bar.run), bar.measurement);
        }
        if (chart.result.kind == ResultKind::Series) {
            page.doubt(Doubt::PointsLost, chart.result);
        }
    }
    if (page.isCutShort) {
        builder.note(NoteKind::CutShort, "The page is cut short, so only its whole charts were read.");
    }
    for (const auto& [doubt, charts] : page.doubts) {
        builder.note(doubt == Doubt::CountAssumed || doubt == Doubt::BoxesAssumed ? NoteKind::Assumed
                     : doubt <= Doubt::UnknownRuns                                ? NoteKind::Unread
                                                                                  : NoteKind::LeftOut,
                     sentenceAbout(doubt, charts));
    }
    if (page.charts.isEmpty()) {
        QString message = "It is a result page, but it holds no chart that can be read. ";
        for (const Note& note : std::as_const(builder.set().notes)) {
            message += note.sentence() + ' ';
        }
        throw FileError(file,
                        message + "Open the result's XML file (composite.xml) or its HTML export instead.");
    }
    for (const Note& note : std::as_const(page.notes)) {
        builder.note(note.kind, note.statement);
    }
    return {.set = builder.finish(), .isPartial = page.isCutShort};
}

} // namespace benchloupe::page
