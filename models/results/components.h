#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Splits "Processor: Foo, Inc. X1, Memory: 32GB". A piece without a name belongs to the item before it.
QList<Property> parseComponents(const QString& text);
QString joinComponents(const QList<Property>& components);

/// Whether PTS lists a component of that name under software ("OS", "Kernel") and not under hardware.
bool isSoftwareComponent(const QString& name);

} // namespace benchloupe
