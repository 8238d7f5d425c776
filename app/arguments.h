#pragma once

#include "app/commands/command.h"

namespace benchloupe {

/// The command that the first argument names, if it names one.
const Command* commandIn(const QStringList& arguments);

/// Parses the arguments after the program's name. Throws UsageError.
Invocation parseArguments(const QStringList& arguments);

} // namespace benchloupe
