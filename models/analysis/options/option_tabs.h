#pragma once

#include "models/analysis/options/option_table.h"

#include <cstdint>

namespace benchloupe {

/// The window's tabs, in their order.
enum class Tab : std::uint8_t { Overview, Charts, Table, Systems, History, Explore, Article };

/// Whether the option has a control beside that tab: only where it changes what the tab shows. A filter
/// that is in use keeps its control wherever it hides results.
bool belongsOnTab(const ViewOption& option, Tab tab, bool isInUse);

} // namespace benchloupe
