#pragma once

#include <cstdint>

namespace benchloupe {

enum class WindowTheme : std::uint8_t { System, Light, Dark };

WindowTheme rememberedTheme();
/// Applies to every window, and is remembered.
void chooseTheme(WindowTheme theme);
void applyTheme(WindowTheme theme);

} // namespace benchloupe
