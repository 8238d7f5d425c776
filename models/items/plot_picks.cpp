#include "models/items/plot_picks.h"

#include "models/analysis/explore/plot_data.h"
#include "models/analysis/view/view_tables.h"

namespace benchloupe {
namespace {

/// The most metrics or values that one drop-down list offers.
constexpr qsizetype mostPlotPicks = 200;

class PlotControls {
public:
    explicit PlotControls(const View& view)
        : m_fields(view), m_plot(plotOf(view)),
          m_asked(PlotRequest::parse(view.options.plot).value_or(PlotRequest())) {
        // Pin the axes that were chosen automatically, so that they stay when another control is changed.
        m_asked.y = m_plot.request.y;
        m_asked.x = m_plot.request.x;
        const PlotMetric* metric = m_fields.metricNamed(m_asked.y);
        m_factors =
            m_fields.factorsOf(metric == nullptr ? QList<PlotCell>() : m_fields.cellsOf(*metric), false);
    }

    QList<PlotControl> all() const {
        QList<PlotControl> controls = {{"Show", metricPicks()},
                                       {"against", acrossPicks()},
                                       {"Series", factorPicks(&PlotRequest::series)},
                                       {"Panels", factorPicks(&PlotRequest::panels)}};
        for (const LeftOver& one : m_plot.leftOvers) {
            controls.append({one.factor.label(), heldPicks(one), true});
        }
        return controls;
    }

private:
    static OptionPick pickOf(const QString& label, bool isChosen, const PlotRequest& request) {
        return pickSetting(label, isChosen, &ViewOptions::plot, request.text());
    }

    /// The request with these factors no longer used for series or panels, nor held at a value.
    static PlotRequest withFactorsUnassigned(PlotRequest request, const QStringList& factors) {
        for (QString* use : {&request.series, &request.panels}) {
            *use = factors.contains(*use) ? QString() : *use;
        }
        request.held.removeIf([&](const auto& entry) { return factors.contains(entry.key()); });
        return request;
    }

    QList<OptionPick> metricPicks() const {
        return listOf(m_fields.metrics.mid(0, mostPlotPicks), [&](const PlotMetric& metric) {
            PlotRequest request = m_asked;
            request.y = metric.name;
            request.x = request.x == metric.name ? m_asked.y : request.x;
            // A metric of another workload may have other factors, so its request starts afresh.
            const bool isOfSameWork =
                !m_plot.y.rows.isEmpty() && m_fields.view.factsOf(metric.rows.first()).workload ==
                                                m_fields.view.factsOf(m_plot.y.rows.first()).workload;
            return pickOf(metric.name, metric.name == m_asked.y,
                          isOfSameWork ? request : PlotRequest{metric.name});
        });
    }

    QList<OptionPick> acrossPicks() const {
        constexpr qsizetype mostFactorsPaired = 5;
        QList<std::pair<QString, QString>> choices = listOf(
            m_factors, [](const Factor* factor) { return std::pair(factor->label(), plotName(*factor)); });
        for (const PlotMetric& metric : m_fields.metrics.mid(0, mostPlotPicks)) {
            if (metric.name != m_asked.y &&
                m_fields.view.tables->facts
                        ->workloadSizes[m_fields.view.factsOf(metric.rows.first()).workload] > 1) {
                choices.append({metric.name, metric.name});
            }
        }
        if (m_fields.hasPrices) {
            choices.append({"price", PlotRequest::price});
        }
        for (qsizetype one = 0; one < std::min(m_factors.size(), mostFactorsPaired); ++one) {
            for (qsizetype other = one + 1; other < std::min(m_factors.size(), mostFactorsPaired); ++other) {
                choices.append({m_factors[one]->label() + " × " + m_factors[other]->label(),
                                plotName(*m_factors[one]) + '*' + plotName(*m_factors[other])});
            }
        }
        if (m_fields.view.tables->facts->hasThreeSamples) {
            choices << std::pair<QString, QString>("its samples, cumulative", PlotRequest::samples)
                    << std::pair<QString, QString>("its samples, as a histogram", PlotRequest::histogram);
        }
        if (std::ranges::count(choices, m_asked.x, &std::pair<QString, QString>::second) == 0) {
            choices.append({m_asked.x, m_asked.x});
        }
        return listOf(choices, [&](const std::pair<QString, QString>& choice) {
            PlotRequest request = withFactorsUnassigned(m_asked, choice.second.split('*'));
            request.x = choice.second;
            request.series = choice.second.contains('*') ? QString() : request.series;
            request.held.removeIf([](const auto& entry) {
                return entry.value() == PlotRequest::each || entry.value() == PlotRequest::average;
            });
            return pickOf(choice.first, choice.second == m_asked.x, request);
        });
    }

