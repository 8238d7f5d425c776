#include "ui/pages/history/history_page.h"

#include "charts/kinds/history_charts.h"
#include "charts/paint/live_plot.h"
#include "models/document/document.h"
#include "models/items/item_roles.h"
#include "models/items/option_picks.h"
#include "models/text/phrases.h"
#include "models/wording/history_words.h"
#include "ui/dialogs/prompts.h"
#include "ui/pages/history/history_delegates.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

#include <set>

namespace benchloupe {
namespace {

// The user's marks on a history. Each is one step of undo, and is saved with the view.

void leaveOutRun(Document& document, const QString& run) {
    document.edit({"Leave out run"},
                  [&](ViewOptions& options) { options.hiddenRuns = toggledIn(options.hiddenRuns, run); });
}

/// `result` is a result's label, or "*" for all results.
void addStep(Document& document, const QString& run, const QString& result) {
    document.edit({"Add step"}, [&](ViewOptions& options) { options.addedSteps.append(run + '=' + result); });
}

void dismissStep(Document& document, const QString& run, const QString& result) {
    document.edit({"Dismiss step"}, [&](ViewOptions& options) {
        if (options.addedSteps.removeAll(run + '=' + result) == 0) {
            options.dismissedSteps.append(run + '=' + result);
        }
    });
}

void forgetStepMarks(Document& document) {
    document.edit({"Restore steps"}, [](ViewOptions& options) {
        options.addedSteps.clear();
        options.dismissedSteps.clear();
    });
}

void editStepNote(Document& document, const QString& run, QWidget* parent) {
    auto* dialog = new PromptDialog("Annotate step", document, parent);
    dialog->content().addWidget(
        plainParagraph("What happened at " + run + "? The note is printed below the charts of its steps."));
    auto* field = new QLineEdit(valuesForRun(document.options().stepNotes, run).join(' '));
    field->setAccessibleName("Note");
    dialog->content().addWidget(field);
    QObject::connect(dialog, &QDialog::accepted, &document, [&document, run, field] {
        document.edit({"Annotate step"}, [&](ViewOptions& options) {
            options.stepNotes.removeIf([&](const QString& note) { return note.startsWith(run + '='); });
            if (!field->text().trimmed().isEmpty()) {
                options.stepNotes.append(run + '=' + field->text().simplified());
            }
        });
    });
    dialog->present(60);
    field->setFocus();
}

using Scope = HistoryTableModel::Scope;

void showChoice(QComboBox& box, const QStringList& choices, const QString& chosen) {
    box.clear();
    box.addItems(choices);
    box.setCurrentText(chosen);
    box.parentWidget()->setVisible(choices.size() > 1);
}

void showRanges(QComboBox& box, const Timeline& timeline) {
    box.clear();
    box.addItem("All runs");
    for (const qsizetype count : std::set<qsizetype>{30, 100, 300, 1000, timeline.runs.size()}) {
        if (count < timeline.allRunCount()) {
            box.addItem("Last " + counted(count, "run"), QString::number(count));
        }
    }
    box.setCurrentIndex(std::max(box.findData(QString::number(timeline.runs.size())), 0));
    box.setVisible(box.count() > 1);
}

} // namespace

HistoryPage::HistoryPage(Document& document, QWidget* parent)
    : ResultPage(document, parent), m_plot(new LivePlot) {
    m_plot->setObjectName("historyPlot");
    m_plot->setAccessibleName("History of the selected result");
    m_plot->setAccessibleDescription(
        "Plus and minus zoom, the arrows move, and comma and full stop go from run to run.");
    m_plot->setMinimumHeight(170);
    m_plot->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_plot, &QWidget::customContextMenuRequested, this, [this](const QPoint& place) {
        QMenu* menu = newMenu();
        fillMenu(*menu);
        menu->popup(m_plot->mapToGlobal(place));
    });
    auto* layout = newLayout<QVBoxLayout>(this, {.margins = {20, 14, 16, 8}});
    layout->addLayout(makeHeading());
    layout->addSpacing(10);
    auto* body = newLayout<QHBoxLayout>(nullptr, {.spacing = 16});
    layout->addLayout(body, 1);
    body->addWidget(makeEvents(), 3);
    auto* result = newLayout<QVBoxLayout>(nullptr, {.spacing = 4});
    body->addLayout(result, 8);
    result->addWidget(m_resultName);
    result->addWidget(m_plot, 3);
    result->addWidget(m_footer);
    result->addLayout(makeStepRow());
    result->addLayout(makeTable(), 2);
    setMainControl(m_table);
}

