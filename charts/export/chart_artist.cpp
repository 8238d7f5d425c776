#include "charts/export/chart_artist.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QtMath>

#include <algorithm>
#include <new>

namespace benchloupe {
namespace {

QString withoutForbiddenXml(QString text) {
    text.removeIf([](QChar letter) {
        const char16_t code = letter.unicode();
        return (code < ' ' && code != '\n' && code != '\t') || code >= 0xfffe;
    });
    return text;
}

/// Extracts the drawing from QSvgGenerator's output. Qt's root element is dropped, as it is sized in
/// millimetres and its title is not always escaped. Empty groups are removed, and fallback fonts added.
QString svgBody(const QByteArray& generated) {
    QString body = withoutForbiddenXml(QString::fromUtf8(generated));
    body.truncate(body.lastIndexOf("</svg>"));
    body.remove(0, body.indexOf("<defs>"));
    static const QRegularExpression emptyElement(R"(<g [^<>]*>\s*</g>\s*|<defs>\s*</defs>\s*)");
    static const QRegularExpression fontFamily(R"re(font-family="([^"<>]*)")re");
    // Removes the font from groups. Each text names its own, and a group's is the desktop's font, which would
    // make the file differ between machines.
    static const QRegularExpression groupFont(R"((<g [^<>]*?)\s*font-family=[^<>]*>)");
    body.remove(emptyElement);
    body.replace(groupFont, R"(\1>)");
    body.replace(fontFamily, R"(font-family="'\1', Helvetica, Arial, sans-serif")");
    return body;
}

/// Whether most of the logo is too close in lightness to `paper` to be seen, like a black logo on a dark
/// chart.
bool vanishesOn(const QImage& logo, const QColor& paper) {
    constexpr int leastContrast = 50;
    const QImage small = logo.scaled(48, 16).convertToFormat(QImage::Format_ARGB32);
    int drawn = 0;
    int faint = 0;
    for (int at = 0; at < small.width() * small.height(); ++at) {
        if (const QRgb pixel = small.pixel(at % small.width(), at / small.width()); qAlpha(pixel) > 128) {
            ++drawn;
            faint += std::abs(qGray(pixel) - qGray(paper.rgb())) < leastContrast ? 1 : 0;
        }
    }
    // A logo without any transparency brings its own background.
    return drawn < small.width() * small.height() && faint * 2 > drawn;
}

} // namespace

ChartArtist::ChartArtist(View view, const ExportSettings& settings) : m_view(std::move(view)) {
    setSettings(settings);
}

void ChartArtist::setSettings(const ExportSettings& settings) {
    m_settings = settings;
    m_theme = themeFor(settings);
    m_options = renderOptionsFor(settings);
    m_last = {};
}

const ChartArtist::Images& ChartArtist::imagesOf(const ChartRef& chart) {
    if (m_last.layouts.isEmpty() || m_last.chart != chart) {
        const ChartSpec spec = buildChart(m_view, chart);
        m_last = {chart, spec, m_renderer.images(spec, canvasFor(m_settings), m_theme, m_options)};
    }
    return m_last;
}

qsizetype ChartArtist::imageCount(const ChartRef& chart) {
    const Canvas canvas = canvasFor(m_settings);
    if (!canvas.isFixed && chart.kind == &chart_kind::result) {
        // A generous upper bound on the height: 600 pixels for the frame, 70 per row, and 1.6 per letter (a
        // 16-pixel line per ten letters).
        const Result& result = m_view.result(chart.row);
        qsizetype letters = result.title.size() + result.options.text().size() + result.annotation.size();
        for (const RunIndex run : m_view.runs.indexes()) {
            const Measurement& measurement = m_view.measurement(chart.row, run);
            letters += m_view.runs[run].name.size() + measurement.remarks->build.flags.size() +
                       measurement.remarks->footnote.size() + (measurement.measured() != nullptr ? 0 : 400);
        }
        const qsizetype rows = m_view.runs.size() * (1 + m_view.factsOf(chart.row).details.size());
        if ((600 + double(rows) * 70 + double(letters) * 1.6) * m_settings.textScale < canvas.size.height() &&
            withWordsOf(m_view.options, {}) == m_view.options && m_options.logoCorner <= Corner::TopLeft) {
            return 1;
        }
    }
    return imagesOf(chart).layouts.size();
}

QSize ChartArtist::pixelSize(const ChartLayout& layout) const {
    return {m_settings.pixelWidth(), qCeil(layout.size.height() * m_settings.scale)};
}

QImage ChartArtist::band(ChartLayout layout, double scale, int top, int rows) {
    const bool isOpaque = m_theme.background.alpha() == 255;
    QImage image(qRound(layout.size.width() * scale), rows,
                 isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(m_theme.background);
    layout.theme.background.setAlpha(0);
    QPainter painter(&image);
    painter.setClipRect(image.rect());
    painter.translate(0, -top);
    painter.scale(scale, scale);
    m_renderer.paint(painter, layout, {});
    painter.end();
    return image;
}

QImage ChartArtist::image(const ChartLayout& layout) {
    constexpr double mostPixels = 32e6;
    const double scale =
        std::min(m_settings.scale, std::sqrt(mostPixels / (layout.size.width() * layout.size.height())));
    QImage whole = band(layout, scale, 0, qCeil(layout.size.height() * scale));
    whole.setDevicePixelRatio(scale);
    return whole;
}

QString ChartArtist::svg(const ChartSpec& spec) {
    return svg(spec, m_renderer.layOut(spec, m_settings.width, m_theme, m_options));
}

QString ChartArtist::svg(const ChartSpec& spec, const ChartLayout& layout) {
    const QSize size = layout.size.toSize();
    QBuffer generated;
    QSvgGenerator generator;
    generator.setOutputDevice(&generated);
    generator.setResolution(96);
    generator.setSize(size);
    {
        QPainter painter(&generator);
        m_renderer.paint(painter, layout, {});
    }
    return QString(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                   R"(role="img" width="%1" height="%2" viewBox="0 0 %1 %2">)")
               .arg(size.width())
               .arg(size.height()) +
           "\n<title>" + markupText(fullTitle(spec)) + "</title>\n<desc>" + markupText(altText(spec)) +
           "</desc>\n" + svgBody(generated.data()) + "</svg>\n";
}

RenderOptions renderOptionsFor(const ExportSettings& settings) {
    const HouseStyle& house = settings.house;
    const ChartTheme theme = themeFor(settings);
    const QByteArray& logo = !house.darkLogo.isEmpty() && (theme.isDark || settings.logo.isEmpty())
                                 ? house.darkLogo
                                 : settings.logo;
    RenderOptions options{.fontScale = settings.textScale,
                          .credit = settings.credit,
                          .logo = logo.isEmpty() ? QImage() : QImage::fromData(logo, "PNG"),
                          .logoHeight = house.logoHeight,
                          .logoCorner = house.logoCorner,
                          .font = house.font};
    if (!logo.isEmpty() && vanishesOn(options.logo, theme.paper())) {
        options.logoPlate = theme.text;
    }
    return options;
}

Canvas canvasFor(const ExportSettings& settings) {
    const int tallest =
        int(ExportSettings::tallestImage / (settings.format == ImageFormat::Png ? settings.scale : 1));
    return {{settings.width, settings.height > 0 ? std::min(settings.height, tallest) : tallest},
            settings.height > 0};
}

QString fullTitle(const ChartSpec& spec) {
    const QString title = wordsOf(spec, chart_part::title);
    return spec.subtitle.isEmpty() ? title : title + " (" + spec.subtitle + ')';
}

QString markupText(const QString& text) {
    return withoutForbiddenXml(text).toHtmlEscaped();
}

} // namespace benchloupe
