#pragma once

#include "models/analysis/factors/arrange.h"

namespace benchloupe {

/// Resolves the factor names in the options, and works out which runs and results are kept.
struct Selection {
    Selection(const ResultSet& set, const Factors& factors, const ViewOptions& options);

    bool makesOwnRuns() const {
        return !compared.isEmpty() || group != nullptr || repeat != nullptr ||
               (axis != nullptr && axis->isOfRuns());
    }

    QList<const Factor*> compared; ///< Compare by's factor; else "run" or the unused design factors.
    const Factor* group = nullptr;
    const Factor* repeat = nullptr;
    const Factor* axis = nullptr;
    IndexedList<RunPosition, bool> keepsRun;
    IndexedList<ResultPosition, bool> keepsResult;
    QStringList droppedValues;
    QString problem;
    bool hasTakenMatch = false; ///< Show matching named values of an arranged factor, and was applied here.

private:
    const Factor* lookUp(const Factors& factors, const QString& name);
    void keep(const Factors& factors, const ViewOptions& options);
    /// Applies Show matching and Hide matching to a factor that will name runs. Afterwards its values are no
    /// longer in the results' names, so the usual filter would miss them.
    void filterByName(const Factor& factor, const ViewOptions& options);
};

} // namespace benchloupe
