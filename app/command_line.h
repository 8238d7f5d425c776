#pragma once

#include "app/commands/command.h"

namespace benchloupe {

/// Shows the window for an invocation, and returns when it has closed.
using WindowOpener = std::function<int(const Invocation&)>;

/// The whole program, as a function of the arguments after its name. Without a `window` there is no display.
int runCommandLine(const QStringList& arguments, const Streams& streams, const WindowOpener& window = {});

} // namespace benchloupe
