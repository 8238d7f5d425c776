#pragma once

namespace benchloupe::testing {

/// Adds rows of test data: something that a tool really prints, and all that must come of it.
void addAccountingRows();

} // namespace benchloupe::testing
