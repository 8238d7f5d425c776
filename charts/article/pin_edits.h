#pragma once

#include "charts/article/shown_pins.h"

/// Edits of an article. Each takes an Article and returns the changed copy. `place` is a pin's index, and
/// `views.now()` is the window's current view.
namespace benchloupe {

/// Appends a pin for each of these charts of the current view.
Article withPins(Article article, PinViews& views, const QList<ChartRef>& charts);
/// Gives the pin the current view's options, keeping its own texts. If that view lacks the pin's chart, the
/// pin switches to `other`.
Article withPresentView(Article article, qsizetype place, PinViews& views,
                        const std::optional<ChartRef>& other);
/// Applies `change` to the pin's view options. Rewriting every text that holds a number also marks the
/// current figures as reviewed.
Article withOptionsChanged(Article article, qsizetype place, PinViews& views,
                           const std::function<void(ViewOptions&)>& change);

/// The factors for whose values the pin could be duplicated, such as the resolution.
QStringList factorsToDuplicateBy(const ShownPin& shown, const View& now);
/// Inserts a copy after the pin for each other value of the factor. The value is also replaced in texts and
/// file names: "at 1440p" becomes "at 4K".
Article withDuplicates(Article article, qsizetype place, PinViews& views, const QString& factorName);
/// Replaces a job's pin with one pin for each of its charts.
Article withJobSplit(Article article, qsizetype place, PinViews& views);

/// All pins take the style's options and its first canvas.
Article withHouseStyle(Article article, const HouseStyle& style);

} // namespace benchloupe
