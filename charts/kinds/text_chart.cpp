#include "charts/kinds/footnotes.h"
#include "charts/kinds/result_chart.h"
#include "charts/kinds/run_bars.h"
#include "models/text/phrases.h"

namespace benchloupe {
namespace {

GridCell passCell(const QString& word, ChartTarget target) {
    if (word.isEmpty()) {
        return {.target = target};
    }
    const bool passed = word.compare(u"PASS", Qt::CaseInsensitive) == 0;
    return {.text = word, .tone = passed ? 0.35 : -1, .isStrong = !passed, .target = target};
}

/// A text result for display. A very long one, usually an encoded image, is replaced by a note of its length.
QString textOrLengthNote(const QString& text) {
    constexpr qsizetype longest = 300;
    return text.size() <= longest ? text : "Kept but not drawn (" + counted(text.size(), "character") + u')';
}

} // namespace

ChartSpec textChart(const View& view, RowIndex row, const ShownResult& result) {
    ChartSpec spec = resultFrame(result);
    const bool isPassFail = result.kind == ResultKind::PassFail;
    GridPlot plot{.rowHeading = "Run"};
    qsizetype columns = 1;
    for (const RunIndex run : attemptingRuns(view, result)) {
        const Bar bar = measuredBar(view, row, result, run);
        GridRow line{.label = view.runs[run].name, .target = bar.target};
        const Text* text = result.cells[run].measurement.text();
        if (text != nullptr && isPassFail) {
            for (const QString& word : text->text.split(u',')) {
                line.cells.append(passCell(word.trimmed(), bar.target));
            }
        } else if (text != nullptr || bar.value) {
            line.cells.append({.text = bar.value ? bar.valueText : textOrLengthNote(text->text),
                               .value = bar.value,
                               .target = bar.target});
        } else {
            line.detail = bar.absence.text();
        }
        columns = std::max(columns, line.cells.size());
        plot.rows.append(line);
    }
    const QStringList headings = columns > 1 ? result.metric.unit.split(u',') : QStringList{"Outcome"};
    for (qsizetype column = 0; column < columns; ++column) {
        plot.columns.append(headings.size() == columns ? headings[column].trimmed()
                                                       : QString::number(column + 1));
    }
    for (GridRow& line : plot.rows) {
        line.cells.resize(columns);
    }
    spec.unit = columns > 1 && headings.size() == columns ? QString() : spec.unit;
    spec.unitNote.clear();
    QList<Bar> noBars;
    addResultNotes(spec, view, result, noBars);
    spec.plot = plot;
    return spec;
}

} // namespace benchloupe
