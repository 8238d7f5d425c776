#pragma once

#include "charts/kinds/chart_ref.h"
#include "charts/paint/chart_renderer.h"
#include "tests/support/made_sets.h"

#include <random>

namespace benchloupe::testing {

/// A value with an SE and N but no samples, as on a published page.
Measurement published(double value, double error, int count);

/// Appends a bar result in MB/s.
Result& addResult(ResultSet& set, const QString& title, const QString& description,
                  const QList<Measurement>& measurements);

/// Few or many runs, long names, extreme values, failures, gaps and every kind of result.
ResultSet awkwardSet(std::mt19937& random);
ViewOptions randomOptions(const ResultSet& set, std::mt19937& random);

/// The first chart of that kind in the gallery or on the Overview.
ChartSpec chartOfKind(const View& view, const ChartKind* kind);
/// All the text that is drawn, joined by spaces.
QString drawnText(ChartRenderer& renderer, const ChartSpec& spec, int width = 800);
/// Describes the first label that overlaps another, leaves `rect` or shows no number; empty if none does.
QString labelProblem(QList<PlacedLabel> labels, const QRectF& rect);

} // namespace benchloupe::testing
