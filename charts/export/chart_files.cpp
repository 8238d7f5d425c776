#include "charts/export/chart_files.h"

#include "charts/export/file_names.h"
#include "charts/export/png_writer.h"
#include "models/analysis/explore/plot_data.h"

#include <QDir>
#include <QSet>

#include <algorithm>
#include <deque>

namespace benchloupe {
namespace {

/// Draws a large image in bands, so that no step takes long. The last bands are left for a worker to encode.
class PngRendering : public Rendering {
public:
    PngRendering(std::shared_ptr<ChartArtist> artist, const ChartSpec& spec, const ChartLayout& layout)
        : m_artist(std::move(artist)), m_layout(layout), m_pixels(m_artist->pixelSize(layout)),
          m_writer({m_pixels, m_artist->settings().theme == ExportTheme::Transparent,
                    m_artist->settings().scale, fullTitle(spec), altText(spec)}) {}

    double drawMore() override {
        constexpr int ordinaryPixels = 3'000'000;
        constexpr size_t mostBandsKept = 12;
        const int pixelsPerBand = qint64(m_pixels.width()) * m_pixels.height() > ordinaryPixels
                                      ? ordinaryPixels / 3
                                      : ordinaryPixels;
        if (m_bands.size() == mostBandsKept) {
            encodeFirstBand();
        }
        const int rows = std::min(m_pixels.height() - m_top, pixelsPerBand / m_pixels.width());
        m_bands.push_back(m_artist->band(m_layout, m_artist->settings().scale, m_top, rows));
        m_top += rows;
        return double(m_top) / m_pixels.height();
    }

    QByteArray encode() override {
        while (!m_bands.empty()) {
            encodeFirstBand();
        }
        return m_writer.finish();
    }

private:
    void encodeFirstBand() {
        m_writer.add(m_bands.front());
        m_bands.pop_front();
    }

    std::shared_ptr<ChartArtist> m_artist;
    ChartLayout m_layout;
    QSize m_pixels;
    PngWriter m_writer;
    std::deque<QImage> m_bands;
    int m_top = 0;
};

std::unique_ptr<Rendering> chartRendering(const std::shared_ptr<ChartArtist>& artist,
                                          const ChartArtist::Images& images, qsizetype image) {
    if (artist->settings().format == ImageFormat::Svg) {
        return std::make_unique<TextRendering>("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
                                               artist->svg(images.spec, images.layouts.at(image)));
    }
    return std::make_unique<PngRendering>(artist, images.spec, images.layouts.at(image));
}

/// Creates a ChartArtist on first use. Fonts belong to the thread that loads them, and files may be listed on
/// a different thread from the one that draws them.
struct LazyArtist {
    View view;
    ExportSettings settings;
    std::shared_ptr<ChartArtist> artist;

    std::shared_ptr<ChartArtist> get() {
        if (!artist) {
            artist = std::make_shared<ChartArtist>(view, settings);
        }
        return artist;
    }
};

/// The ids of most charts have a slash, as in "result/…". File names and the ids of the Overview's charts
/// have none.
bool lacksSlash(const QString& choice) {
    return !choice.contains('/');
}

} // namespace

QList<ChartRef> chartsToExport(const View& view, const ExportSettings& settings) {
    if (settings.charts == ChartSet::Tables || settings.charts == ChartSet::Details) {
        return settings.charts == ChartSet::Tables ? tableCharts(view) : detailCharts(view);
    }
    // The Overview's charts and the file names are slow to work out, so they are skipped if no choice can
    // mean one.
    const bool hasPlainChoice = std::ranges::any_of(settings.chosenCharts, lacksSlash);
    // If the runs are clearly a history, the Overview is left out by default, because a ranking of hundreds
    // of nightly runs is useless.
    const bool hasOverview = settings.charts == ChartSet::Chosen
                                 ? hasPlainChoice
                                 : !view.isPlainHistory() || settings.charts != ChartSet::All;
    QList<ChartRef> charts = (hasOverview ? overviewCharts(view) : QList<ChartRef>()) + galleryCharts(view);
    if (!view.options.plot.isEmpty() || isSweep(view)) {
        charts = exploreCharts(view) + charts;
    }
    if (settings.charts == ChartSet::Chosen) {
        charts += detailCharts(view) + tableCharts(view);
        for (const QString& id : settings.chosenCharts) {
            if (id.startsWith(chart_kind::resultTable.key + QString('/'))) {
                charts.append({.kind = &chart_kind::resultTable, .name = id.section('/', 1)});
            }
        }
        const QSet<QString> wanted(settings.chosenCharts.begin(), settings.chosenCharts.end());
        const QStringList names = hasPlainChoice ? chartNames(view, charts) : QStringList(charts.size());
        QList<ChartRef> chosen;
        for (qsizetype index = 0; index < charts.size(); ++index) {
            if (wanted.contains(names[index]) || wanted.contains(chartId(view, charts.at(index)))) {
                chosen.append(charts.at(index));
            }
        }
        return chosen;
    }
    charts.removeIf([&](const ChartRef& chart) {
        return settings.charts != ChartSet::All &&
               isSummary(chart) != (settings.charts == ChartSet::Summaries);
    });
    return charts;
}

QStringList choiceOfCharts(const View& view, const QList<ChartRef>& charts) {
    return listOf(charts, [&](const ChartRef& chart) { return chartId(view, chart); });
}

QList<OutputFile> chartFiles(const View& view, const QList<ChartRef>& charts, const ExportSettings& settings,
                             const QString& folder, const QString& ownName) {
    ChartArtist counter(view, settings);
    const auto artist = std::make_shared<LazyArtist>(LazyArtist{view, settings});
    const QStringList names = ownName.isEmpty() ? chartNames(view, charts) : QStringList{ownName};
    const QString ending = '.' + imageFormatWords[int(settings.format)];
    const QDir directory(folder);
    QList<OutputFile> files;
    for (int index = 0; index < charts.size(); ++index) {
        const qsizetype count = counter.imageCount(charts[index]);
        // A summary's layout is kept, because with thousands of results it is too slow to repeat on the GUI
        // thread.
        const auto kept = isSummary(charts[index])
                              ? std::make_shared<const ChartArtist::Images>(counter.imagesOf(charts[index]))
                              : nullptr;
        for (qsizetype image = 0; image < count; ++image) {
            files.append(
                {directory.filePath(names[index] +
                                    (image > 0 ? '_' + QString::number(image + 1) : QString()) + ending),
                 [artist, kept, chart = charts[index], image] {
                     const std::shared_ptr<ChartArtist> drawer = artist->get();
                     return chartRendering(drawer, kept ? *kept : drawer->imagesOf(chart), image);
                 },
                 index});
        }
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
