#include "models/formats/recipes/load_tests.h"
#include "models/statistics/samples.h"

#include <QXmlStreamReader>

#include <cmath>
#include <map>

/// JMeter's log of requests, as CSV or XML. A million rows become a few figures for each label, so they are
/// never held as a table.
namespace benchloupe::jmeter_log {
namespace {

/// The order in which JMeter writes its first columns unless it is told otherwise.
const QStringList usualColumns = {"timestamp",       "elapsed",    "label",    "responsecode",
                                  "responsemessage", "threadname", "datatype", "success"};

const QRegularExpression
    headingsPattern(R"re((?im)^"?timeStamp"?(?<delimiter>[,;\t|])"?elapsed"?\k<delimiter>.*\blabel\b.*$)re");

const QRegularExpression bareRowPattern(
    R"(\A\d{13}(?<delimiter>[,;\t|])\d+\k<delimiter>.*\k<delimiter>(?:text|bin)?\k<delimiter>(?:true|false)\k<delimiter>)");

bool isXmlLog(const Source& source) {
    return QStringView(source.ends()).left(300).contains(u"<testResults version=");
}

struct Label {
    QList<double> times; ///< The times of the requests that succeeded.
    int failed = 0;
    double first = HUGE_VAL; ///< The earliest start and (in `last`) the latest end, in ms since 1970.
    double last = -HUGE_VAL;
    bool isTransaction = false;
    qsizetype order = 0;
    double idle = 0;              ///< The ms between executions, since JMeter appends to an existing log.
    double idleBefore = HUGE_VAL; ///< The same, before its first request.
};

class Labels {
public:
    void add(std::string_view name, double elapsed, std::optional<double> start, bool succeeded,
             bool isTransaction) {
        auto found = m_labels.find(name);
        found = found != m_labels.end()
                    ? found
                    : m_labels.emplace(name, Label{.order = qsizetype(m_labels.size())}).first;
        Label& label = found->second;
        succeeded ? label.times.append(elapsed) : void(++label.failed);
        constexpr double longestPause = 10 * 60 * 1000;
        const double pause = start.value_or(-HUGE_VAL) - m_latestEnd;
        m_idle += pause > longestPause && std::isfinite(pause) ? pause : 0;
        m_latestEnd = std::max(m_latestEnd, start.value_or(-HUGE_VAL) + elapsed);
        label.idleBefore = std::min(label.idleBefore, m_idle);
        label.idle = m_idle - label.idleBefore;
        label.first = std::min(label.first, start.value_or(HUGE_VAL));
        label.last = std::max(label.last, start.value_or(-HUGE_VAL) + elapsed);
        label.isTransaction = label.isTransaction || isTransaction;
    }

    void addTo(tool_input::ToolResults& results) const {
        QMap<qsizetype, recipes::LoadTest> tests;
        const bool hasRequests =
            std::ranges::any_of(m_labels, [](const auto& entry) { return !entry.second.isTransaction; });
        for (const auto& [name, label] : mergedBySecrets()) {
            if (const QString parent = name.section('-', 0, -2);
                parseNumber(name.section('-', -1)) && m_labels.contains(parent.toStdString())) {
                results.setAside("These are redirects or parts of another request, and are left out:", name);
            } else {
                if (label.idle > 0) {
                    results.noteAbout(NoteKind::Misleading,
                                      "The log pauses for over ten minutes, as between executions. Its "
                                      "requests were pooled, and the pause does not count, in",
                                      name);
                }
                tests.insert(label.order, testOf(name, label, label.isTransaction && hasRequests));
            }
        }
        recipes::addLoadTests(results, tests.values());
    }

private:
    /// Merges labels that are equal after withoutSecrets(). Labels are often URLs that differ only in their
    /// query strings.
    std::map<QString, Label> mergedBySecrets() const {
        std::map<QString, Label> merged;
        for (const auto& [name, label] : m_labels) {
            const auto [entry, isNew] =
                merged.emplace(recipes::withoutSecrets(QString::fromStdString(name)), label);
            if (Label& all = entry->second; !isNew) {
                all = {std::move(all.times) << label.times,
                       all.failed + label.failed,
                       std::min(all.first, label.first),
                       std::max(all.last, label.last),
                       all.isTransaction,
                       std::min(all.order, label.order),
                       std::max(all.idle, label.idle)};
            }
        }
        return merged;
    }

