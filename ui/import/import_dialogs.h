#pragma once

#include "models/formats/io/file_contents.h"
#include "models/formats/io/table_choices.h"

#include <functional>

class QWidget;

namespace benchloupe {

class TableImport;

/// Shows how the table is read and lets the user correct it. `answer` is called only on Open.
void askHowToRead(QWidget* parent, const tables::TableFile& file,
                  const std::function<void(const tables::TableChoices&)>& answer);
/// The import dialog's grid: the table's first rows, with controls for role, unit and direction above each
/// column.
QWidget* makeColumnGrid(TableImport& import);

/// Lists what a folder holds, with a tick for each file. `answer` gets the ticks that were changed, if any.
void askWhichFiles(QWidget* parent, const QList<FoundFile>& files, const QString& summary,
                   const std::function<void(const QHash<QString, bool>&)>& answer);

/// Shows the text of an unknown file, in which the user clicks numbers and names them. `saved` is called once
/// those marks have been saved as a recipe.
void askToBeShownTheNumbers(QWidget* parent, const QString& file, const QByteArray& bytes,
                            const std::function<void()>& saved);

/// The import dialog's cards: a button for each plausible reading of the table, below a chart of what that
/// reading gives.
QWidget* makeReadingCards(const TableImport& import,
                          const std::function<void(const tables::TableChoices&)>& choose);

} // namespace benchloupe
