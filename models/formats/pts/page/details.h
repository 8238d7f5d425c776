#pragma once

#include "models/formats/pts/page/page.h"

namespace benchloupe::page {

/// Stores a system note, such as "Processor" or "Security", under the keys that composite.xml uses for it.
void addDetail(const QString& heading, const QString& text, Run& run);

/// Reads the notes under a system table: "Disk Details- text" for all runs, or "- name: text" for some.
void readDetails(const QString& text, Page& page);

/// Adds a component to the run's hardware or software.
void addComponent(const Property& component, Run& run);

} // namespace benchloupe::page
