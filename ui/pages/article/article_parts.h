#pragma once

#include <functional>

class QListView;
class QString;
class QWidget;

namespace benchloupe {

class ArticleModel;
class PinCanvas;

/// The list of pins: a card with a thumbnail for each. Cards can be dragged into another order.
QListView* makePinList(ArticleModel& model);
/// The controls for the pin that the canvas shows.
QWidget* makePinPane(ArticleModel& model, PinCanvas& canvas, const std::function<void()>& changeView);

/// Asks for a value and a label, and adds that reference line to the pin in `row`.
void addReferenceLine(ArticleModel& model, int row, QWidget* parent);
/// Asks for a run (initially `run`) and a text, and adds that callout to the pin in `row`.
void addCallout(ArticleModel& model, int row, const QString& run, QWidget* parent);

} // namespace benchloupe
