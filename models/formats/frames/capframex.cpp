#include "models/formats/frames/capture.h"
#include "models/formats/io/format.h"

namespace benchloupe::capframex {

namespace {

using namespace json_input;

QString stringAt(const Json& info, std::string_view key) {
    return member(info, key).is_string() ? textAt(info, key) : QString();
}

Run machineOf(const Json& info) {
    Run run{.time = Timestamp::parse(stringAt(info, "CreationDate"))};
    addProperty(run.hardware, "Processor", stringAt(info, "Processor"));
    addProperty(run.hardware, "Graphics", stringAt(info, "GPU"));
    addProperty(run.hardware, "Motherboard", stringAt(info, "Motherboard"));
    addProperty(run.hardware, "Memory", stringAt(info, "SystemRam"));
    addProperty(run.software, "OS", stringAt(info, "OS"));
    addProperty(run.software, "Display Driver", stringAt(info, "GPUDriverVersion"));
    addProperty(run.software, "Resizable BAR", stringAt(info, "ResizableBar"));
    addProperty(run.factors, "setting", stringAt(info, "Comment"));
    addProperty(run.factors, "resolution", stringAt(info, "ResolutionInfo"));
    return run;
}

void addRecording(Series& frames, const QList<double>& times) {
    if (!times.isEmpty() && !frames.points.isEmpty()) {
        frames.more.edit().starts.append(frames.points.size());
    }
    frames.points += times;
}

bool recognizes(const Source& source) {
    return anyHasKeys(member(source.json().root, "Runs"), {"CaptureData"});
}

FileContents read(const Source& source) {
    const Json& info = member(source.json().root, "Info");
    const QString game = stringAt(info, "GameName");
    Capture capture{.program = game.isEmpty() ? stringAt(info, "ProcessName") : game,
                    .run = machineOf(info),
                    .isCutShort = source.json().isCutShort};
    Series displayed;
    for (const Json& repeat : member(source.json().root, "Runs")) {
        const Json& data = member(repeat, "CaptureData");
        QList<double> times = toNumbers(member(data, "MsBetweenPresents"));
        times.removeIf([](double time) { return time <= 0; });
        if (times.isEmpty() && repeat.is_object() && isWhole(repeat)) {
            capture.notes.append({NoteKind::Unread, "One of its recordings has no frame times."});
        }
        addRecording(capture.frames, times);
        addRecording(displayed,
                     itemsWhere(toNumbers(member(data, "MsBetweenDisplayChange")), isTimeOnScreen));
        const Json& dropped = member(data, "Dropped");
        capture.dropped +=
            std::min<qsizetype>(std::count(dropped.begin(), dropped.end(), true), times.size());
    }
    if (source.frames.areDisplayed) {
        takeDisplayedFrames(capture, displayed, source);
    }
    return contentsOfCapture(std::move(capture), source);
}

} // namespace

extern const Format format{"CapFrameX", "*.json", recognizes, read, Format::Syntax::Json};

} // namespace benchloupe::capframex
