#pragma once

#include "models/results/measurement.h"

namespace benchloupe {

/// A unit as a multiple of the base of its family. "ms/op" and "Nanoseconds Per Op" are of one family.
struct UnitSize {
    QString family;
    /// The size is a fraction of whole numbers, so that ratios such as 1,000 stay exact.
    double numerator = 1;
    double denominator = 1;

    bool operator==(const UnitSize& other) const {
        return family == other.family && numerator * other.denominator == other.numerator * denominator;
    }
};

/// Times and bytes are recognized on either side of a "/" or "per". Any other unit is its own family.
UnitSize unitSize(const QString& unit);
/// 0.001 for "ms". Nothing unless the unit is a plain time.
std::optional<double> secondsIn(const QString& unit);

/// The measurement in another unit of its family: value, samples, SE, extremes and decimals.
Measurement convertedMeasurement(Measurement measurement, const UnitSize& from, const UnitSize& to);

} // namespace benchloupe
