#include "models/formats/native/json_parts.h"

#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe::json_parts {

namespace {

using namespace json_input;

/// The saved names of NoteKind, in enum order.
const QStringList savedNoteKinds = {
    "",           "cutShort",    "leftOut",  "assumed", "combined", "versionsApart", "nothingInCommon",
    "conditions", "notCompared", "selected", "unread",  "averaged", "misleading",    "undecodable",
    "grouped",    "unmatched",   "edited"};

Note noteFrom(const Json& saved) {
    Note note{.kind = NoteKind(std::max<qsizetype>(savedNoteKinds.indexOf(textAt(saved, "kind")), 0)),
              .statement = textAt(saved, "text"),
              .file = textAt(saved, "file"),
              .line = int(std::clamp(numberAt(saved, "line").value_or(0), 0.0, 2e9)),
              .run = textAt(saved, "run")};
    QStringList subjects = listOf(member(saved, "subjects"), toText);
    if (const QString list = ' ' + listed(subjects) + '.';
        !subjects.isEmpty() && note.statement.endsWith(list)) {
        note.statement.chop(list.size());
        note.subjects = subjects;
    }
    return note;
}

Json fromPlaces(const QList<qsizetype>& places) {
    return fromNumbers({places.begin(), places.end()});
}

/// Reads rising indexes from `first` up to, but not including, `end`. Skips any that break this rule.
QList<qsizetype> toPlaces(const Json& list, qsizetype first, qsizetype end) {
    QList<qsizetype> places;
    for (const double place : toNumbers(list)) {
        if (place >= double(places.isEmpty() ? first : places.last() + 1) && place < double(end)) {
            places.append(qsizetype(place));
        }
    }
    return places;
}

QList<qsizetype> gapsOf(const Json& object, const Measured& measured) {
    const Json& gaps = member(object, "gaps");
    return toPlaces(gaps, 0, measured.samples.size() + qsizetype(gaps.size()));
}

} // namespace

Json fromNumber(double number) {
    return std::abs(number) < 1e15 && number == std::floor(number) ? Json(qint64(number)) : Json(number);
}

Json fromNumbers(const QList<double>& numbers) {
    Json list = Json::array();
    for (const double number : numbers) {
        list.push_back(fromNumber(number));
    }
    return list;
}

Json fromProperties(const QList<Property>& properties) {
    Json pairs = Json::array();
    for (const Property& property : properties) {
        pairs.push_back(Json::array({property.name.toStdString(), property.value.toStdString()}));
    }
    return pairs;
}

Json fromNotes(const QList<Note>& notes) {
    Json list = Json::array();
    for (const Note& note : notes) {
        Json object = Json::object();
        putText(object, "text", note.sentence());
        putText(object, "file", note.file);
        putText(object, "run", note.run);
        putNumber(object, "line", note.line > 0 ? std::optional<double>(note.line) : std::nullopt);
        putText(object, "kind", savedNoteKinds[int(note.kind)]);
        for (const QString& subject : note.subjects) {
            object["subjects"].push_back(subject.toStdString());
        }
        list.push_back(std::move(object));
    }
    return list;
}

void putText(Json& object, const char* key, const QString& text) {
    if (!text.isEmpty()) {
        object[key] = text.toStdString();
    }
}

void putNumber(Json& object, const char* key, std::optional<double> number) {
    if (number) {
        object[key] = fromNumber(*number);
    }
}

void putList(Json& object, const char* key, Json list) {
    if (!list.empty()) {
        object[key] = std::move(list);
    }
}

void putFlag(Json& object, const char* key, bool isSet) {
    if (isSet) {
        object[key] = true;
    }
}

QList<Property> toProperties(const Json& pairs) {
    QList<Property> properties;
    for (const Json& pair : pairs) {
        if (pair.is_array() && pair.size() == 2) {
            properties.append({toText(pair[0]), toText(pair[1])});
        }
    }
    return properties;
}

QList<Note> toNotes(const Json& notes) {
    QList<Note> list;
    for (const Json& note : notes) {
        if (member(note, "text").is_string()) {
            list.append(noteFrom(note));
        }
    }
    return list;
}

void putMeaning(Json& object, const Run& run) {
    putNumber(object, "utcOffset", run.time.utcOffset);
    putText(object, "commit", run.commit);
    putList(object, "factors", fromProperties(run.factors));
    putFlag(object, "namedByPath", run.isNamedByPath);
}

