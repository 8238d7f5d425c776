#include "charts/export/chart_files.h"

#include "charts/export/file_names.h"
#include "charts/export/png_writer.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

/// An ordinary chart is one band, which is left for a worker to encode.
class PngRendering : public Rendering {
public:
    PngRendering(std::shared_ptr<ChartArtist> artist, const ChartRef& chart)
        : m_artist(std::move(artist)), m_spec(buildChart(m_artist->view(), chart)),
          m_size(m_artist->sizeOf(m_spec)), m_pixels(m_artist->pixelSize(m_size)),
          m_writer({m_pixels, m_artist->settings().theme == ExportTheme::Transparent,
                    m_artist->settings().scale, fullTitle(m_spec), altText(m_spec)}) {}

    double drawMore() override {
        constexpr int pixelsPerBand = 12'000'000;
        constexpr int tallestBand = 16'000;
        m_writer.add(std::exchange(m_band, {}));
        const int rows = std::min({m_pixels.height() - m_top, pixelsPerBand / m_pixels.width(), tallestBand});
        m_band = m_artist->band(m_spec, m_size, m_top, rows);
        m_top += rows;
        return double(m_top) / m_pixels.height();
    }

    QByteArray encode() override {
        m_writer.add(std::exchange(m_band, {}));
        return m_writer.finish();
    }

private:
    std::shared_ptr<ChartArtist> m_artist;
    ChartSpec m_spec;
    QSize m_size;
    QSize m_pixels;
    PngWriter m_writer;
    QImage m_band;
    int m_top = 0;
};

class SvgRendering : public Rendering {
public:
    SvgRendering(std::shared_ptr<ChartArtist> artist, ChartRef chart)
        : m_artist(std::move(artist)), m_chart(std::move(chart)) {}

    double drawMore() override {
        m_svg = m_artist->svg(buildChart(m_artist->view(), m_chart));
        return 1;
    }

    QByteArray encode() override { return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + m_svg.toUtf8(); }

private:
    std::shared_ptr<ChartArtist> m_artist;
    ChartRef m_chart;
    QString m_svg;
};

std::unique_ptr<Rendering> chartRendering(std::shared_ptr<ChartArtist> artist, const ChartRef& chart) {
    if (artist->settings().format == ImageFormat::Svg) {
        return std::make_unique<SvgRendering>(std::move(artist), chart);
    }
    return std::make_unique<PngRendering>(std::move(artist), chart);
}

} // namespace

QList<ChartRef> chartsToExport(const View& view, const ExportSettings& settings) {
    QList<ChartRef> charts = overviewCharts(view) + galleryCharts(view);

    if (settings.charts == ChartSet::Chosen) {
        QSet<QString> wantedNames;
        QSet<ChartId> wantedIds;
        for (const ChosenChart& chart : settings.chosenCharts) {
            chart.id.isEmpty() ? wantedNames.insert(chart.fileName) : wantedIds.insert(chart.id);
        }
        const QList<ChosenChart> all = choiceOfCharts(view, charts);
        QList<ChartRef> chosen;
        for (int index = 0; index < charts.size(); ++index) {
            if (wantedIds.contains(all[index].id) || wantedNames.contains(all[index].fileName)) {
                chosen.append(charts.at(index));
            }
        }
        return chosen;
    }
    if (settings.charts != ChartSet::All) {
        charts.removeIf([&](const ChartRef& chart) {
            return isSummary(chart) != (settings.charts == ChartSet::Summaries);
        });
    }
    return charts;
}

QList<ChosenChart> choiceOfCharts(const View& view, const QList<ChartRef>& charts) {
    QList<ChosenChart> choice;
    for (const QString& name : chartNames(view, charts)) {
        choice.append({name, chartId(view, charts[choice.size()])});
    }
    return choice;
}

QList<OutputFile> chartFiles(const View& view, const QList<ChartRef>& charts, const ExportSettings& settings,
                             const QString& folder) {
    const auto artist = std::make_shared<ChartArtist>(view, settings);
    const QStringList names = chartNames(view, charts);
    const QString ending = '.' + imageFormatWords[int(settings.format)];
    const QDir directory(folder);
    QList<OutputFile> files;
    for (int index = 0; index < charts.size(); ++index) {
        files.append({directory.filePath(names[index] + ending),
                      [artist, chart = charts[index]] { return chartRendering(artist, chart); }});
    }
    return files;
}

QList<OutputFile> keepingBoth(QList<OutputFile> files, const QStringList& taken) {
    const QSet<QString> toRename(taken.begin(), taken.end());
    QSet<QString> planned;
    for (const OutputFile& file : std::as_const(files)) {
        planned.insert(file.path);
    }
    for (OutputFile& file : files) {
        if (toRename.contains(file.path)) {
            file.path = numberedPath(file.path, [&](const QString& path) {
                return !planned.contains(path) && !QFileInfo::exists(path);
            });
            planned.insert(file.path);
        }
    }
    return files;
}

} // namespace benchloupe
