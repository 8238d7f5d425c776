#include "charts/report/report_pages.h"

#include "charts/export/chart_artist.h"
#include "charts/kinds/table_charts.h"
#include "charts/layout/scene.h"
#include "models/threads/in_parallel.h"

#include <QMap>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace benchloupe {
namespace {

constexpr double pageFooterHeight = 36;
/// A chart's own margins lie outside the column, so that its text lines up with the page's.
constexpr int chartOverhang = 18;
constexpr int pageChartWidth = ReportPages::width + 2 * chartOverhang;
/// A chart may be squeezed to this fraction of its height to fit on the current page.
constexpr double chartSqueeze = 0.88;
/// A chart may be squeezed this far if two then fit on one page.
constexpr double tightestSqueeze = 0.78;
constexpr QSizeF reportLogoBox(160, 40);

/// A font for paged reports, measured in the page's own units whatever the device.
class ReportFont {
public:
    explicit ReportFont(int pixelSize, QFont::Weight weight = QFont::Normal)
        : m_type(pixelSize, weight), m_lineHeight(std::round(pixelSize * 1.36)) {}

    double lineHeight() const { return m_lineHeight; }
    /// Wraps the text into one or more lines. A word that is too long is broken.
    QStringList wrapped(const QString& text, double width) const {
        QStringList lines;
        for (const QString& written : text.split('\n')) {
            const QString paragraph = written.simplified();
            for (const QString& line : brokenLines(paragraph, m_type.fontFor(paragraph), width, width)) {
                lines.append(line.trimmed());
            }
        }
        return lines;
    }

    /// Draws the lines from the top of `box`, with the painter's pen.
    void draw(QPainter& painter, const QStringList& lines, const QRectF& box,
              bool alignsRight = false) const {
        // Keeps a sentence left to right even if it begins with an Arabic or Hebrew name.
        painter.setLayoutDirection(Qt::LeftToRight);
        double baseline =
            box.top() + (m_lineHeight - m_type.metrics().height()) / 2 + m_type.metrics().ascent();
        for (const QString& line : lines) {
            painter.setFont(m_type.fontFor(line));
            painter.drawText(QPointF(alignsRight ? box.right() - m_type.widthOf(line) : box.left(), baseline),
                             line);
            baseline += m_lineHeight;
        }
    }

private:
    Typeface m_type;
    double m_lineHeight;
};

struct ParagraphLook {
    int pixelSize;
    QFont::Weight weight;
    double spaceBefore;
    double spaceAfter;
};

ParagraphLook paragraphLook(ReportText::Style style) {
    using Style = ReportText::Style;
    static const QMap<Style, ParagraphLook> looks = {
        {Style::Title, {28, QFont::Bold, 0, 8}},        {Style::Headline, {20, QFont::DemiBold, 14, 6}},
        {Style::Heading, {19, QFont::DemiBold, 24, 8}}, {Style::Warning, {14, QFont::DemiBold, 0, 6}},
        {Style::Body, {14, QFont::Normal, 0, 6}},       {Style::Aside, {13, QFont::Normal, 0, 5}},
        {Style::Item, {13, QFont::Normal, 0, 5}}};
    return looks[style];
}

} // namespace

ReportPages::ReportPages(Report report, double proportion)
    : m_report(std::move(report)), m_theme(themeFor(m_report.settings)),
      m_chartOptions{.font = m_report.settings.house.font}, m_logo(renderOptionsFor(m_report.settings).logo),
      m_height(std::max(width * proportion, width * 0.4) - pageFooterHeight) {
    m_theme.background = m_theme.paper();
    if (!m_logo.isNull()) {
        const QSizeF size = QSizeF(m_logo.size()).scaled(reportLogoBox, Qt::KeepAspectRatio);
        place(0, [this, size](QPainter& painter, double top) {
            painter.drawImage(QRectF(QPointF(width - size.width(), top), size), m_logo);
        });
    }
}

