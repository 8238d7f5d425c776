#pragma once

#include "models/output/text_table.h"

namespace benchloupe {

/// Escapes text so that Markdown shows it literally and on one line: in a paragraph, a table cell or alt
/// text.
QString markdownText(const QString& text);
QString markdownTable(const TextTable& table);

/// The whole view, short enough for a pull-request comment, under `opening` if that is given. Failures and
/// lost results come first, then regressions, and they are the last to be cut.
QString markdownComment(const View& view, const QStringList& opening = {});

} // namespace benchloupe
