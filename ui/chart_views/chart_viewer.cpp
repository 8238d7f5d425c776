#include "ui/chart_views/chart_viewer.h"

#include "ui/chart_views/zoomable_chart.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>

namespace benchloupe {

ChartViewer::ChartViewer(const View& view, const ChartRef& ref, QWidget* parent)
    : QDialog(parent), m_chart(new ZoomableChart(m_renderer, this)) {
    const QSize room = parent->window()->size() * 0.92;
    m_chart->setChart(view, buildChart(view, ref));
    m_chart->resize(room.width(), m_chart->heightForWidth(room.width()));
    const bool canZoom = m_chart->zoomArea().has_value();
    setWindowTitle(chartTitle(view, ref));

    auto* scroller = new QScrollArea(this);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(12, 8, 12, 8);
    if (canZoom) {
        foot->addLayout(makeZoomControls(), 1);
    }
    foot->addWidget(buttons);

    const int wanted = m_chart->height() + buttons->sizeHint().height() + 20;
    scroller->setWidget(m_chart);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scroller);
    layout->addLayout(foot);
    resize(room.width(), canZoom ? room.height() : std::min(room.height(), wanted));
    m_chart->setFocus();
}

QLayout* ChartViewer::makeZoomControls() {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    const auto addButton = [&](const QString& text, const auto& action) {
        auto* button = new QPushButton(text, this);
        button->setAutoDefault(false);
        // The arrow keys stay with the chart.
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    addButton("Zoom &in", [this] { m_chart->zoomBy(2); });
    QPushButton* zoomOut = addButton("Zoom &out", [this] { m_chart->zoomBy(0.5); });
    QPushButton* whole = addButton("Show &all", [this] { m_chart->showWhole(); });
    const auto enableButtons = [this, zoomOut, whole] {
        const auto area = m_chart->zoomArea();
        const bool isZoomed =
            area && (area->shown.low > area->whole.low || area->shown.high < area->whole.high);
        zoomOut->setEnabled(isZoomed);
        whole->setEnabled(isZoomed);
    };
    connect(m_chart, &ZoomableChart::zoomChanged, this, enableButtons);
    enableButtons();
    auto* hint = new TextLabel(TextLabel::Tone::Footnote, "zoomHint", this);
    hint->display(
        "Drag across the lines or turn the wheel to zoom. Keys: + and − zoom, ← and → move, 0 shows all.");
    row->addSpacing(8);
    row->addWidget(hint, 1);
    return row;
}

} // namespace benchloupe
