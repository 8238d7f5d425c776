#pragma once

#include "charts/paint/chart_renderer.h"
#include "charts/report/report_outline.h"
#include "models/threads/task.h"

#include <atomic>
#include <deque>
#include <functional>

namespace benchloupe {

/// A report broken into pages. No heading ends a page, and only what is taller than a page is divided.
class ReportPages {
public:
    /// Pages are laid out at this width and scaled to the paper.
    static constexpr int width = 800;

    /// `proportion` is the height of the area inside the margins over its width.
    ReportPages(Report report, double proportion);
    ~ReportPages() { m_isAbandoned = true; }
    Q_DISABLE_COPY_MOVE(ReportPages)

    /// Does one short step of layout. Returns the fraction done, which is exactly 1 at the end.
    double layOutMore();
    int pageCount() const { return int(m_pages.size()); }
    const ChartTheme& theme() const { return m_theme; }
    /// Paints one piece of a page into `area`, the part inside the margins. Returns true after the last
    /// piece, which is the footer. The footer includes the page count only if layout has finished.
    bool paint(QPainter& painter, int page, size_t piece, const QRectF& area);

private:
    using Painting = std::function<void(QPainter&, double top)>;
    struct Piece {
        double height = 0;
        Painting paint;
        double top = 0;
    };

    /// A chart prepared for the pages: whole, or in parts if it is too tall.
    struct ChartParts {
        PinnedChart chart;
        bool startsPage = false;
        QList<int> heights;
        QList<ChartSpec> parts; ///< Empty if the chart is not split.
    };

    void add(const ReportText& text);
    void add(const TextTable& table);
    void add(const ChartRef& chart) { add(PinnedChart{m_report.view, chart}); }
    void add(const PinnedChart& chart);
    void add(const ChartParts& divided);
    /// Places as many rows from `first` on as the page has room for, and leaves the rest for later.
    void addRows(const ChartSpec& table, int first);

    bool isLaidOut() const {
        return m_nextBlock == m_report.blocks.size() && m_tableWork.empty() && !m_dividing;
    }
    double room() const;
    void breakPage();
    /// Queues a piece that must stay on the same page as the next one given to place(), as a heading must.
    void hold(double height, Painting paint = {});
    void place(double height, Painting paint);
    void skip(double height);

    Report m_report;
    ChartTheme m_theme;
    RenderOptions m_chartOptions;
    QImage m_logo;
    double m_height; ///< The page height without the footer.
    ChartRenderer m_renderer;
    QList<QList<Piece>> m_pages{1};
    QList<Piece> m_held;
    double m_top = 0;
    qsizetype m_nextBlock = 0;
    std::deque<std::function<void()>> m_tableWork;
    std::atomic<bool> m_isAbandoned = false;
    ChartParts m_longChart;
    /// Splits a long chart on a worker. Declared last, so that it is destroyed before the members that it
    /// uses.
    std::optional<Task> m_dividing;
};

} // namespace benchloupe
