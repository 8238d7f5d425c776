#pragma once

class QWidget;

/// Controls that follow the document by themselves once they are made.
namespace benchloupe {

class Document;
class OptionControls;

/// A check box for each value of the main factors, and combo boxes for the options repeatBy and xAxis.
QWidget* makeFactorList(OptionControls& controls);
/// The file's metrics, each with a tick that shows it and a role that can be changed.
QWidget* makeMetricList(Document& document);
/// The file's suites with their numbers of tests. Ticking some limits the view to them.
QWidget* makeSuiteList(Document& document);

} // namespace benchloupe
