#include "models/formats/pts/xml/xml_extras.h"

#include "models/formats/native/json_parts.h"
#include "models/formats/pts/xml/xml_entry.h"
#include "models/formats/pts/xml/xml_vocabulary.h"
#include "models/results/components.h"

#include <QRegularExpression>

namespace benchloupe::pts_xml {
namespace {

template <typename Owner, size_t count>
void restoreTexts(const Extras& extras, Owner& owner, const std::array<Field<Owner>, count>& fields) {
    for (const Field<Owner>& field : fields) {
        const auto original = extras.originals.constFind(field.element);
        if (original != extras.originals.constEnd() && original->written == field.text.get(owner)) {
            field.text.set(owner, original->text);
        }
    }
}

void restoreComponents(const Extras& extras, const char* element, QList<Property>& components) {
    const auto original = extras.properties.constFind(element);
    if (original != extras.properties.constEnd() &&
        parseComponents(componentsText(*original)) == components) {
        components = *original;
    }
}

} // namespace

QByteArray Extras::toJson() const {
    using namespace json_parts;
    Json object = meaning;
    for (auto one = originals.begin(); one != originals.end(); ++one) {
        object["originals"].push_back(
            {one.key().toStdString(), one->written.toStdString(), one->text.toStdString()});
    }
    for (auto one = properties.begin(); one != properties.end(); ++one) {
        object[one.key().toStdString()] = fromProperties(*one);
    }
    putText(object, "credit", credit);
    putList(object, "notes", fromNotes(notes));
    putText(object, "colour", colour);
    putNumber(object, "statedDuration", statedDuration);
    putFlag(object, "directionIsInferred", directionIsInferred);
    putFlag(object, "directionIsFinal", directionIsFinal);
    if (object.is_null()) {
        return {};
    }
    // Angle brackets occur only in strings. Escape them, so that a "?>" cannot end the instruction.
    return QByteArray::fromStdString(object.dump(-1, ' ', true, Json::error_handler_t::replace))
        .replace("<", "\\u003c")
        .replace(">", "\\u003e");
}

Extras Extras::fromJson(const QByteArray& json) {
    using namespace json_input;
    Extras extras;
    const Parsed parsed = json.isEmpty() ? Parsed() : parse(json);
    const Json object = parsed.isSound() ? parsed.root : Json();
    extras.meaning = object;
    for (const Json& one : member(object, "originals")) {
        if (one.is_array() && one.size() == 3) {
            extras.originals.insert(toText(one[0]), {toText(one[1]), toText(one[2])});
        }
    }
    for (const char* element : {"Generated", "Hardware", "Software"}) {
        if (member(object, element).is_array()) {
            extras.properties.insert(element, json_parts::toProperties(member(object, element)));
        }
    }
    extras.credit = textAt(object, "credit");
    extras.notes = json_parts::toNotes(member(object, "notes"));
    extras.colour = json_parts::validColour(textAt(object, "colour"));
    if (const std::optional<double> seconds = numberAt(object, "statedDuration"); seconds >= 0.0) {
        extras.statedDuration = seconds;
    }
    extras.directionIsInferred = member(object, "directionIsInferred") == true;
    extras.directionIsFinal = member(object, "directionIsFinal") == true;
    return extras;
}

void Extras::restore(ResultSet& set) const {
    restoreTexts(*this, set, setFields);
    set.metadata = properties.value("Generated", set.metadata);
    set.credit = credit;
    set.notes = notes + set.notes;
}

void Extras::restore(Run& run) const {
    restoreTexts(*this, run, runFields);
    restoreComponents(*this, "Hardware", run.hardware);
    restoreComponents(*this, "Software", run.software);
    run.colour = colour;
    run.statedDuration = statedDuration;
    json_parts::takeMeaning(meaning, run);
}

void Extras::restore(Result& result) const {
    restoreTexts(*this, result, resultFields);
    Metric& metric = result.metric;
    if (directionIsFinal && metric.direction == Direction::Neither) {
        metric.direction = Direction::Unstated;
    }
    metric.isDirectionInferred = metric.isDirectionInferred || (directionIsInferred && metric.hasDirection());
    json_parts::takeMeaning(meaning, result);
}

QString withoutTags(QString text) {
    static const QRegularExpression opening(R"(<(?!\s))");
    return text.replace(opening, "‹");
}

QString componentsText(const QList<Property>& components) {
    return withoutTags(xmlSafe(joinComponents(components)));
}

} // namespace benchloupe::pts_xml
