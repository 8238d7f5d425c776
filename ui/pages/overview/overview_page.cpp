#include "ui/pages/overview/overview_page.h"

#include "models/document/document.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/threads/in_parallel.h"
#include "models/wording/view_words.h"
#include "ui/chart_views/chart_widget.h"
#include "ui/pages/overview/headline_block.h"
#include "ui/pages/parts/empty_notice.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/scroll_past.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace benchloupe {

/// Chooses between the ranking of all runs and one run against its baseline. It is hidden while there is
/// only one pair.
class PairChooser : public QWidget {
public:
    PairChooser(Document& document, QWidget* parent)
        : QWidget(parent), m_compared(new ScrollPast<QComboBox>(this)),
          m_hint(new TextLabel(Tone::Muted, "pairHint", this)) {
        m_compared->setObjectName("comparedRun");
        m_compared->setAccessibleName("Compared run");
        m_compared->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_compared->setMinimumWidth(100);
        m_compared->setMaxVisibleItems(20);
        auto* layout = newLayout<QHBoxLayout>(this, {.spacing = 10});
        layout->addWidget(m_compared);
        layout->addWidget(m_hint, 1);
        const auto choose = [&document](const QString& run) {
            document.changeOptions([&](ViewOptions& options) { options.comparedRun = run; });
        };
        connect(m_compared, &QComboBox::activated, this,
                [this, choose] { choose(m_compared->currentData().toString()); });
        connect(m_hint, &QLabel::linkActivated, this, [choose] { choose({}); });
    }

    void showView(const View& view) {
        const bool hasChoice = view.comparedRuns().size() > 1 && !view.rows.isEmpty();
        setVisible(hasChoice);
        if (!hasChoice) {
            return;
        }
        m_compared->clear();
        m_compared->addItem("All " + counted(view.runs.size(), "run"), QString());
        for (const RunIndex run : view.comparedRuns()) {
            m_compared->addItem(asShortLine(runName(view, run), 60), view.runs[run].name);
        }
        const bool isPair = view.isAboutOnePair();
        m_compared->setCurrentIndex(isPair ? m_compared->findData(view.options.comparedRun) : 0);
        m_hint->displayWithLink(isPair ? QString()
                                       : "Choose or click a run to see it against " + baselineWords(view) +
                                             ", result by result.",
                                isPair ? "Back to all runs" : "");
    }

private:
    QComboBox* m_compared;
    TextLabel* m_hint;
};

namespace {

constexpr int overviewRowsAtFirst = 50;
constexpr int overviewRowsMore = 200;
/// Equal to a chart's inner margin, so that other widgets line up with the chart's text.
constexpr int overviewIndent = 18;

/// The scrolled content of the Overview. It has no size hint, because the window sets its width and computing
/// a hint would lay out every chart once more.
class OverviewSheet : public QWidget {
public:
    QSize sizeHint() const override { return {}; }
};

QLayout* indentedRow(QWidget* widget, int above) {
    auto* row = newLayout<QHBoxLayout>(nullptr, {.margins = {overviewIndent, above, overviewIndent, 0}});
    row->addWidget(widget);
    return row;
}

} // namespace

