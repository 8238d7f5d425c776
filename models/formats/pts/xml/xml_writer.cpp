#include "models/formats/pts/xml/xml_writer.h"

#include "models/formats/pts/xml/xml_entry.h"
#include "models/formats/pts/xml/xml_extras.h"
#include "models/formats/pts/xml/xml_vocabulary.h"
#include "models/text/number_text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace pts_xml {
namespace {

template <typename Owner, size_t count>
Owner withSafeTexts(Owner owner, const std::array<Field<Owner>, count>& fields) {
    for (const Field<Owner>& field : fields) {
        field.text.set(owner, xmlSafe(field.text.get(owner)));
    }
    return owner;
}

/// Pads a timestamp to "YYYY-MM-DD HH:MM:SS". Empty if it does not start with a full date.
QString fullTimestamp(const QString& timestamp) {
    static const QRegularExpression known(R"(^\d{4}-\d\d-\d\d( \d\d(:\d\d){0,2})?)");
    const QString start = known.match(timestamp).captured();
    return start.isEmpty() ? start : start + QString("0000-00-00 00:00:00").mid(start.size());
}

/// Shortens a text to a length limit of PTS's schema, leaving room for a suffix such as " #2". The middle is
/// cut, since long names tend to differ at their ends.
QString shortened(const QString& text, qsizetype limit) {
    const qsizetype half = (limit - 6) / 2;
    return text.size() <= limit ? text : xmlSafe(text.left(half) + "…" + text.right(half));
}

/// Appends " #2", " #3"... to a text until its key is unique, because PTS lets a later run or result replace
/// an earlier one with the same key.
class KeyDeduplicator {
public:
    template <typename KeyOf>
    void makeDistinct(QString& text, KeyOf keyOf) {
        const QString stem = text;
        int& copies = m_copies[keyOf()];
        while (m_taken.contains(keyOf())) {
            text = (stem + " #" + QString::number(++copies + 1)).trimmed();
        }
        m_taken.insert(keyOf());
    }

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_copies;
};

QList<Property> metadataOf(const ResultSet& set) {
    QList<Property> metadata;
    for (const QString name : metadataElements) {
        QString value = xmlSafe(propertyValue(set.metadata, name));
        if (name == "LastModified") {
            value = fullTimestamp(value);
            for (const Run& run : value.isEmpty() ? set.runs : decltype(set.runs)()) {
                value = std::max(value, fullTimestamp(run.time.text));
            }
            value = value.isEmpty() ? QDateTime::currentDateTime().toString(Qt::ISODate).replace('T', ' ')
                                    : value;
        } else if (name == "TestClient" && value.isEmpty()) {
            value = "Benchloupe " BENCHLOUPE_VERSION;
        }
        addProperty(metadata, name, value);
    }
    return metadata;
}

/// The set with its texts altered to suit XML and PTS's schema.
ResultSet suitedToPts(const ResultSet& original) {
    ResultSet set = withSafeTexts(original, setFields);
    set.title = set.title.isEmpty() ? "Results" : shortened(withoutTags(set.title), 126);
    set.description = shortened(withoutTags(set.description), 2048);
    set.metadata = metadataOf(original);
    KeyDeduplicator names;
    for (Run& run : set.runs) {
        run = withSafeTexts(run, runFields);
        run.name = shortened(withoutTags(run.name), 128);
        // The schema requires a time, so a run without one gets the file's.
        const QString time = fullTimestamp(run.time.text);
        run.time.text = time.isEmpty() ? propertyValue(set.metadata, "LastModified") : time;
        names.makeDistinct(run.name, [&] { return run.name; });
    }
    KeyDeduplicator identities;
    for (Result& result : set.results) {
        result = withSafeTexts(result, resultFields);
        result.title = shortened(result.title, 50);
        if (kindOfDisplayFormat(result.displayFormat) != result.kind) {
            result.displayFormat = result.kind == ResultKind::Other ? "NO_RESULT" : "";
        } else if (result.displayFormat == usualDisplayFormat(result)) {
            result.displayFormat.clear();
        }
        identities.makeDistinct(result.arguments, [&] { return resultKey(result); });
    }
    return set;
}

class CompositeWriter {
public:
    explicit CompositeWriter(const ResultSet& set) : m_original(set), m_set(suitedToPts(set)) {}

