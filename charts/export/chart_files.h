#pragma once

#include "charts/export/chart_artist.h"
#include "charts/export/output_file.h"
#include "charts/kinds/chart_ref.h"

namespace benchloupe {

/// The Overview's charts and then the gallery's, each once, as far as the settings ask for them.
QList<ChartRef> chartsToExport(const View& view, const ExportSettings& settings);
/// For ExportSettings::chosenCharts.
QStringList choiceOfCharts(const View& view, const QList<ChartRef>& charts);

/// One file for each chart, in their order. A chart that goes on in further images has "_2", "_3" and so on.
/// They can be listed on any thread. `ownName` is for a single chart, in place of its usual name.
QList<OutputFile> chartFiles(const View& view, const QList<ChartRef>& charts, const ExportSettings& settings,
                             const QString& folder, const QString& ownName = {});

/// The files, with a number added to those whose paths are taken.
QList<OutputFile> keepingBoth(QList<OutputFile> files, const QStringList& taken);

} // namespace benchloupe