void takeMeaning(const Json& object, Run& run) {
    if (const std::optional<double> offset = numberAt(object, "utcOffset");
        offset && std::abs(*offset) < 86'400) {
        run.time.utcOffset = int(*offset);
    }
    run.commit = textAt(object, "commit");
    run.factors = toProperties(member(object, "factors"));
    run.isNamedByPath = member(object, "namedByPath") == true;
}

void putMeaning(Json& object, const Result& result) {
    putText(object, "name", result.name);
    putList(object, "otherRuns", fromNumbers(result.otherRuns));
    for (const QString& tag : result.tags) {
        object["tags"].push_back(tag.toStdString());
    }
    if (result.options != Options::fromText(result.options.text())) {
        putList(object, "options", fromProperties(result.options.items()));
    }
    putText(object, "metric", result.metric.name);
    putText(object, "role", result.metric.role ? roleWords[int(*result.metric.role)] : QString());
    putFlag(object, "neitherIsBetter", result.metric.direction == Direction::Neither);
}

void takeMeaning(const Json& object, Result& result) {
    result.name = textAt(object, "name");
    result.otherRuns = toNumbers(member(object, "otherRuns"));
    result.tags += listOf(member(object, "tags"), toText);
    if (const Options options(toProperties(member(object, "options")));
        !options.isEmpty() && (result.options.isEmpty() || options.text() == result.options.text())) {
        result.options = options;
    }
    result.metric.name = textAt(object, "metric");
    if (const qsizetype role = roleWords.indexOf(textAt(object, "role")); role >= 0) {
        result.metric.role = MetricRole(role);
    }
    if (member(object, "neitherIsBetter") == true && !result.metric.hasDirection()) {
        result.metric.direction = Direction::Neither;
    }
}

void putMeaning(Json& object, const Outcome& outcome) {
    if (const auto* series = std::get_if<Series>(&outcome)) {
        putList(object, "seconds", fromNumbers(series->seconds));
        putList(object, "starts", fromPlaces(series->more->starts));
        if (series->more->trimmedSeconds > 0) {
            putNumber(object, "trimmedSeconds", series->more->trimmedSeconds);
        }
    } else if (const auto* measured = std::get_if<Measured>(&outcome)) {
        putNumber(object, "sd", measured->more->deviation);
        putList(object, "gaps", fromPlaces(measured->more->gaps));
        for (const Repeat& repeat : measured->more->repeats) {
            Json saved = {{"value", fromNumber(repeat.value)}};
            if (hasOwnSpread({repeat.value, {}, repeat.samples, repeat.standardError, repeat.count})) {
                putNumber(saved, "se", repeat.standardError);
                saved["n"] = repeat.count;
            }
            putList(saved, "samples", fromNumbers(repeat.samples));
            putList(saved, "gaps", fromPlaces(repeat.gaps));
            object["repeats"].push_back(std::move(saved));
        }
    }
}

void takeMeaning(const Json& object, Outcome& outcome) {
    if (auto* series = std::get_if<Series>(&outcome)) {
        const QList<double> seconds = toNumbers(member(object, "seconds"));
        series->seconds = seconds.size() == series->points.size() && std::ranges::is_sorted(seconds)
                              ? seconds
                              : QList<double>();
        series->more = Series::More{toPlaces(member(object, "starts"), 1, series->points.size()),
                                    std::max(numberAt(object, "trimmedSeconds").value_or(0), 0.0)};
        return;
    }
    QList<Repeat> repeats;
    for (const Json& saved : member(object, "repeats")) {
        Measured one;
        one.setSamples(toNumbers(member(saved, "samples")));
        if (const std::optional<double> count = numberAt(saved, "n"); count >= 0.0 && count < 2e9) {
            one.count = int(*count);
            one.standardError = numberAt(saved, "se");
        }
        if (const std::optional<double> value = numberAt(saved, "value")) {
            repeats.append({*value, one.samples, one.standardError, one.count, gapsOf(saved, one)});
        }
    }
    if (auto* measured = std::get_if<Measured>(&outcome)) {
        Measured::More more = *measured->more;
        more.repeats = repeats.size() > 1 ? repeats : QList<Repeat>();
        more.deviation = numberAt(object, "sd");
        more.gaps = gapsOf(object, *measured);
        measured->more = more;
    }
}

QString validColour(const QString& text) {
    static const QRegularExpression colour(R"(\A#[0-9a-fA-F]{6}\z)");
    return colour.match(text).hasMatch() ? text : QString();
}

bool hasOwnSpread(const Measured& measured) {
    Measured derived;
    derived.setSamples(measured.samples);
    return derived.count != measured.count || derived.standardError != measured.standardError;
}

} // namespace benchloupe::json_parts
