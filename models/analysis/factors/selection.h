#pragma once

#include "models/analysis/factors/arrange.h"

namespace benchloupe {

/// What an arrangement is made of: the factors that the options name, and what they keep.
struct Selection {
    Selection(const ResultSet& set, const Factors& factors, const ViewOptions& options);

    bool makesOwnRuns() const {
        return !compared.isEmpty() || group != nullptr || repeat != nullptr ||
               (axis != nullptr && axis->isOfRuns());
    }

    QList<const Factor*> compared; ///< One, or all of the design that has no other use.
    const Factor* group = nullptr;
    const Factor* repeat = nullptr;
    const Factor* axis = nullptr;
    IndexedList<RunPosition, bool> keepsRun;
    IndexedList<ResultPosition, bool> keepsResult;
    QStringList droppedValues;
    QString problem;

private:
    const Factor* lookUp(const Factors& factors, const QString& name);
    void keep(const Factors& factors, const ViewOptions& options);
};

} // namespace benchloupe
