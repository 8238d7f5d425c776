#include "models/combining/other_runs.h"

#include "models/combining/merging.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"

namespace benchloupe {

ResultSet withNoiseFrom(ResultSet set, const ResultSet& others) {
    const QString needed = QString::number(fewestOtherRuns);
    if (others.runs.size() < fewestOtherRuns) {
        throw FileError(others.title, "Noise is taken from " + needed +
                                          " or more runs of unchanged code, and this has " +
                                          counted(others.runs.size(), "run") + '.');
    }
    // Merging matches up the results. The results and runs of `set` keep their positions in `merged`.
    const ResultSet merged = withRunsAdded(set, others);
    QStringList lacking;
    bool anyFound = false;
    for (const ResultPosition position : set.results.indexes()) {
        const Measurements& all = merged.results[position].measurements;
        QList<double> values;
        for (const RunPosition run : all.runs()) {
            if (const Measured* measured = all[run].measured();
                run >= set.runs.size() && measured != nullptr) {
                values.append(measured->value);
            }
        }
        Result& result = set.results[position];
        result.otherRuns = values.size() >= fewestOtherRuns ? values : QList<double>();
        anyFound = anyFound || !result.otherRuns.isEmpty();
        if (result.otherRuns.isEmpty() && result.kind == ResultKind::Bar) {
            lacking.append(result.label());
        }
    }
    if (!anyFound) {
        throw FileError(others.title,
                        "Noise cannot be taken from it, as no result of the comparison has values in " +
                            needed + " of its runs.");
    }
    lacking.removeDuplicates();
    noteSubjects(set.notes, NoteKind::Conditions,
                 "Too few of the other runs have these results, so their verdicts rest on their own samples:",
                 lacking);
    return set;
}

} // namespace benchloupe
