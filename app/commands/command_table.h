#pragma once

#include "app/commands/command.h"

namespace benchloupe {

const QList<Command>& commandTable();
/// The flags that say how files are read, which every command and the window take.
const QList<Flag>& readingFlags();

} // namespace benchloupe
