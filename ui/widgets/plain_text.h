#pragma once

#include <QString>

/// Qt reads mnemonics into menus and buttons. Names from files pass through these.
namespace benchloupe {

/// One line of at most `longest` characters, for a menu entry or a button.
QString asPlainCaption(const QString& text, int longest = 70);
/// One line of at most `longest` characters, shortened in the middle.
QString asShortLine(const QString& text, int longest = 70);

} // namespace benchloupe