    QByteArray write() {
        m_file = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        open("PhoronixTestSuite");
        writeHeading();
        for (const RunPosition at : m_set.runs.indexes()) {
            writeSystem(m_original.runs[at], m_set.runs[at]);
        }
        for (const Result& result : m_set.results) {
            m_results.insert(int(result.id), &result);
        }
        for (const ResultPosition at : m_set.results.indexes()) {
            writeResult(m_original.results[at], m_set.results[at]);
        }
        close("PhoronixTestSuite");
        return std::move(m_file);
    }

private:
    QByteArray& newLine() { return m_file.append(m_depth * 2, ' '); }

    void open(const char* name) {
        newLine().append('<').append(name).append(">\n");
        ++m_depth;
    }

    void close(const char* name, const QByteArray& extras = {}) {
        if (!extras.isEmpty()) {
            newLine().append("<?benchloupe ").append(extras).append("?>\n");
        }
        --m_depth;
        newLine().append("</").append(name).append(">\n");
    }

    void element(const char* name, const QString& text) {
        const QByteArray escaped =
            text.toUtf8().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        newLine().append('<').append(name).append('>').append(escaped).append("</").append(name).append(
            ">\n");
    }

    void optionalElement(const char* name, const QString& text) {
        if (!text.isEmpty()) {
            element(name, text);
        }
    }

    void writeHeading() {
        const auto metadata = [&](const char* name) {
            optionalElement(name, propertyValue(m_set.metadata, name));
        };
        open("Generated");
        element("Title", m_set.title);
        metadata("LastModified");
        metadata("TestClient");
        element("Description", m_set.description);
        metadata("Notes");
        metadata("InternalTags");
        optionalElement("ReferenceID", m_set.referenceId);
        metadata("PreSetEnvironmentVariables");
        close("Generated", writtenExtras(m_original, m_set));
    }

    void writeSystem(const Run& original, const Run& run) {
        open("System");
        element("Identifier", run.name);
        element("Hardware", componentsText(run.hardware));
        element("Software", componentsText(run.software));
        element("User", run.user);
        element("TimeStamp", run.time.text);
        element("TestClientVersion", run.clientVersion);
        element("Notes", run.notes);
        optionalElement("JSON", detailsJson(run.details).replace('<', "\\u003c"));
        optionalElement("CostValueForComparison", run.cost > 0.0 ? exactNumber(*run.cost) : QString());
        close("System", writtenExtras(original, run));
    }

    void writeResult(const Result& original, const Result& result) {
        open("Result");
        element("Identifier", result.identifier);
        element("Title", result.title.leftJustified(2)); // The schema requires two characters.
        element("AppVersion", result.version);
        element("Arguments", result.arguments);
        element("Description", result.options.text());
        element("Scale", result.metric.unit);
        element("Proportion", result.metric.direction == Direction::Higher  ? "HIB"
                              : result.metric.direction == Direction::Lower ? "LIB"
                                                                            : "ABSTRACT");
        element("DisplayFormat",
                result.displayFormat.isEmpty() ? usualDisplayFormat(result) : result.displayFormat);
        optionalElement("Annotation", result.annotation);
        if (const Result* parent = result.parent ? m_results.value(int(*result.parent)) : nullptr) {
            element("Parent", resultKey(*parent));
        }
        open("Data");
        for (const RunPosition run : result.measurements.runs()) {
            const WrittenEntry entry = writeEntry(result.measurements[run], result.kind);
            open("Entry");
            element("Identifier", m_set.runs[run].name);
            element("Value", entry.value);
            element("RawString", entry.samples);
            optionalElement("JSON", entry.json);
            close("Entry");
        }
        close("Data");
        close("Result", writtenExtras(original, result));
    }

    const ResultSet& m_original;
    const ResultSet m_set;
    QHash<int, const Result*> m_results;
    QByteArray m_file;
    qsizetype m_depth = 0;
};

} // namespace
} // namespace pts_xml

QByteArray toPtsXml(const ResultSet& set) {
    return pts_xml::CompositeWriter(set).write();
}

} // namespace benchloupe
