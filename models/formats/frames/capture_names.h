#pragma once

#include "models/combining/merging.h"

namespace benchloupe {

/// The test of a capture that does not name its game.
inline const QString unnamedGame = QStringLiteral("Capture");

/// Names the run of each capture by what tells it from the others: its folders, its file's name, its
/// settings and its machine. Captures that nothing tells apart get one name, and so become repeats.
void nameCaptures(QList<LoadedFile>& captures);

} // namespace benchloupe
