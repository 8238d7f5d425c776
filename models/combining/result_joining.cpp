#include "models/combining/result_joining.h"

#include "models/text/phrases.h"
#include "models/units/unit_conversion.h"
#include "models/units/units.h"

namespace benchloupe {

void ResultJoiner::join(Result& whole, const Result& part, qsizetype firstRun) {
    UnitSize from;
    UnitSize to;
    if (part.unit.isEmpty() != whole.unit.isEmpty()) {
        whole.unit += part.unit;
        m_unitless.append(whole.label());
    } else if (part.unit != whole.unit && unitSize(part.unit) != unitSize(whole.unit)) {
        from = unitSize(part.unit);
        to = unitSize(whole.unit);
        m_conversions.append(part.unit + " to " + whole.unit);
    }
    for (qsizetype run = 0; run < part.measurements.size(); ++run) {
        if (!part.measurements[run].isMissing()) {
            whole.measurements[firstRun + run] = convertedMeasurement(part.measurements[run], from, to);
        }
    }
    joinDirection(whole, part);
    if (!whole.annotation.contains(part.annotation)) {
        whole.annotation += (whole.annotation.isEmpty() ? "" : "\n") + part.annotation;
    }
}

void ResultJoiner::joinDirection(Result& whole, const Result& part) {
    if (part.direction == Direction::None) {
        return;
    }
    const bool conflicts = whole.direction != Direction::None && whole.direction != part.direction;
    if (whole.direction == Direction::None || (whole.directionInferred && !part.directionInferred)) {
        whole.direction = part.direction;
        whole.directionInferred = part.directionInferred;
    }
    if (conflicts) {
        m_conflicts.append(whole.label() + " as " + directionWords(whole.direction));
    }
}

QList<Note> ResultJoiner::notes() const {
    QList<Note> notes;
    const auto tell = [&](const QString& opening, QStringList items) {
        items.removeDuplicates();
        if (!items.isEmpty()) {
            notes.append({opening + listed(items) + "."});
        }
    };
    tell("The files use different units, so values were converted from ", m_conversions);
    tell("The files disagree on which way is better. Benchloupe treats ", m_conflicts);
    tell("One file gives no unit, and was taken to use that of another for ", m_unitless);
    return notes;
}

} // namespace benchloupe
