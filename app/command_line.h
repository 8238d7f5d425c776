#pragma once

#include "app/commands/command.h"

namespace benchloupe {

/// The command that the first argument names, if it names one.
const Command* commandIn(const QStringList& arguments);
/// Parses the arguments after the program's name. Throws UsageError.
Invocation parseArguments(const QStringList& arguments);

/// Shows the window for an invocation, and returns when it has closed.
using WindowOpener = std::function<int(const Invocation&)>;

/// Runs the program on the arguments after its name, and returns the exit status. An empty `window` means
/// that there is no display.
int runCommandLine(const QStringList& arguments, const Streams& streams, const WindowOpener& window = {});

} // namespace benchloupe
