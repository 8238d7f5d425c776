#include "charts/article/article.h"

#include "charts/export/file_names.h"

namespace benchloupe {
namespace {

/// Reduces a name to slugs joined by underscores. A saved file may come from anyone, so a name must never act
/// as a path.
QString safeFileName(const QString& wanted) {
    QStringList parts = listOf(wanted.left(150).split('_'), fileSlug);
    parts.removeAll(QString());
    QString name = parts.join('_');
    while (name.toUtf8().size() > 230) {
        name.chop(1);
    }
    return isDeviceNameOnWindows(name) ? "chart-" + name : name;
}

Pin pinFrom(const QVariant& entry) {
    const QVariantMap saved = entry.toMap();
    Pin pin{.fileName = safeFileName(saved["file"].toString()),
            .settings = exportSettingsFrom(saved["settings"].toMap()),
            .view = saved["view"].toMap(),
            .knownRuns = saved["knownRuns"].toStringList(),
            .wordedFigures = saved["wordedFigures"].toString(),
            .job = saved["name"].toString(),
            .folder = saved["folder"].toString()};
    for (const auto& [name, keys] : saved["runKeys"].toMap().asKeyValueRange()) {
        pin.runs.insert(name, keys.toStringList());
    }
    return pin;
}

QVariant savedPin(const Pin& pin) {
    QVariantMap runKeys;
    for (const auto& [name, keys] : pin.runs.asKeyValueRange()) {
        runKeys.insert(name, QVariant(keys).toList());
    }
    QVariantMap saved{{"file", pin.fileName},
                      {"name", pin.job},
                      {"folder", pin.folder},
                      {"wordedFigures", pin.wordedFigures}};
    saved.removeIf([](const auto& entry) { return entry.value().toString().isEmpty(); });
    saved.insert({{"settings", savedForm(pin.settings)},
                  {"view", pin.view},
                  {"runKeys", runKeys},
                  {"knownRuns", QVariant(pin.knownRuns).toList()}});
    return saved;
}

} // namespace

Article Article::of(const QVariantMap& exportSettings) {
    const QVariantMap saved = exportSettings["article"].toMap();
    return {listOf(saved["pins"].toList(), pinFrom), saved["folder"].toString(),
            saved["exportedFigures"].toMap(), exportSettingsFrom(exportSettings)};
}

QVariantMap Article::savedInto(QVariantMap exportSettings) const {
    exportSettings.remove("article");
    if (!pins.isEmpty()) {
        QVariantMap saved{{"pins", listOf(pins, savedPin)}, {"exportedFigures", exportedFigures}};
        if (!folder.isEmpty()) {
            saved["folder"] = folder;
        }
        exportSettings["article"] = saved;
    }
    return exportSettings;
}

ExportSettings Article::settingsOf(const Pin& pin) const {
    ExportSettings settings = pin.settings;
    settings.house = shared.house;
    if (pin.job.isEmpty()) {
        settings.credit = shared.credit;
        settings.logo = shared.logo;
    }
    return settings;
}

QString Article::freeFileName(const QString& wanted, qsizetype place) const {
    const QString stem = safeFileName(wanted).isEmpty() ? "chart" : safeFileName(wanted);
    const auto isTaken = [&](const QString& name) {
        return std::ranges::any_of(pins, [&](const Pin& pin) {
            return pin.fileName == name && pin.folder == pins.value(place).folder &&
                   &pin - pins.constData() != place;
        });
    };
    QString name = stem;
    for (int number = 2; isTaken(name); ++number) {
        name = stem + '-' + QString::number(number);
    }
    return name;
}

qsizetype pinCount(const QVariantMap& exportSettings) {
    return exportSettings["article"].toMap().value("pins").toList().size();
}

} // namespace benchloupe
