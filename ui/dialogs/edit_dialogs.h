#pragma once

#include "models/analysis/options/option_table.h"
#include "models/analysis/view/view.h"

class QWidget;

/// Dialogs that change the document when they are accepted.
namespace benchloupe {

class Document;

void editTitle(Document& document, QWidget* parent);
void editRunName(Document& document, RunId run, QWidget* parent);
void editRunColour(Document& document, const ViewRun& run, QWidget* parent);
void editAnnotation(Document& document, ResultId result, QWidget* parent);
/// Asks for a run and a value to take the place of the file's.
void correctValue(Document& document, RowIndex row, RunIndex run, QWidget* parent);
void editTestName(Document& document, ResultId result, QWidget* parent);
/// Lists every run's date and duration, with a field for its price.
void editPrices(Document& document, QWidget* parent);
/// One table of all runs, with their names, colours, prices and factors.
void editRuns(Document& document, QWidget* parent);
/// Edits an option that is a list of key=value pairs, such as Sets. `suggestion` is the value that the new
/// row starts with.
void editPairs(Document& document, const ViewOption& option, QWidget* parent, const QString& suggestion = {});
/// Edits an OptionShape::Terms or Percentage option in one text field.
void editOption(Document& document, const ViewOption& option, QWidget* parent);

} // namespace benchloupe
