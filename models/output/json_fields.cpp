#include "models/output/json_fields.h"

#include "models/results/metric_roles.h"
#include "models/units/unit_meaning.h"

namespace benchloupe {

void putKnown(nlohmann::ordered_json& object, const char* key, const std::optional<double>& value) {
    if (value) {
        object[key] = *value;
    }
}

void putKnown(nlohmann::ordered_json& object, const char* key, const QString& text) {
    if (!text.isEmpty()) {
        object[key] = text.toStdString();
    }
}

QByteArray printedJson(const nlohmann::ordered_json& root) {
    return QByteArray::fromStdString(
        root.dump(2, ' ', true, nlohmann::ordered_json::error_handler_t::replace) + '\n');
}

nlohmann::ordered_json namingJson(const View& view, RowIndex row, const ShownResult& shown) {
    const Result& result = view.result(row);
    nlohmann::ordered_json object = {{"title", shown.title.toStdString()}};
    putKnown(object, "version", shown.version);
    object["description"] = shown.options.text().toStdString();
    object["name"] = (result.name.isEmpty() ? result.label() : result.name).toStdString();
    object["options"] = nlohmann::ordered_json::object();
    for (const Property& option : shown.options.named()) {
        object["options"][option.name.toStdString()] = option.value.toStdString();
    }
    object["metric"] = metricNameOf(result).toStdString();
    object["role"] = roleWords[int(view.factsOf(row).role)].toStdString();
    object["unit"] = shown.metric.unit.toStdString();
    // "better" must agree with "unit", so neither changes under --normalize.
    putKnown(object, "better", betterWord(result.metric.direction));
    return object;
}

nlohmann::ordered_json unreadJson(const View& view) {
    auto all = nlohmann::ordered_json::array();
    for (const Note& note : view.set->notes) {
        for (const QString& text : note.kind == NoteKind::Unread ? unreadTexts(note) : QStringList()) {
            // A note without a file lists whole unread files as its subjects, so `text` is then a file's
            // name.
            auto& place = all.emplace_back();
            putKnown(place, "file", note.file.isEmpty() && !note.subjects.isEmpty() ? text : note.file);
            if (note.line > 0) {
                place["line"] = note.line;
            }
            place["text"] = (note.file.isEmpty() ? note.sentence() : text).toStdString();
        }
    }
    return all;
}

} // namespace benchloupe
