#include "charts/export/house_style.h"

#include "charts/export/export_settings.h"
#include "charts/export/file_names.h"
#include "models/analysis/options/option_table.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace benchloupe {
namespace {

const QString houseFormatName = QStringLiteral("benchloupe-house-style");
const QString inlineImage = QStringLiteral("data:image/png;base64,");

QList<QColor> coloursOf(const QStringList& names) {
    QList<QColor> colours = listOf(names, [](const QString& name) { return QColor(name); });
    colours.removeAll(QColor());
    return colours;
}

/// Reads a canvas with exportSettingsFrom(), since it has the same keys and limits.
ExportPreset canvasFrom(const QVariant& saved) {
    QVariantMap keys = saved.toMap();
    keys.remove("houseStyle");
    const ExportSettings size = exportSettingsFrom(keys);
    const QString title = keys["name"].toString();
    return {fileSlug(title), title, size.width, size.scale, size.textScale, size.height};
}

QVariant savedCanvas(const ExportPreset& canvas) {
    return QVariantMap{{"name", canvas.title},
                       {"width", canvas.width},
                       {"height", canvas.height},
                       {"scale", canvas.scale},
                       {"textScale", canvas.textScale}};
}

/// Whether every value `written` in the file is unchanged in `kept`, the parsed style saved again. A value
/// that differs was unknown or invalid.
bool survivesRoundTrip(const QVariant& written, const QVariant& kept) {
    if (written.typeId() == QMetaType::QVariantMap) {
        const QVariantMap keys = written.toMap();
        return std::all_of(keys.keyBegin(), keys.keyEnd(), [&](const QString& key) {
            return survivesRoundTrip(keys[key], kept.toMap().value(key));
        });
    }
    return written.typeId() == QMetaType::QVariantList
               ? std::ranges::equal(written.toList(), kept.toList(), survivesRoundTrip)
               : written.toString().compare(kept.toString(), Qt::CaseInsensitive) == 0;
}

void checkKeys(const QVariantMap& written, const HouseStyle& style, const QString& path) {
    QVariantMap kept = savedForm(style);
    kept.insert({{"format", houseFormatName}, {"version", 1}});
    for (const auto& [key, value] : written.asKeyValueRange()) {
        if (houseOptionNames.contains(key)) {
            ViewOptions trial;
            for (const QString& text :
                 value.canConvert<QStringList>() ? value.toStringList() : QStringList{value.toString()}) {
                if (const QString problem = applyOption(trial, optionNamed(key), text); !problem.isEmpty()) {
                    throw FileError(path, "Its key " + quoted(key) + problem.mid(key.size() + 2));
                }
            }
        } else if (!survivesRoundTrip(value, kept.value(key))) {
            throw FileError(
                path, "Its key " + quoted(key) +
                          " is unknown, or has a value that cannot be used. Colours are written as #d43d3d.");
        }
    }
}

HouseStyle builtIn(const QString& name, const QString& font, const QStringList& colours,
                   const ExportPreset& canvas) {
    return {.name = name,
            .font = font,
            .background = QColor(colours[0]),
            .text = QColor(colours[1]),
            .palette = coloursOf(colours.mid(2)),
            .options = {{"style", "clean"}},
            .canvases = {canvas}};
}

} // namespace

QVariantMap savedForm(const HouseStyle& style) {
    const auto nameOf = [](const QColor& colour) { return colour.isValid() ? colour.name() : QString(); };
    const auto inlined = [](const QByteArray& png) {
        return png.isEmpty() ? QString() : inlineImage + png.toBase64();
    };
    QVariantMap saved = style.options;
    saved.insert({{"name", style.name},
                  {"font", style.font},
                  {"background", nameOf(style.background)},
                  {"text", nameOf(style.text)},
                  {"palette", QVariant(listOf(style.palette, nameOf)).toList()},
                  {"credit", style.credit},
                  {"logo", inlined(style.logo)},
                  {"darkLogo", inlined(style.darkLogo)},
                  {"logoHeight", style.logoHeight},
                  {"logoCorner", cornerWords[int(style.logoCorner)]},
                  {"canvases", listOf(style.canvases, savedCanvas)}});
    return saved;
}

