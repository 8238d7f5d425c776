#pragma once

class QWidget;

namespace benchloupe {

class Document;

/// Opens a non-modal viewer of the comparison's logs. It closes when the comparison does.
void showLogs(const Document& document, QWidget* parent);

} // namespace benchloupe
