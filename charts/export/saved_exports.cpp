#include "charts/export/saved_exports.h"

#include "charts/export/chart_files.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/view/published_view.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"

#include <QHash>

#include <algorithm>

namespace benchloupe {
namespace {

ViewOptions withSharedOf(ViewOptions options, const ViewOptions& other) {
    options.prices = other.prices;
    options.pricesAreHourly = other.pricesAreHourly;
    return withWritingOf(std::move(options), other);
}

} // namespace

SavedExport savedExportOf(const QString& name, const QString& folder, const ExportSettings& settings,
                          const View& view) {
    const ViewOptions options = withSharedOf(view.options, {});
    SavedExport saved{name, folder, settings, savedForm(options)};
    for (const Run& run : view.source->runs) {
        if (withRunRenamed(options, run.name, {}) != options) {
            saved.runIds.insert(run.name, int(run.id));
        }
    }
    return saved;
}

QList<SavedExport> savedExportsIn(const QVariantMap& exportSettings) {
    QList<SavedExport> exports;
    for (const QVariant& entry : exportSettings[savedExportsKey].toList()) {
        if (const QVariantMap saved = entry.toMap();
            !saved["name"].toString().isEmpty() && !saved["folder"].toString().isEmpty()) {
            exports.append({saved["name"].toString(), saved["folder"].toString(),
                            exportSettingsFrom(saved["settings"].toMap()), saved["view"].toMap(),
                            saved["runIds"].toMap()});
        }
    }
    return exports;
}

QVariantMap withSavedExports(QVariantMap exportSettings, const QList<SavedExport>& exports) {
    QVariantList entries;
    for (const SavedExport& saved : exports) {
        entries.append(QVariantMap{{"name", saved.name},
                                   {"folder", saved.folder},
                                   {"settings", savedForm(saved.settings)},
                                   {"view", saved.view},
                                   {"runIds", saved.runIds}});
    }
    exportSettings.remove(savedExportsKey);
    if (!entries.isEmpty()) {
        exportSettings.insert(savedExportsKey, entries);
    }
    return exportSettings;
}

QVariantMap withSavedExport(const QVariantMap& exportSettings, const SavedExport& saved) {
    QList<SavedExport> exports = savedExportsIn(exportSettings);
    const auto same = std::ranges::find_if(exports, [&](const SavedExport& other) {
        return other.name.compare(saved.name, Qt::CaseInsensitive) == 0;
    });
    (same == exports.end() ? exports.emplace_back() : *same) = saved;
    return withSavedExports(exportSettings, exports);
}

ViewOptions optionsOf(const SavedExport& saved, const View& now) {
    ViewOptions options = optionsFromSaved(saved.view);
    for (auto id = saved.runIds.begin(); id != saved.runIds.end(); ++id) {
        if (const RunPosition run = now.source->positionOf(RunId(id->toInt()));
            run >= 0 && now.source->positionOfRun(id.key()) < 0) {
            options = withRunRenamed(std::move(options), id.key(), now.source->runs[run].name);
        }
    }
    return withSharedOf(options, now.options);
}

QList<OutputFile> filesOf(const QList<SavedExport>& exports, const View& now) {
    QList<OutputFile> files;
    QHash<QString, QString> writers;
    for (const SavedExport& saved : exports) {
        const View view = publishedView(derive(now.source, optionsOf(saved, now), &now));
        const QList<ChartRef> charts =
            view.runs.isEmpty() ? QList<ChartRef>() : chartsToExport(view, saved.settings);
        if (charts.isEmpty()) {
            throw FileError({}, "Nothing was exported, because " + quoted(saved.name) +
                                    " has none of its charts any more.");
        }
        for (const OutputFile& file : chartFiles(view, charts, saved.settings, saved.folder)) {
            if (writers.contains(file.path)) {
                throw FileError(
                    file.path,
                    "Both " + quoted(writers[file.path]) + " and " + quoted(saved.name) +
                        " would write it, so nothing was exported. Give each a folder of its own.");
            }
            writers.insert(file.path, saved.name);
            files.append(file);
        }
    }
    return files;
}

} // namespace benchloupe
