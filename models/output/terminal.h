#pragma once

#include "models/output/text_table.h"

namespace benchloupe {

struct TerminalStyle {
    bool useColour = false;
    int width = 0; ///< A wider table is cut between runs. 0 for no limit.
};

/// Text with nothing in it that a terminal would act on, line breaks included unless they are `kept`.
QString terminalText(const QString& text, QStringView kept = {});
QString terminalTable(const TextTable& table, TerminalStyle style = {});
/// The headline, the table and the summaries that are switched on.
QString terminalReport(const View& view, TerminalStyle style = {});

} // namespace benchloupe
