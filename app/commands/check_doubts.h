#pragma once

#include "app/commands/command.h"

/// The window may guess if it shows the guess, but `check` passes only what it read whole and compared for
/// certain. The files must have been read with keys for their runs.
namespace benchloupe {

/// The view with the first argument as its baseline, unless one was chosen or there is only one argument.
/// Throws FileError where the names say that the arguments are the wrong way round, or the first holds no
/// plain baseline.
View withFirstArgumentAsBaseline(const OpenedFiles& opened, const QStringList& arguments);

/// Each of these gives the reasons why the check cannot pass, as sentences. They throw FileError for a file
/// that is cut short.
QStringList doubtsOfPairs(const OpenedFiles& opened, const View& view, const QStringList& arguments);
/// Only the newest run of each view counts.
QStringList doubtsOfHistory(const OpenedFiles& opened, const QList<View>& views);

} // namespace benchloupe
