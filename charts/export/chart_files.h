#pragma once

#include "charts/export/chart_artist.h"
#include "charts/export/output_file.h"
#include "charts/kinds/chart_ref.h"

namespace benchloupe {

/// The charts that the settings ask for, each once: Explore's, the Overview's, the gallery's, then detail
/// charts and tables.
QList<ChartRef> chartsToExport(const View& view, const ExportSettings& settings);
/// The charts' ids, for ExportSettings::chosenCharts.
QStringList choiceOfCharts(const View& view, const QList<ChartRef>& charts);

/// The image files for the charts, in order, not yet drawn. Further images of one chart end in "_2", "_3" and
/// so on. It may be called on any thread. `ownName` replaces the default name, and requires a single chart.
QList<OutputFile> chartFiles(const View& view, const QList<ChartRef>& charts, const ExportSettings& settings,
                             const QString& folder, const QString& ownName = {});

/// The files, with a number added to those whose paths are taken.
QList<OutputFile> keepingBoth(QList<OutputFile> files, const QStringList& taken);

} // namespace benchloupe
