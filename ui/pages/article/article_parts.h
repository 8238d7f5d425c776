#pragma once

#include <functional>

class QListView;
class QString;
class QWidget;

namespace benchloupe {

class ArticleModel;
class PinCanvas;

/// A card for each pin, with a small picture. They can be dragged into another order.
QListView* makePinList(ArticleModel& model);
/// The controls for the pin that the canvas shows.
QWidget* makePinPane(ArticleModel& model, PinCanvas& canvas, const std::function<void()>& changeView);

/// Asks for a value and a label.
void addReferenceLine(ArticleModel& model, int row, QWidget* parent);
/// Asks for a text, and for a run, starting at this one.
void addCallout(ArticleModel& model, int row, const QString& run, QWidget* parent);

} // namespace benchloupe
