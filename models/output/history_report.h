#pragma once

#include "models/analysis/summaries/gate.h"
#include "models/analysis/summaries/history_events.h"
#include "models/output/text_table.h"

namespace benchloupe {

/// What `history` and `check --history` print. Each view must have a history.

enum class ReportForm : bool { Text, Markdown };

/// A row for each event.
TextTable eventTable(const View& view);
QString historyReport(const View& view, ReportForm form);
/// Scripts rely on its keys: add to them, and change none.
QByteArray historyJson(const View& view);

/// The outcome of checking one machine's newest run against its earlier runs.
struct HistoryCheck {
    QStringList lines; ///< Failures and lost results first, then regressions, and the summary last.
    int tested = 0;
    bool fails = false;
};

HistoryCheck checkNewestRun(const View& view, const GateRules& rules);
/// The history of each machine that was checked, and whether the check passed.
QByteArray historyCheckJson(const QList<View>& views, const QStringList& lines, bool passed);

} // namespace benchloupe
