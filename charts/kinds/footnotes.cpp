#include "charts/kinds/footnotes.h"

#include "charts/kinds/run_bars.h"
#include "models/results/frames.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

#include <QHash>
#include <QSet>

#include <utility>

namespace benchloupe {
namespace {

/// Adds one footnote per distinct text in `texts`, which is indexed by run. A footnote starts with the names
/// of its runs, unless every run in `among` has that text.
void addRunFootnotes(ChartSpec& spec, const View& view, const QList<RunIndex>& among,
                     const QStringList& texts) {
    QStringList distinct;
    QHash<QString, QStringList> names;
    for (const RunIndex run : among) {
        if (!texts[run].isEmpty()) {
            distinct.append(texts[run]);
            names[texts[run]].append(view.runs[run].name);
        }
    }
    distinct.removeDuplicates();
    for (const QString& text : std::as_const(distinct)) {
        const QStringList runs = names.value(text);
        spec.footnotes.append(runs.size() == among.size() ? text
                                                          : listed(runs, int(runs.size())) + ": " + text);
    }
}

/// Adds a footnote with the compiler and flags common to all runs, and returns the rest by run. "-O2 -g" and
/// "-O3 -g" give the footnote "-g" and return "-O2" and "-O3".
QStringList splitBuilds(ChartSpec& spec, const ShownResult& result, const QList<RunIndex>& runs) {
    const auto buildOf = [&](RunIndex run) -> const Build& {
        return result.cells[run].measurement.remarks->build;
    };
    const auto flagsOf = [&](RunIndex run) { return buildOf(run).flags.split(u' ', Qt::SkipEmptyParts); };
    QList<RunIndex> built = runs;
    built.removeIf(
        [&](RunIndex run) { return buildOf(run).compiler.isEmpty() && buildOf(run).flags.isEmpty(); });
    QStringList own(result.cells.size());
    if (built.isEmpty()) {
        return own;
    }
    const Build& first = buildOf(built.first());
    QStringList shared = flagsOf(built.first());
    bool isOneCompiler = true;
    bool areAlike = true;
    for (const RunIndex run : std::as_const(built)) {
        if (buildOf(run) != first) {
            const QStringList flags = flagsOf(run);
            const QSet<QString> present(flags.begin(), flags.end());
            shared.removeIf([&](const QString& flag) { return !present.contains(flag); });
            isOneCompiler = isOneCompiler && buildOf(run).compiler == first.compiler;
            areAlike = false;
        }
    }
    const QSet<QString> common(shared.cbegin(), shared.cend());
    for (const RunIndex run : areAlike ? QList<RunIndex>() : built) {
        QStringList flags = flagsOf(run);
        flags.removeIf([&](const QString& flag) { return common.contains(flag); });
        own[run] = ((isOneCompiler ? QString() : buildOf(run).compiler) + u' ' + flags.join(u' ')).trimmed();
    }
    const QString compiler =
        isOneCompiler && !first.compiler.isEmpty() ? first.compiler : QStringLiteral("Compiler");
    if (!shared.isEmpty()) {
        spec.footnotes.append(compiler + (areAlike ? " options: " : " options in common: ") +
                              shared.join(u' '));
    } else if (isOneCompiler && !first.compiler.isEmpty()) {
        spec.footnotes.append("Built with " + compiler + u'.');
    }
    return own;
}

QString cellNote(const Cell& cell, bool hasExtremes) {
    QStringList extremes;
    if (const Measured* measured = hasExtremes ? cell.measurement.measured() : nullptr) {
        for (const auto& [name, value] :
             {std::pair{"min ", measured->more->minimum}, {"max ", measured->more->maximum}}) {
            if (value) {
                // If the value is shown with the decimals that the file gave it, so are its minimum and
                // maximum.
                const std::optional<Measured> written =
                    measured->decimals ? parseMeasured(exactNumber(*value)) : std::nullopt;
                extremes.append(name + displayNumber(*value, written ? written->decimals : std::nullopt));
            }
        }
    }
    if (!cell.measurement.remarks->replacedValue.isEmpty()) {
        extremes.append("edited");
    }
    if (cell.outliersRemoved > 0) {
        extremes.append(counted(cell.outliersRemoved, "outlier") + " removed");
    }
    return extremes.join(", ");
}

} // namespace

ChartSpec resultFrame(const ShownResult& result) {
    return {.version = result.version,
            .unit = displayUnit(result.unitText()),
            .unitNote = directionWords(result.metric.direction)};
}

QStringList absentRuns(const View& view, const ShownResult& result) {
    QStringList absent;
    for (const RunIndex run : result.runOrder) {
        if (result.cells[run].measurement.isMissing() && result.cells[run].withheld.isEmpty()) {
            absent.append(view.runs[run].name);
        }
    }
    return absent;
}

void addResultNotes(ChartSpec& spec, const View& view, const ShownResult& result, QList<Bar>& bars,
                    bool namesAbsent) {
    if (result.isNormalized) {
        addToFooter(spec, normalizedWords(view));
    }
    for (const QString& remark : result.remarks) {
        addToFooter(spec, remark);
    }
    const bool isClean = view.options.style == ChartStyle::Clean;
    if (result.metric.isDirectionInferred && !isClean) {
        addToFooter(spec, "Which way is better was inferred from the unit.");
    }
    QList<RunIndex> succeeded;

    QStringList installs(result.cells.size());
    for (const RunIndex run : result.runOrder) {
        const Cell& cell = result.cells[run];
        installs[run] = cell.measurement.remarks->footnote;
        if (cell.measurement.succeeded()) {
            succeeded.append(run);
        }
    }
    if (const QStringList absent = absentRuns(view, result); namesAbsent && !absent.isEmpty()) {
        addToFooter(spec, "No value for " + listed(absent, 4) + u'.');
    }
    QStringList builds = isClean ? QStringList(result.cells.size()) : splitBuilds(spec, result, succeeded);
    constexpr qsizetype longestBuildOnBar = 70;
    for (Bar& bar : bars) {
        QString& build = builds[bar.target.run];
        bar.note = joinedWords({bar.note, cellNote(result.cells[bar.target.run], !isClean),
                                build.size() <= longestBuildOnBar ? std::exchange(build, {}) : QString()});
    }
    addRunFootnotes(spec, view, succeeded, builds);
    addRunFootnotes(spec, view, succeeded, installs);
    if (!result.annotation.isEmpty()) {
        spec.footnotes.append(result.annotation);
    }
}

void addFrameNotes(ChartSpec& spec, const View& view, RowIndex row, bool showsLows) {
    const Result* frames =
        isFrameTimes(view.result(row)) ? &view.result(row) : framesBehind(*view.set, view.rows[row]);
    if (frames == nullptr) {
        return;
    }
    if (showsLows) {
        addToFooter(spec, lowRuleText(lowRuleOf(*view.set)));
    }
    QStringList trimmed;
    for (const ViewRun& run : view.runs) {
        if (const Series* series = frames->measurements[run.position].series();
            series != nullptr && series->more->trimmedSeconds > 0) {
            trimmed.append(displayNumber(series->more->trimmedSeconds, 1) + " s" +
                           (view.runs.size() > 1 ? " of " + run.name : QString()));
        }
    }
    if (!trimmed.isEmpty()) {
        addToFooter(spec, "Trimmed: " + listed(trimmed) + '.');
    }
}

} // namespace benchloupe
