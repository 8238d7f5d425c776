#include "models/formats/tools/jmh_log.h"

#include "models/text/number_text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::jmh_text {

Progress& ProgressReader::latest() {
    return benchmarks.isEmpty() ? benchmarks.emplace_back() : benchmarks.last();
}

void ProgressReader::read(const QString& line) {
    static const QHash<QString, QString> modes = {{"Throughput", "thrpt"},
                                                  {"Average time", "avgt"},
                                                  {"Sampling time", "sample"},
                                                  {"Single shot invocation time", "ss"}};
    static const QRegularExpression setting(
        R"(# (Benchmark mode|Benchmark|Threads|Parameters|Warmup Fork|Fork): (.*))");
    static const QRegularExpression iteration(R"(\bIteration ++\d++: (?:\(.*\) )?([\d.,]++) )");
    static const QRegularExpression failure(
        R"(<failure[^>]*+>|<forked VM failed[^>]*+>|<failed to invoke[^>]*+>|\(benchmark timed out[^)]*+\)|\(\*interrupt\*\))");
    QRegularExpressionMatch match;
    if (line.contains(failure, &match)) {
        latest().failure = "JMH reports " + match.captured() + '.';
    }
    if (line.contains(iteration, &match) && !line.contains("Warmup") && !m_isWarmUpFork &&
        !latest().iterations.isEmpty()) {
        latest().iterations.last().append(parseNumber(match.captured(1).replace(',', '.')).value_or(0));
    }
    if (!line.contains(setting, &match)) {
        return;
    }
    const QString key = match.captured(1);
    const QString value = match.captured(2).trimmed();
    if (key == u"Benchmark mode") {
        m_mode = modes.value(value.section(',', 0, 0));
    } else if (key == u"Threads") {
        m_threads = value.section(' ', 0, 0);
    } else if (key == u"Benchmark") {
        benchmarks.append({value, m_mode, m_threads});
    } else if (key == u"Parameters") {
        // The value looks like "(size = 10, text = one, two)".
        static const QRegularExpression between(R"(, (?=\w++ = ))");
        for (const QString& parameter : value.mid(1, value.size() - 2).split(between)) {
            latest().parameters.append({parameter.section(" = ", 0, 0), parameter.section(" = ", 1)});
        }
    } else {
        m_isWarmUpFork = key != u"Fork";
        if (!m_isWarmUpFork) {
            // With -f 0 it reads "N/A, test runs in the host VM".
            latest().forks = std::max(value.section(" of ", 1).toInt(), 1);
            latest().iterations.emplace_back();
        }
    }
}

Progress* ProgressReader::find(const QString& name, const QString& mode, const QList<Property>& parameters) {
    const auto found = std::ranges::find_if(benchmarks, [&](const Progress& one) {
        return one.name.isEmpty() || (!one.hasScore && one.name.section('.', -2) == name.section('.', -2) &&
                                      (one.mode.isEmpty() || one.mode == mode) &&
                                      std::ranges::all_of(one.parameters, [&](const Property& own) {
                                          return own.value.isEmpty() || parameters.contains(own);
                                      }));
    });
    return found == benchmarks.end() ? nullptr : &*found;
}

} // namespace benchloupe::jmh_text
