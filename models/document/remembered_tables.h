#pragma once

#include "models/formats/io/table_choices.h"

namespace benchloupe {

/// The saved choices for reading tables, by their headings. Only the window uses them, never the commands.
tables::RememberedChoices rememberedTables();
/// Saves the choices for tables with these headings. Empty choices remove the entry.
void rememberTable(const QStringList& headings, const tables::TableChoices& choices);

} // namespace benchloupe
