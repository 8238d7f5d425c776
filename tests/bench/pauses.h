#pragma once

#include <QString>

namespace benchloupe {
class MainWindow;
}

namespace benchloupe::bench {

/// Chooses every entry of the menus on every tab, and reports the longest that the window took no input.
/// Each entry that misses the target is named on standard error. `words` limits it to entries that hold them.
void reportLongestPause(MainWindow& window, const QString& file, const QString& words);

} // namespace benchloupe::bench
