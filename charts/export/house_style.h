#pragma once

#include "charts/layout/render_options.h"
#include "models/analysis/options/view_options.h"

#include <QVariantMap>

namespace benchloupe {

/// A named image size, also called a canvas.
struct ExportPreset {
    QString word; ///< For --preset.
    QString title;
    int width = 800;
    double scale = 2;
    double textScale = 1;
    int height = 0;

    bool operator==(const ExportPreset&) const = default;
};

/// How one publication's charts look, whatever they compare.
struct HouseStyle {
    static constexpr int leastLogoHeight = 12;
    static constexpr int mostLogoHeight = 96;

    QString name;
    QString font;
    QColor background; ///< Invalid for the default colour, as is `text`.
    QColor text;
    QList<QColor> palette;
    /// The saved form of the view options in houseOptionNames.
    QVariantMap options;
    QString credit;
    QByteArray logo; ///< A PNG for light backgrounds; `darkLogo` is for dark ones.
    QByteArray darkLogo;
    int logoHeight = RenderOptions().logoHeight;
    Corner logoCorner = Corner::TopRight;
    QList<ExportPreset> canvases;

    bool operator==(const HouseStyle&) const = default;
};

inline const QStringList houseOptionNames = {"style", "decimals", "numbers", "labels", "colour-by", "colour"};
inline const QStringList cornerWords = {"top-right", "top-left", "bottom-right", "bottom-left"};

/// Conversion to and from the saved form. On reading, missing or invalid entries keep their defaults.
QVariantMap savedForm(const HouseStyle& style);
HouseStyle houseStyleFrom(const QVariantMap& saved);

/// Removes the options that the `earlier` style set, and applies those of `style`. Colours that the user
/// chose take priority over a style's.
ViewOptions withHouseOptions(ViewOptions options, const HouseStyle& earlier, const HouseStyle& style);

QList<HouseStyle> builtInHouseStyles();
/// Reads a house style file, in which logos may be paths relative to that file. Throws FileError, which names
/// any key that is unknown or invalid.
HouseStyle readHouseStyle(const QString& path);
QByteArray houseStyleFile(const HouseStyle& style);

} // namespace benchloupe
