#include "ui/chart_views/chart_viewer.h"

#include "charts/export/chart_artist.h"
#include "charts/paint/live_plot.h"
#include "ui/chart_views/chart_widget.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>

namespace benchloupe {

ChartViewer::ChartViewer(const View& view, const ChartRef& ref, QWidget* parent) : QDialog(parent) {
    const ChartSpec spec = buildChart(view, ref);
    setWindowTitle(spec.title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(12, 8, 12, 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    QSize room = parent->window()->size() * 0.92;
    if (isZoomable(spec)) {
        auto* plot = new LivePlot(this);
        plot->setChart(spec);
        plot->setAccessibleName("Chart: " + spec.title);
        plot->setAccessibleDescription(altText(spec));
        plot->setFocus();
        LineLabel* title = boldLine(fullTitle(spec), 1.25);
        title->setContentsMargins(16, 12, 16, 8);
        title->setBackgroundRole(QPalette::Base);
        title->setAutoFillBackground(true);
        layout->addWidget(title);
        layout->addWidget(plot, 1);
        foot->addLayout(makeZoomControls(*plot), 1);
    } else {
        auto* chart = new ChartWidget(m_renderer, this);
        chart->setChart(view, spec);
        room.setHeight(
            std::min(room.height(), chart->heightForWidth(room.width()) + buttons->sizeHint().height() + 20));
        auto* scroller = new QScrollArea(this);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setWidgetResizable(true);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidget(chart);
        chart->setFocus();
        layout->addWidget(scroller);
    }
    foot->addWidget(buttons);
    layout->addLayout(foot);
    resize(room);
}

QLayout* ChartViewer::makeZoomControls(LivePlot& plot) {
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
    addButton("Zoom &in", [&plot] { plot.zoomBy(2); });
    QPushButton* zoomOut = addButton("Zoom &out", [&plot] { plot.zoomBy(0.5); });
    QPushButton* whole = addButton("Show &all", [&plot] { plot.showWhole(); });
    plot.onZoom = [&plot, zoomOut, whole] {
        zoomOut->setEnabled(plot.isZoomed());
        whole->setEnabled(plot.isZoomed());
    };
    plot.onZoom();
    auto* hint = new TextLabel(Tone::Footnote, "zoomHint", this);
    hint->display("Turn the wheel to zoom, and drag to move. Keys: + and − zoom, ← and → move, 0 shows all.");
    row->addSpacing(8);
    row->addWidget(hint, 1);
    return row;
}

} // namespace benchloupe
