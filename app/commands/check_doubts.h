#pragma once

#include "app/commands/command.h"

/// Reasons for `check` to refuse to pass ("doubts"). The window may guess, since it shows its guess, but
/// `check` passes only if it read everything and is sure what it compared. The files must have been loaded
/// with LoadSettings::givesKeys.
namespace benchloupe {

/// Makes the first argument's run the baseline, unless a baseline was chosen or there is only one argument.
/// Throws FileError if the names suggest the wrong order (`check new.json old.json`), or if the first
/// argument holds several runs and none is clearly the baseline.
View withFirstArgumentAsBaseline(const OpenedFiles& opened, const QStringList& arguments);

/// The reasons, as sentences, why a check of runs against their baselines cannot pass. Throws FileError if a
/// file is cut short, or if a run shares no result with its baseline.
QStringList doubtsOfPairs(const OpenedFiles& opened, const View& view, const QStringList& arguments);
/// The reasons why a check of a history cannot pass. Only the newest run of each view is examined. Throws
/// FileError if its file is cut short.
QStringList doubtsOfHistory(const OpenedFiles& opened, const QList<View>& views);

} // namespace benchloupe
