#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// The view without the home folders, user names and host names that result files happen to record.
View withoutPersonalDetails(View view);

} // namespace benchloupe
