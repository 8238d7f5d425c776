#pragma once

#include "charts/export/export_settings.h"
#include "charts/export/output_file.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// An export to make again: its charts, view, canvas and folder.
struct SavedExport {
    QString name;
    QString folder;
    ExportSettings settings;
    /// Without titles, colours, sets and prices, which all exports take from the comparison as it is then.
    QVariantMap view;
    QVariantMap runIds; ///< Of the runs that the view names, so that one which is renamed stays hidden.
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

/// The images of all of them. Throws FileError where one has no chart, or two would write the same file.
QList<OutputFile> filesOf(const QList<SavedExport>& exports, const View& now);

} // namespace benchloupe
