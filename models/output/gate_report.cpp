#include "models/output/gate_report.h"

#include "models/analysis/summaries/fairness.h"
#include "models/analysis/view/shown_result.h"
#include "models/output/json_fields.h"
#include "models/output/markdown.h"
#include "models/output/terminal.h"
#include "models/results/metric_roles.h"
#include "models/statistics/single_runs.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/findings.h"
#include "models/wording/sentences.h"
#include "models/wording/view_words.h"

#include <cmath>

#include <QSet>

namespace benchloupe {
namespace {

/// A cache of absoluteResult() by row. Each call visits all runs, and a row may have an entry for every run.
using ShownRows = QHash<int, ShownResult>;

QString entrySentence(const View& view, const Gate::Entry& entry, ShownRows& shown) {
    if (entry.problem == Problem::Missing || entry.problem == Problem::Failed) {
        const Measurement& measurement = view.measurement(entry.row, entry.run);
        const QString reason = measurement.failed() != nullptr ? measurement.failed()->reason
                                                               : measurement.remarks->partialFailure;
        return view.runs[entry.run].name +
               lossVerb(view, {entry.row, entry.run, entry.problem == Problem::Failed}) +
               resultWords(view, entry.row) +
               (entry.problem == Problem::Missing
                    ? ", which " + view.runs[view.runs[entry.run].baseline].name + " has."
                : reason.isEmpty() ? "."
                                   : ": " + reason);
    }
    if (!shown.contains(entry.row)) {
        shown.insert(entry.row, absoluteResult(view, entry.row));
    }
    QStringList sentences = {resultSentence(view, entry.row, shown[entry.row], entry.run)};
    // A suspect gets no advice here, because the summary gives it once for all suspects.
    if (entry.problem == Problem::Suspect) {
        sentences.append("That may be the machine, and not the code.");
    } else if (const std::optional<RunAgain> again = runAgainFor(view, entry.row, entry.run)) {
        sentences.append(runAgainSentence(*again));
    }
    if (entry.allowance != Gate::Allowance::None) {
        sentences.append("That is within the " +
                         QString(entry.allowance == Gate::Allowance::Margin ? "margin" : "threshold") +
                         " of " + exactNumber(entry.allowedPercent) + "%.");
    }
    return sentences.join(' ');
}

QStringList gateWarnings(const View& view, const Gate& gate) {
    constexpr qsizetype mostNamed = 3;
    QStringList warnings = gate.doubts;
    for (const Gate::Entry& entry : gate.untestedLosses.mid(0, mostNamed)) {
        warnings.append(resultSentence(view, entry.row, entry.run));
    }
    if (const qsizetype more = gate.untestedLosses.size() - mostNamed; more > 0) {
        warnings.append(counted(more, "more result") + " measured much worse and could not be tested.");
    }
    warnings +=
        listOf(itemsWhere(findingsOf(view, {view.runs.allIndexes()}), &Finding::isWarning), &Finding::text);
    if (const Fairness systems = fairnessOf(view); systems.isWarning) {
        warnings.append(systems.sentence);
    }
    for (const Note& note : view.notes) {
        if (note.kind == NoteKind::Averaged || note.kind == NoteKind::Misleading) {
            warnings.append(note.sentence());
        }
    }
    return warnings;
}

/// "Changes under about 3% could not be seen, nor under 14% in Sort."
QString blindSpotSentence(const View& view, const QList<Gate::BlindSpot>& spots) {
    const auto percent = [](const Gate::BlindSpot& spot) {
        return displayNumber(std::max(std::round(spot.size * 100), 1.0), 0) + '%';
    };
    const QString typical = percent(spots[(spots.size() - 1) / 2]);
    const QString largest = percent(spots.last());
    return "Changes under about " + typical + " could not be seen" +
           (largest == typical
                ? "."
                : ", nor under " + largest + " in " + resultWords(view, spots.last().row) + '.');
}

/// Returns a count of the performance results with that problem ("1 regression"), and a sentence about other
/// metrics that have it. They are counted apart, as one slow benchmark often shows in several metrics.
std::pair<QString, QString> lossWords(const View& view, const Gate& gate, Problem problem) {
    const QString noun = problem == Problem::Worse ? "regression" : "result";
    int ofPerformance = 0;
    QSet<int> workloads;
    QList<RowIndex> others;
    for (const Gate::Entry& entry : gate.entries) {
        if (entry.problem != problem || entry.allowance != Gate::Allowance::None) {
            continue;
        }
        if (view.factsOf(entry.row).role == MetricRole::Performance) {
            ++ofPerformance;
            workloads.insert(view.factsOf(entry.row).workload);
        } else {
            others.append(entry.row);
        }
    }
    const QString metrics = metricsWords(view, listOf(others, [&](RowIndex row) { return view.rows[row]; }));
    if (ofPerformance == 0) {
        return {counted(others.size(), noun) + " in " + metrics, {}};
    }
    const bool areSameLosses = std::ranges::all_of(others, [&](RowIndex row) {
        return view.factsOf(row).role == MetricRole::Detail && workloads.contains(view.factsOf(row).workload);
    });
    const QString regressions = counted(ofPerformance, noun);
    if (others.isEmpty()) {
        return {regressions, {}};
    }
    if (areSameLosses) {
        return {regressions + " (also seen in " + metrics + ')', {}};
    }
    return {regressions,
            "Besides, " + counted(others.size(), "result is", "results are") + " worse in " + metrics + ". "};
}

QString labelledParagraph(const QString& label, const QString& text) {
    constexpr int indent = 9;
    return terminalParagraph(label.leftJustified(indent) + text, indent);
}

QString outcomeSentence(const Gate& gate) {
    return gate.fails()    ? "The check fails. "
           : gate.passes() ? "The check passes. "
                           : "The check cannot tell. ";
}

QString gateSummary(const View& view, const Gate& gate) {
    const int worse = gate.count(Problem::Worse);
    QString failures;
    QString remarks = view.hasStatistic ? "Each value is the " + statisticWords(view) + ". " : QString();
    for (const auto& [problem, singular, plural] :
         {std::tuple{Problem::Failed, "result failed", "results failed"},
          {Problem::Missing, "result is missing", "results are missing"},
          {Problem::Unclear, "result is unclear", "results are unclear"}}) {
        if (const auto first = std::ranges::find(gate.entries, problem, &Gate::Entry::problem);
            gate.count(problem) > 0) {
            (first->fails ? failures : remarks) +=
                counted(gate.count(problem), singular, plural) + (first->fails ? ". "
                                                                  : problem == Problem::Missing
                                                                      ? ", which passes without --strict. "
                                                                      : ", which --fail-on lets pass. ");
        }
    }
    const bool isCertain = gate.count(Problem::Suspect) == 0 && gate.doubts.isEmpty();
    const auto [regressions, otherLosses] = lossWords(view, gate, Problem::Worse);
    QString summary =
        (failures +
         (worse > 0   ? regressions
          : isCertain ? "No regression"
                      : "No certain regression") +
         " against " + view.baselineName() + ", among " + counted(gate.tested, "tested comparison") +
         (gate.untested > 0 ? "; " + counted(gate.untested, "more has", "more have") + " no error data. "
                            : ". ") +
         otherLosses + remarks)
            .trimmed();
    if (gate.count(Problem::Suspect) > 0) {
        const auto [suspects, otherSuspects] = lossWords(view, gate, Problem::Suspect);
        summary += ' ' + suspects +
                   " got worse by as much as a busy or hot machine can cause between runs. " + otherSuspects +
                   "To tell, run both " + QString::number(recommendedRepeats) +
                   " times or more in turns, keep the files of each in a folder, and check the two folders.";
    } else if (gate.passes() && !gate.blindSpots.isEmpty()) {
        summary += ' ' + blindSpotSentence(view, gate.blindSpots);
    }
    if (gate.hiddenWorse > 0) {
        summary += " A filter lets " + counted(gate.hiddenWorse, "worse result") + " pass.";
    }
    return summary + ' ' + (gate.fails() ? QString() : footingSentence(view) + ' ') + baselineSentence(view);
}

} // namespace

QString gateText(const View& view, const Gate& gate) {
    ShownRows shown;
    QString text;
    for (const Gate::Entry& entry : gate.entries) {
        text += labelledParagraph(entry.allowance != Gate::Allowance::None ? "allowed"
                                                                           : problemWords[int(entry.problem)],
                                  entrySentence(view, entry, shown));
    }
    for (const QString& warning : gateWarnings(view, gate)) {
        text += labelledParagraph("warning", warning);
    }
    return text + terminalParagraph(outcomeSentence(gate) + gateSummary(view, gate));
}

QString gateMarkdown(const View& view, const Gate& gate) {
    ShownRows shown;
    constexpr qsizetype mostNamed = 3;
    QStringList opening = {outcomeSentence(gate) + gateSummary(view, gate)};
    for (const Gate::Entry& entry : gate.entries) {
        if (entry.fails && opening.size() <= mostNamed) {
            opening.append(verdictSymbol(Verdict::Worse) + ' ' + entrySentence(view, entry, shown));
        }
    }
    return markdownComment(view, opening + gate.doubts);
}

QByteArray gateJson(const View& view, const Gate& gate) {
    ShownRows shown;
    static constexpr std::array reasons = {"chosen", "name", "branch", "word", "first"};
    Json root = {{"schema", 1},
                 {"passed", gate.passes()},
                 {"summary", gateSummary(view, gate)},
                 {"baseline", view.baselineName()},
                 {"baseline_reason", reasons.at(size_t(view.baselineReason))},
                 {"tested", gate.tested},
                 {"untested", gate.untested},
                 {"problems", Json::array()},
                 {"warnings", gateWarnings(view, gate)},
                 {"unread", unreadJson(view)}};
    for (const Gate::Entry& entry : gate.entries) {
        const Result& result = view.result(entry.row);
        Json problem = {{"kind", problemWords[int(entry.problem)]},
                        {"fails", entry.fails},
                        {"run", view.runs[entry.run].name},
                        {"title", result.title},
                        {"name", result.name.isEmpty() ? result.label() : result.name},
                        {"description", result.options.text()},
                        {"metric", metricNameOf(result)},
                        {"unit", result.metric.unit},
                        {"text", entrySentence(view, entry, shown)}};
        if (const std::optional<Comparison> comparison = view.comparison(entry.row, entry.run)) {
            problem["change"] = comparison->estimatedChange;
            problem["value_change"] = result.metric.ratioOfValues(comparison->ratio) - 1;
        }
        root["problems"].push_back(std::move(problem));
    }
    return printedJson(root);
}

} // namespace benchloupe
