#include "models/output/view_json.h"

#include "models/analysis/summaries/effects.h"
#include "models/analysis/summaries/efficiency.h"
#include "models/analysis/summaries/summaries.h"
#include "models/analysis/summaries/unit_means.h"
#include "models/output/json_fields.h"
#include "models/statistics/samples.h"
#include "models/wording/headline.h"
#include "models/wording/plot_words.h"

namespace benchloupe {
namespace {

void putInterval(Json& object, const std::optional<Interval>& interval) {
    if (interval) {
        object["low"] = interval->low;
        object["high"] = interval->high;
    }
}

/// An object keyed by run name, without the runs for which `valueOf` gives null.
template <typename ValueOf>
Json byRunName(const View& view, ValueOf valueOf) {
    Json object = Json::object();
    auto& members = object.get_ref<Json::object_t&>();
    members.reserve(size_t(view.runs.size()));
    for (const RunIndex run : view.runs.indexes()) {
        if (Json value = valueOf(run); !value.is_null()) {
            members.emplace_back(view.runs[run].name.toStdString(), std::move(value));
        }
    }
    return object;
}

Json cellJson(const Cell& cell, const Metric& metric, const std::optional<RunAgain>& again) {
    Json object;
    const Measurement& measurement = cell.measurement;
    if (const Failed* failed = measurement.failed()) {
        object["error"] = failed->reason.isEmpty() ? "The test failed to run." : failed->reason;
    } else if (const Series* series = measurement.series()) {
        object["series"] = std::vector(series->points.begin(), series->points.end());
    } else if (const Text* text = measurement.text()) {
        object["text"] = text->text;
    } else if (const Measured* measured = measurement.measured()) {
        object["value"] = measured->value;
        putKnown(object, "se", measured->standardError);
        if (measured->count > 0) {
            object["n"] = measured->count;
        }
        putKnown(object, "sd", measured->more->deviation);
        if (const auto interval =
                measured->more->quantile ? whiskerOf(*measured, Whiskers::Confidence) : std::nullopt) {
            object["value_low"] = interval->low;
            object["value_high"] = interval->high;
        }
        putKnown(object, "partial_failure", measurement.remarks->partialFailure);
        putKnown(object, "edited_from", measurement.remarks->replacedValue);
        putKnown(object, "min", measured->more->minimum);
        putKnown(object, "max", measured->more->maximum);
        if (const std::optional<Comparison>& comparison = cell.comparison) {
            object["change"] = comparison->estimatedChange;
            object["value_change"] = metric.ratioOfValues(comparison->ratio) - 1;
            if (comparison->interval) {
                object["low"] = comparison->interval->low - 1;
                object["high"] = comparison->interval->high - 1;
            }
            putKnown(object, "p", comparison->p);
            putKnown(object, "q", comparison->q);
            object["verdict"] = verdictWord(comparison->verdict);
        }
        if (cell.zeroChange) {
            putKnown(object, "p", cell.zeroChange->p);
            putKnown(object, "q", cell.zeroChange->q);
            object["verdict"] = verdictWord(cell.zeroChange->verdict);
        }
        if (cell.comparison && cell.comparison->isByRank) {
            object["median_shift"] = true;
        }
        if (cell.comparison && cell.comparison->isOfMedians) {
            object["of_medians"] = true;
        }
        if (again) {
            object["settled_by"] = again->areRepeats ? "repeats" : "samples";
            Json& needed = object["samples_needed"] = Json::object();
            for (const auto& [key, count] :
                 {std::pair{"likely", again->needed.likely}, {"enough", again->needed.enough}}) {
                if (count) {
                    needed[key] = *count;
                }
            }
        }
        if (cell.repeats > 1) {
            object["repeats"] = cell.repeats;
        }
        if (cell.outliersRemoved > 0) {
            object["outliers_removed"] = cell.outliersRemoved;
        }
        if (!measured->samples.isEmpty()) {
            object["median"] = median(measured->samples);
            object["samples"] = std::vector(measured->samples.begin(), measured->samples.end());
        }
    }
    return object;
}

Json resultJson(const View& view, RowIndex row, const ShownResult& result) {
    Json object = namingJson(view, row, result);
    const Result& read = view.result(row);
    if (view.options.normalize) {
        object["normalized"] = result.isNormalized;
    }
    putKnown(object, "identifier", read.identifier);
    putKnown(object, "annotation", result.annotation);
    object["values"] = byRunName(view, [&](RunIndex run) {
        return cellJson(result.cells[run], result.metric,
                        result.cells[run].comparison && result.cells[run].comparison->p
                            ? runAgainFor(view, row, run)
                            : std::nullopt);
    });
    return object;
}

Json plotJson(const View& view) {
    const PlotData plot = plotOf(view);
    Json json = {{"title", plotTitle(plot)}, {"request", plot.request.text()}, {"points", Json::array()}};
    putKnown(json, "unit", plot.y.metric.unit);
    putKnown(json, "x_unit", plot.x.metric.unit);
    putKnown(json, "problem", plot.problem);
    const bool hasFrontier = std::ranges::any_of(plot.points, &PlotPoint::isOnFrontier);
    for (const PlotPoint& point : plot.points) {
        Json object = {{"y", point.value}};
        point.x ? putKnown(object, "x", point.x)
                : putKnown(object, "x", plot.column.values.value(point.column));
        putKnown(object, "series", plot.series.values.value(point.series));
        putKnown(object, "panel", plot.panels.values.value(point.panel));
        putKnown(object, "label", pointName(plot, point));
        if (hasFrontier) {
            object["frontier"] = point.isOnFrontier;
        }
        json["points"].push_back(object);
    }
    return json;
}

/// The mean's members follow those that `json` has.
Json geomeanJson(const View& view, const Geomean& geomean, Json json = {}) {
    const std::optional<UnitMean> mean = unitMeanOf(view, geomean.positions);
    json["results"] = geomean.positions.size();
    json["values"] = byRunName(view, [&](RunIndex run) {
        Json object;
        if (const std::optional<Ratio>& ratio = geomean.ratios[run]) {
            object["ratio"] = ratio->ratio;
            putInterval(object, ratio->interval);
        }
        if (mean) {
            object["value"] = mean->values[run];
        }
        return object;
    });
    putKnown(json, "unit", mean ? mean->metric.unit : QString());
    return json;
}

Json runJson(const View& view, RunIndex index) {
    const ViewRun& run = view.runs[index];
    const Run& data = view.runData(index);
    Json object = {{"name", run.name}};
    putKnown(object, "baseline", run.baseline < 0 ? QString() : view.runs[run.baseline].name);
    putKnown(object, "group", run.group);
    putKnown(object, "date", data.time.text);
    putKnown(object, "commit", data.commit);
    for (const Property& factor : designOf(view, index)) {
        if (!factor.value.isEmpty()) {
            object["factors"][factor.name.toStdString()] = factor.value;
        }
    }
    putKnown(object, "duration", run.duration);
    putKnown(object, "price", run.price);
    if (run.isCompared()) {
        for (const auto& [key, counts] :
             {std::pair{"verdicts", verdictsAmong(view, view.rows, index)},
              {"performance_verdicts", verdictsAmong(view, view.voters, index)}}) {
            for (const Verdict verdict : allVerdicts) {
                object[key][verdictWord(verdict).toStdString()] = counts[verdict];
            }
        }
    }
    for (const auto& [key, properties] :
         {std::pair{"hardware", &data.hardware}, {"software", &data.software}, {"details", &data.details}}) {
        for (const Property& property : *properties) {
            object[key][property.name.toStdString()] = property.value;
        }
    }
    putKnown(object, "notes", data.notes);
    return object;
}

Json finishesJson(const View& view) {
    const Finishes counts = finishes(view);
    Json object = {{"contests", counts.contests},
                   {"ties", counts.tiedWins},
                   {"ties_for_last", counts.tiedLosses},
                   {"walkovers", counts.walkovers},
                   {"values", Json::object()}};
    for (const Finishes::Competitor& competitor : counts.competitors) {
        object["values"][competitor.name.toStdString()] = {{"wins", competitor.wins},
                                                           {"losses", competitor.losses}};
    }
    return object;
}

void putOptionalSummaries(Json& root, const View& view) {
    const ViewOptions& options = view.options;
    if (options.suiteGeomeans) {
        Json& list = root["suite_geomeans"] = Json::array();
        for (const NamedGeomean& suite : suiteGeomeans(view)) {
            list.push_back(
                geomeanJson(view, suite.geomean, {{"title", suite.title}, {"tests", suite.tests}}));
        }
    }
    for (const NamedGeomean& set : setGeomeans(view)) {
        root["sets"].push_back(geomeanJson(view, set.geomean, {{"title", set.title}, {"tests", set.tests}}));
    }
    if (options.harmonicMeans) {
        Json& list = root["harmonic_means"] = Json::array();
        for (const HarmonicMean& mean : harmonicMeans(view)) {
            list.push_back(
                {{"unit", mean.unit},
                 {"results", mean.results},
                 {"values", byRunName(view, [&](RunIndex run) { return Json(mean.values[run]); })}});
        }
    }
    if (options.wins) {
        root["wins"] = finishesJson(view);
    }
    if (options.notable) {
        Json& list = root["notable"] = Json::array();
        for (const Notable& notable : notableResults(view)) {
            const Result& result = view.result(notable.row);
            list.push_back({{"title", result.title},
                            {"description", result.options.text()},
                            {"unit", result.metric.unit},
                            {"spread", notable.spread}});
        }
    }
    for (const auto& [key, isOn, has, make] :
         {std::tuple{"per_dollar", !options.prices.isEmpty(), &hasPerDollar, &perDollar},
          {"per_watt", options.perWatt, &hasPerWatt, &perWatt}}) {
        if (isOn) {
            Json& list = root[key] = Json::array();
            for (const RowIndex row : view.rows.indexes()) {
                if (has(view, row)) {
                    list.push_back(resultJson(view, row, make(view, row)));
                }
            }
        }
    }
}

void putFactors(Json& root, const View& view) {
    root["factors"] = Json::array();
    root["effects"] = Json::array();
    for (const Factor& factor : shownFactors(view)) {
        root["factors"].push_back({{"name", factor.name}, {"values", factor.values}});
    }
    for (const Effect& effect : effectsOf(view)) {
        Json object = {{"factor", effect.factor},
                       {"value", effect.value},
                       {"against", effect.against},
                       {"ratio", effect.ratio.ratio},
                       {"pairs", effect.pairs}};
        putInterval(object, effect.ratio.interval);
        root["effects"].push_back(object);
    }
}

Json summariesJson(const View& view) {
    Json root = Json::object();
    if (view.geomean) {
        root["geomean"] = geomeanJson(view, *view.geomean);
    }
    const Headline headline = headlineOf(view);
    root["headline"] = {{"title", headline.title},
                        {"details", headline.basis + headline.workings},
                        {"warnings", headline.allWarnings()},
                        {"findings", Json::array()}};
    for (const Finding& finding : headline.findings) {
        root["headline"]["findings"].push_back({{"kind", findingWord(finding.kind)}, {"text", finding.text}});
    }
    putKnown(root["headline"], "depends_on", headline.dependsOn);
    for (const NamedGeomean& cost : costGeomeans(view)) {
        root["metric_geomeans"].push_back(geomeanJson(view, cost.geomean, {{"metric", cost.title}}));
    }
    root["differences"] = headline.systems.differences;
    root["suites"] = Json::array();
    for (const SuiteCount& suite : view.suites) {
        root["suites"].push_back({{"title", suite.title}, {"tests", suite.tests}});
    }
    putKnown(root, "statistic", view.hasStatistic ? view.options.statistic : QString());
    if (!view.options.plot.isEmpty()) {
        root["plot"] = plotJson(view);
    }
    putFactors(root, view);
    putOptionalSummaries(root, view);
    root["unread"] = unreadJson(view);
    root["notes"] = listOf(view.notes, &Note::toString);
    return root;
}

QByteArray jsonBytes(const Json& value) {
    const std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
    // JSON lets U+0080 to U+009F stand unescaped, and some terminals act on them.
    const bool hasControl = std::ranges::adjacent_find(text, [](char first, char second) {
                                return first == '\xc2' && uchar(second) < 0xa0;
                            }) != text.end();
    return QByteArray::fromStdString(hasControl ? value.dump(-1, ' ', true, Json::error_handler_t::replace)
                                                : text);
}

/// Writes a JSON array item by item, so that a large comparison is never held in memory as one JSON tree.
template <typename Items, typename ItemAt>
void writeJsonList(QIODevice& device, const QByteArray& key, const Items& items, ItemAt itemAt) {
    device.write(",\n  \"" + key + "\": [");
    for (const auto index : items.indexes()) {
        device.write((index == 0 ? "\n    " : ",\n    ") + jsonBytes(itemAt(index)));
    }
    device.write(items.isEmpty() ? "]" : "\n  ]");
}

void writeJsonMembers(QIODevice& device, const Json& object) {
    for (const auto& member : object.items()) {
        device.write(",\n  " + jsonBytes(member.key()) + ": " + jsonBytes(member.value()));
    }
}

} // namespace

void writeJson(const View& view, QIODevice& device) {
    Json head = {{"title", view.set->title}};
    putKnown(head, "description", view.set->description);
    putKnown(head, "reference_id", view.set->referenceId);
    putKnown(head, "credit", view.set->credit);
    device.write("{\n  \"schema\": 1");
    writeJsonMembers(device, head);
    writeJsonList(device, "runs", view.runs, [&](RunIndex run) { return runJson(view, run); });
    writeJsonList(device, "results", view.rows,
                  [&](RowIndex row) { return resultJson(view, row, exactResult(view, row)); });
    writeJsonMembers(device, summariesJson(view));
    device.write("\n}\n");
}

} // namespace benchloupe
