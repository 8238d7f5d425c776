#pragma once

#include "app/commands/command.h"

namespace benchloupe {

/// The files as a history, in the order in which they were given if nothing else puts them in one. The view
/// may still have none, for lack of runs.
OpenedFiles openHistory(const Invocation& invocation, const Streams& streams);

} // namespace benchloupe
