#pragma once

class QWidget;

namespace benchloupe {

class Document;

/// Opens a viewer beside the window, which closes with the document.
void showLogs(const Document& document, QWidget* parent);

} // namespace benchloupe
