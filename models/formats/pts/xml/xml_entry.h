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

/// Turns entries into measurements. Their JSON differs mostly in the times alone, so the rest is parsed
/// once, and the measurements share its strings.
class EntryReader {
public:
    /// What is wrong with the entry goes into `problems`, as clauses for a note.
    Measurement read(const EntryText& entry, ResultKind kind, QStringList& problems);

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): the null JSON value cannot throw.
    struct Facts {
        bool isValid = true;
        QList<double> durations;
        bool hasCutTimes = false;
        QString error;
        Measured figures; ///< What stands in for samples, and the reported extremes.
        bool statesSpread = false;
        bool statesDecimals = false;
        QString outcome; ///< Set where the result's kind would suggest another.
        QString text;    ///< A word or an error exactly, where the usual place would alter it.
        /// For an entry that failed, one that was measured, and any other: they interpret different keys.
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

/// The JSON element of a System; empty for no details.
QString detailsJson(const QList<Property>& details);

/// Trimmed, with plain spaces, and without the characters that XML cannot hold.
QString xmlSafe(const QString& text);

} // namespace benchloupe::pts_xml
