#pragma once

namespace benchloupe {

/// A text field takes keys such as Ctrl+E for editing commands that few know. After this call it keeps only
/// the usual ones, and the others reach the menus.
void guardShortcuts();

} // namespace benchloupe
