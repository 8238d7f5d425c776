#include "ui/panel/side_panel.h"

#include "models/analysis/summaries/systems.h"
#include "models/analysis/view/factor_offers.h"
#include "models/analysis/view/filters.h"
#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "ui/actions/option_controls.h"
#include "ui/actions/run_commands.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/panel/fold.h"
#include "ui/panel/panel_parts.h"
#include "ui/panel/run_list.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

namespace benchloupe {
namespace {

/// Indents the panel's rows, so that a selected run's background reaches a little beyond their text.
constexpr int panelInset = 4;

QWidget* addPanelRow(QVBoxLayout& column, QWidget* first, QWidget* second = nullptr) {
    auto* line = new QWidget;
    column.addWidget(line);
    auto* row = newLayout<QHBoxLayout>(line, {.margins = {panelInset, 0, panelInset, 0}, .spacing = 8});
    row->addStrut(first->fontMetrics().height() + 7);
    // No label may widen the panel.
    first->setSizePolicy(QSizePolicy::Ignored, first->sizePolicy().verticalPolicy());
    row->addWidget(first, 1);
    if (second != nullptr) {
        row->addWidget(second);
    }
    line->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return line;
}

QWidget* addHeadingRow(QVBoxLayout& column, const QString& text, QWidget* beside = nullptr) {
    QWidget* line = addPanelRow(column, boldLine(text), beside);
    line->setContentsMargins(0, 10, 0, 0);
    return line;
}

/// The selected run's date, duration and price, or else the mean duration, or else the runs' dates.
QString runCaption(const View& view, RunCommands& runs) {
    const QModelIndexList selected = runs.selection().selectedIndexes();
    if (selected.size() == 1 || runs.model().rowCount() == 1) {
        return runs.model().facts(selected.isEmpty() ? 0 : selected.first().row());
    }
    if (const std::optional<double> mean = meanDuration(view)) {
        return "Mean duration " + displayDuration(*mean);
    }
    QStringList dates =
        listOf(view.runs.indexes(), [&](RunIndex run) { return view.runData(run).time.day(); });
    dates.removeAll(QString());
    dates.removeDuplicates();
    dates.sort();
    return dates.size() > 1 ? dates.first() + " to " + dates.last() : dates.value(0);
}

} // namespace

SidePanel::SidePanel(OptionControls& controls, RunCommands& runs, Actions actions, QWidget* parent)
    : QScrollArea(parent), m_controls(controls), m_document(controls.document()) {
    setAccessibleName("Side panel");
    setMinimumWidth(fontMetrics().averageCharWidth() * 32);
    m_column = newScrolledLayout<QVBoxLayout>(*this, {.margins = {10, 0, 10, 12}, .spacing = 2});

    // These options have their controls in the toolbar, so "More" leaves them out.
    m_placed = {optionOf(&ViewOptions::baseline).name, optionOf(&ViewOptions::normalize).name,
                optionOf(&ViewOptions::geomean).name};
    addRuns(runs);
    addFactors();
    addMetrics();
    addFilters();
    addStatisticsAndCharts(actions.addToArticle);
    for (auto section = m_sections.cbegin(); section != m_sections.cend(); ++section) {
        m_controls.showWhileOffered(section.key(), *section);
    }
    addFolds();
    m_column->addSpacing(10);
    addPanelRow(*m_column, buttonFor(actions.resetView));
    m_column->addStretch(1);
    connect(&m_document, &Document::opened, this, [this] { verticalScrollBar()->setValue(0); });
}

void SidePanel::focusRuns() {
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    m_runList->setFocus(Qt::ShortcutFocusReason);
    if (!m_runList->selectionModel()->hasSelection()) {
        m_runList->setCurrentIndex(m_runList->model()->index(0, 0));
    }
    ensureWidgetVisible(m_runList);
}

int SidePanel::neededWidth() const {
    const QMargins margins = m_column->contentsMargins();
    return std::max(sizeHint().width(), m_runList->neededWidth() + margins.left() + margins.right() +
                                            verticalScrollBar()->sizeHint().width());
}

QSize SidePanel::sizeHint() const {
    return {std::max(262, fontMetrics().horizontalAdvance("Geometric mean per suite") + 90), 0};
}

void SidePanel::addRuns(RunCommands& runs) {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    menu->addActions(runs.actions());
    menu->addAction(m_controls.action(optionOf(&ViewOptions::invertHiding)));
    auto* more = new QToolButton;
    more->setText("•••");
    more->setAccessibleName("Actions for runs");
    more->setToolTip("Baseline, highlight, colour, name, order and price of runs");
    more->setAutoRaise(true);
    connect(more, &QToolButton::clicked, menu, [this, menu, more] {
        // Select a run first, or nearly every entry of the menu would be disabled.
        focusRuns();
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    addHeadingRow(*m_column, "Runs", more);

    m_runList = new RunList(runs);
    // The list takes all spare room before the end of the panel gets any.
    m_column->addWidget(m_runList, 1000);
    auto* caption = new LineLabel({}, Tone::Muted);
    caption->setObjectName("run-caption");
    caption->setContentsMargins(panelInset, 2, panelInset, 0);
    m_column->addWidget(caption);
    const auto showCaption = [caption, &runs](const View& view) {
        caption->setText(runCaption(view, runs));
        // The caption stays visible if any run has a date, duration or price, so that selecting another run
        // does not shift the panel.
        bool hasFacts = false;
        for (int row = 0; row < runs.model().rowCount() && !hasFacts; ++row) {
            hasFacts = !runs.model().facts(row).isEmpty();
        }
        caption->setVisible(hasFacts);
    };
    onView(showCaption);
    const auto onSelection = [this, showCaption] { showCaption(m_document.view()); };
    connect(&runs.selection(), &QItemSelectionModel::selectionChanged, this, onSelection);
    connect(&m_document, &Document::opened, this, onSelection);
}

void SidePanel::addFactors() {
    auto* fold = new Fold("Factors", [this] { return makeFactorList(m_controls); });
    fold->setContentsMargins(0, 8, 0, 0);
    m_column->addWidget(fold);
    m_controls.onOffersChanged(fold, [this, fold] {
        fold->setVisible(invitesArranging(m_document.view()) &&
                         m_controls.isOffered(optionOf(&ViewOptions::kept)));
    });
    onView([fold, wasArranged = std::make_shared<bool>()](const View& view) {
        fold->setRemark(view.arranged->droppedValues.size(), "left out");
        if (std::exchange(*wasArranged, view.arranged->hasOwnRuns) != view.arranged->hasOwnRuns &&
            *wasArranged) {
            fold->showContent(true);
        }
    });
    connect(&m_document, &Document::opened, this,
            [this, fold] { fold->showContent(!arrangeAlike(m_document.view().options, {})); });
}

void SidePanel::addMetrics() {
    auto* fold = new Fold("Metrics", [this] { return makeMetricList(m_document); });
    fold->setContentsMargins(0, 8, 0, 0);
    m_column->addWidget(fold);
    m_controls.showWhileOffered(fold, {&optionOf(&ViewOptions::hiddenMetrics)});
    onView([fold](const View& view) { fold->setRemark(view.options.hiddenMetrics.size(), "hidden"); });
    // Start unfolded only for a few metrics with different roles. If all have one role, as the many units of
    // a test suite do, the list is only clutter.
    connect(&m_document, &Document::opened, this, [this, fold] {
        const QList<SetFacts::OfMetric>& metrics = m_document.view().tables->facts->metrics;
        fold->showContent(metrics.size() <= 6 && std::ranges::any_of(metrics, [&](const auto& metric) {
                              return metric.role != metrics.first().role;
                          }));
    });
}

void SidePanel::addFilters() {
    addHeading("Hide results that are");
    for (const Filter& filter : filterTable()) {
        if (filter.panelLabel.isEmpty()) {
            continue;
        }
        const ViewOption& option = optionNamed(filter.options.first());
        auto* number = new LineLabel({}, Tone::Muted);
        number->setObjectName(option.name + "-count");
        number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        addSwitch(std::get<bool ViewOptions::*>(option.field), filter.panelLabel, number);
        onView([this, number, &option](const View& view) {
            const int count = view.filterCounts.value(option.name);
            number->setText(m_controls.isEnabled(option) ? QLocale(QLocale::English).toString(count)
                                                         : QString());
            number->setToolTip("This filter hides " + counted(count, "result"));
            number->setAccessibleName(number->toolTip());
        });
    }
}

void SidePanel::addStatisticsAndCharts(QAction* addToArticle) {
    addHeading("Statistics");
    addSwitch(&ViewOptions::suiteGeomeans, "Geometric mean per suite");
    addSwitch(&ViewOptions::harmonicMeans, "Harmonic means");
    addSwitch(&ViewOptions::wins, "Wins and losses");
    addSwitch(&ViewOptions::removeOutliers, "Remove outliers");

    addHeading("Charts");
    QComboBox* box = m_controls.comboBox(optionNamed("whiskers"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addRow(optionNamed("whiskers"), new LineLabel("Whiskers"), box);
    addSwitch(&ViewOptions::vertical, "Vertical bars");
    addSwitch(&ViewOptions::condense, "One chart per test");
    addRow(optionNamed("style"), buttonFor(addToArticle));
}

void SidePanel::addFolds() {
    QList<const ViewOption*> folded = addressesOf(optionTable());
    folded.removeIf([this](const ViewOption* option) { return !isFolded(*option); });
    auto* suites = new Fold("Sets and suites", [this] { return makeSuites(); });
    auto* more = new Fold("More", [this, folded] { return makeMore(folded); });
    m_column->addSpacing(10);
    m_column->addWidget(suites);
    m_column->addWidget(more);
    m_controls.showWhileOffered(suites, {&optionOf(&ViewOptions::suites), &optionOf(&ViewOptions::sets)});
    m_controls.showWhileOffered(more, folded);
    onView([suites, more, folded](const View& view) {
        const QVariantMap changed = savedForm(view.options);
        const auto isInUse = [&](const ViewOption* option) { return changed.contains(option->name); };
        suites->setRemark(view.options.suites.size(), "in use");
        more->setRemark(std::ranges::count_if(folded, isInUse), "in use");
    });
}

void SidePanel::addHeading(const QString& text) {
    m_heading = addHeadingRow(*m_column, text);
}

void SidePanel::addRow(const ViewOption& option, QWidget* first, QWidget* second) {
    m_controls.showWhileOffered(addPanelRow(*m_column, first, second), {&option});
    m_sections[m_heading].append(&option);
    m_placed.insert(option.name);
}

void SidePanel::addSwitch(bool ViewOptions::*field, const QString& label, QWidget* beside) {
    addRow(optionOf(field), m_controls.checkBox(optionOf(field), label), beside);
}

bool SidePanel::isFolded(const ViewOption& option) const {
    const OptionShape shape = shapeOf(option);
    return !m_placed.contains(option.name) && option.area != u"Factors" && option.area != u"Look" &&
           option.area != u"History" && (option.area != u"Values" || option.name == u"statistic") &&
           (shape == OptionShape::Switch || shape == OptionShape::Percentage || shape == OptionShape::OneOf);
}

QWidget* SidePanel::makeSuites() {
    auto* content = new QWidget;
    auto* column = newLayout<QVBoxLayout>(content, {.spacing = 2});
    auto* list = makeSuiteList(m_document);
    auto* link = new TextLabel(Tone::Muted, "editSets");
    link->displayWithLink({}, "Name sets of results…");
    link->setContentsMargins(panelInset, 2, panelInset, 0);
    connect(link, &QLabel::linkActivated, this,
            [this] { editPairs(m_document, optionOf(&ViewOptions::sets), window()); });
    column->addWidget(list);
    column->addWidget(link);
    onView(
        [list](const View& view) { list->setHidden(view.suites.isEmpty() && view.options.sets.isEmpty()); });
    return content;
}

QWidget* SidePanel::makeMore(const QList<const ViewOption*>& folded) {
    auto* content = new QWidget;
    auto* column = newLayout<QVBoxLayout>(content, {.spacing = 2});
    QHash<QString, std::pair<QWidget*, QList<const ViewOption*>>> areas;
    for (const ViewOption* option : folded) {
        auto& [heading, options] = areas[option->area];
        heading = heading != nullptr ? heading : addHeadingRow(*column, option->area);
        options.append(option);
        QWidget* row = nullptr;
        if (shapeOf(*option) == OptionShape::Switch) {
            row = addPanelRow(*column, m_controls.checkBox(*option, option->label));
        } else if (shapeOf(*option) == OptionShape::Percentage) {
            row = addPanelRow(*column, new LineLabel(option->label), m_controls.spinBox(*option));
        } else {
            QComboBox* box = m_controls.comboBox(*option);
            box->setFixedWidth(sizeHint().width() * 47 / 100);
            row = addPanelRow(*column, new LineLabel(option->label), box);
        }
        m_controls.showWhileOffered(row, {option});
    }
    for (const auto& [heading, options] : std::as_const(areas)) {
        m_controls.showWhileOffered(heading, options);
    }
    return content;
}

void SidePanel::onView(const std::function<void(const View&)>& refresh) {
    connect(&m_document, &Document::viewChanged, this, [this, refresh] { refresh(m_document.view()); });
    refresh(m_document.view());
}

} // namespace benchloupe