    QList<OptionPick> factorPicks(QString PlotRequest::*use) const {
        const QString chosen = m_plot.request.*use;
        PlotRequest none = m_asked;
        none.*use = PlotRequest::none;
        QList<OptionPick> picks = {pickOf("none", chosen.isEmpty() || chosen == PlotRequest::none, none)};
        for (const Factor* factor : use == &PlotRequest::series && m_plot.shape == PlotShape::HeatMap
                                        ? QList<const Factor*>()
                                        : m_factors) {
            if (const QString name = plotName(*factor); !m_asked.x.split('*').contains(name)) {
                PlotRequest request = withFactorsUnassigned(m_asked, {name});
                request.*use = name;
                picks.append(pickOf(factor->label(), m_fields.factorNamed(chosen) == factor, request));
            }
        }
        return picks;
    }

    QList<OptionPick> heldPicks(const LeftOver& one) const {
        QStringList choices =
            listOf(one.values.mid(0, mostPlotPicks), [&](int value) { return one.factor.values[value]; });
        if (choices.size() > 1) {
            choices =
                (m_plot.shape == PlotShape::Scatter ? QStringList{PlotRequest::each} : QStringList()) +
                choices +
                (m_plot.shape < PlotShape::Cumulative ? QStringList{PlotRequest::average} : QStringList());
        }
        return listOf(choices, [&](const QString& choice) {
            PlotRequest request = m_asked;
            request.series = m_plot.request.series;
            if (one.factor.kind == Factor::Kind::Test) {
                // Another test has other options, so the values that were held no longer apply.
                request.held.clear();
                request.series = m_asked.series;
            }
            request.held.insert(plotName(one.factor), choice);
            return pickOf(choice, choice == one.choice, request);
        });
    }

    PlotFields m_fields;
    PlotData m_plot;
    PlotRequest m_asked;
    QList<const Factor*> m_factors;
};

} // namespace

QList<PlotControl> plotControlsOf(const View& view) {
    QList<PlotControl> controls = PlotControls(view).all();
    if (view.tables->facts->hasThreeSamples || !view.options.statistic.isEmpty() ||
        !view.options.relativeTo.isEmpty()) {
        controls.append({"Statistic", statisticPicks(view), true});
    }
    controls.append({"Relative to", relativePicks(view), true});
    controls.removeIf([](const PlotControl& control) {
        return control.picks.size() < (control.label == u"Show" || control.label == u"against" ? 1 : 2);
    });
    return controls;
}

QList<OptionPick> statisticPicks(const View& view) {
    QStringList words = {"", "median", "min", "max", "p90", "p95", "p99", "p99.9", "p1"};
    const QString chosen = quantileOfStatistic(view.options.statistic) ? view.options.statistic : QString();
    words += words.contains(chosen) ? QStringList() : QStringList{chosen};
    return listOf(words, [&](const QString& word) {
        return pickSetting(statisticName(word), word == chosen, &ViewOptions::statistic, word);
    });
}

QList<OptionPick> relativePicks(const View& view) {
    QStringList settings;
    for (const Factor* factor :
         view.factors->ofKind(Factor::Kind::Design) + view.factors->ofKind(Factor::Kind::Option)) {
        settings += factor->isNumeric && settings.size() < 12
                        ? QStringList{factor->name + '=' + keptValues(*factor, view.options).value(0)}
                        : QStringList();
    }
    settings += view.options.relativeTo.isEmpty() || settings.contains(view.options.relativeTo)
                    ? QStringList()
                    : QStringList{view.options.relativeTo};
    const auto pickOf = [&](const QString& setting, bool asEfficiency) {
        return OptionPick{setting.isEmpty()
                              ? "nothing"
                              : QString(setting).replace('=', ' ') + (asEfficiency ? ", as efficiency" : ""),
                          setting == view.options.relativeTo && asEfficiency == view.options.asEfficiency,
                          [=](ViewOptions& options) {
                              options.relativeTo = setting;
                              options.asEfficiency = asEfficiency;
                          }};
    };
    QList<OptionPick> picks = {pickOf({}, false)};
    for (const QString& setting : std::as_const(settings)) {
        picks.append(pickOf(setting, false));
        picks += setting == view.options.relativeTo ? QList{pickOf(setting, true)} : QList<OptionPick>();
    }
    return picks;
}

} // namespace benchloupe
