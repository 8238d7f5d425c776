#pragma once

#include "models/formats/io/file_contents.h"

#include <functional>

class QWidget;

namespace benchloupe {

/// Lists what a folder holds, with a tick for each file. `answer` gets the ticks that were changed, if any.
void askWhichFiles(QWidget* parent, const QList<FoundFile>& files, const QString& summary,
                   const std::function<void(const QHash<QString, bool>&)>& answer);

} // namespace benchloupe
