#include "charts/report/report_outline.h"

#include "charts/export/chart_files.h"
#include "charts/kinds/history_charts.h"
#include "models/analysis/explore/plot_data.h"
#include "models/analysis/summaries/systems.h"
#include "models/analysis/view/personal_details.h"
#include "models/analysis/view/published_view.h"
#include "models/output/history_report.h"
#include "models/output/result_table.h"
#include "models/wording/headline.h"
#include "models/wording/history_words.h"
#include "models/wording/view_words.h"

#include <algorithm>

namespace benchloupe {
namespace {

class ReportOutline {
public:
    using Style = ReportText::Style;

    explicit ReportOutline(const View& view) : m_view(view) {}

    QList<ReportBlock> blocks;

    void say(Style style, const QString& text) {
        if (!text.trimmed().isEmpty()) {
            blocks.append(ReportText{style, text.trimmed()});
        }
    }

    void addHeadline(const QList<ChartRef>& charts) {
        const Headline headline = headlineOf(m_view);
        say(Style::Headline, headline.title);
        say(Style::Body, (headline.basis + headline.workings).join(' '));
        for (const QString& warning : headline.allWarnings()) {
            say(Style::Warning, warning);
        }
        for (const Finding& finding : headline.findings) {
            const auto chart = std::ranges::find_if(
                charts, [&](const ChartRef& one) { return showsRow(m_view, one, finding.row); });
            blocks.append(ReportText{Style::Item, finding.text,
                                     chart == charts.end() ? std::nullopt : std::optional(*chart)});
        }
        say(Style::Body, countLines(m_view).join(' '));
        say(Style::Aside, headline.systems.isWarning ? QString() : headline.systems.sentence);
    }

    void addHistory() {
        const HistoryHeadline headline = historyHeadlineOf(m_view);
        say(Style::Headline, headline.title);
        say(Style::Body, headline.detail + ' ' + timelineWords(m_view) + '.');
        if (const TextTable events = eventTable(m_view); !events.rows.isEmpty()) {
            say(Style::Heading, "What changed");
            blocks.append(events);
        }
    }

    void addResults(ReportLength length) {
        const qsizetype heading = blocks.size();
        say(Style::Heading, "Results");
        if (const QString shown = tableDisclosure(m_view); !shown.isEmpty()) {
            say(Style::Aside, shown + '.');
        }
        if (m_view.rows.isEmpty()) {
            say(Style::Body, "No result passes the filters.");
            return;
        }
        constexpr qsizetype mostRowsOnAPage = 100;
        if (const QString excess = whyNoTable(m_view, m_view.rows.size()); !excess.isEmpty()) {
            say(Style::Body, excess);
        } else if (length == ReportLength::FirstPage && m_view.rows.size() > mostRowsOnAPage) {
            blocks.append(resultTable(m_view, m_view.allRows().first(mostRowsOnAPage)));
        } else {
            blocks.append(withTestNamedOnce(resultTable(m_view), std::get<ReportText>(blocks[heading])));
        }
    }

    /// If all rows are of one test, moves its name from the rows to the heading ("Results of Redis"), so that
    /// the rows wrap less.
    TextTable withTestNamedOnce(TextTable table, ReportText& heading) const {
        const QString start = m_view.result(0).title + ": ";
        const auto isOfTest = [&](const TextTable::Row& row) {
            return row.isSummary || row.entries.first().text.startsWith(start);
        };
        if (table.rows.size() > 1 && std::ranges::all_of(table.rows, isOfTest)) {
            heading.text += " of " + m_view.result(0).title;
            for (TextTable::Row& row : table.rows) {
                row.entries.first().text.remove(0, row.isSummary ? 0 : start.size());
            }
        }
        return table;
    }

    void addSystems() {
        const QList<TextTable> tables = systemTablesForPrint(m_view);
        say(Style::Heading, tables.isEmpty() ? QString() : "Systems");
        blocks += QList<ReportBlock>(tables.begin(), tables.end());
    }

