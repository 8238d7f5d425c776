#pragma once

#include "models/analysis/options/option_table.h"

#include <cstdint>

namespace benchloupe {

/// The window's tabs, in their order.
enum class Tab : std::uint8_t { Overview, Charts, Table, Systems, History, Explore, Article };

/// Whether the side panel shows the option's control for that tab, which it does where the option affects the
/// tab. A filter that is in use is shown on every tab where it hides results.
bool belongsOnTab(const ViewOption& option, Tab tab, bool isInUse);

} // namespace benchloupe
