#pragma once

#include <QString>

/// Makes names from files fit for menus, buttons and labels.
namespace benchloupe {

/// As asShortLine(), with "&" doubled so that a menu entry or button does not take it for a mnemonic.
/// Example: "R&D" becomes "R&&D".
QString asPlainCaption(const QString& text, int longest = 70);
/// One line of at most `longest` characters, shortened in the middle.
QString asShortLine(const QString& text, int longest = 70);

} // namespace benchloupe
