#include "models/formats/io/json_input.h"
#include "models/formats/native/json_parts.h"
#include "models/formats/pts/xml/xml_entry.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::pts_xml {
namespace {

using json_input::Json;

QList<double> numbersByColon(std::string_view text) {
    int rejected = 0;
    return parseNumbers(text, ':', rejected);
}

/// The numbers in a JSON value, which may be one number, an array or a string such as "1.5:2".
QList<double> numbersInJson(const Json& value) {
    return value.is_array() ? json_input::toNumbers(value)
                            : numbersByColon(json_input::toText(value).toStdString());
}

/// The text of "test-run-times", where it is a plain string of numbers.
std::string_view findTimes(std::string_view json) {
    constexpr std::string_view key = "\"test-run-times\"";
    const size_t keyAt = json.rfind(key);
    if (keyAt == std::string_view::npos) {
        return {};
    }
    const size_t open = json.find_first_not_of(": ", keyAt + key.size());
    if (open == std::string_view::npos || json[open] != '"') {
        return {};
    }
    size_t close = open + 1;
    while (close < json.size() && json[close] >= '.' && json[close] <= ':') {
        ++close;
    }
    return close < json.size() && json[close] == '"' ? json.substr(open + 1, close - open - 1)
                                                     : std::string_view();
}

/// Stands in for the text of "test-run-times" in the cache key. If the parsed key has this value at its top
/// level, then the right text was replaced.
constexpr std::string_view cutTimes = "-";

QString withoutColourEscapes(QString text) {
    static const QRegularExpression escape("\x1b\\[[0-9;]*[A-Za-z]");
    return text.remove(escape);
}

QString dumpWithout(const Json& object, std::initializer_list<std::string_view> interpreted) {
    constexpr std::array<std::string_view, 11> always = {
        "partial-failure",  "value-replaced", "value-meaning",  "compiler-options",
        "install-footnote", "test-run-times", "standard-error", "sample-count",
        "value-decimals",   "value-kind",     "value-text"};
    Json rest = Json::object();
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        if (std::find(always.begin(), always.end(), key) == always.end() &&
            std::find(interpreted.begin(), interpreted.end(), key) == interpreted.end()) {
            rest.get_ref<Json::object_t&>().emplace_back(key, value);
        }
    }
    return rest.empty() ? QString() : QString::fromStdString(rest.dump());
}

/// Whether the value has a decimal comma, as PHP wrote in some locales. "1,234" is rejected, since its comma
/// could separate thousands.
bool hasDecimalComma(const EntryText& entry) {
    const size_t comma = entry.value.find(',');
    return comma != std::string_view::npos && entry.value.find('.') == std::string_view::npos &&
           (entry.value.size() - comma != 4 || comma > 3 || entry.value.starts_with("0,"));
}

Outcome measuredOutcome(const EntryText& entry, QStringList& problems) {
    std::optional<Measured> measured = parseMeasured(entry.value);
    if (!measured && hasDecimalComma(entry)) {
        const std::string value = QString::fromUtf8(entry.value).replace(',', '.').toStdString();
        const std::string samples = QString::fromUtf8(entry.samples).replace(',', '.').toStdString();
        if (parseNumber(std::string_view(value))) {
            problems.append("the comma in " + QString::fromUtf8(entry.value) +
                            " was read as a decimal point");
            return measuredOutcome({value, samples}, problems);
        }
    }
    if (!measured) {
        const QString shown = quoted(QString::fromUtf8(entry.value.substr(0, 40)));
        problems.append("the value " + shown + " is not a number, so the entry counts as failed");
        return Failed{"The value " + shown + " is not a number."};
    }
    int rejected = 0;
    QList<double> samples = parseNumbers(entry.samples, ':', rejected);
    if (rejected > 0) {
        // The spread of the remaining samples would not be that of the value.
        problems.append("not all samples are numbers, so only the value was kept");
    } else {
        measured->setSamples(std::move(samples));
    }
    return std::move(*measured);
}

} // namespace

