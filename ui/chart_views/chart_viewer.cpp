#include "ui/chart_views/chart_viewer.h"

#include "charts/export/chart_artist.h"
#include "charts/paint/live_plot.h"
#include "models/analysis/factors/arrange.h"
#include "models/results/frames.h"
#include "ui/chart_views/chart_widget.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QDialogButtonBox>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace benchloupe {

ChartViewer::ChartViewer(const View& view, const ChartRef& ref, const ChartSpec& spec, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(spec.title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* foot = newLayout<QHBoxLayout>(nullptr, {.margins = {12, 8, 12, 8}});
    auto* layout = newLayout<QVBoxLayout>(this, {.spacing = 0});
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
        // No trimming when runs are values of a factor: such a run may join several captures, so its times
        // would not match those in the files.
        if (ref.kind == &chart_kind::result && isFrameTimes(view.result(ref.row)) &&
            !view.arranged->hasOwnRuns) {
            addTrimButton(*foot, *plot, view);
        }
    } else {
        auto* chart = new ChartWidget(m_renderer, this);
        auto* scroller = new QScrollArea(this);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setWidgetResizable(true);
        scroller->setFocusPolicy(Qt::NoFocus);
        // Add the widget before it has a chart. Otherwise the chart is laid out once at a width that is never
        // shown.
        scroller->setWidget(chart);
        chart->setChart(view, spec);
        room.setHeight(
            std::min(room.height(), chart->heightForWidth(room.width()) + buttons->sizeHint().height() + 20));
        chart->setFocus();
        layout->addWidget(scroller);
    }
    foot->addWidget(buttons);
    layout->addLayout(foot);
    resize(room);
}

QLayout* ChartViewer::makeZoomControls(LivePlot& plot) {
    auto* row = newLayout<QHBoxLayout>(nullptr, {.spacing = 6});
    const auto addButton = [&](const QString& text, const auto& action) {
        auto* button = new QPushButton(text, this);
        button->setAutoDefault(false);
        // A click must not take the focus from the chart, which needs the arrow keys.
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

void ChartViewer::addTrimButton(QBoxLayout& row, LivePlot& plot, const View& view) {
    auto* button = new QPushButton("&Trim what is shown", this);
    button->setAutoDefault(false);
    button->setToolTip("Zoom in on a stretch such as a loading screen, and leave its frames out");
    auto* menu = new QMenu(button);
    const auto addEntry = [&](const QString& text, const QList<RunId>& runs) {
        menu->addAction(asPlainCaption(text), this, [this, &plot, runs] {
            emit trimRequested(runs, plot.shown());
            accept();
        });
    };
    QList<RunId> all;
    for (const ViewRun& run : view.runs) {
        all.append(run.id);
        addEntry("From " + run.name, {run.id});
    }
    if (all.size() > 1) {
        menu->addSeparator();
        addEntry("From all runs", all);
    }
    button->setMenu(menu);
    plot.onZoom = [&plot, button, others = plot.onZoom] {
        others();
        button->setEnabled(plot.isZoomed());
    };
    plot.onZoom();
    row.addWidget(button);
    row.addSpacing(6);
}

} // namespace benchloupe
