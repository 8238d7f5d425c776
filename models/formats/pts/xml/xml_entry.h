#pragma once

#include "models/formats/io/json_input.h"
#include "models/results/result_set.h"

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>

namespace benchloupe::pts_xml {

/// The texts of one Entry element, trimmed.
struct EntryText {
    std::string_view value;
    std::string_view samples;
    std::string_view json;
};

/// Turns entries into measurements. The JSON of most entries differs only in "test-run-times", so the rest is
/// parsed once and cached, and the measurements share its strings.
class EntryReader {
public:
    /// Reads one entry. Each fault is appended to `problems` as a clause for a note.
    Measurement read(const EntryText& entry, ResultKind kind, QStringList& problems);

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): the null JSON value cannot throw.
    struct Facts {
        bool isValid = true;
        QList<double> durations;
        bool hasCutTimes = false;
        QString error;
        Measured figures; ///< The stated SE, N, decimals and extremes.
        bool statesSpread = false;
        bool statesDecimals = false;
        QString outcome; ///< "value-kind": set if the entry's kind differs from its result's.
        QString text;    ///< "value-text": the exact text, if Value or "error" could not hold it.
        /// The remarks for a failed entry, a measured one and any other. They differ in which keys are kept
        /// uninterpreted in otherJson.
        std::array<Rare<Remarks>, 3> remarks;
        json_input::Json meaning;
    };

    static Facts parseFacts(const std::string& json);
    static Outcome outcomeOf(const EntryText& entry, ResultKind kind, const Facts& facts,
                             QStringList& problems);

    std::unordered_map<std::string, Facts> m_facts;
    std::string m_key;
};

/// An entry as written: the inverse of EntryReader::read().
struct WrittenEntry {
    QString value;
    QString samples;
    QString json;
};

WrittenEntry writeEntry(const Measurement& measurement, ResultKind kind);

/// Compact JSON in ASCII only; empty for an empty value.
QString asciiJson(const json_input::Json& json);

/// The JSON element of a System; empty for no details.
QString detailsJson(const QList<Property>& details);

/// Trimmed, with plain spaces, and without the characters that XML cannot hold.
QString xmlSafe(const QString& text);

} // namespace benchloupe::pts_xml
