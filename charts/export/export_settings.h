#pragma once

#include "charts/export/house_style.h"
#include "charts/spec/chart_theme.h"

#include <QVariantMap>

#include <cstdint>

namespace benchloupe {

enum class ImageFormat : std::uint8_t { Png, Svg };
enum class ExportTheme : std::uint8_t { Light, Dark, Transparent };
enum class ChartSet : std::uint8_t { All, Results, Summaries, Tables, Details, Chosen };

/// The words for each choice on the command line and in saved settings, in the order of its enum.
inline const QStringList imageFormatWords = {"png", "svg"};
inline const QStringList exportThemeWords = {"light", "dark", "transparent"};
inline const QStringList chartSetWords = {"all", "results", "summaries", "tables", "details", "chosen"};

struct ExportSettings {
    static constexpr int minimumWidth = 320;
    static constexpr int maximumWidth = 4000;
    static constexpr int minimumHeight = 200;
    static constexpr int tallestImage = 8000; ///< In pixels. Many programs and sites take no more.
    static constexpr double minimumScale = 0.5;
    static constexpr double maximumScale = 8;
    static constexpr double minimumTextScale = 0.7;
    static constexpr double maximumTextScale = 2.5;

    ImageFormat format = ImageFormat::Png;
    int width = 800; ///< In layout units. A PNG is this times `scale` pixels wide.
    int height = 0;  ///< In layout units, or 0 for each chart's natural height.
    double scale = 2;
    double textScale = 1; ///< Enlarges text and marks within the same width.
    ExportTheme theme = ExportTheme::Light;
    QString credit;
    QByteArray logo; ///< A PNG, so that a saved comparison needs no other file.
    ChartSet charts = ChartSet::All;
    QStringList
        chosenCharts; ///< For ChartSet::Chosen: the ChartId of each, or its file name without the ending.
    /// Whether a report keeps home folders, user names and host names. It is never saved, so the user must
    /// choose it each time.
    bool keepsPersonalDetails = false;
    HouseStyle house;

    int pixelWidth() const { return qRound(width * scale); }
    bool operator==(const ExportSettings&) const = default;
};

/// Conversion to and from a map of JSON-compatible values. On reading, missing or invalid entries keep their
/// defaults.
QVariantMap savedForm(const ExportSettings& settings);
ExportSettings exportSettingsFrom(const QVariantMap& saved);
/// Replaces a document's saved export settings with `settings`, keeping its "article" entry.
QVariantMap withSettings(const QVariantMap& document, const ExportSettings& settings);

/// Switches to `style` and its first canvas. A credit or logo that the user set stays, unless the new style
/// has one.
ExportSettings withHouseStyle(ExportSettings settings, const HouseStyle& style);

/// Settings for charts inside a web page: no credit or logo, which the page shows once, and no fixed height.
ExportSettings forWebPage(ExportSettings settings);

void applyPreset(ExportSettings& settings, const ExportPreset& preset);
bool matchesPreset(const ExportSettings& settings, const ExportPreset& preset);
/// The house style's canvases, followed by the built-in presets.
QList<ExportPreset> presetsOf(const HouseStyle& house = {});

/// The theme for exported images. It has the house style's colours, unless those are light and the settings
/// ask for dark.
ChartTheme themeFor(const ExportSettings& settings);

/// Any image that Qt reads, as a PNG no larger than a chart can use. Throws FileError.
QByteArray readLogo(const QString& path);

} // namespace benchloupe
