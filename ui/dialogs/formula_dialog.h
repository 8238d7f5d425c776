#pragma once

#include <QString>

class QWidget;

namespace benchloupe {

class Document;

/// Asks for a formula, completing its names and showing its first values. Given the name of one that exists,
/// it changes or removes that.
void editFormula(Document& document, const QString& name, QWidget* parent);

} // namespace benchloupe
