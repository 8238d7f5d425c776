#pragma once

#include "models/analysis/summaries/gate.h"
#include "models/analysis/view/view.h"

namespace benchloupe {

/// What `check` prints: failures and lost results, then regressions, then a summary that names the baseline.
QString gateText(const View& view, const Gate& gate);
QString gateMarkdown(const View& view, const Gate& gate);
/// Scripts rely on its keys: add to them, and change none.
QByteArray gateJson(const View& view, const Gate& gate);

} // namespace benchloupe
