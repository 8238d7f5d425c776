#pragma once

#include "charts/export/export_settings.h"

#include <functional>

class QWidget;

namespace benchloupe {

class Document;

/// The document's own export settings, or else those that the user last exported with.
ExportSettings rememberedSettings(const Document& document);
/// Stores the settings as the defaults for other documents. The choice of charts is dropped, as it means
/// nothing there.
void rememberSettings(ExportSettings settings);

/// Where the last export went, or else the user's documents folder.
QString rememberedFolder();
void rememberFolder(const QString& folder);

/// The folder that this comparison's charts last went to, or else a new one that is named after it.
QString suggestedChartFolder(const QString& title);
void rememberChartFolder(const QString& title, const QString& folder);

/// Asks for an image file and passes it to `chosen` as PNG bytes. Shows a message if it cannot be read.
void askForLogo(QWidget* parent, const std::function<void(const QByteArray&)>& chosen);

} // namespace benchloupe
