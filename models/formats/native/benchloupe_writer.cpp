#include "models/formats/native/benchloupe_writer.h"

#include "models/formats/native/benchloupe_file.h"
#include "models/formats/native/json_parts.h"

#include <QHash>
#include <QJsonDocument>

namespace benchloupe {
namespace benchloupe_file {
namespace {

using json_parts::fromNumbers;
using json_parts::Json;
using json_parts::putList;
using json_parts::putNumber;
using json_parts::putText;

QByteArray compact(const Json& value) {
    return QByteArray::fromStdString(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

/// Writes a JSON array with one item per line, which keeps the file short but easy to read and diff.
QByteArray linedList(const QByteArrayList& items, const QByteArray& indent) {
    const QByteArray lineStart = '\n' + indent + "  ";
    return items.isEmpty() ? QByteArray("[]")
                           : '[' + lineStart + items.join(',' + lineStart) + '\n' + indent + ']';
}

template <typename Owner, size_t count>
void putTexts(Json& object, const Owner& owner, const std::array<Key<Owner>, count>& keys) {
    for (const Key<Owner>& key : keys) {
        putText(object, key.name, key.field.get(owner));
    }
}

QByteArray runLine(const Run& run) {
    Json object = {{"id", int(run.id)}};
    putTexts(object, run, runTexts);
    putNumber(object, "cost", run.cost);
    putNumber(object, "statedDuration", run.statedDuration);
    for (const auto& [key, properties] : runProperties) {
        putList(object, key, json_parts::fromProperties(run.*properties));
    }
    json_parts::putMeaning(object, run);
    for (const QString& key : run.keys) {
        object["keys"].push_back(key.toStdString());
    }
    return compact(object);
}

QByteArray logLine(const Log& log) {
    Json object = {{"run", int(log.run)}};
    if (log.result) {
        object["result"] = int(*log.result);
    }
    putText(object, "name", log.name);
    putText(object, "text", log.text);
    return compact(object);
}

void putMeasured(Json& object, const Measured& measured) {
    putNumber(object, "value", measured.value);
    putNumber(object, "decimals", measured.decimals);
    if (json_parts::hasOwnSpread(measured)) {
        putNumber(object, "se", measured.standardError);
        object["n"] = measured.count;
    }
    putNumber(object, "min", measured.more->minimum);
    putNumber(object, "max", measured.more->maximum);
    putList(object, "samples", fromNumbers(measured.samples));
}

/// Writes results, and collects their distinct builds so that measurements can refer to them by index.
class ResultWriter {
public:
    QByteArray write(const Result& result, const ResultSet& set) {
        Json object = {{"id", int(result.id)}};
        putTexts(object, result, resultTexts);
        object["better"] = directionNames.at(size_t(result.metric.direction));
        json_parts::putFlag(object, "betterIsInferred", result.metric.isDirectionInferred);
        if (result.kind != ResultKind::Bar) {
            object["kind"] = kindNames.at(size_t(result.kind));
        }
        if (result.parent) {
            object["parent"] = int(*result.parent);
        }
        json_parts::putMeaning(object, result);
        QByteArrayList measurements;
        qsizetype next = 0;
        // Write a stretch of missing values as its length (3 for null, null, null), as a history of many
        // suites would otherwise be mostly nulls.
        const auto skipTo = [&](qsizetype run) {
            if (run > next) {
                measurements.append(run - next == 1 ? "null" : QByteArray::number(run - next));
            }
            next = run + 1;
        };
        for (const RunPosition run : result.measurements.runs()) {
            skipTo(run);
            measurements.append(compact(measurementJson(result.measurements[run])));
        }
        skipTo(set.runs.size());
        return compact(object).chopped(1) + ",\"measurements\":" + linedList(measurements, "    ") + '}';
    }

    QByteArrayList builds;

private:
    Json measurementJson(const Measurement& measurement) {
        Json object;
        if (const Measured* measured = measurement.measured()) {
            putMeasured(object, *measured);
        } else if (const Failed* failed = measurement.failed()) {
            object["error"] = failed->reason.toStdString();
            if (failed->share < 1) {
                object["failedShare"] = failed->share;
            }
        } else if (const Series* series = measurement.series()) {
            object["series"] = fromNumbers(series->points);
        } else if (const Text* text = measurement.text()) {
            object["text"] = text->text.toStdString();
        }
        if (measurement.remarks->build != Build()) {
            object["build"] = positionOf(measurement.remarks->build);
        }
        putText(object, "footnote", measurement.remarks->footnote);
        putText(object, "partialFailure", measurement.remarks->partialFailure);
        putText(object, "replacedValue", measurement.remarks->replacedValue);
        putList(object, "durations", fromNumbers(measurement.durations));
        putText(object, "otherJson", measurement.remarks->otherJson);
        json_parts::putMeaning(object, measurement.outcome);
        return object;
    }

    qsizetype positionOf(const Build& build) {
        const QStringList key = {build.compilerType, build.compiler, build.flags};
        if (!m_positions.contains(key)) {
            m_positions.insert(key, builds.size());
            Json object;
            putTexts(object, build, buildTexts);
            builds.append(compact(object));
        }
        return m_positions.value(key);
    }

    QHash<QStringList, qsizetype> m_positions;
};

} // namespace
} // namespace benchloupe_file

QByteArray toBenchloupe(const FileContents& contents) {
    using namespace benchloupe_file;
    const ResultSet& set = contents.set;
    QByteArray file;
    const auto add = [&](const std::string& key, const QByteArray& value) {
        file.append(file.isEmpty() ? "{\n  \"" : ",\n  \"").append(key.c_str()).append("\": ").append(value);
    };
    const auto addList = [&](const char* key, const QByteArrayList& lines) {
        if (!lines.isEmpty()) {
            add(key, linedList(lines, "  "));
        }
    };
    const auto addSettings = [&](const char* key, const QVariantMap& settings) {
        if (!settings.isEmpty()) {
            add(key, QJsonDocument::fromVariant(settings).toJson(QJsonDocument::Compact));
        }
    };
    Json heading = {{"format", "benchloupe"}, {"version", formatVersion}};
    putTexts(heading, set, setTexts);
    putList(heading, "metadata", json_parts::fromProperties(set.metadata));
    for (const auto& [key, value] : heading.get_ref<const Json::object_t&>()) {
        add(key, compact(value));
    }
    addSettings("viewOptions", contents.viewOptions);
    addSettings("exportSettings", contents.exportSettings);
    addSettings("readings", contents.readings);
    addSettings("provenance", contents.provenance);
    addList("notes", listOf(json_parts::fromNotes(set.notes), compact));
    addList("runs", listOf(set.runs, runLine));

    ResultWriter writer;
    const QByteArrayList results =
        listOf(set.results, [&](const Result& result) { return writer.write(result, set); });
    // Runs and builds come before the results that refer to them, so that a truncated file stays readable.
    addList("builds", writer.builds);
    add("results", linedList(results, "  "));
    addList("logs", listOf(set.logs, logLine));
    return file.append("\n}\n");
}

} // namespace benchloupe
