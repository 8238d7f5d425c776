#pragma once

#include "models/formats/io/format.h"

namespace benchloupe {

/// The readers through which text reports are read.
namespace google_benchmark {
extern const Format format;
}
namespace hyperfine {
extern const Format format;
}
namespace jmh {
extern const Format format;
}

} // namespace benchloupe
