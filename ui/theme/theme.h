#pragma once

#include <QPalette>

#include <cstdint>

namespace benchloupe {

enum class WindowTheme : std::uint8_t { System, Light, Dark };

WindowTheme rememberedTheme();
/// Applies to every window, and is remembered.
void chooseTheme(WindowTheme theme);
void applyTheme(WindowTheme theme);

/// Colours that a palette has no role for.
QColor quietTextColour(const QPalette& palette);
QColor hairlineColour(const QPalette& palette);
/// The accent, faint enough to carry ordinary text.
QColor accentTint(const QPalette& palette);

} // namespace benchloupe
