#pragma once

#include "charts/paint/chart_renderer.h"

#include <QWidget>

class QAction;

namespace benchloupe {

class ChartWidget;
class Document;
class ResultPages;
class TextLabel;

/// Below the tabs that select results, while its action is ticked: the samples of the selected one.
class SamplesPane : public QWidget {
public:
    SamplesPane(Document& document, ResultPages& pages, QAction* toggle, QAction* runAgain,
                QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Document& m_document;
    ResultPages& m_pages;
    QAction* m_toggle;
    ChartRenderer m_renderer;
    ChartWidget* m_chart;
    TextLabel* m_hint;
};

} // namespace benchloupe
