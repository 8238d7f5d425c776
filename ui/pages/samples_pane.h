#pragma once

class QAction;
class QWidget;

namespace benchloupe {

class Document;
class ResultPages;

/// The pane that charts the samples of the selected result. It is visible below the Charts and Table tabs
/// while `toggle` is checked.
QWidget* makeSamplesPane(Document& document, ResultPages& pages, QAction* toggle, QAction* runAgain);

} // namespace benchloupe
