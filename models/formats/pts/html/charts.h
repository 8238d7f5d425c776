#pragma once

#include "models/formats/pts/html/html_page.h"
#include "models/formats/pts/html/svg_image.h"
#include "models/formats/pts/page/page.h"

namespace benchloupe::html {

/// Adds the chart that a image shows to the page, or a doubt. Other drawings are passed over. Here the
/// place of a figure tells its run, so nothing depends on their order.
void readChart(const SvgImage& image, const EmbeddedSvg& figure, page::Page& page);

} // namespace benchloupe::html
