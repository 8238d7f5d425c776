#include "ui/export/export_preview.h"

#include "charts/export/file_names.h"
#include "models/document/document.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "ui/widgets/layouts.h"

#include <QDeadlineTimer>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>
#include <QtMath>

#include <algorithm>

namespace benchloupe {
namespace {

constexpr int previewMargin = 12;

QImage overCheckerboard(QImage image, int square) {
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    const QColor grey(0xe8, 0xe8, 0xe8);
    painter.fillRect(0, 0, square, square, grey);
    painter.fillRect(square, square, square, square, grey);
    painter.end();
    painter.begin(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), tile);
    painter.end();
    return image;
}

} // namespace

ExportPreview::ExportPreview(const View& view, QWidget* parent)
    : QWidget(parent), m_artist(view, {}), m_scroller(new QScrollArea(this)), m_picture(new QLabel),
      m_caption(new QLabel(this)), m_position(new QLabel(this)),
      m_previous(stepButton(Qt::LeftArrow, "Previous chart", -1)),
      m_next(stepButton(Qt::RightArrow, "Next chart", 1)) {
    m_picture->setObjectName("previewPicture");
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setMargin(previewMargin);
    m_picture->setTextFormat(Qt::PlainText);
    m_picture->setWordWrap(true);
    m_scroller->setWidget(m_picture);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setBackgroundRole(QPalette::Mid);
    m_scroller->setAccessibleName("Preview");
    m_scroller->setMinimumSize(320, 200);
    m_caption->setObjectName("previewCaption");
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* below = new QHBoxLayout;
    below->addWidget(m_caption, 1);
    below->addWidget(m_previous);
    below->addWidget(m_position);
    below->addWidget(m_next);
    auto* layout = newLayout<QVBoxLayout>(this);
    layout->addWidget(m_scroller, 1);
    layout->addLayout(below);

    m_redraw.setSingleShot(true);
    m_redraw.setInterval(30);
    connect(&m_redraw, &QTimer::timeout, this, &ExportPreview::redraw);
}

QToolButton* ExportPreview::stepButton(Qt::ArrowType arrow, const QString& name, int step) {
    auto* button = new QToolButton(this);
    button->setArrowType(arrow);
    button->setAutoRaise(true);
    button->setAutoRepeat(true);
    button->setAccessibleName(name);
    button->setToolTip(name);
    connect(button, &QToolButton::clicked, this, [this, step] {
        if (!m_charts.isEmpty()) {
            m_index = int((m_index + step + m_charts.size()) % m_charts.size());
            redraw();
        }
    });
    return button;
}

void ExportPreview::showCharts(const QList<ChartRef>& charts, const ExportSettings& settings,
                               bool namesFiles) {
    if (charts != m_charts) {
        m_charts = charts;
        m_names.clear();
        m_index = 0;
    }
    // A layout that is still running is for the previous charts or settings.
    m_work.cancel();
    m_outline = {};
    m_settings = settings;
    m_namesFiles = namesFiles;
    m_redraw.start();
}

void ExportPreview::showFirstPage(const std::function<Report()>& outline) {
    m_outline = outline;
    m_redraw.start();
}

void ExportPreview::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    m_redraw.start();
}

void ExportPreview::redraw() {
    const bool hasSeveral = !m_outline && m_charts.size() > 1;
    m_previous->setVisible(hasSeveral);
    m_next->setVisible(hasSeveral);
    m_position->setText(hasSeveral
                            ? displayNumber(m_index + 1) + " of " + displayNumber(double(m_charts.size()))
                            : QString());
    if (!m_outline && m_charts.isEmpty()) {
        m_picture->setText("There are no such charts in this view.");
        m_caption->clear();
        return;
    }
    m_firstPage.reset();
    m_work.startIfLarge(isLarge(m_artist.view()), m_outline ? outliningReport() : layingOutChart());
}

BackgroundJob::Work ExportPreview::layingOutChart() {
    return [this, view = m_artist.view(), charts = m_charts, index = m_index, known = m_names,
            settings = m_settings](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
        return [this, names = known.isEmpty() ? chartNames(view, charts) : known,
                images = ChartArtist(view, settings).imagesOf(charts.at(index))] {
            m_names = names;
            showImage(drawChart(images, pictureWidth()));
        };
    };
}

BackgroundJob::Work ExportPreview::outliningReport() {
    return [this, outline = m_outline](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
        try {
            return [this, report = outline()] {
                m_caption->setText("First page, " + reportPageLayout().pageSize().name());
                m_scroller->setAccessibleDescription("The report's first page.");
                m_firstPage = std::make_unique<FirstPage>(report);
                layOutFirstPage();
            };
        } catch (const FileError& error) {
            return [this, message = error.message()] { m_picture->setText(message); };
        }
    };
}

int ExportPreview::pictureWidth() const {
    return m_scroller->maximumViewportSize().width() - m_scroller->verticalScrollBar()->sizeHint().width() -
           2 * previewMargin;
}

void ExportPreview::layOutFirstPage() {
    for (const QDeadlineTimer turn(20); m_firstPage;) {
        if (m_firstPage->layOutMore()) {
            showImage(std::exchange(m_firstPage, {})->image(qRound(pictureWidth() * devicePixelRatioF())));
        } else if (turn.hasExpired()) {
            QTimer::singleShot(0, this, &ExportPreview::layOutFirstPage);
            return;
        }
    }
}

void ExportPreview::showImage(QImage image) {
    image.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(QPixmap::fromImage(image));
}

QImage ExportPreview::drawChart(const ChartArtist::Images& images, int width) {
    m_artist.setSettings(m_settings);
    const auto& [chart, spec, layouts] = images;
    const ChartLayout& layout = layouts.first();
    const QSize pixels =
        m_settings.format == ImageFormat::Png ? m_artist.pixelSize(layout) : layout.size.toSize();
    const QString dimensions =
        QString(" · %1 × %2 px").arg(pixels.width()).arg(pixels.height()) +
        (layouts.size() > 1 ? ", and " + counted(layouts.size() - 1, "more image") : QString());
    const QString name = m_names.at(m_index) + '.' + imageFormatWords[int(m_settings.format)];
    const int roomForName = width * 3 / 4 - fontMetrics().horizontalAdvance(dimensions);
    m_caption->setText(
        m_namesFiles ? fontMetrics().elidedText(name, Qt::ElideMiddle, roomForName) + dimensions : QString());
    m_scroller->setAccessibleDescription(altText(spec));

    const double scale = std::min(1.0, double(width) / m_settings.width) * devicePixelRatioF();
    const QImage image = m_artist.band(
        layout, scale, 0, std::min(qCeil(layout.size.height() * scale), ExportSettings::tallestImage));
    return image.hasAlphaChannel() ? overCheckerboard(image, qRound(8 * devicePixelRatioF())) : image;
}

} // namespace benchloupe
