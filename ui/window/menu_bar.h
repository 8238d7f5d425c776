#pragma once

class QMenuBar;

namespace benchloupe {

struct Commands;

void fillMenuBar(QMenuBar& bar, const Commands& commands);

} // namespace benchloupe
