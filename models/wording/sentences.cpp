#include "models/wording/sentences.h"

#include "models/analysis/view/shown_result.h"
#include "models/statistics/single_runs.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/units/unit_meaning.h"
#include "models/wording/headline.h"
#include "models/wording/view_words.h"

namespace benchloupe {
namespace {

QString probabilityText(double probability) {
    return probability < 0.0001 ? "< 0.0001" : "= " + QString::number(probability, 'g', 2);
}

QString comparedClause(const View& view, const ShownResult& result, RunIndex run) {
    const Comparison& comparison = *result.cells[run].comparison;
    const RunIndex baseline = view.runs[run].baseline;
    const bool isTime = isTimeTaken(result.metric);
    const QString change = valueChangeWords(result.metric, comparison.ratio);
    const bool isMultiple = change.contains(u'×');
    QString clause = runName(view, run) +
                     (comparison.ratio == 1 ? " matched "
                                            : (isTime ? " took " : " measured ") + change +
                                                  (!isMultiple ? " than "
                                                   : isTime    ? " of "
                                                               : " as ")) +
                     runName(view, baseline) + " (" + valuesText(result, run, baseline);
    if (result.metric.direction == Direction::Lower && !isTime) {
        clause += ", where lower is better";
    }
    if (comparison.interval) {
        clause += "; 95% interval " + valueIntervalText(result.metric, *comparison.interval,
                                                        isMultiple ? Notation::Multiple : Notation::Percent);
    }
    clause += comparison.isTrimmed ? "; outliers removed)" : ")";
    switch (comparison.verdict) {
    case Verdict::Same:
        return clause + ", so the two are the same to within " + marginWords(view);
    case Verdict::Unclear:
        return clause + ", but the difference could be noise";
    case Verdict::Untested:
        return clause + ", but with no error data it cannot be told from noise";
    default:
        return clause;
    }
}

QString zeroClause(const View& view, const ShownResult& result, RunIndex run) {
    const Verdict verdict = result.cells[run].zeroChange->verdict;
    return runName(view, run) + " went from " + cellText(result, view.runs[run].baseline) + " to " +
           cellTextWithUnit(result, run) + " against " + runName(view, view.runs[run].baseline) +
           (verdict == Verdict::Untested  ? ", with no error data"
            : verdict == Verdict::Unclear ? ", but the difference could be noise"
                                          : "");
}

QString plainClause(const View& view, const ShownResult& result, RunIndex run) {
    const Measurement& measurement = result.cells[run].measurement;
    const QString name = runName(view, run);
    if (!measurement.succeeded()) {
        return name + (measurement.isMissing() ? " was not run" : " failed");
    }
    if (measurement.text() != nullptr) {
        return name + " gave " + cellText(result, run);
    }
    return name + (result.kind == ResultKind::Series ? " averaged " : " measured ") +
           cellTextWithUnit(result, run);
}

QStringList spreadDetails(const Measured& measured) {
    QStringList lines;
    if (measured.standardError) {
        lines.append("SE ± " + displayNumber(*measured.standardError) +
                     (measured.count > 0 ? ", n = " + QString::number(measured.count) : QString()));
    }
    if (measured.samples.size() > 1) {
        constexpr int most = 12;
        const QStringList samples =
            listOf(measured.samples.mid(0, most), [](double sample) { return displayNumber(sample); });
        const qsizetype more = measured.samples.size() - samples.size();
        lines.append((measured.repeatCount() > 1 ? "Repeats: " : "Samples: ") + samples.join("; ") +
                     (more > 0 ? " and " + displayNumber(double(more)) + " more" : QString()));
    }
    for (const auto& [extreme, name] :
         {std::pair{measured.more->minimum, "Minimum "}, {measured.more->maximum, "Maximum "}}) {
        if (extreme) {
            lines.append(name + displayNumber(*extreme));
        }
    }
    return lines;
}

} // namespace

QString resultSentence(const View& view, RowIndex row, RunIndex run) {
    return resultSentence(view, row, absoluteResult(view, row), run);
}

QString resultSentence(const View& view, RowIndex row, const ShownResult& result, RunIndex run) {
    QList<RunIndex> runs = run < 0 || view.runs[run].isBaseline ? view.runs.allIndexes() : QList{run};
    // For a baseline, the sentence is about the runs that are compared with it.
    runs.removeIf([&](RunIndex each) { return run >= 0 && each != run && view.runs[each].baseline != run; });
    QSet<int> namedBaselines;
    for (const RunIndex each : std::as_const(runs)) {
        if (verdictIn(result.cells[each])) {
            namedBaselines.insert(view.runs[each].baseline);
        }
    }
    QStringList clauses;
    for (const RunIndex each : std::as_const(runs)) {
        if (!namedBaselines.contains(each)) {
            clauses.append(result.cells[each].comparison   ? comparedClause(view, result, each)
                           : result.cells[each].zeroChange ? zeroClause(view, result, each)
                                                           : plainClause(view, result, each));
        }
    }
    const QString test = (result.title + ' ' + result.version).trimmed();
    return "In " + test + resultWords(view, row).mid(result.title.size()) + ", " + clauses.join(". ") + '.';
}

QString headlineSentence(const View& view) {
    const Headline headline = headlineOf(view);
    return QStringList(QStringList{headline.title + '.'} + headline.basis + headline.allWarnings()).join(' ');
}

QString runAgainSentence(const RunAgain& again) {
    if (again.needsWholeRuns) {
        return "Two runs of the same code often differ by as much, so repeat each whole run " +
               QString::number(recommendedRepeats) +
               " times; more samples within a run would not make it clear.";
    }
    const QString noun = again.areRepeats ? "repeats" : "samples";
    if (!again.needed.likely) {
        return "Even " + displayNumber(mostSamplesNeeded) + ' ' + noun +
               " of each run are unlikely to settle it; the noise has to come down first.";
    }
    return "About " + displayNumber(*again.needed.likely) + ' ' + noun +
           " of each run are likely to settle it" +
           (again.needed.enough > again.needed.likely
                ? ", and " + displayNumber(*again.needed.enough) + " should be enough."
                : QString("."));
}

QString verdictMeaning(Verdict verdict, const ViewOptions& options) {
    switch (verdict) {
    case Verdict::Better:
    case Verdict::Worse:
        return "Clearly " + verdictWord(verdict) +
               " than the baseline: the difference is too large for the noise in these samples, even "
               "allowing for the number of results compared.";
    case Verdict::Same:
        return "The same for practical purposes: the whole 95% interval lies within " +
               exactNumber(options.marginPercent) + "% of the baseline.";
    case Verdict::Unclear:
        return "Unclear: a difference of this size could be noise. That does not mean there is none; "
               "repeating the runs may settle it.";
    default:
        return "No error data: a run has only one sample, or no standard error, so the difference cannot be "
               "told from noise.";
    }
}

QString verdictExplanation(const Comparison& comparison, const ViewOptions& options) {
    QString explanation = verdictMeaning(comparison.verdict, options);
    if (comparison.verdict == Verdict::Unclear && comparison.q && *comparison.q < significanceLevel) {
        explanation =
            "Unclear, although the samples differ: one of the two was run only once, and whole runs differ "
            "by more than their samples show.";
    } else if (comparison.verdict == Verdict::Unclear && comparison.p && *comparison.p < significanceLevel) {
        explanation = "Unclear, although its own interval excludes zero: among this many results, a few look "
                      "this different by luck alone.";
    }
    return comparison.isTrimmed
               ? explanation + " The change is without outliers; the verdict comes from all samples."
               : explanation;
}

QStringList measurementDetails(const View& view, RowIndex row, RunIndex run) {
    const ShownResult result = absoluteResult(view, row);
    const Cell& cell = result.cells[run];
    const Measurement& measurement = cell.measurement;
    const QString name = runName(view, run) + ": ";
    if (!measurement.succeeded()) {
        const Failed* failed = measurement.failed();
        return {name + (failed == nullptr          ? "not run"
                        : failed->reason.isEmpty() ? "failed"
                                                   : "failed: " + failed->reason)};
    }
    QStringList lines = {
        name + (measurement.text() != nullptr ? cellText(result, run) : cellTextWithUnit(result, run))};
    if (const Measured* measured = measurement.measured()) {
        lines.append(spreadDetails(*measured));
    } else if (const Series* series = measurement.series(); series != nullptr && !series->points.isEmpty()) {
        const auto [lowest, highest] = std::minmax_element(series->points.begin(), series->points.end());
        lines.append("The mean of " + counted(series->points.size(), "point") + ", from " +
                     displayNumber(*lowest) + " to " + displayNumber(*highest));
    }
    if (!measurement.remarks->partialFailure.isEmpty()) {
        lines.append("Some samples or repeats failed: " + measurement.remarks->partialFailure);
    }
    if (cell.outliersRemoved > 0) {
        lines.append(counted(cell.outliersRemoved, "outlier") + " removed");
    }
    if (const std::optional<Comparison>& comparison = cell.comparison) {
        lines.append("Change against " + runName(view, view.runs[run].baseline) + ": " +
                     changeText(result, run) + " (" + directionWords(result.metric.direction) + ')');
        if (comparison->interval) {
            lines.append("95% interval " + valueIntervalText(result.metric, *comparison->interval));
        }
        if (comparison->p && comparison->q) {
            lines.append("p " + probabilityText(*comparison->p) + ", q " + probabilityText(*comparison->q));
        }
        lines.append(verdictExplanation(*comparison, view.options));
        lines.append(result.remarks);
    } else if (cell.zeroChange) {
        lines.append(verdictMeaning(cell.zeroChange->verdict, view.options));
    } else if (view.runs[run].isBaseline && view.runs.size() > 1) {
        lines.append("This is the baseline.");
    }
    if (verdictIn(cell).value_or(Verdict::Untested) != Verdict::Untested) {
        lines.append(footingSentence(view, row, run));
    }
    if (const std::optional<RunAgain> again = runAgainFor(view, row, run)) {
        lines.append(runAgainSentence(*again));
    }
    return lines;
}

} // namespace benchloupe
