#pragma once

#include <QString>

class QWidget;

namespace benchloupe {

class Document;

/// Opens the formula editor, which completes names and previews the first values. It changes or removes the
/// formula called `name`, or adds a new one if `name` is empty.
void editFormula(Document& document, const QString& name, QWidget* parent);

} // namespace benchloupe