double ReportPages::layOutMore() {
    if (m_dividing) {
        if (m_dividing->waitFor(10)) {
            m_dividing->finish();
            m_dividing.reset();
            add(std::exchange(m_longChart, {}));
        }
    } else if (!m_tableWork.empty()) {
        const std::function<void()> work = std::move(m_tableWork.front());
        m_tableWork.pop_front();
        work();
    } else if (!isLaidOut()) {
        std::visit([this](const auto& block) { add(block); }, m_report.blocks.at(m_nextBlock++));
    }
    if (!isLaidOut()) {
        return double(m_nextBlock) / double(m_report.blocks.size() + 1);
    }
    if (!m_held.isEmpty()) {
        place(0, {});
    }
    return 1;
}

bool ReportPages::paint(QPainter& painter, int page, size_t piece, const QRectF& area) {
    const double scale = std::min(area.width() / width, area.height() / (m_height + pageFooterHeight));
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (const auto& pieces = m_pages.at(page); piece < size_t(pieces.size())) {
        pieces[piece].paint(painter, pieces[piece].top);
        painter.restore();
        return false;
    }

    const ReportFont font(11);
    const QRectF footer(0, m_height + pageFooterHeight - font.lineHeight(), width, font.lineHeight());
    const QString credit = m_report.settings.credit.simplified();
    const QStringList source =
        font.wrapped(credit.isEmpty() ? m_report.title : credit + " · " + m_report.title, width - 130);
    const QString number = QString("Page %1").arg(page + 1);
    painter.setPen(m_theme.mutedText);
    font.draw(painter, {source.size() > 1 ? source.first() + "…" : source.first()}, footer);
    font.draw(painter, {isLaidOut() ? number + QString(" of %1").arg(pageCount()) : number}, footer, true);
    painter.restore();
    return true;
}

void ReportPages::add(const ReportText& text) {
    using Style = ReportText::Style;
    const ParagraphLook look = paragraphLook(text.style);
    const auto font = std::make_shared<const ReportFont>(look.pixelSize, look.weight);
    const QColor colour = text.style == Style::Aside ? m_theme.mutedText : m_theme.text;
    const double indent = text.style == Style::Item ? 14 : 0;
    const double besideLogo = text.style == Style::Title && !m_logo.isNull() ? reportLogoBox.width() + 16 : 0;
    const QStringList lines = font->wrapped(text.text, width - indent - besideLogo);
    // A heading stays on the same page as what follows it, and so does a short aside under a heading.
    const bool introduces = text.style == Style::Heading ||
                            (text.style == Style::Aside && !m_held.isEmpty() && lines.size() <= 2);

    skip(look.spaceBefore);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        Painting painting = [font, colour, indent, line = lines[index], index](QPainter& painter,
                                                                               double top) {
            painter.setPen(colour);
            if (indent > 0 && index == 0) {
                font->draw(painter, {"•"}, QRectF(0, top, indent, 0));
            }
            font->draw(painter, {line}, QRectF(indent, top, width - indent, 0));
        };
        // Avoids widows and orphans: a paragraph's first or last line is never alone on a page.
        if (introduces || (index + 1 < lines.size() && (index == 0 || index + 2 == lines.size()))) {
            hold(font->lineHeight(), std::move(painting));
        } else {
            place(font->lineHeight(), std::move(painting));
        }
    }
    skip(look.spaceAfter);
}

void ReportPages::add(const TextTable& table) {
    // Columns are split into blocks by the first 100 rows only, as measuring all would block the window. A
    // wider row further down just wraps.
    constexpr int rowsMeasured = 100;
    const ChartSpec whole = ruledChart(table);
    const ChartLayout sample = m_renderer.layOut(chartPart(whole, 0, rowsMeasured), pageChartWidth, m_theme);
    qsizetype first = 0;
    for (const qsizetype end : sample.scene->blockEnds) {
        m_tableWork.emplace_back([=, this] { addRows(columnsOfChart(whole, first, end - first), 0); });
        first = end;
    }
    if (!table.legend.isEmpty()) {
        m_tableWork.emplace_back([this, legend = table.legend] {
            add(ReportText{ReportText::Style::Aside, legend});
        });
    }
}

