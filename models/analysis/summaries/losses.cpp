#include "models/analysis/summaries/losses.h"

#include "models/analysis/view/view_tables.h"

#include <QSet>

namespace benchloupe {

QList<Loss> lossesOf(const View& view, RunIndex run) {
    QList<Loss> failures;
    QList<Loss> missing;
    const RunIndex baseline = view.runs[run].baseline;
    for (const RowIndex row : view.rows.indexes()) {
        if (baseline < 0 || view.isChild(row)) {
            continue;
        }
        if (const Figure& figure = figureOf(view, view.rows[row], run);
            !figure.hasFailure && (figure.hasValue || !figureOf(view, view.rows[row], baseline).succeeded)) {
            continue;
        }
        const Measurement& own = view.measurement(row, run);
        const Measurement& before = view.measurement(row, baseline);
        if (failsWorse(own, run == baseline ? Measurement() : before)) {
            failures.append({row, run, true});
        } else if ((own.isMissing() ? before.succeeded()
                                    : own.text() != nullptr && before.measured() != nullptr) &&
                   view.factsOf(row).role != MetricRole::Info) {
            missing.append({row, run, false});
        }
    }
    // All metrics of a failed benchmark are lost together, so report each workload once.
    QList<Loss> losses;
    QSet<int> workloads;
    for (const Loss& loss : failures + missing) {
        if (const int workload = view.factsOf(loss.row).workload; !workloads.contains(workload)) {
            workloads.insert(workload);
            losses.append(loss);
        }
    }
    return losses;
}

} // namespace benchloupe
