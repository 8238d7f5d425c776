#pragma once

#include "models/analysis/view/view.h"
#include "models/output/text_table.h"

#include <QString>
#include <QStringView>

namespace benchloupe {

/// The width of text that goes to a file or a pipe.
constexpr int pipedWidth = 100;

struct TerminalStyle {
    bool useColour = false;
    int width = pipedWidth; ///< No line is wider.
};

/// Replaces control characters, which a terminal would act on, with spaces. Those in `kept` stay.
QString terminalText(const QString& text, QStringView kept = {});
/// As terminalText(), wrapped to the width. Every line ends in a line break, and all but the first are
/// indented.
QString terminalParagraph(const QString& text, int indent = 0, int width = pipedWidth);

/// Lays out a table. Long names wrap, and runs that do not fit the width continue in another panel below.
QString terminalTable(const TextTable& table, TerminalStyle style = {});

/// The headline, the table and the summaries that are switched on.
QString terminalReport(const View& view, TerminalStyle style = {});

} // namespace benchloupe
