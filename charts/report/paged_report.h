#pragma once

#include "charts/export/output_file.h"
#include "charts/report/report_pages.h"

#include <QPageLayout>
#include <QPainter>

class QPagedPaintDevice;

namespace benchloupe {

/// A4, or Letter where that is the custom, with a report's margins.
QPageLayout reportPageLayout();

/// Paints a report onto a PDF writer or a printer, a page at a time.
class PagePainter {
public:
    /// Where the device has page ranges, only those pages are painted.
    PagePainter(Report report, QPagedPaintDevice& device);

    /// Does one step. Returns the fraction done, which is exactly 1 once the device is closed. Throws
    /// FileError.
    double paintMore();

private:
    QPagedPaintDevice& m_device;
    QString m_title;
    ReportPages m_pages;
    QPainter m_painter;
    double m_laidOut = 0;
    int m_nextPage = 0;
    size_t m_nextPiece = 0;
};

/// A vector PDF with searchable text. The same report always gives the same bytes.
std::unique_ptr<Rendering> pdfDrawing(const Report& report);

/// The first page of a report, for a preview.
class FirstPage {
public:
    explicit FirstPage(Report report);

    /// Does one short step of layout. Returns true once the first page is complete.
    bool layOutMore();
    QImage image(int pixelWidth);

private:
    ReportPages m_pages;
};

} // namespace benchloupe
