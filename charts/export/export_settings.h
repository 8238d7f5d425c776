#pragma once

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

    int pixelWidth() const { return qRound(width * scale); }
    bool operator==(const ExportSettings&) const = default;
};

/// The saved form holds only what JSON can. Entries that are absent or make no sense keep their defaults.
QVariantMap savedForm(const ExportSettings& settings);
ExportSettings exportSettingsFrom(const QVariantMap& saved);
/// The saved form of the settings, with the saved exports that `document` has.
QVariantMap withSettings(const QVariantMap& document, const ExportSettings& settings);
inline const QString savedExportsKey = "exports";

/// A page shows the credit and the logo itself, and has room for any height.
ExportSettings forWebPage(ExportSettings settings);

struct ExportPreset {
    const char* word;
    const char* title;
    int width;
    double scale;
    double textScale;
    int height = 0;

    void applyTo(ExportSettings& settings) const;
    bool matches(const ExportSettings& settings) const;
};

inline constexpr std::array<ExportPreset, 5> exportPresets = {
    ExportPreset{"blog", "Blog column", 720, 2, 1},
    ExportPreset{"slide", "Slide", 1280, 1.5, 1.6}, // As wide as a full-HD screen.
    ExportPreset{"print", "Print", 680, 4, 0.9},    // 180 mm at 384 dots an inch.
    ExportPreset{"social", "Social, 1200 × 630", 1200, 1, 1.5, 630},
    ExportPreset{"video", "Video, 1920 × 1080", 1920, 1, 2.4, 1080},
};

/// Any image that Qt reads, as a PNG no larger than a chart can use. Throws FileError.
QByteArray readLogo(const QString& path);

} // namespace benchloupe
