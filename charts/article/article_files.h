#pragma once

#include "charts/article/shown_pins.h"
#include "charts/export/output_file.h"

namespace benchloupe {

/// A copy of the saved file is another owner than the original. `savedFile` is empty until there is one.
ExportOwner ownerOf(const Article& article, const Pin& pin, const QString& savedFile);

/// Each pin as the comparison now gives it. Throws FileError where one has no chart any more.
QList<ShownPin> shownPinsOf(const Article& article, PinViews& views);

/// The images of all pins, and a Markdown draft with those that belong to no job. Throws FileError where two
/// would write the same file.
QList<OutputFile> filesOf(const Article& article, const QList<ShownPin>& shown, const QString& savedFile);

/// Names the pins whose words need reading again, if any do.
QString rereadingSentence(const Article& article, const QList<ShownPin>& shown);

} // namespace benchloupe
