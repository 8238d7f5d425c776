#pragma once

#include "charts/article/article.h"
#include "models/results/result_set_builder.h"

#include <QDir>
#include <QImage>

namespace benchloupe::testing {

inline const QString hostileRunName = "=1+1 <img src=x> | \"q\"";

/// "Test 1" to "Test N" in MB/s. Run r has 100 + 10 r + the result's index, from three samples.
inline ResultSet exportSample(const QStringList& runs, int results) {
    ResultSetBuilder builder("sample");
    builder.set().title = "Storage review";
    for (const QString& name : runs) {
        const RunPosition run = builder.run(name);
        builder.runAt(run).hardware = {{"Processor", "Example CPU"}};
        builder.runAt(run).software = {{"Kernel", QString("6.%1").arg(run)}};
    }
    for (int index = 0; index < results; ++index) {
        const ResultPosition result =
            builder.appendResult({.title = QString("Test %1").arg(index + 1),
                                  .options = Options::fromText("Mode: Read"),
                                  .metric = {.unit = "MB/s", .direction = Direction::Higher}});
        for (RunPosition run = 0; run < runs.size(); ++run) {
            const double value = 100 + 10 * run + index;
            builder.add(result, run, {Measured::fromSamples({value - 1, value, value + 1})});
        }
    }
    return builder.finish();
}

/// The colours of the long level stretches that are not grey, from the top: a chart's bars.
inline QList<QRgb> barColoursOf(const QImage& image) {
    QList<QRgb> colours;
    const int step = std::max(1, image.width() / 100);
    for (int y = 0; y < image.height(); y += 4) {
        QRgb last = 0;
        for (int x = 0, length = 0; x < image.width(); x += step) {
            const QRgb pixel = image.pixel(x, y);
            length = pixel == last ? length + 1 : 0;
            last = pixel;
            if (length == 12 && QColor(pixel).saturation() > 80 && !colours.contains(pixel)) {
                colours.append(pixel);
            }
        }
    }
    return colours;
}

inline QStringList filesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

/// Export settings with one job, which writes every chart as SVG.
inline QVariantMap settingsWithJob(const QString& name, const QString& folder) {
    return Article{.pins = {{.settings = {.format = ImageFormat::Svg}, .job = name, .folder = folder}}}
        .savedInto({});
}

} // namespace benchloupe::testing
