#include "models/files/atomic_file.h"
#include "models/formats/io/format.h"
#include "models/formats/io/source.h"
#include "models/formats/native/benchloupe_file.h"
#include "models/formats/native/json_parts.h"
#include "models/results/result_set_builder.h"
#include "models/text/phrases.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace benchloupe::benchloupe_file {
namespace {

using json_input::isWhole;
using json_input::Json;
using json_input::member;

constexpr int highestId = 1'000'000'000;

/// Reads a .benchloupe file. A known key of the wrong type is an error, so that a bad figure cannot pass as a
/// missing one. Unknown keys are ignored.
class FileReader {
public:
    explicit FileReader(const Source& source) : m_source(source), m_builder(source.name()) {}

    FileContents read() {
        const json_input::Parsed& parsed = m_source.json();
        const Json& root = parsed.root;
        const int version = versionOf(root);
        ResultSet& set = m_builder.set();
        readTexts(root, set, setTexts);
        set.metadata = json_parts::toProperties(list(root, "metadata"));
        set.notes = json_parts::toNotes(list(root, "notes"));
        for (const Json& build : list(root, "builds")) {
            readTexts(build, m_builds.emplace_back(), buildTexts);
        }
        forEachWhole(root, "runs", "run", &FileReader::readRun);
        forEachWhole(root, "results", "result", &FileReader::readResult);
        forEachWhole(root, "logs", "log", &FileReader::readLog);
        for (Result& result : set.results) {
            if (result.parent && (result.parent == result.id || !m_resultIds.contains(int(*result.parent)))) {
                result.parent.reset();
            }
        }
        if (parsed.isCutShort) {
            m_builder.note(NoteKind::CutShort, "The file is cut short. Only its whole results were read.");
        }
        // Skip m_builder.finish(), which would infer a direction where the user chose none.
        FileContents contents{.set = std::move(set),
                              .viewOptions = settings(root, "viewOptions"),
                              .exportSettings = settings(root, "exportSettings"),
                              .isPartial = parsed.isCutShort,
                              .isOwnFormat = parsed.nextDocument < 0,
                              .readings = settings(root, "readings"),
                              .provenance = settings(root, "provenance"),
                              .fingerprint = fingerprintOf(m_source.bytes())};
        if (version == 1) {
            migrateFromVersion1(contents);
        }
        return contents;
    }

private:
    [[noreturn]] void refuse(const char* key, const QString& fault) const {
        throw FileError(m_source.name(), "In " + m_place + ", " + quoted(QString(key)) + " " + fault + ".");
    }

    int versionOf(const Json& root) const {
        const std::optional<int> version = wholeNumber(root, "version", highestId);
        if (version.value_or(0) < 1) {
            refuse("version", "must give the version of the format");
        }
        if (*version > formatVersion) {
            throw FileError(
                m_source.name(),
                QString("It was saved by a newer Benchloupe, in version %1 of the format. This one "
                        "reads up to version %2. Update Benchloupe to open it.")
                    .arg(*version)
                    .arg(formatVersion));
        }
        return *version;
    }

    void forEachWhole(const Json& root, const char* key, const QString& noun,
                      void (FileReader::*readOne)(const Json&)) {
        m_place = "the file";
        int position = 0;
        for (const Json& item : list(root, key)) {
            if (!item.is_object()) {
                m_place = "the file";
                refuse(key, "must be a list of objects");
            }
            m_place = noun + ' ' + QString::number(++position);
            if (isWhole(item)) {
                (this->*readOne)(item);
            }
        }
    }

    const Json& list(const Json& object, const char* key) const {
        const Json& value = member(object, key);
        if (!value.is_null() && !value.is_array()) {
            refuse(key, "must be a list");
        }
        return value;
    }

    QString text(const Json& object, const char* key) const {
        const Json& value = member(object, key);
        if (value.is_structured()) {
            refuse(key, "must be text");
        }
        return json_input::toText(value);
    }

    std::optional<double> number(const Json& object, const char* key) const {
        const Json& value = member(object, key);
        const std::optional<double> found = json_input::toNumber(value);
        if (!found && !value.is_null()) {
            refuse(key, "must be a number");
        }
        return found;
    }

    std::optional<double> amount(const Json& object, const char* key) const {
        const std::optional<double> found = number(object, key);
        if (found && *found < 0) {
            refuse(key, "must not be negative");
        }
        return found;
    }

    std::optional<int> wholeNumber(const Json& object, const char* key, qsizetype most) const {
        const std::optional<double> found = amount(object, key);
        if (found && (*found > double(most) || *found != std::floor(*found))) {
            refuse(key, "must be a whole number below " + QString::number(most + 1));
        }
        return found ? std::optional(int(*found)) : std::nullopt;
    }

    QList<double> numbers(const Json& object, const char* key) const {
        const Json& items = list(object, key);
        QList<double> found = json_input::toNumbers(items);
        if (size_t(found.size()) != items.size()) {
            refuse(key, "must hold only numbers");
        }
        return found;
    }

    /// The position of the word among the names; 0 if it is absent.
    template <size_t count>
    int choice(const Json& object, const char* key, const std::array<std::string_view, count>& names) const {
        const std::string word = text(object, key).toStdString();
        const auto found = word.empty() ? names.begin() : std::find(names.begin(), names.end(), word);
        if (found == names.end()) {
            refuse(key, "cannot be " + quoted(QString::fromStdString(word)));
        }
        return int(found - names.begin());
    }

