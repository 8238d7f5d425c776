#pragma once

#include "app/commands/command.h"

/// Help in three forms, all made from the tables of commands and options.
namespace benchloupe {

/// For one command, or with none for the whole program.
QString helpText(const Command* command, bool isComplete);
QString manualPage();
QString bashCompletion();

} // namespace benchloupe
