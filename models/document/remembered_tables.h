#pragma once

#include "models/formats/io/table_choices.h"

namespace benchloupe {

/// The choices that the user asked the window to keep for tables with the same headings. Commands never ask.
tables::RememberedChoices rememberedTables();
/// No choices forget the headings.
void rememberTable(const QStringList& headings, const tables::TableChoices& choices);

} // namespace benchloupe
