#pragma once

#include "models/results/result_set.h"

namespace benchloupe {

/// A composite.xml that PTS opens. Benchloupe reads it back as it was, but for the logs and the ids.
QByteArray toPtsXml(const ResultSet& set);

} // namespace benchloupe
