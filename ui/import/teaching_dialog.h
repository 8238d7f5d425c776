#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace benchloupe {

/// Shows the text of an unknown file, in which the user clicks numbers and names them. `saved` is called once
/// those marks have been saved as a recipe.
void askToBeShownTheNumbers(QWidget* parent, const QString& file, const QByteArray& bytes,
                            const std::function<void()>& saved);

} // namespace benchloupe
