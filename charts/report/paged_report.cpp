#include "charts/report/paged_report.h"

#include "models/files/file_error.h"

#include <QBuffer>
#include <QLocale>
#include <QPageRanges>
#include <QPdfWriter>
#include <QRegularExpression>

namespace benchloupe {
namespace {

double paintAreaProportion(const QPageLayout& layout) {
    const QRectF area = layout.paintRect(QPageLayout::Point);
    return area.height() / area.width();
}

class PdfRendering : public Rendering {
public:
    explicit PdfRendering(const Report& report) {
        m_file.open(QIODevice::WriteOnly);
        m_writer.setResolution(96);
        m_writer.setPageLayout(reportPageLayout());
        m_writer.setTitle(report.title);
        m_writer.setCreator("Benchloupe");
        m_painter.emplace(report, m_writer);
    }

    double drawMore() override { return m_painter->paintMore(); }

    /// Blanks dates and random ids, so that the same report gives the same bytes. They cannot be cut out,
    /// because a PDF finds its objects by byte offset.
    QByteArray encode() override {
        QByteArray& bytes = m_file.buffer();
        static const QRegularExpression varying(
            R"((?<=\n)/(?:CreationDate \(D:|ModDate \(D:)[^)]*\)|(?<=\n)/ID \[ <\w+> <\w+> \]|xmp:\w+Date="[^"]*"|xmpMM:DocumentID="[^"]*")");
        for (const QRegularExpressionMatch& match : varying.globalMatch(QString::fromLatin1(bytes))) {
            bytes.replace(match.capturedStart(), match.capturedLength(),
                          QByteArray(match.capturedLength(), ' '));
        }
        return bytes;
    }

private:
    QBuffer m_file;
    QPdfWriter m_writer{&m_file};
    std::optional<PagePainter> m_painter;
};

} // namespace

QPageLayout reportPageLayout() {
    const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    return {QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait,
            QMarginsF(15, 15, 15, 12), QPageLayout::Millimeter};
}

PagePainter::PagePainter(Report report, QPagedPaintDevice& device)
    : m_device(device), m_title(report.title),
      m_pages(std::move(report), paintAreaProportion(device.pageLayout())) {}

double PagePainter::paintMore() {
    constexpr double layoutShare = 0.25;
    if (m_laidOut < 1) {
        m_laidOut = m_pages.layOutMore();
        return m_laidOut * layoutShare;
    }
    const QPageRanges ranges = m_device.pageRanges();
    const bool isWanted = ranges.isEmpty() || ranges.contains(m_nextPage + 1);
    const QRectF area(0, 0, m_device.width(), m_device.height());
    if (isWanted && m_nextPiece == 0) {
        if (!(m_painter.isActive() ? m_device.newPage() : m_painter.begin(&m_device))) {
            throw FileError(m_title, "The printer or its file does not accept pages.");
        }
        if (m_pages.theme().background != Qt::white) {
            m_painter.fillRect(area.marginsAdded({area.width(), area.width(), area.width(), area.width()}),
                               m_pages.theme().background);
        }
    }
    if (!isWanted || m_pages.paint(m_painter, m_nextPage, m_nextPiece++, area)) {
        ++m_nextPage;
        m_nextPiece = 0;
    }
    if (m_nextPage < m_pages.pageCount()) {
        return layoutShare + (1 - layoutShare) * m_nextPage / m_pages.pageCount();
    }
    if (!m_painter.isActive()) {
        throw FileError(m_title,
                        QString("The report ends on page %1, before the chosen pages.").arg(m_nextPage));
    }
    if (!m_painter.end()) {
        throw FileError(m_title, "The printer or its file did not accept the last page.");
    }
    return 1;
}

std::unique_ptr<Rendering> pdfDrawing(const Report& report) {
    return std::make_unique<PdfRendering>(report);
}

FirstPage::FirstPage(Report report) : m_pages(std::move(report), paintAreaProportion(reportPageLayout())) {}

bool FirstPage::layOutMore() {
    return m_pages.layOutMore() >= 1 || m_pages.pageCount() > 1;
}

QImage FirstPage::image(int pixelWidth) {
    const QPageLayout layout = reportPageLayout();
    const QRectF paper = layout.fullRect(QPageLayout::Point);
    const double scale = pixelWidth / paper.width();
    QImage image(pixelWidth, qRound(paper.height() * scale), QImage::Format_RGB32);
    image.fill(m_pages.theme().background);
    QPainter painter(&image);
    painter.scale(scale, scale);
    for (size_t piece = 0; !m_pages.paint(painter, 0, piece, layout.paintRect(QPageLayout::Point)); ++piece) {
    }
    painter.end();
    return image;
}

} // namespace benchloupe
