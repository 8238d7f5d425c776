#pragma once

#include "charts/article/shown_pins.h"
#include "charts/export/export_settings.h"
#include "charts/kinds/chart_ref.h"
#include "models/output/text_table.h"

#include <variant>

namespace benchloupe {

/// A paragraph, heading or list item, without markup.
struct ReportText {
    enum class Style : std::uint8_t { Title, Headline, Heading, Body, Aside, Warning, Item };
    Style style = Style::Body;
    QString text;
    std::optional<ChartRef> evidence; ///< A chart of the report that the text links to.
};

/// A chart of the article, which has a view of its own.
struct PinnedChart {
    View view;
    ChartRef chart;
    QString fileName; ///< Empty for the default name.
};

using ReportBlock = std::variant<ReportText, TextTable, ChartRef, PinnedChart>;

/// What a report says, in order, whichever form it takes. The first block is the title.
struct Report {
    View view;
    ExportSettings settings;
    QString title;
    QList<ReportBlock> blocks;
};

enum class ReportLength : bool {
    Whole,
    FirstPage, ///< Only as much of the table as a page could hold.
};

/// Builds a report from the published view: headline, Overview charts, result table, systems, gallery charts,
/// notes and credit.
Report reportOf(const View& whole, const QString& wholeTitle, const ExportSettings& settings,
                ReportLength length = ReportLength::Whole);

/// The article's charts in their order, then the systems and the credit.
Report reportOfPins(const View& whole, const QString& wholeTitle, const ExportSettings& settings,
                    const Article& article, const QList<ShownPin>& shown);

} // namespace benchloupe
