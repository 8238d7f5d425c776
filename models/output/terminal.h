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

/// Text with nothing in it that a terminal would act on, line breaks included unless they are `kept`.
QString terminalText(const QString& text, QStringView kept = {});
/// That text in lines that fit the width, each ended by a line break. All but the first are indented.
QString terminalParagraph(const QString& text, int indent = 0, int width = pipedWidth);

/// Long names take several lines, and a table of many runs continues below.
QString terminalTable(const TextTable& table, TerminalStyle style = {});

/// The headline, the table and the summaries that are switched on.
QString terminalReport(const View& view, TerminalStyle style = {});

} // namespace benchloupe
