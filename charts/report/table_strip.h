#pragma once

#include "charts/report/report_font.h"
#include "charts/spec/chart_theme.h"
#include "models/output/text_table.h"

namespace benchloupe {

/// As many of a table's columns as fit across a page. Every strip repeats the columns that name the rows,
/// and one run's columns stay together.
class TableStrip {
public:
    static QList<TableStrip> divide(const TextTable& table, double width);

    int rowCount() const { return int(m_table.rows.size()); }
    /// "Runs 5 to 8 of 20", or nothing if the strip is the whole table.
    const QString& caption() const { return m_caption; }

    double headerHeight() const;
    int lineCount(int row) const;
    double heightOfLines(int count) const;
    int linesWithin(double height) const;

    void paintHeader(QPainter& painter, double top, const ChartTheme& theme) const;
    /// A row that is taller than a page is painted a range of lines at a time.
    void paintRow(QPainter& painter, double top, int row, int firstLine, int count,
                  const ChartTheme& theme) const;

private:
    struct Column {
        int index = 0;
        double width = 0;  ///< At first the least that it can do with.
        double wanted = 0; ///< The width at which nothing wraps.
    };

    explicit TableStrip(TextTable table) : m_table(std::move(table)) {}
    Column measured(int index) const;
    void stretchTo(double width);
    const ReportFont& fontOf(int row) const { return m_table.rows[row].isSummary ? m_bold : m_regular; }
    QStringList linesOf(int row, const Column& column) const;
    QStringList headingOf(const Column& column) const;

    TextTable m_table;
    QList<Column> m_columns;
    double m_width = 0;
    QString m_caption;
    ReportFont m_regular{12};
    ReportFont m_bold{12, QFont::DemiBold};
};

} // namespace benchloupe
