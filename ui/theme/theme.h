#pragma once

#include <cstdint>

namespace benchloupe {

enum class WindowTheme : std::uint8_t { System, Light, Dark };

WindowTheme rememberedTheme();
/// Applies the theme to every window, and stores it in the settings.
void chooseTheme(WindowTheme theme);
void applyTheme(WindowTheme theme);

} // namespace benchloupe
