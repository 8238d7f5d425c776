#pragma once

#include "charts/layout/render_options.h"
#include "models/analysis/options/view_options.h"

#include <QVariantMap>

namespace benchloupe {

/// The size of an image.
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
    QColor background; ///< Both are invalid for the usual colours.
    QColor text;
    QList<QColor> palette;
    /// The saved form of the view options in houseOptionNames.
    QVariantMap options;
    QString credit;
    QByteArray logo; ///< PNG, for a light background and for a dark one.
    QByteArray darkLogo;
    int logoHeight = RenderOptions().logoHeight;
    Corner logoCorner = Corner::TopRight;
    QList<ExportPreset> canvases;

    bool operator==(const HouseStyle&) const = default;
};

inline const QStringList houseOptionNames = {"style", "decimals", "numbers", "labels", "colour-by", "colour"};
inline const QStringList cornerWords = {"top-right", "top-left", "bottom-right", "bottom-left"};

/// Entries that are absent or make no sense keep their defaults.
QVariantMap savedForm(const HouseStyle& style);
HouseStyle houseStyleFrom(const QVariantMap& saved);

/// The options without what the earlier style set, and with what the new one sets. The user's own colours
/// outrank a style's.
ViewOptions withHouseOptions(ViewOptions options, const HouseStyle& earlier, const HouseStyle& style);

QList<HouseStyle> builtInHouseStyles();
/// A style's file, whose logos may be paths beside it. Throws FileError, which names any key that cannot be
/// used.
HouseStyle readHouseStyle(const QString& path);
QByteArray houseStyleFile(const HouseStyle& style);

} // namespace benchloupe