void ReportPages::addRows(const ChartSpec& table, int first) {
    const auto partOf = [&](int count) {
        ChartSpec part = chartPart(table, first, count);
        part.footer.clear();
        return part;
    };
    const auto heightOf = [&](int count) { return m_renderer.heightFor(partOf(count), pageChartWidth); };
    const int left = chartLength(table) - first;
    // Starts a new page unless this one has room for all of a short table, or three rows of a long one.
    if (heightOf(left <= 12 && heightOf(left) < m_height / 3 ? left : std::min(left, 3)) > room()) {
        breakPage();
    }
    constexpr int leastRowHeight = 21;
    int count = std::clamp(int(room()) / leastRowHeight, 1, std::max(left, 1));
    int height = heightOf(count);
    for (; count > 1 && height > room(); height = heightOf(count)) {
        count = std::clamp(int(count * room() / height), 1, count - 1);
    }
    const double given = std::min(double(height), room());
    place(given, [this, part = partOf(count), given](QPainter& painter, double top) {
        m_renderer.paint(painter, part, QRectF(-chartOverhang, top, pageChartWidth, given), m_theme);
    });
    if (count < left) {
        breakPage();
        m_tableWork.emplace_front([=, this] { addRows(table, first + count); });
    }
}

void ReportPages::add(const PinnedChart& chart) {
    constexpr double gap = 10;

    skip(gap);
    const auto divideWith = [this, chart, left = room(), used = m_top](ChartRenderer& renderer) {
        const ChartSpec spec = buildChart(chart.view, chart.chart);
        const auto heightOf = [&](const ChartSpec& part) {
            return m_isAbandoned ? 0 : renderer.heightFor(part, pageChartWidth, m_chartOptions);
        };
        // A chart slightly over half a page is squeezed to half, so that two share a page.
        const int half = int(m_height - gap) / 2;
        const int natural = heightOf(spec);
        const int height = natural > half && natural * tightestSqueeze <= half ? half : natural;
        // A chart that does not fit starts a new page only if under 60% of this one is left. Otherwise it is
        // split and starts here.
        ChartParts divided{chart, height * chartSqueeze > left && left < m_height * 0.6, {height}, {}};
        if (const double first = divided.startsPage ? left + used : left; height * chartSqueeze > first) {
            divided.parts = partsWithin(spec, int(first), heightOf);
            divided.heights = listOf(divided.parts, heightOf);
        }
        return divided;
    };
    if (isSummary(chart.chart) &&
        m_report.view.set->results.size() * m_report.view.runs.size() > mostCellsAtOnce) {
        m_dividing.emplace([this, divideWith](QPromise<void>&) {
            // The worker needs its own renderer, because fonts belong to the thread that loads them.
            ChartRenderer renderer;
            m_longChart = divideWith(renderer);
        });
    } else {
        add(divideWith(m_renderer));
    }
}

void ReportPages::add(const ChartParts& divided) {
    if (divided.startsPage) {
        breakPage();
    }
    for (qsizetype index = 0; index < divided.heights.size(); ++index) {
        const double wanted = divided.heights[index];
        if (wanted * chartSqueeze > room()) {
            breakPage();
        }
        const double given = std::min(wanted, room());
        // A whole chart is built again when it is painted, so that thousands are not kept in memory.
        place(given, [this, chart = divided.chart, parts = divided.parts, index, given](QPainter& painter,
                                                                                        double top) {
            m_renderer.paint(painter, parts.isEmpty() ? buildChart(chart.view, chart.chart) : parts[index],
                             QRectF(-chartOverhang, top, pageChartWidth, given), m_theme, m_chartOptions);
        });
    }
}

double ReportPages::room() const {
    double left = m_height - m_top;
    for (const Piece& piece : m_held) {
        left -= piece.height;
    }
    return left;
}

void ReportPages::breakPage() {
    if (m_top > 0) {
        m_pages.append(QList<Piece>());
        m_top = 0;
    }
}

void ReportPages::hold(double height, Painting paint) {
    m_held.append({height, std::move(paint)});
}

void ReportPages::place(double height, Painting paint) {
    constexpr double roundingError = 0.01;
    if (height > room() + roundingError) {
        breakPage();
    }
    hold(height, std::move(paint));
    for (Piece& piece : m_held) {
        piece.top = m_top;
        m_top += piece.height;
        if (piece.paint) {
            m_pages.last().append(std::move(piece));
        }
    }
    m_held.clear();
}

void ReportPages::skip(double height) {
    if (!m_held.isEmpty()) {
        hold(height);
    } else if (m_top > 0) {
        m_top += height;
    }
}

} // namespace benchloupe
