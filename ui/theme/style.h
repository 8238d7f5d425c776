#pragma once

#include <QApplication>

namespace benchloupe {

/// Sets the program's icon, its widget style and font, and the theme that the user last chose.
void applyApplicationStyle(QApplication& application);

} // namespace benchloupe
