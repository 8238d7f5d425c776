#pragma once

#include "charts/article/shown_pins.h"

/// Changes to an article, as functions of values. `views` shows the comparison as it is now.
namespace benchloupe {

/// With a pin at the end for each of these charts of the present view.
Article withPins(Article article, PinViews& views, const QList<ChartRef>& charts);
/// The pin takes the present view and keeps its words. If that view lacks its chart, it takes `other`.
Article withPresentView(Article article, qsizetype place, PinViews& views,
                        const std::optional<ChartRef>& other);
/// For the pin's words, marks and look. Whoever writes words has read the figures.
Article withOptionsChanged(Article article, qsizetype place, PinViews& views,
                           const std::function<void(ViewOptions&)>& change);

/// The factors for whose values the pin could be duplicated, such as the resolution.
QStringList factorsToDuplicateBy(const ShownPin& shown, const View& now);
/// A pin for each value of the factor follows the pin. In their words and names, each has its own value: "at
/// 4K" for "at 1440p".
Article withDuplicates(Article article, qsizetype place, PinViews& views, const QString& factorName);
/// With a pin for each chart of a job, in its place.
Article withJobSplit(Article article, qsizetype place, PinViews& views);

/// All pins take the style's options and its first canvas.
Article withHouseStyle(Article article, const HouseStyle& style);

} // namespace benchloupe
