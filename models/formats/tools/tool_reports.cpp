#include "models/formats/io/format.h"
#include "models/formats/io/source.h"

#include <QRegularExpression>

/// Reports that these tools write for people. They lack the samples, and a table reader would take their
/// columns for runs, so they are refused with the way to a file that can be read.
namespace benchloupe::tool_reports {
namespace {

QString adviceFor(const Source& source) {
    const auto line = [](const char* pattern) {
        return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::MultilineOption);
    };
    static const QList<std::pair<QRegularExpression, QString>> reports = {
        {line(
             R"(^ ++│[^\n]*│ *+\n ++│[^\n]*│ *+$|^name ++(?:old )?(?:time/op|speed|alloc/op)\b|^,sec/op,CI\b)"),
         "It is a report by benchstat, which holds no samples. Open the output of “go test -bench” that it "
         "was made from."},
        {line(R"(^Benchmark ++Time ++CPU ++Iterations|^name,iterations,real_time,cpu_time,)"),
         "It is Google Benchmark's console or CSV report. Run the benchmark with --benchmark_out=FILE.json "
         "and open that file."},
        {line(R"(^ ++Time \((?:mean ± σ|abs ≡)\):|^command,mean,stddev,|^\| Command \| Mean \[)"),
         "It is hyperfine's summary, which holds no samples. Run hyperfine with --export-json FILE and open "
         "that file."},
        {line(R"(^Benchmark ++(?:\(\S+\) ++)*+Mode ++Cnt ++Score|^"Benchmark","Mode","Threads","Samples",)"),
         "It is JMH's text or CSV report, which holds no samples. Run JMH with -rf json and open that file."},
        {line(R"(^Name \(time in \w+\) ++Min)"), "It is pytest-benchmark's console report. Run pytest with "
                                                 "--benchmark-json=FILE and open that file."},
    };
    const QString start = QString::fromUtf8(source.text().left(1 << 16));
    for (const auto& [pattern, advice] : reports) {
        if (start.contains(pattern)) {
            return advice;
        }
    }
    return {};
}

bool recognizes(const Source& source) {
    return !adviceFor(source).isEmpty();
}

FileContents read(const Source& source) {
    throw FileError(source.name(), adviceFor(source));
}

} // namespace

extern const Format format{"Reports of other tools", "", recognizes, read};

} // namespace benchloupe::tool_reports
