#pragma once

#include "models/formats/pts/page/page.h"

namespace benchloupe::page {

/// Stores a system note under the keys that composite.xml uses: "CPU Microcode: 0x87" under the heading
/// "Processor" becomes "cpu-microcode".
void addDetail(const QString& heading, const QString& text, Run& run);

/// Reads the notes under a system table: "Disk Details- text" for all runs, or
/// "Disk Details- Old, New: text- Newer: text" for the runs named.
void readDetails(const QString& text, Page& page);

} // namespace benchloupe::page
