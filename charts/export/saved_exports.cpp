#include "charts/export/saved_exports.h"

#include "charts/export/chart_files.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/options/tied_options.h"
#include "models/analysis/view/published_view.h"
#include "models/files/file_error.h"
#include "models/text/phrases.h"

#include <QDir>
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
    return {name, folder, settings, savedForm(options),
            TiedOptions{options, directoryOf(*view.source)}.namedRuns()};
}

QList<SavedExport> savedExportsIn(const QVariantMap& exportSettings) {
    QList<SavedExport> exports;
    for (const QVariant& entry : exportSettings[savedExportsKey].toList()) {
        if (const QVariantMap saved = entry.toMap();
            !saved["name"].toString().isEmpty() && !saved["folder"].toString().isEmpty()) {
            exports.append({saved["name"].toString(), saved["folder"].toString(),
                            exportSettingsFrom(saved["settings"].toMap()), saved["view"].toMap()});
            for (const auto& [name, keys] : saved["runKeys"].toMap().asKeyValueRange()) {
                exports.last().runs.insert(name, keys.toStringList());
            }
        }
    }
    return exports;
}

QVariantMap withSavedExports(QVariantMap exportSettings, const QList<SavedExport>& exports) {
    QVariantList entries;
    for (const SavedExport& saved : exports) {
        QVariantMap runKeys;
        for (const auto& [name, keys] : saved.runs.asKeyValueRange()) {
            runKeys.insert(name, QVariant(keys).toList());
        }
        entries.append(QVariantMap{{"name", saved.name},
                                   {"folder", saved.folder},
                                   {"settings", savedForm(saved.settings)},
                                   {"view", saved.view},
                                   {"runKeys", runKeys}});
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
    const TiedOptions tied{optionsFromSaved(saved.view), saved.runs};
    return withSharedOf(tied.following(directoryOf(*now.source)).options, now.options);
}

QStringList untickedRuns(const View& view) {
    QStringList names;
    for (const ViewRun& run : view.allRuns) {
        const QList<RunId> sources = run.isVisible ? QList<RunId>() : view.sourcesOf(QList{run.id});
        std::ranges::for_each(
            sources, [&](RunId id) { names.append(view.source->runs[view.source->positionOf(id)].name); });
        names += run.isVisible ? QStringList() : QStringList{run.name};
    }
    for (const RunPosition run : view.arranged->droppedRuns) {
        if (!view.options.invertHiding && view.options.hiddenRuns.contains(view.source->runs[run].name)) {
            names.append(view.source->runs[run].name);
        }
    }
    names.removeDuplicates();
    return names;
}

QStringList untickedRunsShownBy(const QList<SavedExport>& exports, const View& now) {
    QStringList unticked = untickedRuns(now);
    QSet<QString> shown;
    for (const SavedExport& saved : unticked.isEmpty() ? QList<SavedExport>() : exports) {
        const View view = derive(now.source, optionsOf(saved, now), &now);
        const QSet<RunId> sources = view.shownSourceRuns();
        std::ranges::for_each(view.runs, [&](const ViewRun& run) { shown.insert(run.name); });
        std::ranges::for_each(now.source->runs, [&](const Run& run) {
            shown.insert(sources.contains(run.id) ? run.name : QString());
        });
    }
    unticked.removeIf([&](const QString& name) { return !shown.contains(name); });
    return unticked;
}

ExportOwner ownerOf(const SavedExport& saved, const QString& savedFile) {
    const QString name = saved.name.toCaseFolded();
    const QString file = savedFile.isEmpty() ? QString()
                                             : QDir(QFileInfo(saved.folder).absoluteFilePath())
                                                   .relativeFilePath(QFileInfo(savedFile).absoluteFilePath());
    return {saved.folder, {file + '\n' + name, '\n' + name}, true};
}

QList<OutputFile> filesOf(const QList<SavedExport>& exports, const View& now, const QString& savedFile) {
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
        const ExportOwner owner = ownerOf(saved, savedFile);
        for (const OutputFile& file : chartFiles(view, charts, saved.settings, saved.folder)) {
            if (writers.contains(file.path)) {
                throw FileError(
                    file.path,
                    "Both " + quoted(writers[file.path]) + " and " + quoted(saved.name) +
                        " would write it, so nothing was exported. Give each a folder of its own.");
            }
            writers.insert(file.path, saved.name);
            files.emplace_back(file).owner = owner;
        }
    }
    return files;
}

} // namespace benchloupe
