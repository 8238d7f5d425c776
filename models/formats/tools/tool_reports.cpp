#include "models/formats/tools/tool_input.h"

/// Recognises reports that Benchloupe cannot read, and refuses them with advice on what to open instead.
/// Otherwise the table reader would mistake their columns for runs.
namespace benchloupe::tool_reports {
namespace {

struct Advice {
    QRegularExpression pattern;
    QString text;
    bool isCompanion = false; ///< The tool writes this file beside others that can be read.
};

QString adviceToTypeIn(const QString& tool, const QString& figure) {
    return "It is the output of " + tool + ", which Benchloupe does not read. Put " + figure +
           " into a table with the columns Run, Test, Value and Unit, a row for each time that you ran it.";
}

const Advice* adviceFor(const Source& source) {
    const auto line = tool_input::linePattern;
    static const QList<Advice> known = {
        {line(
             R"(^ ++│[^\n]*│ *+\n ++│[^\n]*│ *+$|^name ++(?:old )?(?:time/op|speed|alloc/op)\b|^,sec/op,CI\b)"),
         "It is a report by benchstat, which holds no samples. Open the output of “go test -bench” that it "
         "was made from."},
        {line(R"(^Name \(time in \w+\) ++Min)"), "It is pytest-benchmark's console report. Run pytest with "
                                                 "--benchmark-json=FILE and open that file."},
        {line(R"(^\S[^\n]*: Mean \+- std dev: \d)"),
         "It is pyperf's console report. Run the benchmark with -o FILE.json and open that file."},
        {line(R"(^Run status group \d++ \(all jobs\):|^3;fio-\d)"),
         "It is fio's text report. Run fio with --output-format=json and open that."},
        {line(R"(^"?0\.1% Min FPS"?[,;\t]"?1% Min FPS)"),
         "It is MangoHud's summary of a capture. Open the log beside it, which has the frames.", true},
        {line(R"(^"?TimeStamp"?[,;\t]"?Application"?[,;\t]"?Log Name)"),
         "It is FrameView's summary of its captures. Open their folder, or the files that end in _Log.csv.",
         true},
        {line(R"(^File,Application Name,Compositor,|^Duration,Total Frames,Average FPS,)"),
         "It is a summary by OCAT or PresentMon. Open the captures beside it, which have the frames.", true},
        {line(R"(\A[^\n]{0,60}Hardware monitoring log v)"),
         "It is an MSI Afterburner log, which polls the frame rate and so has no lows. Record the frames "
         "with PresentMon, FrameView or CapFrameX."},
        {line(R"(^\[ ID\] Interval ++Transfer)"),
         "It is the text report of iperf. Run iperf3 with -J and open that."},
        {line(R"(^\{[^\n]{0,80}"counter-value" ?:)"),
         "It is the JSON of perf stat. Run it without -j and open that."},
        {line(R"(<BenchmarkResults name=)"),
         "It is the XML report of Catch2. Open what its console reporter prints."},
        {line(R"re(^\{"(?:type":"Metric","data|metric":"\w+","type":"Point)")re"),
         "It is the stream of points that k6 writes with --out json. Open its summary, or the file of "
         "--summary-export."},
        {line(
             R"(^"?Timestamp"?,"?User Count|^"?Method"?,"?Name"?,"?Error"?,"?Occurrences|^"?Count"?,"?Message"?,"?Traceback)"),
         "It is one of the files that Locust writes beside its results. Open the one that ends in "
         "_stats.csv.",
         true},
        {line(
             R"re("median\(elapsed\)"|^\|[^\n]*/op \|[^\n]*/s \| ++err% \||^"title";"name";"unit";"batch")re"),
         adviceToTypeIn("nanobench", "each benchmark's median")},
        {line(R"(^ *+name ++hz ++min ++max ++mean)"),
         "It is the console report of Vitest. Run it with --outputJson FILE and open that file."},
        {line(R"( fastest ++│ slowest ++│ median)"), adviceToTypeIn("Divan", "each benchmark's median")},
    };
    const auto found = std::ranges::find_if(
        known, [&](const Advice& advice) { return source.ends().contains(advice.pattern); });
    return found == known.end() ? nullptr : &*found;
}

bool recognizes(const Source& source) {
    return adviceFor(source) != nullptr;
}

FileContents read(const Source& source) {
    const Advice* advice = adviceFor(source);
    if (advice->isCompanion) {
        throw CompanionFile(source.name(), advice->text);
    }
    throw FileError(source.name(), advice->text);
}

} // namespace

extern const Format format{"Reports of other tools", "", recognizes, read};

} // namespace benchloupe::tool_reports
