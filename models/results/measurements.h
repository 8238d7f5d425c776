#pragma once

#include "models/results/index.h"
#include "models/results/measurement.h"

namespace benchloupe {

/// One result's measurements. A run that did not attempt the result takes no room.
class Measurements {
public:
    Measurements() = default;
    /// `all` has one measurement for each run, in the order of the runs.
    Measurements(const QList<Measurement>& all);
    Measurements(std::initializer_list<Measurement> all) : Measurements(QList<Measurement>(all)) {}

    /// Returns a Missing outcome for a run that has no measurement.
    const Measurement& operator[](RunPosition run) const;
    void set(RunPosition run, Measurement measurement);
    void reserve(qsizetype count);

    /// The runs that attempted the result, ascending. Iterating gives their measurements in that order.
    const QList<RunPosition>& runs() const { return m_runs; }
    auto begin() const { return m_attempts.begin(); }
    auto end() const { return m_attempts.end(); }

    bool operator==(const Measurements&) const = default;

private:
    QList<RunPosition> m_runs;
    QList<Measurement> m_attempts;
};

} // namespace benchloupe
