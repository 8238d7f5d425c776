#pragma once

#include <QString>

namespace benchloupe {

/// Values multiplied by `factor` are in `unit`.
struct UnitScale {
    double factor = 1;
    QString unit;
};

/// The scale at which to display a time or an amount of bytes: 1,250,000 ns/op reads as 1.25 ms/op. Any other
/// unit, a spelled-out one such as "Seconds", and a value that already reads well keep a factor of 1.
UnitScale readableScale(const QString& unit, double typicalValue);

} // namespace benchloupe
