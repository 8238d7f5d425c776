#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// Serialises the set as a composite.xml that PTS opens. Benchloupe reads it back unchanged, except for logs
/// and ids.
QByteArray toPtsXml(const ResultSet& set);

} // namespace benchloupe
