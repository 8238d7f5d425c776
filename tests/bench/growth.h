#pragma once

#include <QString>

namespace benchloupe::bench {

/// Times every command and every tab on each shape of input, at one size and at ten times that.
void timeGrowth(const QString& program, const QString& scratchFolder);

} // namespace benchloupe::bench