OverviewPage::OverviewPage(Document& document, QWidget* parent)
    : ResultPage(document, parent), m_scroller(new QScrollArea(this)) {
    auto* sheet = new OverviewSheet;
    auto* column = newLayout<QVBoxLayout>(sheet, {.margins = {6, 0, 6, 18}, .spacing = 0});
    m_headline = new HeadlineBlock(document, sheet);
    m_headline->layout()->setContentsMargins(overviewIndent, 16, overviewIndent, 0);
    column->addWidget(m_headline);
    m_pair = new PairChooser(document, sheet);
    m_pair->layout()->setContentsMargins(overviewIndent, 10, overviewIndent, 0);
    column->addWidget(m_pair);
    for (const ChartKind* kind : chartKindsAt(ChartKind::Place::Overview)) {
        addSlot(kind, *column);
    }
    m_smallLeads = new QCheckBox(sheet);
    m_smallLeads->setObjectName("smallLeads");
    column->addLayout(indentedRow(m_smallLeads, 0));
    m_notice = new EmptyNotice(document, sheet);
    column->addWidget(m_notice);
    m_description = new TextLabel(Tone::Muted, "description", sheet);
    column->addLayout(indentedRow(m_description, 18));
    m_credit = new TextLabel(Tone::Footnote, "credit", sheet);
    column->addLayout(indentedRow(m_credit, 6));
    column->addStretch(1);

    // Wider than this, lines of text and of bars are hard to follow.
    sheet->setMaximumWidth(1400);
    m_scroller->setAccessibleName("Overview");
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_scroller->setWidgetResizable(true);
    m_scroller->viewport()->setBackgroundRole(QPalette::Base);
    m_scroller->setWidget(sheet);
    auto* layout = newLayout<QVBoxLayout>(this);
    layout->addWidget(m_scroller);
    setMainControl(m_scroller);

    connect(&document, &Document::viewAboutToChange, &m_work, &BackgroundJob::cancel);
    connect(m_headline, &HeadlineBlock::systemsRequested, this, &OverviewPage::systemsRequested);
    connect(m_headline, &HeadlineBlock::findingFollowed, this, [this](const Finding& finding) {
        switch (finding.evidence()) {
        case Finding::Evidence::Chart:
            emit chartRequested(finding.row);
            break;
        case Finding::Evidence::Samples:
            emit samplesRequested(finding.row);
            break;
        case Finding::Evidence::Systems:
            emit systemsRequested();
            break;
        }
    });
    connect(m_headline, &HeadlineBlock::moreRunsRequested, this, &OverviewPage::moreRunsRequested);
    connect(m_smallLeads, &QCheckBox::clicked, this, [&document](bool isChecked) {
        document.changeOptions([isChecked](ViewOptions& options) {
            options.minimumLeadPercent = isChecked ? 0 : ViewOptions().minimumLeadPercent;
        });
    });
}

void OverviewPage::addSlot(const ChartKind* kind, QVBoxLayout& column) {
    auto* chart = new ChartWidget(m_renderer, column.parentWidget());
    auto* more = new TextLabel(Tone::Muted, "moreRows", column.parentWidget());
    chart->setObjectName(kind->key);
    chart->hide();
    chart->installEventFilter(this);
    chart->setClickable([this](const ChartTarget& target) {
        return target.row >= 0 || (target.run >= 0 && document().view().runs[target.run].isCompared());
    });
    column.addWidget(chart);
    column.addLayout(indentedRow(more, 0));
    connect(chart, &ChartWidget::targetClicked, this, &OverviewPage::follow);
    connect(chart, &ChartWidget::dragStarted, this,
            [this, chart] { dragSelectedCharts(chart->grab(chart->visibleRegion().boundingRect())); });
    connect(more, &QLabel::linkActivated, this, [this, index = m_slots.size()] {
        Slot& slot = m_slots[index];
        slot.most += overviewRowsMore;
        if (slot.ref) {
            fillSlot(slot, document().view(), chartInOverview(document().view(), *slot.ref, slot.most));
        }
    });
    m_slots.append({.kind = kind, .chart = chart, .more = more, .most = overviewRowsAtFirst});
}

void OverviewPage::showView(const View& view) {
    constexpr qint64 mostAtOnce = 300'000;
    constexpr qint64 runsWorthARow = 15; // A row's text and bar cost as much time as the figures of 15 runs.
    m_work.cancel();
    const int rows = std::ranges::max_element(m_slots, {}, &Slot::most)->most;
    if ((view.runs.size() + runsWorthARow) * view.rows.size() <= mostAtOnce) {
        showOverview(view, overviewOf(view, rows));
        return;
    }
    // Show a placeholder while the job runs. The old charts refer to rows of the previous view, so they must
    // not be clicked.
    showOverview(derive(ResultSet()), {{.title = "Comparing " + counted(view.runs.size(), "run") + "…"}});
    m_work.start([this, view, rows](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
        return [this, view, overview = overviewOf(view, rows)]() mutable {
            showOverview(view, overview);
            freeOnAnotherThread(std::move(overview));
            emit selectionChanged();
        };
    });
}

void OverviewPage::showOverview(const View& view, const Overview& overview) {
    m_headline->showView(view, overview.headline);
    for (Slot& slot : m_slots) {
        const auto found = std::ranges::find(overview.charts, slot.kind,
                                             [](const Overview::Chart& chart) { return chart.ref.kind; });
        slot.ref = found == overview.charts.end() ? std::nullopt : std::optional(found->ref);
        fillSlot(slot, view, slot.ref ? found->spec : ChartSpec());
    }
    m_pair->showView(view);
    const double minimum = view.options.minimumLeadPercent;
    m_smallLeads->setText("Also draw differences under " +
                          displayNumber(minimum > 0 ? minimum : ViewOptions().minimumLeadPercent) + '%');
    m_smallLeads->setChecked(minimum <= 0);
    m_smallLeads->setVisible(m_slots.last().ref && hasAnyVerdict(view.verdicts));
    m_notice->refresh();
    m_description->display(view.set->description == view.set->title ? QString() : view.set->description);
    m_credit->display(view.set->credit);
}