QLayout* HistoryPage::makeHeading() {
    auto* words = newLayout<QVBoxLayout>(nullptr, {.spacing = 2});
    words->addWidget(m_title);
    words->addWidget(m_detail);
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    for (const auto& [box, name, field] : {std::tuple{m_machines, "Machine", &ViewOptions::machine},
                                           {m_orders, "Along", &ViewOptions::along}}) {
        auto* holder = new QWidget;
        auto* pair = newLayout<QHBoxLayout>(holder);
        pair->addWidget(new QLabel(name));
        pair->addWidget(box);
        box->setObjectName(QString(name).toLower());
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(200);
        connect(
            box, &QComboBox::textActivated, this,
            [this, option = field](const QString& text) {
                document().changeOptions([&](ViewOptions& options) { options.*option = text; });
            },
            Qt::QueuedConnection);
        row->addWidget(holder, 0, Qt::AlignTop);
    }
    m_lastRuns->setObjectName("last");
    m_lastRuns->setAccessibleName("Runs to show");
    m_lastRuns->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(
        m_lastRuns, &QComboBox::activated, this,
        [this] {
            document().changeOptions([this](ViewOptions& options) {
                options.lastRuns = m_lastRuns->currentData().toString();
                options.since.clear();
            });
        },
        Qt::QueuedConnection);
    row->addWidget(m_lastRuns, 0, Qt::AlignTop);
    return row;
}

QWidget* HistoryPage::makeEvents() {
    m_eventList->setObjectName("historyEvents");
    m_eventList->setAccessibleName("What changed");
    m_eventList->setFrameShape(QFrame::NoFrame);
    m_eventList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_eventList->setItemDelegate(new EventDelegate(m_eventList));
    m_eventList->setMinimumWidth(
        fontMetrics().horizontalAdvance("Came and went: ✓ 4 results, 65% more time") + 20);
    connect(m_eventList, &QListWidget::currentRowChanged, this, [this] {
        m_keptResult.reset();
        m_keptEvent = currentEvent() != nullptr ? runInHistory(m_view, currentEvent()->run).name : QString();
        m_scope->setCurrentIndex(int(Scope::OfEvent));
        showTable();
    });
    auto* column = newLayout<QVBoxLayout>(m_eventColumn);
    column->addWidget(boldLine("What changed"));
    column->addWidget(m_eventList);
    return m_eventColumn;
}

QLayout* HistoryPage::makeStepRow() {
    connect(m_compare, &QPushButton::clicked, this, [this] {
        if (const std::optional<HistoryEvent> step = currentStep()) {
            emit comparisonRequested(beforeAndAfter(m_view, *step));
        }
    });
    connect(m_copyRange, &QPushButton::clicked, this, [this] {
        if (const std::optional<HistoryEvent> step = currentStep()) {
            QGuiApplication::clipboard()->setText(rangeToBisect(m_view, step->before, step->last));
            emit statusMessage("Copied the last good run and the first that is known to be bad.");
        }
    });
    auto* more = new QPushButton("Mark");
    more->setObjectName("historyMarks");
    auto* menu = new QMenu(more);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        fillMenu(*menu);
    });
    connect(&document(), &Document::viewAboutToChange, menu, &QMenu::close);
    more->setMenu(menu);
    auto* row = newLayout<QHBoxLayout>(nullptr, {.spacing = 4});
    m_range->setObjectName("historyRange");
    row->addWidget(m_range, 1);
    row->addWidget(more);
    return row;
}

QLayout* HistoryPage::makeTable() {
    m_scope->addItems({"With this change", "With any change", "Still worse", "All results"});
    m_scope->setObjectName("historyScope");
    m_scope->setAccessibleName("Results to list");
    connect(m_scope, &QComboBox::activated, this, &HistoryPage::showTable);
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(HistoryTableModel::sortRole);
    m_table->setObjectName("historyTable");
    m_table->setAccessibleName("Results");
    m_table->setModel(m_sorted);
    m_table->setItemDelegate(new HistoryCellDelegate(m_table));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->verticalHeader()->hide();
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance("✗ 100% more time") + 14);
    header->resizeSection(HistoryTableModel::Newest, fontMetrics().horizontalAdvance("Newest run") + 26);
    header->setSectionResizeMode(HistoryTableModel::Name, QHeaderView::Stretch);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    m_table->setSortingEnabled(true);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (currentLine() >= 0) {
            const RowIndex row = m_model->rowAt(currentLine());
            m_keptResult = row < 0 ? std::nullopt : std::optional(m_view.result(row).id);
        }
        showResult();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_scope);
    row->addStretch();
    row->addWidget(m_compare);
    row->addWidget(m_copyRange);
    auto* column = new QVBoxLayout;
    column->addLayout(row);
    column->addWidget(m_table);
    return column;
}

