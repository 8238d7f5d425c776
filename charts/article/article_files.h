#pragma once

#include "charts/article/shown_pins.h"
#include "charts/export/output_file.h"

namespace benchloupe {

/// The owner under which a pin's files are recorded. It includes the path of `savedFile` (empty if unsaved),
/// so that a copy of that file does not own the original's images.
ExportOwner ownerOf(const Article& article, const Pin& pin, const QString& savedFile);

/// Evaluates every pin against the current results. Throws FileError if a pin's chart no longer exists.
QList<ShownPin> shownPinsOf(const Article& article, PinViews& views);

/// The images of all pins, and a Markdown draft that links the images of pins outside any job. Throws
/// FileError if two pins would write the same file.
QList<OutputFile> filesOf(const Article& article, const QList<ShownPin>& shown, const QString& savedFile);

/// A warning that names the pins whose figures have changed since the user wrote numbers on them. Empty if
/// there are none.
QString rereadingSentence(const Article& article, const QList<ShownPin>& shown);

} // namespace benchloupe