void OverviewPage::fillSlot(Slot& slot, const View& view, const ChartSpec& spec) {
    int more = 0;
    if (slot.ref) {
        const int shown = rowsOfLikeSize(spec, slot.most);
        more = std::min(chartLength(spec), rowsOfLikeSize(spec, slot.most + overviewRowsMore)) - shown;
        slot.chart->setChart(view, cappedChart(spec, shown));
        slot.chart->setAccessibleName("Chart: " + chartHeading(view, *slot.ref).title);
    } else {
        slot.chart->clear();
    }
    slot.chart->setVisible(slot.ref.has_value());
    slot.more->displayWithLink({}, more > 0 ? QString("Show %1 more").arg(more) : QString());
}

void OverviewPage::forgetPlace() {
    m_scroller->verticalScrollBar()->setValue(0);
    for (Slot& slot : m_slots) {
        slot.most = overviewRowsAtFirst;
    }
}

/// The slot whose chart has the focus, or null. This asks the window, because hasFocus() is false while a
/// context menu is open.
const OverviewPage::Slot* OverviewPage::focusedSlot() const {
    const auto found = std::ranges::find(m_slots, window()->focusWidget(), &Slot::chart);
    return found != m_slots.end() && found->ref ? &*found : nullptr;
}

QList<ChartRef> OverviewPage::selectedCharts() const {
    const Slot* slot = focusedSlot();
    return slot != nullptr ? QList{*slot->ref} : QList<ChartRef>();
}

std::optional<ChartRef> OverviewPage::currentChart() const {
    if (const Slot* slot = focusedSlot()) {
        return slot->ref;
    }
    const int top = m_scroller->verticalScrollBar()->value();
    std::optional<ChartRef> last;
    for (const Slot& slot : m_slots) {
        last = slot.ref ? slot.ref : last;
        if (slot.ref && slot.chart->geometry().bottom() > top + m_scroller->height() / 4) {
            break;
        }
    }
    return last;
}

void OverviewPage::copy() {
    if (const auto* label = qobject_cast<QLabel*>(window()->focusWidget());
        label != nullptr && label->hasSelectedText()) {
        QGuiApplication::clipboard()->setText(label->selectedText());
    } else {
        ResultPage::copy();
    }
}

void OverviewPage::follow(const ChartTarget& target) {
    if (target.row >= 0) {
        emit chartRequested(target.row);
        return;
    }
    const QString name = document().view().runs[target.run].name;
    document().changeOptions([&](ViewOptions& options) { options.comparedRun = name; });
    m_scroller->verticalScrollBar()->setValue(0);
}

bool OverviewPage::eventFilter(QObject* watched, QEvent* event) {
    auto* chart = static_cast<ChartWidget*>(watched);
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        emit selectionChanged();
    } else if (event->type() == QEvent::ContextMenu) {
        chart->setFocus();
        showMenu(*chart, static_cast<QContextMenuEvent*>(event)->globalPos());
        return true;
    } else if (key != nullptr && key->matches(QKeySequence::Copy)) {
        copy();
        return true;
    } else if (key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        showMenu(*chart, chart->mapToGlobal(chart->visibleRegion().boundingRect().center()));
        return true;
    }
    return false;
}

void OverviewPage::showMenu(const ChartWidget& chart, const QPoint& position) {
    QMenu* menu = newMenu();
    // This submenu is the keyboard's equivalent of clicking a bar.
    if (const auto* delta = std::get_if<DeltaPlot>(&chart.spec().plot); delta != nullptr) {
        QMenu* results = menu->addMenu("&Open the chart of");
        for (const DeltaBar& bar : delta->bars.mid(0, overviewRowsAtFirst)) {
            results->addAction(
                asPlainCaption((bar.title + ' ' + bar.options).trimmed() + " · " + bar.unit, 120), this,
                [this, target = bar.target] { follow(target); });
        }
    }
    popUpChartMenu(*menu, position);
}

} // namespace benchloupe