void HistoryPage::fillMenu(QMenu& menu) {
    const int line = currentLine();
    if (line < 0) {
        return;
    }
    Document* const edited = &document();
    const RowIndex row = m_model->rowAt(line);
    const QString label = row < 0 ? QString() : m_view.result(row).label();
    const ResultHistory& history = m_model->historyAt(line);
    if (const qsizetype dot = m_plot->tracedDot(); dot >= 0 && dot < history.runs.size()) {
        const QString run = runInHistory(m_view, history.runs[dot]).name;
        const QString words = asPlainCaption(runWords(m_view, history.runs[dot]));
        menu.addAction("&Leave out the run " + words, this, [=] { leaveOutRun(*edited, run); });
        menu.addAction("Add a &step at " + words, this, [=] { addStep(*edited, run, label); })
            ->setEnabled(row >= 0 && dot > 0);
        const qsizetype runs = m_view.history->timeline.runs.size() - history.runs[dot];
        menu.addAction("Show the runs &from " + words + " on", this,
                       [=] {
                           edited->changeOptions(
                               [=](ViewOptions& options) { options.lastRuns = QString::number(runs); });
                       })
            ->setEnabled(runs >= 2);
    } else {
        menu.addAction("Point at a run to leave it out, or to add a step")->setEnabled(false);
    }
    menu.addSeparator();
    if (const std::optional<HistoryEvent> step = currentStep(); step && row >= 0) {
        const QString run = runInHistory(m_view, step->run).name;
        const QString ofEvent = m_scope->currentIndex() == int(Scope::OfEvent) && currentEvent() != nullptr
                                    ? runInHistory(m_view, currentEvent()->run).name
                                    : run;
        menu.addAction("A&nnotate this step…", this, [=, this] { editStepNote(*edited, ofEvent, this); });
        menu.addAction("&Dismiss this step", this, [=] { dismissStep(*edited, run, label); });
        menu.addAction("Dismiss it in &every result", this, [=] { dismissStep(*edited, ofEvent, "*"); });
    }
    menu.addAction("&Restore the steps as found", this, [=] { forgetStepMarks(*edited); })
        ->setEnabled(!m_view.options.addedSteps.isEmpty() || !m_view.options.dismissedSteps.isEmpty());
    QAction* strict = menu.addAction("&Only the clearest steps", this, [=] {
        edited->changeOptions([](ViewOptions& options) { options.strictSteps = !options.strictSteps; });
    });
    strict->setCheckable(true);
    strict->setChecked(m_view.options.strictSteps);
    menu.addSeparator();
    addChartEntries(menu);
}

/// In a narrow window, hides or narrows other columns to leave room for the result names.
void HistoryPage::resizeEvent(QResizeEvent* event) {
    ResultPage::resizeEvent(event);
    const int columns = width() * 7 / 10 / m_table->horizontalHeader()->defaultSectionSize();
    m_table->setColumnHidden(HistoryTableModel::Still, columns < 5);
    m_table->setColumnHidden(HistoryTableModel::Newest, columns < 4);
    m_table->setColumnWidth(HistoryTableModel::Points,
                            m_table->horizontalHeader()->defaultSectionSize() * (columns < 5 ? 2 : 3) / 3);
}

void HistoryPage::forgetPlace() {
    m_keptResult.reset();
    m_keptEvent.clear();
    m_scope->setCurrentIndex(int(Scope::OfEvent));
    showAgain();
}

void HistoryPage::showView(const View& view) {
    // When Geomean is switched on, forget the selected result, so that the table selects the mean.
    m_keptResult = view.options.geomean && !m_view.options.geomean ? std::nullopt : m_keptResult;
    m_view = view;
    m_events = view.history ? allEventsOf(view) : QList<HistoryEvent>();
    std::ranges::reverse(m_events);
    if (view.history) {
        const HistoryHeadline headline = historyHeadlineOf(view);
        m_title->display(headline.title);
        m_detail->display(headline.detail);
        const Timeline& timeline = view.history->timeline;
        showChoice(*m_machines, timeline.machines, timeline.machine);
        QStringList orders = timeline.orders;
        if (timeline.along != alongReading) {
            orders.removeAll(alongReading);
        }
        showChoice(*m_orders, orders, timeline.along);
        showRanges(*m_lastRuns, timeline);
    }
    showEvents();
    showTable();
}

