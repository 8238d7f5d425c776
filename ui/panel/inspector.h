#pragma once

#include "charts/kinds/chart_ref.h"

#include <QScrollArea>

class QVBoxLayout;

namespace benchloupe {

class Document;
class OptionControls;
class ResultPages;

/// The words of the current chart, and the look and the saved exports of all.
class Inspector : public QScrollArea {
public:
    Inspector(OptionControls& controls, ResultPages& pages, QAction* exportAgain, QWidget* parent = nullptr);

private:
    void addTexts();
    void addLook();
    void addCanvas();
    void addSavedExports(QAction* exportAgain);
    void addHeading(const QString& text);
    void addRow(const QString& label, QWidget* control);

    OptionControls& m_controls;
    Document& m_document;
    ResultPages& m_pages;
    QVBoxLayout* m_column;
};

} // namespace benchloupe
