#pragma once

class QAction;
class QWidget;

/// Controls that follow the document by themselves once they are made.
namespace benchloupe {

class Document;
class OptionControls;
class ResultPages;

/// A tick for each value of the main factors, and the rarer uses of a factor.
QWidget* makeFactorList(OptionControls& controls);
/// The file's metrics, each with a tick that shows it and a role that can be changed.
QWidget* makeMetricList(Document& document);
/// The file's suites with their numbers of tests. Ticking some limits the view to them.
QWidget* makeSuiteList(Document& document);
/// The words of the current chart, and the look and the saved exports of all.
QWidget* makeInspector(OptionControls& controls, ResultPages& pages, QAction* exportAgain);

} // namespace benchloupe
