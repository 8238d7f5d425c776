#pragma once

class QAction;
class QWidget;

namespace benchloupe {

class Document;
class ResultPages;

/// Below the tabs that select results, while `toggle` is ticked: the samples of the selected one.
QWidget* makeSamplesPane(Document& document, ResultPages& pages, QAction* toggle, QAction* runAgain);

} // namespace benchloupe
