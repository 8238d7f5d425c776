#include "ui/panel/panel_parts.h"

#include "models/analysis/options/value_options.h"
#include "models/analysis/view/view_tables.h"
#include "models/document/document.h"
#include "models/items/item_roles.h"
#include "models/items/option_picks.h"
#include "models/results/metric_roles.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/scroll_past.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QList>

namespace benchloupe {
namespace {

/// The panel lists only this many metrics. To hide any of the others, the user needs the View menu.
constexpr qsizetype mostMetricsListed = 30;

class MetricList : public QWidget {
public:
    explicit MetricList(Document& document) : m_document(document) {
        auto* grid = newLayout<QGridLayout>(this, {.margins = {4, 0, 4, 4}});
        grid->setVerticalSpacing(3);
        grid->setColumnStretch(0, 1);
        connect(&document, &Document::viewChanged, this, &MetricList::followView);
        followView();
    }

private:
    void addRow() {
        const auto row = int(m_rows.size());
        auto* tick = new QCheckBox;
        tick->setObjectName("metric" + QString::number(row + 1));
        tick->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* role = new ScrollPast<QComboBox>;
        role->setObjectName("role" + QString::number(row + 1));
        role->addItems(roleLabels);
        role->setToolTip(
            toolTipOf({"In the mean: performance, which decides the winner.",
                       "Secondary: another view of the same work, such as CPU time or a 1% low.",
                       "Resource: what the work used, such as memory or power. It has a mean of its own.",
                       "Info: neither good nor bad, and never judged."}));
        const auto metric = [this, row] { return m_document.view().tables->facts->metrics.value(row); };
        connect(tick, &QCheckBox::clicked, this, [this, metric] {
            m_document.changeOptions([&](ViewOptions& options) {
                options.hiddenMetrics = toggledIn(options.hiddenMetrics, metric().name);
            });
        });
        connect(role, &QComboBox::activated, this, [this, metric](int index) {
            const bool isComputed = m_document.view().sourcesOf(metric().results).isEmpty();
            m_document.edit(
                isComputed ? Edit{"Set role"}
                           : Edit{"Set role", Edit::Kind::ChangeResults, {{"role", roleWords[index]}}}.of(
                                 m_document.view(), metric().results),
                [&](ViewOptions& options) {
                    options.formulas = withRoleOfFormula(options.formulas, metric().name, MetricRole(index));
                });
        });
        auto* grid = static_cast<QGridLayout*>(layout());
        grid->addWidget(tick, row, 0);
        grid->addWidget(role, row, 1);
        m_rows.append({tick, role});
    }

    void followView() {
        const View& view = m_document.view();
        const QList<SetFacts::OfMetric>& metrics = view.tables->facts->metrics;
        while (m_rows.size() < std::min(metrics.size(), mostMetricsListed)) {
            addRow();
        }
        for (qsizetype row = 0; row < m_rows.size(); ++row) {
            const auto [tick, role] = m_rows[row];
            const SetFacts::OfMetric metric = metrics.value(row);
            tick->setVisible(row < metrics.size());
            role->setVisible(row < metrics.size());
            tick->setText(asPlainCaption(fontMetrics().elidedText(metric.name, Qt::ElideRight,
                                                                  fontMetrics().averageCharWidth() * 13)));
            tick->setToolTip(toolTipOf({metric.name}));
            tick->setAccessibleName("Show " + metric.name);
            tick->setChecked(!view.options.hiddenMetrics.contains(metric.name, Qt::CaseInsensitive));
            role->setAccessibleName("Role of " + metric.name);
            role->setCurrentIndex(int(metric.role));
        }
    }

    Document& m_document;
    QList<std::pair<QCheckBox*, QComboBox*>> m_rows;
};

} // namespace

QWidget* makeMetricList(Document& document) {
    return new MetricList(document);
}

} // namespace benchloupe
