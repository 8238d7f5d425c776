#pragma once

#include "models/units/metric.h"

namespace benchloupe {

/// Values multiplied by `factor` are in `unit`.
struct UnitScale {
    double factor = 1;
    QString unit;
};

/// What the text of a unit says.
struct Unit {
    /// Parses a unit. The outcome is cached, since a file has few distinct units but many results.
    static Unit of(const QString& text);

    QString text;
    QString brief; ///< "requests/s" for "Requests Per Second", for labels with little room.
    /// Units of one family convert into each other: "ms/op" and "Nanoseconds Per Op". Times and bytes are
    /// recognized on either side of a "/" or "per". Any other unit is a family of its own.
    QString family;
    /// The unit's size within its family, as a fraction of whole numbers so that ratios such as 1,000 stay
    /// exact.
    double numerator = 1;
    double denominator = 1;
    bool isTime = false; ///< It measures a time taken, so that less of it is "faster".
    bool isRate = false; ///< It is an amount of work in a span of time.
    /// Set only if the unit leaves no doubt: Higher for rates and scores, Lower for times and costs.
    Direction direction = Direction::Unstated;

    bool isTimeOrRate() const { return isTime || isRate; }
    /// Whether the two are spellings of one unit.
    bool equals(const Unit& other) const;
    /// Converts a value from this unit to `to`, which must be of the same family.
    double converted(double value, const Unit& to) const;
    /// The unit's length in seconds: 0.001 for "ms". Nothing for a unit that is not a plain time, such as
    /// "ms/op".
    std::optional<double> seconds() const;
    /// The scale at which to display a time or an amount of bytes: 1,250,000 ns/op reads as 1.25 ms/op. Any
    /// other unit, a spelled-out one such as "Seconds", and a value that reads well keep a factor of 1.
    UnitScale readableScale(double typicalValue) const;
};

/// The unit up to its first "|". PTS keeps hints that are not for display after that sign.
QString displayUnit(const QString& unit);

} // namespace benchloupe
