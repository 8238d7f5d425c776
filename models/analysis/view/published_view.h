#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

bool hidesRuns(const View& view);
bool hidesAnything(const View& view);

/// The view as it may leave the program: its title, description and notes say how much is hidden, and never
/// what. Rows and runs keep their places.
View publishedView(View view);

/// Without home folders, user names and host names, which result files record in passing.
View withoutPersonalDetails(View view);

} // namespace benchloupe