HouseStyle houseStyleFrom(const QVariantMap& saved) {
    const auto imageOf = [&](const char* key) {
        return QByteArray::fromBase64(saved[key].toString().mid(inlineImage.size()).toLatin1());
    };
    QVariantMap options = saved;
    options.removeIf([](const auto& entry) { return !houseOptionNames.contains(entry.key()); });
    return {.name = saved["name"].toString(),
            .font = saved["font"].toString(),
            .background = QColor(saved["background"].toString()),
            .text = QColor(saved["text"].toString()),
            .palette = coloursOf(saved["palette"].toStringList()),
            .options = savedForm(optionsFromSaved(options)),
            .credit = saved["credit"].toString(),
            .logo = imageOf("logo"),
            .darkLogo = imageOf("darkLogo"),
            .logoHeight = std::clamp(saved.value("logoHeight", HouseStyle().logoHeight).toInt(),
                                     HouseStyle::leastLogoHeight, HouseStyle::mostLogoHeight),
            .logoCorner = Corner(std::max<qsizetype>(cornerWords.indexOf(saved["logoCorner"].toString()), 0)),
            .canvases = listOf(saved["canvases"].toList(), canvasFrom)};
}

ViewOptions withHouseOptions(ViewOptions options, const HouseStyle& earlier, const HouseStyle& style) {
    const QStringList earlierColours =
        earlier.options["colour"].toStringList() + style.options["colour"].toStringList();
    options.colours.removeIf([&](const QString& pair) { return earlierColours.contains(pair); });
    QVariantMap saved = savedForm(options);
    saved.removeIf([&](const auto& entry) { return earlier.options.value(entry.key()) == entry.value(); });
    saved.insert(style.options);
    ViewOptions styled = optionsFromSaved(saved);
    styled.colours = style.options["colour"].toStringList() + options.colours;
    return styled;
}

QList<HouseStyle> builtInHouseStyles() {
    return {builtIn("Magazine", {},
                    {"#ffffff", "#14181f", "#1f5fbf", "#e2402f", "#2c9a5b", "#f0a31c", "#7b4bb7", "#17a2b8",
                     "#c2497f", "#6b7785"},
                    {"article", "Article, 720 px", 720, 2, 1}),
            builtIn("Night", {},
                    {"#12151c", "#f2f4f8", "#4da3ff", "#ff7a59", "#3ecf8e", "#ffc94d", "#b58cff", "#45d0e0",
                     "#ff8fbf", "#98a3b3"},
                    {"screen", "Screen, 1920 × 1080", 1920, 1, 2.4, 1080}),
            builtIn("Journal", "DejaVu Serif",
                    {"#fbf7f0", "#2a2521", "#2f5d7c", "#b5532a", "#5c8553", "#c79a3a", "#7a5580", "#4f9a9a",
                     "#a0556a", "#7d756b"},
                    {"column", "Column, 680 px", 680, 3, 0.95})};
}

HouseStyle readHouseStyle(const QString& path) {
    constexpr qint64 largestFile = 8 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(path, "The house style cannot be read: " + file.errorString() +
                                  ". The built-in ones are " +
                                  listed(listOf(builtInHouseStyles(), &HouseStyle::name)) + '.');
    }
    QJsonParseError error{};
    QVariantMap written = QJsonDocument::fromJson(file.read(largestFile), &error).object().toVariantMap();
    if (written["format"] != houseFormatName) {
        throw FileError(path, "It is no house style: " +
                                  (error.error != QJsonParseError::NoError
                                       ? error.errorString()
                                       : "its “format” is not " + quoted(houseFormatName)) +
                                  '.');
    }
    for (const char* key : {"logo", "darkLogo"}) {
        if (const QString logo = written.value(key).toString();
            !logo.isEmpty() && !logo.startsWith(inlineImage)) {
            written[key] = inlineImage + readLogo(QFileInfo(path).dir().filePath(logo)).toBase64();
        }
    }
    HouseStyle style = houseStyleFrom(written);
    checkKeys(written, style, path);
    style.name = style.name.isEmpty() ? QFileInfo(path).completeBaseName() : style.name;
    return style;
}

QByteArray houseStyleFile(const HouseStyle& style) {
    QVariantMap saved = savedForm(style);
    saved.insert({{"format", houseFormatName}, {"version", 1}});
    return QJsonDocument::fromVariant(saved).toJson();
}

} // namespace benchloupe
