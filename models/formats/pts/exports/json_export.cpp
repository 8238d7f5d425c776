// The export of `phoronix-test-suite result-file-to-json`, in its present form and the two older ones.

#include "models/files/file_error.h"
#include "models/formats/io/format.h"
#include "models/formats/io/json_input.h"
#include "models/formats/io/source.h"
#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/xml/xml_entry.h"
#include "models/formats/pts/xml/xml_vocabulary.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

namespace benchloupe::pts_json {
namespace {

using namespace json_input;

/// Visits each member of an object, or of an array, which is how PHP writes a map with the keys 0, 1, 2...
template <typename Visit>
void forEachMember(const Json& container, const Visit& visit) {
    if (container.is_array()) {
        for (size_t at = 0; at < container.size(); ++at) {
            visit(QString::number(at), container[at]);
        }
    } else if (container.is_object()) {
        const auto& members = container.get_ref<const Json::object_t&>();
        // Skip the "incomplete" mark, which is the last member of a truncated object.
        const auto end = isWhole(container) ? members.end() : members.end() - 1;
        for (auto at = members.begin(); at != end; ++at) {
            visit(QString::fromStdString(at->first), at->second);
        }
    }
}

QString trimmedAt(const Json& object, std::string_view key) {
    return textAt(object, key).trimmed();
}

QList<Property> propertiesIn(const Json& object) {
    QList<Property> properties;
    forEachMember(object, [&](const QString& name, const Json& value) {
        properties.append(
            {name, value.is_structured() ? QString::fromStdString(value.dump()) : toText(value)});
    });
    return properties;
}

/// A number or list of numbers in composite.xml's form: [1.5, 2] becomes "1.5:2".
std::string listText(const Json& value) {
    if (!value.is_array()) {
        return (value.is_number() ? exactNumber(value.get<double>()) : toText(value).trimmed()).toStdString();
    }
    std::string text;
    for (const Json& item : value) {
        text += (text.empty() ? "" : ":") + (item.is_null() ? "null" : listText(item));
    }
    return text;
}

/// Rebuilds the JSON element of a composite.xml entry, by putting the exported times and extremes back among
/// the entry's "details".
std::string entryJson(const Json& entry) {
    const Json& details = member(entry, "details");
    Json json = details.is_object() ? details : Json::object();
    for (const auto& [exported, original] : {std::pair{"test_run_times", "test-run-times"},
                                             {"min_result", "min-result"},
                                             {"max_result", "max-result"}}) {
        if (const Json& value = member(entry, exported); !value.is_null()) {
            json[original] = listText(value);
        }
    }
    return json.dump();
}

/// Infers a result's kind from its values, since the older forms have no display format.
ResultKind kindOfValues(const Json& entries) {
    ResultKind kind = ResultKind::Bar;
    forEachMember(entries, [&](const QString& /*run*/, const Json& entry) {
        const QString value = trimmedAt(entry, "value");
        if (value.startsWith("PASS") || value.startsWith("FAIL")) {
            kind = ResultKind::PassFail;
        } else if (value.contains(',')) {
            kind = ResultKind::Series;
        }
    });
    return kind;
}

Result headingOfOldForm(const QString& key, const Json& json) {
    static const QRegularExpression aroundName(R"(^[a-z]+/|-\d+\.\d+\.\d+$)");
    Result result;
    result.identifier = member(json, "test").is_null() ? key : trimmedAt(json, "test");
    result.options = Options::fromText(trimmedAt(json, "arguments"));
    result.title =
        result.identifier.isEmpty() ? result.options.text() : QString(result.identifier).remove(aroundName);
    result.metric.unit = trimmedAt(json, "units");
    result.kind = kindOfValues(member(json, "results"));
    return result;
}

Result headingOf(const Json& json) {
    const QString displayFormat = trimmedAt(json, "display_format");
    return {.identifier = trimmedAt(json, "identifier"),
            .title = trimmedAt(json, "title"),
            .version = trimmedAt(json, "app_version"),
            .arguments = trimmedAt(json, "arguments"),
            .options = Options::fromText(trimmedAt(json, "description")),
            .metric = {.unit = trimmedAt(json, "scale"),
                       .direction = pts_xml::directionOfProportion(trimmedAt(json, "proportion"))},
            .kind = pts_xml::kindOfDisplayFormat(displayFormat),
            .displayFormat = displayFormat,
            .annotation = trimmedAt(json, "annotation")};
}

class JsonExportReader {
public:
    explicit JsonExportReader(const Source& source) : m_builder(source.name()), m_results(m_builder) {}

