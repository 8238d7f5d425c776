#pragma once

#include <QString>

#include <cstdio>

namespace benchloupe {

/// All that the program asks of the operating system without Qt between.

bool isTerminal(FILE* stream);
/// In characters, or 0 where standard output is no terminal.
int terminalColumns();
bool hasDisplay();
/// These two come before the QApplication is made.
void useUtf8Locale();
void useNoDisplay();

/// Comes before any thread is started.
void takeMemoryInLargeSteps();

} // namespace benchloupe