    /// The figures of one label. `isSum` marks a transaction, which adds up other rows. Its time is made
    /// secondary, or it would count twice in a mean.
    static recipes::LoadTest testOf(const QString& name, Label label, bool isSum) {
        const auto time = [](const char* metric, MetricRole role) {
            return Metric{metric, "ms", Direction::Lower, false, role};
        };
        recipes::LoadTest test{
            .title = name, .failed = label.failed, .total = double(label.failed + label.times.size())};
        test.figures.append({time("response time", isSum ? MetricRole::Detail : MetricRole::Performance)});
        if (label.times.isEmpty()) {
            return test;
        }
        test.figures.first().measured = Measured{mean(label.times)};
        for (const auto& [metric, fraction] : {std::pair{"median", 0.5}, {"p95", 0.95}, {"p99", 0.99}}) {
            test.figures.append(
                {time(metric, MetricRole::Detail), Measured{selectQuantile(label.times, fraction)}});
        }
        if (const double length = label.last - label.first - label.idle; length > 0) {
            test.figures.append({tool_input::throughputMetric("requests/s"),
                                 Measured{1000 * double(label.times.size()) / length}});
        }
        return test;
    }

    std::map<std::string, Label, std::less<>> m_labels;
    double m_latestEnd = -HUGE_VAL;
    double m_idle = 0; ///< The ms so far in which the whole log paused.
};

/// Takes the next row off the text. Quoted cells keep their doubled quotes, and may hold line ends.
void takeRow(std::string_view& text, char delimiter, std::vector<std::string_view>& cells) {
    cells.clear();
    bool isQuoted = false;
    size_t start = 0;
    size_t at = 0;
    for (; at <= text.size(); ++at) {
        const char letter = at < text.size() ? text[at] : '\n';
        isQuoted = at < text.size() && isQuoted != (letter == '"' && text[start] == '"');
        if (!isQuoted && (letter == delimiter || letter == '\n')) {
            const bool hasQuotes = at - start > 1 && text[start] == '"';
            cells.push_back(text.substr(start + (hasQuotes ? 1 : 0), at - start - (hasQuotes ? 2 : 0)));
            start = at + 1;
            if (letter == '\n') {
                break;
            }
        }
    }
    text.remove_prefix(std::min(at + 1, text.size()));
}

void readRows(const Source& source, Labels& labels, tool_input::ToolResults& results) {
    const QRegularExpressionMatch heading = headingsPattern.match(source.ends());
    const char delimiter = (heading.hasMatch() ? heading : bareRowPattern.match(source.ends()))
                               .captured("delimiter")
                               .front()
                               .toLatin1();
    const QStringList columns = heading.hasMatch()
                                    ? heading.captured().toLower().remove('"').trimmed().split(delimiter)
                                    : usualColumns;
    if (!columns.contains("success")) {
        throw FileError(
            source.name(),
            "It is a JMeter log without the column “success”, so it is unknown which requests failed.");
    }
    const auto label = size_t(columns.indexOf("label"));
    const auto success = size_t(columns.indexOf("success"));
    const auto message = size_t(columns.indexOf("responsemessage"));
    std::string_view text(source.text().constData(), size_t(source.text().size()));
    std::vector<std::string_view> cells;
    bool hasBegun = !heading.hasMatch();
    for (int row = 1; !text.empty(); ++row) {
        takeRow(text, delimiter, cells);
        const std::optional<double> elapsed =
            cells.size() > std::max(label, success) ? parseNumber(cells[1]) : std::nullopt;
        const auto says = [&](const char* word) {
            return QByteArrayView(cells[success]).trimmed().compare(word, Qt::CaseInsensitive) == 0;
        };
        if (elapsed && (says("true") || says("false"))) {
            labels.add(cells[label], *elapsed, parseNumber(cells[0]), says("true"),
                       message < cells.size() &&
                           cells[message].starts_with("Number of samples in transaction"));
            hasBegun = true;
        } else if (text.empty() && !source.text().endsWith('\n')) {
            results.markCutShort();
        } else if (hasBegun && cells.size() > 2 && !cells[1].empty() && cells[1] != "elapsed") {
            results.unread("row " + QString::number(row) + ", which is no whole request", row);
        }
    }
}

/// Reads the XML log. Only top-level samples count, as nested ones are their parts.
void readElements(const Source& source, Labels& labels, tool_input::ToolResults& results) {
    QXmlStreamReader xml(source.text());
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (const std::optional<double> elapsed = parseNumber(attributes.value("t").toString())) {
            labels.add(attributes.value("lb").toString().toStdString(), *elapsed,
                       parseNumber(attributes.value("ts").toString()), attributes.value("s") != u"false",
                       false);
        }
        xml.skipCurrentElement();
    }
    if (xml.hasError()) {
        xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
            ? results.markCutShort()
            : results.unread("the rest, which is not well-formed XML", int(xml.lineNumber()));
    }
}

bool recognizes(const Source& source) {
    return source.ends().contains(headingsPattern) || source.ends().contains(bareRowPattern) ||
           isXmlLog(source);
}

FileContents read(const Source& source) {
    tool_input::ToolResults results(source);
    Labels labels;
    (isXmlLog(source) ? readElements : readRows)(source, labels, results);
    labels.addTo(results);
    return results.finishFile();
}

} // namespace

extern const Format format{"JMeter log", "*.jtl *.csv", recognizes, read};

} // namespace benchloupe::jmeter_log