    FileContents read(const Parsed& parsed) {
        readHeading(parsed.root);
        forEachMember(member(parsed.root, "systems"),
                      [this](const QString& name, const Json& system) { readSystem(name, system); });
        forEachMember(member(parsed.root, "results"),
                      [this](const QString& key, const Json& result) { readResult(key, result); });
        if (m_builder.set().results.isEmpty()) {
            throw FileError(m_builder.file(),
                            parsed.isCutShort
                                ? "This JSON export of the Phoronix Test Suite ends before its first result."
                                : "This JSON export of the Phoronix Test Suite holds no results.");
        }
        for (const auto& [position, key] : std::as_const(m_parentKeys)) {
            if (m_positions.contains(key) && m_positions.value(key) != position) {
                m_builder.resultAt(position).parent = ResultId(int(m_positions.value(key)));
            }
        }
        if (parsed.isCutShort) {
            pts_exports::noteCutShort(m_builder, 0);
        }
        m_results.finish();
        FileContents contents{.set = m_builder.finish(), .isPartial = parsed.isCutShort};
        pts_xml::clearUsualDisplayFormats(contents.set);
        return contents;
    }

private:
    void readHeading(const Json& root) {
        ResultSet& set = m_builder.set();
        set.title = trimmedAt(root, "title");
        set.description = trimmedAt(root, "description");
        set.referenceId = trimmedAt(root, "reference_id");
        for (const auto& [key, name] : {std::pair{"last_modified", "LastModified"},
                                        {"notes", "Notes"},
                                        {"internal_tags", "InternalTags"},
                                        {"preset_environment_variables", "PreSetEnvironmentVariables"}}) {
            addProperty(set.metadata, name, textAt(root, key));
        }
    }

    void readSystem(const QString& name, const Json& system) {
        if (!system.is_object() || !isWhole(system)) {
            return;
        }
        Run& run = m_builder.runAt(m_builder.run(name.trimmed()));
        run.hardware = propertiesIn(member(system, "hardware"));
        run.software = propertiesIn(member(system, "software"));
        run.details = propertiesIn(member(system, "data"));
        run.notes = trimmedAt(system, "notes");
        run.user = trimmedAt(system, "user");
        run.time.text = trimmedAt(system, "timestamp");
        run.clientVersion = trimmedAt(system, "client_version");
    }

    void readResult(const QString& key, const Json& json) {
        const Json& entries = member(json, "results");
        bool hasWholeEntry = false;
        forEachMember(entries, [&](const QString& /*run*/, const Json& entry) {
            hasWholeEntry = hasWholeEntry || isWhole(entry);
        });
        if (!json.is_object() || (!isWhole(json) && !hasWholeEntry)) {
            return;
        }
        const bool isOldForm = member(json, "title").is_null() && member(json, "identifier").is_null();
        const Result heading = isOldForm ? headingOfOldForm(key, json) : headingOf(json);
        const std::optional<ResultPosition> position = m_results.add(heading);
        if (!position) {
            return;
        }
        m_positions.insert(key, *position);
        if (const QString parent = trimmedAt(json, "parent"); !parent.isEmpty()) {
            m_parentKeys.append({*position, parent});
        }
        forEachMember(entries, [&](const QString& run, const Json& entry) {
            if (entry.is_structured() && isWhole(entry)) {
                m_builder.add(*position, m_builder.run(run.trimmed()), measurementOf(entry, heading, run));
            }
        });
    }

    Measurement measurementOf(const Json& entry, const Result& heading, const QString& run) {
        const Json& oldSamples = member(entry, "all_results");
        const std::string value = listText(member(entry, "value"));
        const std::string samples = listText(oldSamples.is_null() ? member(entry, "raw_values") : oldSamples);
        const std::string json = entryJson(entry);
        QStringList problems;
        Measurement measurement = m_entries.read({value, samples, json}, heading.kind, problems);
        for (const QString& problem : std::as_const(problems)) {
            m_builder.note(NoteKind::LeftOut,
                           "For " + quoted(run) + " in " + heading.label() + ", " + problem + ".");
        }
        return measurement;
    }

    ResultSetBuilder m_builder;
    pts_exports::ExportedResults m_results;
    pts_xml::EntryReader m_entries;
    QHash<QString, ResultPosition> m_positions;
    QList<std::pair<ResultPosition, QString>> m_parentKeys;
};

bool recognizesJsonExport(const Source& source) {
    const Json& root = source.json().root;
    const Json& results = member(root, "results");
    return hasKeys(root, {"title"}) &&
           (hasKeys(root, {"systems", "last_modified"}) || anyHasKeys(results, {"display_format"}) ||
            anyHasKeys(results, {"scale", "proportion"}) || anyHasKeys(results, {"arguments", "units"}));
}

} // namespace

extern const Format format = {
    "PTS JSON export",    "*.json",
    recognizesJsonExport, [](const Source& source) { return JsonExportReader(source).read(source.json()); },
    Format::Syntax::Json,
};

} // namespace benchloupe::pts_json
