#pragma once

#include "models/formats/pts/html/html_page.h"
#include "models/formats/pts/html/svg_image.h"
#include "models/formats/pts/page/page.h"

namespace benchloupe::html {

/// Adds the chart in an SVG image to the page, or records a Doubt. Images that are not charts are ignored.
/// Each value is assigned to a run by its coordinates.
void readChart(const SvgImage& image, const EmbeddedSvg& figure, page::Page& page);

} // namespace benchloupe::html