EntryReader::Facts EntryReader::parseFacts(const std::string& json) {
    using namespace json_input;
    const Parsed parsed = parse(QByteArray::fromStdString(json.empty() ? "{}" : json));
    const Json& root = parsed.root;
    if (!parsed.isSound() || !root.is_object()) {
        // PHP writes an empty object as [].
        return {.isValid = parsed.isSound() && root.empty()};
    }
    const auto wholeNumber = [&](std::string_view key, double most) {
        const std::optional<double> number = numberAt(root, key);
        return number && *number >= 0 && *number <= most ? std::optional(int(*number)) : std::nullopt;
    };
    Facts facts;
    const Json& build = member(root, "compiler-options");
    Remarks remarks;
    remarks.build = {textAt(build, "compiler-type"), textAt(build, "compiler"),
                     toText(build.is_object() ? member(build, "compiler-options") : build)};
    remarks.footnote = textAt(root, "install-footnote");
    remarks.partialFailure = textAt(root, "partial-failure");
    remarks.replacedValue = textAt(root, "value-replaced");
    const Json& times = member(root, "test-run-times");
    facts.hasCutTimes = toText(times).toStdString() == cutTimes;
    facts.durations = numbersInJson(times);
    facts.error = withoutColourEscapes(textAt(root, "error"));
    if (const QList<double> lows = numbersInJson(member(root, "min-result")); !lows.isEmpty()) {
        facts.figures.more.edit().minimum = *std::min_element(lows.begin(), lows.end());
    }
    if (const QList<double> highs = numbersInJson(member(root, "max-result")); !highs.isEmpty()) {
        facts.figures.more.edit().maximum = *std::max_element(highs.begin(), highs.end());
    }
    if (const std::optional<double> error = numberAt(root, "standard-error"); error >= 0.0) {
        facts.figures.standardError = error;
    }
    facts.figures.count = wholeNumber("sample-count", 2e9).value_or(0);
    facts.statesSpread = facts.figures.standardError || !member(root, "sample-count").is_null();
    facts.figures.decimals = wholeNumber("value-decimals", 400);
    facts.statesDecimals = !member(root, "value-decimals").is_null();
    facts.outcome = textAt(root, "value-kind");
    facts.text = textAt(root, "value-text");
    const auto keeping = [&](std::initializer_list<std::string_view> interpreted) {
        remarks.otherJson = dumpWithout(root, interpreted);
        return Rare(remarks);
    };
    facts.remarks = {keeping({"error"}), keeping({"min-result", "max-result"}), keeping({})};
    facts.meaning = member(root, "value-meaning").is_object() ? member(root, "value-meaning") : Json();
    return facts;
}

Outcome EntryReader::outcomeOf(const EntryText& entry, ResultKind kind, const Facts& facts,
                               QStringList& problems) {
    if (!facts.outcome.isEmpty()) {
        kind = facts.outcome == "number"   ? ResultKind::Bar
               : facts.outcome == "series" ? ResultKind::Series
                                           : ResultKind::Other;
    } else if (entry.value.empty()) {
        return Failed{facts.text.isEmpty() ? facts.error : facts.text};
    }
    if (kind == ResultKind::Series) {
        int rejected = 0;
        Series series{parseNumbers(entry.value, ',', rejected)};
        if (rejected > 0) {
            problems.append("the series was read without " +
                            counted(rejected, "point that is not a number", "points that are not numbers"));
        }
        return rejected > 0 && series.points.isEmpty() ? Outcome(Failed{"The series has no numbers."})
                                                       : series;
    }
    if (kind != ResultKind::Bar) {
        const QString text = QString::fromUtf8(entry.value);
        return Text{xmlSafe(facts.text) == text ? facts.text : text};
    }
    Outcome outcome = measuredOutcome(entry, problems);
    if (auto* measured = std::get_if<Measured>(&outcome)) {
        measured->more = facts.figures.more;
        if (facts.statesSpread) {
            measured->standardError = facts.figures.standardError;
            measured->count = facts.figures.count;
        }
        if (facts.statesDecimals) {
            measured->decimals = facts.figures.decimals;
        }
    }
    return outcome;
}

Measurement EntryReader::read(const EntryText& entry, ResultKind kind, QStringList& problems) {
    const auto factsOfKey = [this]() -> const Facts& {
        const auto known = m_facts.find(m_key);
        return (known != m_facts.end() ? known : m_facts.emplace(m_key, parseFacts(m_key)).first)->second;
    };
    const std::string_view times = findTimes(entry.json);
    m_key.assign(entry.json);
    if (!times.empty()) {
        m_key.replace(size_t(times.data() - entry.json.data()), times.size(), cutTimes);
    }
    const Facts* facts = &factsOfKey();
    if (!times.empty() && !facts->hasCutTimes) {
        m_key.assign(entry.json);
        facts = &factsOfKey();
    }
    if (!facts->isValid) {
        problems.append("its JSON is not valid, so its compiler flags, times and error were left out");
    }
    Measurement measurement{outcomeOf(entry, kind, *facts, problems),
                            facts->hasCutTimes ? numbersByColon(times) : facts->durations};
    measurement.remarks = facts->remarks[measurement.failed() != nullptr     ? 0
                                         : measurement.measured() != nullptr ? 1
                                                                             : 2];
    if (!facts->meaning.is_null()) {
        json_parts::takeMeaning(facts->meaning, measurement.outcome);
    }
    return measurement;
}

QString xmlSafe(const QString& text) {
    QString safe = text;
    const auto isForbidden = [](QChar one) {
        return (one.unicode() < 0x20 && one != u'\t' && one != u'\n') || one.unicode() >= 0xfffe;
    };
    if (std::ranges::any_of(text, isForbidden)) {
        safe = withoutColourEscapes(safe);
        safe.removeIf(isForbidden);
    }
    return safe.replace(QChar::Nbsp, u' ').trimmed();
}

} // namespace benchloupe::pts_xml
