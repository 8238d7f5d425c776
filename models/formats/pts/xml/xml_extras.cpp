#include "models/formats/pts/xml/xml_extras.h"

#include "models/formats/native/json_parts.h"
#include "models/formats/pts/xml/xml_entry.h"
#include "models/formats/pts/xml/xml_vocabulary.h"
#include "models/results/components.h"
#include "models/units/unit.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::pts_xml {
namespace {

using json_input::Json;
using json_input::member;

constexpr std::pair<const char*, QList<Property> Run::*> componentElements[] = {{"Hardware", &Run::hardware},
                                                                                {"Software", &Run::software}};

/// Lists each text that was altered to suit XML or PTS as [element, written, original], by element name.
template <typename Owner, size_t count>
void putOriginals(Json& extras, const Owner& original, const Owner& written,
                  std::array<Field<Owner>, count> fields) {
    std::ranges::sort(fields, {}, [](const Field<Owner>& field) { return std::string_view(field.element); });
    for (const Field<Owner>& field : fields) {
        if (field.text.get(original) != field.text.get(written)) {
            extras["originals"].push_back({field.element, field.text.get(written).toStdString(),
                                           field.text.get(original).toStdString()});
        }
    }
}

/// Restores an original only if its element still reads as written, so that a later edit of the file wins.
template <typename Owner, size_t count>
void restoreTexts(const Json& extras, Owner& owner, const std::array<Field<Owner>, count>& fields) {
    using json_input::toText;
    for (const Field<Owner>& field : fields) {
        const QString read = field.text.get(owner);
        for (const Json& one : member(extras, "originals")) {
            if (one.is_array() && one.size() == 3 && toText(one[0]) == field.element) {
                field.text.set(owner, toText(one[1]) == read ? toText(one[2]) : read);
            }
        }
    }
}

/// Angle brackets occur only in strings. They are escaped, so that a "?>" cannot end the instruction.
QByteArray instructionText(const Json& extras) {
    return asciiJson(extras).toLatin1().replace("<", "\\u003c").replace(">", "\\u003e");
}

} // namespace

QByteArray writtenExtras(const ResultSet& original, const ResultSet& written) {
    Json extras;
    putOriginals(extras, original, written, setFields);
    if (written.metadata != original.metadata) {
        extras["Generated"] = json_parts::fromProperties(original.metadata);
    }
    json_parts::putText(extras, "credit", written.credit);
    json_parts::putList(extras, "notes", json_parts::fromNotes(written.notes));
    return instructionText(extras);
}

QByteArray writtenExtras(const Run& original, const Run& written) {
    Json extras;
    json_parts::putMeaning(extras, original);
    putOriginals(extras, original, written, runFields);
    for (const auto& [element, components] : componentElements) {
        if (parseComponents(componentsText(written.*components)) != written.*components) {
            extras[element] = json_parts::fromProperties(written.*components);
        }
    }
    json_parts::putText(extras, "colour", written.colour);
    json_parts::putNumber(extras, "statedDuration", written.statedDuration);
    return instructionText(extras);
}

QByteArray writtenExtras(const Result& original, const Result& written) {
    const Metric& metric = written.metric;
    Json extras;
    json_parts::putMeaning(extras, original);
    putOriginals(extras, original, written, resultFields);
    json_parts::putFlag(extras, "directionIsInferred", metric.isDirectionInferred);
    // Without this flag, the reader would infer a bar's direction from its unit, and give a pie chart none.
    json_parts::putFlag(extras, "directionIsFinal",
                        isPieChart(written) ? metric.direction != Direction::Neither
                                            : !metric.hasDirection() && written.kind == ResultKind::Bar &&
                                                  isDirected(Unit::of(metric.unit).direction));
    return instructionText(extras);
}

Json parseExtras(const QByteArray& json) {
    const json_input::Parsed parsed = json.isEmpty() ? json_input::Parsed() : json_input::parse(json);
    return parsed.isSound() ? parsed.root : Json();
}

bool isDirectionFinal(const Json& extras) {
    return member(extras, "directionIsFinal") == true;
}

void restoreExtras(const Json& extras, ResultSet& set) {
    restoreTexts(extras, set, setFields);
    if (const Json& metadata = member(extras, "Generated"); metadata.is_array()) {
        set.metadata = json_parts::toProperties(metadata);
    }
    set.credit = json_input::textAt(extras, "credit");
    set.notes = json_parts::toNotes(member(extras, "notes")) + set.notes;
}

void restoreExtras(const Json& extras, Run& run) {
    restoreTexts(extras, run, runFields);
    for (const auto& [element, components] : componentElements) {
        const Json& saved = member(extras, element);
        const QList<Property> original = json_parts::toProperties(saved);
        if (saved.is_array() && parseComponents(componentsText(original)) == run.*components) {
            run.*components = original;
        }
    }
    run.colour = json_parts::validColour(json_input::textAt(extras, "colour"));
    if (const std::optional<double> seconds = json_input::numberAt(extras, "statedDuration");
        seconds >= 0.0) {
        run.statedDuration = seconds;
    }
    json_parts::takeMeaning(extras, run);
}

void restoreExtras(const Json& extras, Result& result) {
    restoreTexts(extras, result, resultFields);
    Metric& metric = result.metric;
    if (isDirectionFinal(extras) && metric.direction == Direction::Neither) {
        metric.direction = Direction::Unstated;
    }
    if (member(extras, "directionIsInferred") == true && metric.hasDirection()) {
        metric.isDirectionInferred = true;
    }
    json_parts::takeMeaning(extras, result);
}

QString withoutTags(QString text) {
    static const QRegularExpression opening(R"(<(?!\s))");
    return text.replace(opening, "‹");
}

QString componentsText(const QList<Property>& components) {
    return withoutTags(xmlSafe(joinComponents(components)));
}

} // namespace benchloupe::pts_xml
