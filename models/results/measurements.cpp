#include "models/results/measurements.h"

#include <algorithm>

namespace benchloupe {

Measurements::Measurements(const QList<Measurement>& all) {
    for (RunPosition run = 0; run < all.size(); ++run) {
        set(run, all[run]);
    }
}

const Measurement& Measurements::operator[](RunPosition run) const {
    if (m_runs.value(run, RunPosition(-2)) == run) {
        return m_attempts[run];
    }
    static const Measurement missing;
    const auto found = std::lower_bound(m_runs.begin(), m_runs.end(), run);
    return found != m_runs.end() && *found == run ? m_attempts[found - m_runs.begin()] : missing;
}

void Measurements::set(RunPosition run, Measurement measurement) {
    const qsizetype slot = std::lower_bound(m_runs.cbegin(), m_runs.cend(), run) - m_runs.cbegin();
    const bool isTaken = m_runs.value(slot) == run;
    if (isTaken && measurement.isMissing()) {
        m_runs.removeAt(slot);
        m_attempts.removeAt(slot);
    } else if (isTaken) {
        m_attempts[slot] = std::move(measurement);
    } else if (!measurement.isMissing()) {
        m_runs.insert(slot, run);
        m_attempts.insert(slot, std::move(measurement));
    }
}

void Measurements::reserve(qsizetype count) {
    m_runs.reserve(count);
    m_attempts.reserve(count);
}

} // namespace benchloupe
