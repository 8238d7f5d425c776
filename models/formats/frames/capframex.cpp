#include "models/formats/frames/capture.h"
#include "models/formats/io/format.h"

namespace benchloupe::capframex {

namespace {

using namespace json_input;

Run machineOf(const Json& info) {
    const auto fact = [&](std::string_view key) {
        return member(info, key).is_string() ? toText(member(info, key)) : QString();
    };
    Run run{.time = Timestamp::parse(fact("CreationDate"))};
    addProperty(run.hardware, "Processor", fact("Processor"));
    addProperty(run.hardware, "Graphics", fact("GPU"));
    addProperty(run.hardware, "Motherboard", fact("Motherboard"));
    addProperty(run.hardware, "Memory", fact("SystemRam"));
    addProperty(run.software, "OS", fact("OS"));
    addProperty(run.software, "Display Driver", fact("GPUDriverVersion"));
    addProperty(run.software, "Resizable BAR", fact("ResizableBar"));
    addProperty(run.factors, "setting", fact("Comment"));
    addProperty(run.factors, "resolution", fact("ResolutionInfo"));
    return run;
}

bool recognizes(const Source& source) {
    return anyHasKeys(member(source.json().root, "Runs"), {"CaptureData"});
}

FileContents read(const Source& source) {
    const Json& info = member(source.json().root, "Info");
    const Json& game = member(info, "GameName");
    const Json& process = member(info, "ProcessName");
    Capture capture{.program = game.is_string() && !toText(game).isEmpty() ? toText(game)
                               : process.is_string()                       ? toText(process)
                                                                           : QString(),
                    .run = machineOf(info),
                    .isCutShort = source.json().isCutShort};
    for (const Json& repeat : member(source.json().root, "Runs")) {
        const Json& data = member(repeat, "CaptureData");
        QList<double> times = toNumbers(member(data, "MsBetweenPresents"));
        times.removeIf([](double time) { return time <= 0; });
        if (!times.isEmpty() && !capture.frames.points.isEmpty()) {
            capture.frames.more.edit().starts.append(capture.frames.points.size());
        }
        capture.frames.points += times;
        const Json& dropped = member(data, "Dropped");
        capture.dropped +=
            std::min<qsizetype>(std::count(dropped.begin(), dropped.end(), true), times.size());
    }
    return contentsOfCapture(std::move(capture), source);
}

} // namespace

extern const Format format{"CapFrameX", "*.json", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::capframex
