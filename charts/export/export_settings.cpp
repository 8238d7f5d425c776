#include "charts/export/export_settings.h"

#include "models/files/file_error.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace benchloupe {
namespace {

template <typename Choice>
void restoreExportChoice(Choice& choice, const QStringList& words, const QVariant& saved) {
    if (const qsizetype index = words.indexOf(saved.toString()); index >= 0) {
        choice = Choice(index);
    }
}

template <typename Number>
void restoreExportNumber(Number& number, Number least, Number most, const QVariant& saved) {
    if (const double value = saved.toDouble(); value >= least && value <= most) {
        number = Number(value);
    }
}

constexpr QSize largestLogo(960, 192);

QImage logoFromSvg(const QByteArray& bytes) {
    QSvgRenderer drawing(bytes);
    if (!drawing.isValid() || drawing.defaultSize().isEmpty()) {
        return {};
    }
    QImage image(drawing.defaultSize().scaled(largestLogo, Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    return image;
}

} // namespace

QVariantMap savedForm(const ExportSettings& settings) {
    QVariantMap saved{{"format", imageFormatWords[int(settings.format)]},
                      {"width", settings.width},
                      {"scale", settings.scale},
                      {"textScale", settings.textScale},
                      {"theme", exportThemeWords[int(settings.theme)]},
                      {"charts", chartSetWords[int(settings.charts)]}};
    if (settings.height > 0) {
        saved["height"] = settings.height;
    }
    if (!settings.credit.isEmpty()) {
        saved["credit"] = settings.credit;
    }
    if (!settings.logo.isEmpty()) {
        saved["logo"] = QString::fromLatin1(settings.logo.toBase64());
    }
    if (settings.charts == ChartSet::Chosen) {
        saved["chosen"] = QVariant(settings.chosenCharts).toList();
    }
    return saved;
}

ExportSettings exportSettingsFrom(const QVariantMap& saved) {
    ExportSettings settings;
    restoreExportChoice(settings.format, imageFormatWords, saved["format"]);
    restoreExportChoice(settings.theme, exportThemeWords, saved["theme"]);
    restoreExportChoice(settings.charts, chartSetWords, saved["charts"]);
    restoreExportNumber(settings.width, ExportSettings::minimumWidth, ExportSettings::maximumWidth,
                        saved["width"]);
    restoreExportNumber(settings.scale, ExportSettings::minimumScale, ExportSettings::maximumScale,
                        saved["scale"]);
    restoreExportNumber(settings.textScale, ExportSettings::minimumTextScale,
                        ExportSettings::maximumTextScale, saved["textScale"]);
    restoreExportNumber(settings.height, ExportSettings::minimumHeight, ExportSettings::tallestImage,
                        saved["height"]);
    settings.credit = saved["credit"].toString();
    settings.logo = QByteArray::fromBase64(saved["logo"].toString().toLatin1());
    settings.chosenCharts = saved["chosen"].toStringList();
    if (settings.charts == ChartSet::Chosen && settings.chosenCharts.isEmpty()) {
        settings.charts = ChartSet::All;
    }
    return settings;
}

QVariantMap withSettings(const QVariantMap& document, const ExportSettings& settings) {
    QVariantMap saved = savedForm(settings);
    if (document.contains(savedExportsKey)) {
        saved.insert(savedExportsKey, document[savedExportsKey]);
    }
    return saved;
}

ExportSettings forWebPage(ExportSettings settings) {
    settings.credit.clear();
    settings.logo.clear();
    settings.height = 0;
    return settings;
}

void ExportPreset::applyTo(ExportSettings& settings) const {
    settings.width = width;
    settings.height = height;
    settings.scale = scale;
    settings.textScale = textScale;
}

bool ExportPreset::matches(const ExportSettings& settings) const {
    return settings.width == width && settings.height == height && settings.scale == scale &&
           settings.textScale == textScale;
}

QByteArray readLogo(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(path, QString("The logo cannot be read: %1.").arg(file.errorString()));
    }
    QImage image;
    if (file.peek(4096).contains("<svg")) {
        image = logoFromSvg(file.readAll());
    } else {
        QImageReader reader(&file);
        reader.setAutoTransform(true);
        image = reader.read();
    }
    if (image.isNull()) {
        throw FileError(path, "The logo is not a PNG, JPEG or SVG image that can be read.");
    }
    if (image.width() > largestLogo.width() || image.height() > largestLogo.height()) {
        image = image.scaled(largestLogo, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace benchloupe
