#include "models/output/json_fields.h"

#include "models/results/metric_roles.h"
#include "models/units/unit_meaning.h"

namespace benchloupe {

void putKnown(Json& object, const char* key, const std::optional<double>& value) {
    if (value) {
        object[key] = *value;
    }
}

void putKnown(Json& object, const char* key, const QString& text) {
    if (!text.isEmpty()) {
        object[key] = text;
    }
}

QByteArray printedJson(const Json& root) {
    return QByteArray::fromStdString(root.dump(2, ' ', true, Json::error_handler_t::replace) + '\n');
}

Json namingJson(const View& view, RowIndex row, const ShownResult& shown) {
    const Result& result = view.result(row);
    Json object = {{"title", shown.title}};
    putKnown(object, "version", shown.version);
    object["description"] = shown.options.text();
    object["name"] = result.name.isEmpty() ? result.label() : result.name;
    object["options"] = Json::object();
    for (const Property& option : shown.options.named()) {
        object["options"][option.name.toStdString()] = option.value;
    }
    object["metric"] = metricNameOf(result);
    object["role"] = roleWords[int(view.factsOf(row).role)];
    object["unit"] = shown.metric.unit;
    // "better" must agree with "unit", so neither changes under --normalize.
    putKnown(object, "better", betterWord(result.metric.direction));
    return object;
}

Json unreadJson(const View& view) {
    auto all = Json::array();
    for (const Note& note : view.set->notes) {
        for (const QString& text : note.kind == NoteKind::Unread ? unreadTexts(note) : QStringList()) {
            // A note without a file lists whole unread files as its subjects, so `text` is then a file's
            // name.
            auto& place = all.emplace_back();
            putKnown(place, "file", note.file.isEmpty() && !note.subjects.isEmpty() ? text : note.file);
            if (note.line > 0) {
                place["line"] = note.line;
            }
            place["text"] = note.file.isEmpty() ? note.sentence() : text;
        }
    }
    return all;
}

} // namespace benchloupe