    template <typename Owner, size_t count>
    void readTexts(const Json& object, Owner& owner, const std::array<Key<Owner>, count>& keys) const {
        for (const Key<Owner>& key : keys) {
            key.field.set(owner, text(object, key.name));
        }
    }

    int newId(const Json& object, QSet<int>& taken) const {
        const int id = wholeNumber(object, "id", highestId).value_or(int(taken.size()));
        if (taken.contains(id)) {
            refuse("id", "is that of an earlier one");
        }
        taken.insert(id);
        return id;
    }

    static QVariantMap settings(const Json& root, const char* key) {
        const Json& object = member(root, key);
        return object.is_object() && isWhole(object)
                   ? QJsonDocument::fromJson(QByteArray::fromStdString(object.dump())).object().toVariantMap()
                   : QVariantMap();
    }

    void readRun(const Json& object) {
        Run run{.id = RunId(newId(object, m_runIds))};
        readTexts(object, run, runTexts);
        run.colour = json_parts::validColour(run.colour);
        run.keys = listOf(list(object, "keys"), json_input::toText);
        run.cost = amount(object, "cost");
        run.statedDuration = amount(object, "statedDuration");
        for (const auto& [key, properties] : runProperties) {
            run.*properties = json_parts::toProperties(list(object, key));
        }
        json_parts::takeMeaning(object, run);
        if (m_builder.hasRun(run.name)) {
            refuse("name", "is that of an earlier one");
        }
        m_builder.runAt(m_builder.run(run.name)) = run;
    }

    void readResult(const Json& object) {
        Result result;
        readTexts(object, result, resultTexts);
        result.metric.direction = Direction(choice(object, "better", directionNames));
        result.metric.isDirectionInferred = member(object, "betterIsInferred") == true;
        result.kind = ResultKind(choice(object, "kind", kindNames));
        if (const std::optional<int> parent = wholeNumber(object, "parent", highestId)) {
            result.parent = ResultId(*parent);
        }
        const Json& measurements = list(object, "measurements");
        json_parts::takeMeaning(object, result);
        result.measurements.reserve(
            std::count_if(measurements.begin(), measurements.end(), std::mem_fn(&Json::is_object)));
        const auto runs = size_t(m_runIds.size());
        size_t run = 0;
        for (const Json& item : measurements) {
            if (run < runs && !item.is_null() && !item.is_number_unsigned()) {
                result.measurements.set(RunPosition(int(run)), readMeasurement(item));
            }
            run += item.is_number_unsigned() ? std::min(item.get<size_t>(), runs + 1) : 1;
        }
        if (run != runs) {
            refuse("measurements",
                   "must have one item for each run, and the file has " + counted(m_runIds.size(), "run"));
        }
        const int id = newId(object, m_resultIds);
        m_builder.resultAt(m_builder.appendResult(std::move(result))).id = ResultId(id);
    }

    Measurement readMeasurement(const Json& object) const {
        if (!object.is_object()) {
            refuse("measurements", "must hold only objects, null and counts of runs");
        }
        const std::optional<int> build = wholeNumber(object, "build", m_builds.size() - 1);
        Measurement measurement{readOutcome(object), numbers(object, "durations"),
                                Remarks{build ? m_builds[*build] : Build(), text(object, "footnote"),
                                        text(object, "otherJson"), text(object, "partialFailure"),
                                        text(object, "replacedValue")}};
        json_parts::takeMeaning(object, measurement.outcome);
        return measurement;
    }

    Outcome readOutcome(const Json& object) const {
        if (const std::optional<double> value = number(object, "value")) {
            Measured measured{.value = *value, .decimals = wholeNumber(object, "decimals", 400)};
            measured.setExtremes(number(object, "min"), number(object, "max"));
            measured.setSamples(numbers(object, "samples"));
            const std::optional<double> error = amount(object, "se");
            if (const std::optional<int> count = wholeNumber(object, "n", 2'000'000'000); count || error) {
                measured.standardError = error;
                measured.count = count.value_or(measured.count);
            }
            return measured;
        }
        if (!member(object, "error").is_null()) {
            return Failed{text(object, "error"), amount(object, "failedShare").value_or(1)};
        }
        if (!member(object, "series").is_null()) {
            return Series{numbers(object, "series")};
        }
        if (!member(object, "text").is_null()) {
            return Text{text(object, "text")};
        }
        if (object.contains("value") || object.contains("samples") || object.contains("se")) {
            refuse("value", "must be a number");
        }
        return Missing();
    }

    void readLog(const Json& object) {
        const std::optional<int> run = wholeNumber(object, "run", highestId);
        const std::optional<int> result = wholeNumber(object, "result", highestId);
        if (!run || !m_runIds.contains(*run) || (result && !m_resultIds.contains(*result))) {
            m_builder.note(NoteKind::LeftOut,
                           "A log was left out, because the file lacks its run or its result.");
            return;
        }
        m_builder.set().logs.append({RunId(*run), result ? std::optional(ResultId(*result)) : std::nullopt,
                                     text(object, "name"), text(object, "text")});
    }

    const Source& m_source;
    ResultSetBuilder m_builder;
    QString m_place = "the file";
    QList<Build> m_builds;
    QSet<int> m_runIds;
    QSet<int> m_resultIds;
};

} // namespace

extern const Format format = {
    "Benchloupe comparison",
    "*.benchloupe",
    [](const Source& source) { return member(source.json().root, "format") == "benchloupe"; },
    [](const Source& source) { return FileReader(source).read(); },
    Format::Syntax::Json,
};

} // namespace benchloupe::benchloupe_file
