#include "models/output/gate_report.h"

#include "models/analysis/view/shown_result.h"
#include "models/output/json_fields.h"
#include "models/output/markdown.h"
#include "models/output/terminal.h"
#include "models/results/metric_roles.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/findings.h"
#include "models/wording/sentences.h"
#include "models/wording/view_words.h"

namespace benchloupe {
namespace {

QString entrySentence(const View& view, const Gate::Entry& entry) {
    const QString run = view.runs[entry.run].name;
    if (entry.problem == Problem::Missing) {
        return run + " lacks " + resultWords(view, entry.row) + ", which " +
               view.runs[view.runs[entry.run].baseline].name + " has.";
    }
    if (entry.problem == Problem::Failed) {
        const Failed* failed = view.measurement(entry.row, entry.run).failed();
        return run + " failed " + resultWords(view, entry.row) +
               (failed == nullptr || failed->reason.isEmpty() ? "." : ": " + failed->reason);
    }
    const std::optional<RunAgain> again = runAgainFor(view, entry.row, entry.run);
    return resultSentence(view, entry.row, entry.run) + (again ? ' ' + runAgainSentence(*again) : QString()) +
           (entry.threshold ? " That is within the threshold of " + exactNumber(*entry.threshold) + "%."
                            : QString());
}

QStringList gateWarnings(const View& view) {
    QStringList warnings;
    for (const Finding& finding : findingsOf(view, {view.runs.allIndexes()})) {
        if (finding.isWarning()) {
            warnings.append(finding.text);
        }
    }
    return warnings;
}

QString gateSummary(const View& view, const Gate& gate) {
    const int worse = gate.count(Problem::Worse);
    QString summary =
        (worse == 0 ? "No regression" : counted(worse, "regression")) + " against " + view.baselineName() +
        " in " + counted(gate.tested, "tested comparison") +
        (gate.untested > 0 ? "; " + counted(gate.untested, "more has", "more have") + " no spread." : ".");
    for (const auto& [problem, singular, plural] :
         {std::tuple{Problem::Failed, "result failed", "results failed"},
          {Problem::Missing, "result is missing", "results are missing"},
          {Problem::Unclear, "result is unclear", "results are unclear"}}) {
        if (const auto first = std::ranges::find(gate.entries, problem, &Gate::Entry::problem);
            gate.count(problem) > 0) {
            summary += ' ' + counted(gate.count(problem), singular, plural) +
                       (first->fails ? "." : ", which passes without --strict.");
        }
    }
    if (gate.hiddenWorse > 0) {
        summary += " A filter lets " + counted(gate.hiddenWorse, "worse result") + " pass.";
    }
    return summary + " Verdicts rest on " + footingWords(view) + ". " + baselineSentence(view);
}

} // namespace

QString gateText(const View& view, const Gate& gate) {
    QString text;
    for (const Gate::Entry& entry : gate.entries) {
        const QString change = changeText(absoluteResult(view, entry.row).cells[entry.run]);
        text +=
            terminalText(
                ((entry.threshold ? "allowed" : problemWords[int(entry.problem)]) + ' ' + change).trimmed() +
                "  " + entrySentence(view, entry)) +
            '\n';
    }
    for (const QString& warning : gateWarnings(view)) {
        text += terminalText("warning  " + warning) + '\n';
    }
    return text + terminalText(gateSummary(view, gate)) + '\n';
}

QString gateMarkdown(const View& view, const Gate& gate) {
    return markdownComment(
        view, {(gate.fails() ? "The check fails. " : "The check passes. ") + gateSummary(view, gate)});
}

QByteArray gateJson(const View& view, const Gate& gate) {
    using Json = nlohmann::ordered_json;
    static constexpr std::array reasons = {"chosen", "name", "branch", "word", "first"};
    Json root = {{"schema", 1},
                 {"passed", !gate.fails()},
                 {"summary", gateSummary(view, gate).toStdString()},
                 {"baseline", view.baselineName().toStdString()},
                 {"baseline_reason", reasons.at(size_t(view.baselineReason))},
                 {"tested", gate.tested},
                 {"untested", gate.untested},
                 {"problems", Json::array()},
                 {"warnings", Json::array()}};
    for (const Gate::Entry& entry : gate.entries) {
        const Result& result = view.result(entry.row);
        Json problem = {{"kind", problemWords[int(entry.problem)].toStdString()},
                        {"fails", entry.fails},
                        {"run", view.runs[entry.run].name.toStdString()},
                        {"title", result.title.toStdString()},
                        {"name", (result.name.isEmpty() ? result.label() : result.name).toStdString()},
                        {"description", result.options.text().toStdString()},
                        {"metric", metricNameOf(result).toStdString()},
                        {"unit", result.metric.unit.toStdString()},
                        {"text", entrySentence(view, entry).toStdString()}};
        if (const std::optional<Comparison> comparison = view.comparison(entry.row, entry.run)) {
            problem["change"] = comparison->change();
        }
        root["problems"].push_back(std::move(problem));
    }
    for (const QString& warning : gateWarnings(view)) {
        root["warnings"].push_back(warning.toStdString());
    }
    return printedJson(root);
}

} // namespace benchloupe
