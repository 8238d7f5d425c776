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
    if (settings.house != HouseStyle()) {
        saved["houseStyle"] = savedForm(settings.house);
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
    settings.house = houseStyleFrom(saved["houseStyle"].toMap());
    if (settings.charts == ChartSet::Chosen && settings.chosenCharts.isEmpty()) {
        settings.charts = ChartSet::All;
    }
    return settings;
}

QVariantMap withSettings(const QVariantMap& document, const ExportSettings& settings) {
    QVariantMap saved = savedForm(settings);
    if (document.contains("article")) {
        saved.insert("article", document["article"]);
    }
    return saved;
}

ExportSettings withHouseStyle(ExportSettings settings, const HouseStyle& style) {
    settings.credit =
        !style.credit.isEmpty() || settings.credit == settings.house.credit ? style.credit : settings.credit;
    settings.logo =
        !style.logo.isEmpty() || settings.logo == settings.house.logo ? style.logo : settings.logo;
    if (!style.canvases.isEmpty()) {
        applyPreset(settings, style.canvases.first());
    }
    settings.house = style;
    return settings;
}

ExportSettings forWebPage(ExportSettings settings) {
    settings.credit.clear();
    settings.logo.clear();
    settings.house.darkLogo.clear();
    settings.height = 0;
    return settings;
}

void applyPreset(ExportSettings& settings, const ExportPreset& preset) {
    std::tie(settings.width, settings.height, settings.scale, settings.textScale) =
        std::tie(preset.width, preset.height, preset.scale, preset.textScale);
}

bool matchesPreset(const ExportSettings& settings, const ExportPreset& preset) {
    return std::tie(settings.width, settings.height, settings.scale, settings.textScale) ==
           std::tie(preset.width, preset.height, preset.scale, preset.textScale);
}

QList<ExportPreset> presetsOf(const HouseStyle& house) {
    return house.canvases +
           QList<ExportPreset>{{"blog", "Blog column", 720, 2, 1},
                               {"slide", "Slide", 1280, 1.5, 1.6}, // As wide as a full-HD screen.
                               {"print", "Print", 680, 4, 0.9},    // 180 mm at 384 dots an inch.
                               {"social", "Social, 1200 × 630", 1200, 1, 1.5, 630},
                               {"video", "Video, 1920 × 1080", 1920, 1, 2.4, 1080}};
}

ChartTheme themeFor(const ExportSettings& settings) {
    const HouseStyle& house = settings.house;
    const bool wantsDark = settings.theme == ExportTheme::Dark;
    ChartTheme theme = wantsDark ? ChartTheme::dark() : ChartTheme::light();
    // If the style sets only the background or only the text colour, the other comes from the default theme
    // that contrasts with it.
    const bool isOnDark =
        house.background.isValid() ? qGray(house.background.rgb()) < 128 : qGray(house.text.rgb()) >= 128;
    const ChartTheme usual = isOnDark ? ChartTheme::dark() : ChartTheme::light();
    if (const ChartTheme own =
            ChartTheme::of(house.background.isValid() ? house.background : usual.background,
                           house.text.isValid() ? house.text : usual.text);
        (house.background.isValid() || house.text.isValid()) && (own.isDark || !wantsDark)) {
        theme = own;
    }
    theme.palette = house.palette;
    theme.background.setAlpha(settings.theme == ExportTheme::Transparent ? 0 : 255);
    return theme;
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