/// Fills the event list and selects an event: the one that the user last chose, or else the one that
/// contributes most to the regressions that remain, or else the largest.
void HistoryPage::showEvents() {
    const QSignalBlocker blocker(m_eventList);
    m_eventList->clear();
    std::pair<double, double> heaviest;
    for (const HistoryEvent& event : std::as_const(m_events)) {
        QStringList lines =
            QStringList{eventTitle(m_view, event), eventSummary(m_view, event)} + eventRemarks(event);
        std::ranges::for_each(lines, [](QString& line) { line = line.simplified(); });
        auto* item = new QListWidgetItem(lines.join('\n'), m_eventList);
        item->setToolTip(toolTipOf(lines));
        std::pair<double, double> weight(runInHistory(m_view, event.run).name == m_keptEvent ? HUGE_VAL : 0,
                                         0);
        for (const HistoryEvent::Member& member : event.members) {
            weight.first += isStillWorse(m_view, member.row) && event.kind != HistoryEvent::Kind::Episode
                                ? std::clamp(member.size, 0.0, historyOfRow(m_view, member.row).loss())
                                : 0;
            weight.second += std::abs(member.size);
        }
        if (weight > heaviest) {
            heaviest = weight;
            m_eventList->setCurrentItem(item);
        }
    }
    m_eventColumn->setVisible(!m_events.isEmpty());
    m_scope->setVisible(!m_events.isEmpty());
    const bool hasAlarm = m_view.history && m_keptEvent.isEmpty() && !m_keptResult &&
                          std::ranges::any_of(countedInHistory(m_view), [&](RowIndex row) {
                              return historyOfRow(m_view, row).newest.verdict == GateVerdict::Regression;
                          });
    if (m_events.isEmpty() || hasAlarm) {
        m_scope->setCurrentIndex(int(Scope::All));
    }
}

void HistoryPage::showTable() {
    const std::optional<ResultId> kept = m_keptResult;
    m_model->show(m_view, Scope(m_scope->currentIndex()), currentEvent());
    int current = 0;
    for (int line = 0; line < m_model->rowCount(); ++line) {
        current =
            m_model->rowAt(line) >= 0 && m_view.result(m_model->rowAt(line)).id == kept ? line : current;
    }
    m_table->setCurrentIndex(m_sorted->mapFromSource(m_model->index(current, 0)));
    m_keptResult = kept;
    if (m_model->rowCount() == 0) {
        showResult();
    }
}

void HistoryPage::showResult() {
    const std::optional<ChartRef> chart = currentChart();
    const ChartSpec spec = chart ? buildChart(m_view, *chart) : ChartSpec{.title = "No result is listed"};
    m_plot->setVisible(isZoomable(spec));
    if (isZoomable(spec)) {
        m_plot->setChart(spec);
    }
    QStringList name = {spec.title, QString(spec.subtitle).remove(QRegularExpression("(?: · |^)History.*$")),
                        spec.unitNote};
    name.removeAll(QString());
    m_resultName->setText(name.join(" · "));
    m_footer->display((spec.footer + spec.footnotes).join(' '));
    const std::optional<HistoryEvent> step = currentStep();
    m_range->setText(step ? rangeWords(m_view, step->before, step->last, step->members.first().size)
                          : QString());
    m_compare->setVisible(step.has_value());
    m_copyRange->setVisible(step.has_value());
    emit selectionChanged();
}

int HistoryPage::currentLine() const {
    return m_sorted->mapToSource(m_table->currentIndex()).row();
}

const HistoryEvent* HistoryPage::currentEvent() const {
    return m_eventList->currentRow() < 0 ? nullptr : &m_events[m_eventList->currentRow()];
}

std::optional<HistoryEvent> HistoryPage::currentStep() const {
    const int line = currentLine();
    if (line < 0 || m_model->stepAt(line) < 0) {
        return std::nullopt;
    }
    const ResultHistory& history = m_model->historyAt(line);
    const Step& step = history.steps[m_model->stepAt(line)];
    return HistoryEvent{history.runs[step.index],
                        history.runs[step.first - 1],
                        history.runs[step.last],
                        {{m_model->rowAt(line), m_model->stepAt(line), step.size}}};
}

std::optional<ChartRef> HistoryPage::currentChart() const {
    return currentLine() < 0 ? std::nullopt : std::optional(historyChartOf(m_model->rowAt(currentLine())));
}

QList<ChartRef> HistoryPage::selectedCharts() const {
    const std::optional<ChartRef> chart = currentChart();
    return chart ? QList{*chart} : QList<ChartRef>();
}

} // namespace benchloupe
