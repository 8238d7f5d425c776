#include "models/formats/native/json_parts.h"
#include "models/formats/pts/xml/xml_entry.h"
#include "models/text/number_text.h"

namespace benchloupe::pts_xml {
namespace {

using json_input::Json;

QString joinedNumbers(const QList<double>& numbers, char separator) {
    QString text;
    for (const double number : numbers) {
        text += text.isEmpty() ? exactNumber(number) : separator + exactNumber(number);
    }
    return text;
}

/// The value with its stated number of decimals ("12.50"), or in full if that would round it.
QString writtenValue(const Measured& measured) {
    const QString fixed = QString::number(measured.value, 'f', measured.decimals.value_or(0));
    return measured.decimals && parseNumber(fixed) == measured.value ? fixed : exactNumber(measured.value);
}

void putFigures(const Measured& measured, WrittenEntry& entry, Json& json) {
    entry.value = writtenValue(measured);
    entry.samples = joinedNumbers(measured.samples, ':');
    json_parts::putNumber(json, "min-result", measured.more->minimum);
    json_parts::putNumber(json, "max-result", measured.more->maximum);
    if (json_parts::hasOwnSpread(measured)) {
        json_parts::putNumber(json, "standard-error", measured.standardError);
        json["sample-count"] = measured.count;
    }
    if (parseMeasured(entry.value).value_or(measured).decimals != measured.decimals) {
        json["value-decimals"] = measured.decimals ? Json(*measured.decimals) : Json("all");
    }
}

void putOutcome(const Measurement& measurement, ResultKind kind, WrittenEntry& entry, Json& json) {
    const auto putKindUnless = [&](bool isUsual, const char* name) {
        if (!isUsual || entry.value.isEmpty()) {
            json["value-kind"] = name;
        }
    };
    if (const Measured* measured = measurement.measured()) {
        putFigures(*measured, entry, json);
        putKindUnless(kind == ResultKind::Bar, "number");
    } else if (const Series* series = measurement.series()) {
        entry.value = joinedNumbers(series->points, ',');
        putKindUnless(kind == ResultKind::Series, "series");
    } else if (const Text* text = measurement.text()) {
        entry.value = xmlSafe(text->text);
        json_parts::putText(json, "value-text", entry.value == text->text ? QString() : text->text);
        putKindUnless(kind == ResultKind::PassFail || kind == ResultKind::Other, "text");
    } else if (const Failed* failed = measurement.failed()) {
        json_parts::putText(json, "error", failed->reason);
        json_parts::putText(json, "value-text", failed->reason.contains('\x1b') ? failed->reason : QString());
    }
}

void putOtherKeys(const QString& otherJson, Json& json) {
    const json_input::Parsed other = json_input::parse(otherJson.toUtf8());
    if (!other.isSound()) {
        return;
    }
    const Json own = json;
    for (const auto& [key, value] : json_input::membersOf(other.root)) {
        if (!own.contains(key)) {
            json.get_ref<Json::object_t&>().emplace_back(key, value);
        }
    }
}

} // namespace

WrittenEntry writeEntry(const Measurement& measurement, ResultKind kind) {
    WrittenEntry entry;
    Json json = Json::object();
    if (const Build& build = measurement.remarks->build; build != Build()) {
        json["compiler-options"] = {{"compiler-type", build.compilerType.toStdString()},
                                    {"compiler", build.compiler.toStdString()},
                                    {"compiler-options", build.flags.toStdString()}};
    }
    json_parts::putText(json, "install-footnote", measurement.remarks->footnote);
    json_parts::putText(json, "partial-failure", measurement.remarks->partialFailure);
    json_parts::putText(json, "value-replaced", measurement.remarks->replacedValue);
    json_parts::putText(json, "test-run-times", joinedNumbers(measurement.durations, ':'));
    putOutcome(measurement, kind, entry, json);
    Json meaning;
    json_parts::putMeaning(meaning, measurement.outcome);
    json_parts::putList(json, "value-meaning", meaning);
    if (!measurement.remarks->otherJson.isEmpty()) {
        putOtherKeys(measurement.remarks->otherJson, json);
    }
    entry.json = asciiJson(json);
    return entry;
}

QString detailsJson(const QList<Property>& details) {
    Json json = Json::object();
    for (const Property& detail : details) {
        json.get_ref<Json::object_t&>().emplace_back(detail.name.toStdString(), detail.value.toStdString());
    }
    return asciiJson(json);
}

QString asciiJson(const Json& json) {
    return json.empty() ? QString()
                        : QString::fromStdString(json.dump(-1, ' ', true, Json::error_handler_t::replace));
}

} // namespace benchloupe::pts_xml
