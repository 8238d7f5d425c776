#pragma once

#include "charts/layout/scene.h"

namespace benchloupe {

/// The scene in parts of at most that height, each under its heading. No text, shape or panel is divided, so
/// a part is taller where one of them is.
QList<Scene> slicesOf(const Scene& scene, double height);

} // namespace benchloupe
