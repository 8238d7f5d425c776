#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// Without home folders, user names and host names, which result files record in passing.
View withoutPersonalDetails(View view);

} // namespace benchloupe
