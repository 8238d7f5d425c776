#pragma once

#include "charts/export/export_settings.h"
#include "charts/export/output_file.h"
#include "models/analysis/view/view.h"
#include "models/results/keys.h"

namespace benchloupe {

/// An export to make again: its charts, view, canvas and folder.
struct SavedExport {
    QString name;
    QString folder;
    ExportSettings settings;
    /// Without titles, colours, sets and prices, which all exports take from the comparison as it is then.
    QVariantMap view;
    RunDirectory runs; ///< Those that the view names, so that one which is renamed stays hidden.
};

SavedExport savedExportOf(const QString& name, const QString& folder, const ExportSettings& settings,
                          const View& view);

/// They are kept with a comparison's export settings.
QList<SavedExport> savedExportsIn(const QVariantMap& exportSettings);
QVariantMap withSavedExports(QVariantMap exportSettings, const QList<SavedExport>& exports);
/// In place of one of the same name.
QVariantMap withSavedExport(const QVariantMap& exportSettings, const SavedExport& saved);

/// The export's view of the comparison as it is now.
ViewOptions optionsOf(const SavedExport& saved, const View& now);

/// The runs that are unticked in a view, by their names there and in its source.
QStringList untickedRuns(const View& view);
/// Those of them that any of the exports would show.
QStringList untickedRunsShownBy(const QList<SavedExport>& exports, const View& now);

/// A copy of the saved file is another owner than the original. `savedFile` is empty until there is one.
ExportOwner ownerOf(const SavedExport& saved, const QString& savedFile);
/// The images of all of them. Throws FileError where one has no chart, or two would write the same file.
QList<OutputFile> filesOf(const QList<SavedExport>& exports, const View& now, const QString& savedFile);

} // namespace benchloupe