    void addCharts(const QString& heading, const QList<ChartRef>& charts) {
        say(Style::Heading, charts.isEmpty() ? QString() : heading);
        blocks += QList<ReportBlock>(charts.begin(), charts.end());
    }

    void addNotes() {
        say(Style::Heading, m_view.notes.isEmpty() ? QString() : "Notes");
        for (const Note& note : m_view.notes) {
            say(Style::Item, note.toString());
        }
    }

    void addCredit(const QString& line) {
        const auto published = publicResultOf(*m_view.set);
        const QStringList lines = {m_view.set->credit,
                                   published ? "Published at " + published->url : QString(), line};
        say(Style::Heading, lines.join(QString()).trimmed().isEmpty() ? QString() : "Credit");
        for (const QString& text : lines) {
            say(Style::Aside, text);
        }
    }

private:
    const View& m_view;
};

View viewForReport(const View& whole, const ExportSettings& settings) {
    return settings.keepsPersonalDetails ? publishedView(whole)
                                         : withoutPersonalDetails(publishedView(whole));
}

QString titleOfReport(const View& view, const View& whole, const QString& wholeTitle) {
    const QString title = view.set->title == whole.set->title ? wholeTitle : view.set->title;
    return title.trimmed().isEmpty() ? "Benchmark results" : title.simplified();
}

} // namespace

Report reportOfPins(const View& whole, const QString& wholeTitle, const ExportSettings& settings,
                    const Article& article, const QList<ShownPin>& shown) {
    const View view = viewForReport(whole, settings);
    const QString title = titleOfReport(view, whole, wholeTitle);
    ReportOutline outline(view);
    outline.say(ReportText::Style::Title, title);
    for (qsizetype at = 0; at < shown.size(); ++at) {
        const View own = viewForReport(shown[at].view, settings);
        for (const ChartRef& chart : shown[at].charts) {
            outline.blocks.append(PinnedChart{own, chart, article.pins[at].fileName});
        }
    }
    outline.addSystems();
    outline.addCredit(settings.credit);
    return {view, settings, title, outline.blocks};
}

Report reportOf(const View& whole, const QString& wholeTitle, const ExportSettings& settings,
                ReportLength length) {
    const View view = viewForReport(whole, settings);
    const QList<ChartRef> overview =
        (view.options.plot.isEmpty() && !isSweep(view) ? QList<ChartRef>() : exploreCharts(view)) +
        overviewCharts(view);
    QList<ChartRef> opening;
    QList<ChartRef> gallery;
    for (const ChartRef& chart : chartsToExport(view, settings)) {
        (overview.contains(chart) ? opening : gallery).append(chart);
    }
    const QString shownTitle = titleOfReport(view, whole, wholeTitle);

    ReportOutline outline(view);
    outline.say(ReportText::Style::Title, shownTitle);
    if (view.set->description.simplified() != shownTitle) {
        outline.say(ReportText::Style::Aside, view.set->description);
    }
    if (view.isPlainHistory()) {
        // A history gets no result table or bar charts, which are useless with hundreds of runs.
        outline.addHistory();
        if (settings.charts != ChartSet::Chosen) {
            gallery.removeIf([](const ChartRef& chart) { return chart != historyChartOf(chart.row); });
        } else {
            gallery = opening + gallery;
        }
    } else {
        outline.addHeadline(gallery);
        // The first chart should match the headline: the leads for one pair of runs, otherwise the other
        // charts.
        std::ranges::stable_partition(opening, [&](const ChartRef& chart) {
            return (chart.kind == &chart_kind::leads) == view.isAboutOnePair();
        });
        outline.addCharts({}, opening);
        outline.addResults(length);
        outline.addSystems();
    }
    outline.addCharts("Charts", gallery);
    outline.addNotes();
    outline.addCredit(settings.credit);
    return {view, settings, shownTitle, outline.blocks};
}

} // namespace benchloupe
