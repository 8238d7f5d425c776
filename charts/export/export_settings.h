#pragma once

#include "charts/export/house_style.h"
#include "charts/spec/chart_theme.h"

#include <QVariantMap>

#include <array>
#include <cstdint>
#include <optional>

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
    int width = 800; ///< As laid out. A PNG has this many pixels times the scale.
    int height = 0;  ///< Likewise, or 0 for what each chart needs.
    double scale = 2;
    double textScale = 1; ///< Enlarges text and marks within the same width.
    ExportTheme theme = ExportTheme::Light;
    QString credit;
    QByteArray logo; ///< A PNG, so that a saved comparison needs no other file.
    ChartSet charts = ChartSet::All;
    QStringList
        chosenCharts; ///< For ChartSet::Chosen: the ChartId of each, or its file name without the ending.
    /// A report keeps home folders, user names and host names. It is asked for each time, and never saved.
    bool keepsPersonalDetails = false;
    HouseStyle house;

    int pixelWidth() const { return qRound(width * scale); }
    bool operator==(const ExportSettings&) const = default;
};

/// The saved form holds only what JSON can. Entries that are absent or make no sense keep their defaults.
QVariantMap savedForm(const ExportSettings& settings);
ExportSettings exportSettingsFrom(const QVariantMap& saved);
/// A document's export settings with these in place of its own. Its article stays.
QVariantMap withSettings(const QVariantMap& document, const ExportSettings& settings);

/// With the style's credit and logo, in place of those of the style before.
ExportSettings withHouseStyle(ExportSettings settings, const HouseStyle& style);

/// A page shows the credit and the logo itself, and has room for any height.
ExportSettings forWebPage(ExportSettings settings);

void applyPreset(ExportSettings& settings, const ExportPreset& preset);
bool matchesPreset(const ExportSettings& settings, const ExportPreset& preset);
/// The house style's own canvases, and then those that every comparison has.
QList<ExportPreset> presetsOf(const HouseStyle& house = {});

/// Of exported images: the house style's colours, unless they are light and the settings ask for dark.
ChartTheme themeFor(const ExportSettings& settings);

/// Any image that Qt reads, as a PNG no larger than a chart can use. Throws FileError.
QByteArray readLogo(const QString& path);

} // namespace benchloupe
