#pragma once

#include "charts/export/chart_artist.h"
#include "charts/report/paged_report.h"
#include "models/document/background_job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollArea;
class QToolButton;

namespace benchloupe {

/// What an export will look like: its charts one at a time, or a report's first page.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview(const View& view, QWidget* parent);

    void setView(const View& view) { m_artist.setView(view); }
    void showCharts(const QList<ChartRef>& charts, const ExportSettings& settings, bool namesFiles);
    /// Shows a report's first page. `outline` builds the report and may be called on another thread.
    void showFirstPage(const std::function<Report()>& outline);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* stepButton(Qt::ArrowType arrow, const QString& name, int step);
    void redraw();
    BackgroundJob::Work layingOutChart();
    BackgroundJob::Work outliningReport();
    int pictureWidth() const;
    void layOutFirstPage();
    QImage drawChart(const ChartArtist::Images& images, int width);
    void showImage(QImage image);

    ChartArtist m_artist;
    ExportSettings m_settings;
    std::function<Report()> m_outline; ///< Builds the report. Empty while charts are shown.
    QList<ChartRef> m_charts;
    /// The charts' file names. Naming thousands is slow, so the first layout job does it.
    QStringList m_names;
    bool m_namesFiles = true;
    int m_index = 0;
    QTimer m_redraw; ///< Delays drawing, so that fast typing redraws only once.
    BackgroundJob m_work;
    std::unique_ptr<FirstPage> m_firstPage; ///< Set only while the page is being laid out.
    QScrollArea* m_scroller;
    QLabel* m_picture;
    QLabel* m_caption;
    QLabel* m_position;
    QToolButton* m_previous;
    QToolButton* m_next;
};

} // namespace benchloupe
