#include "models/formats/frames/capture.h"
#include "models/formats/frames/frame_rows.h"
#include "models/formats/io/format.h"
#include "models/text/phrases.h"

#include <array>
#include <map>

namespace benchloupe::presentmon {

namespace {

/// CapFrameX for Linux has PresentMon's times without the columns that name the program.
FrameRows rowsOf(const Source& source) {
    FrameRows rows(source, {"SwapChainAddress", "Application", "ProcessID"});
    return rows.hasHeadings() ? rows : FrameRows(source, {"MsBetweenPresents", "MsUntilDisplayed"});
}

/// The frames of one swap chain. A trace interleaves those of every program on the screen.
struct Stream {
    std::string_view application;
    std::string_view process;
    Capture capture;
    std::map<std::string_view, qsizetype> resolutions;
    std::string_view presentTime; ///< Of the latest row.
    qsizetype rowsOfPresent = 0;
    QList<double> displayed; ///< How long each frame that reached the screen stayed there.
};

/// The layouts of PresentMon, which OCAT, FrameView and older CapFrameX files share.
class Layout {
public:
    explicit Layout(FrameRows& rows)
        : m_rows(rows), m_time(rows.column({"MsBetweenPresents", "FrameTime"})),
          m_busy(m_time < 0 ? rows.column({"CPUBusy"}) : -1),
          m_wait(m_time < 0 ? rows.column({"CPUWait"}) : -1), m_dropped(rows.column({"Dropped"})),
          m_displayed(m_dropped < 0 ? rows.column({"DisplayedTime", "MsUntilDisplayed"}) : -1),
          m_onScreen(rows.column({"MsBetweenDisplayChange", "DisplayedTime"})),
          m_type(rows.column({"FrameType"})),
          m_present(m_type < 0 ? -1
                               : rows.column({"TimeInMs", "TimeInSeconds", "TimeInQPC", "TimeInDateTime"})) {}

    bool hasFrameTimes() const { return m_time >= 0 || (m_busy >= 0 && m_wait >= 0); }

    /// False for a damaged row.
    bool addRowTo(Stream& stream) const {
        Capture& capture = stream.capture;
        const int column = m_time >= 0 ? m_time : m_busy;
        const std::optional<double> time = m_rows.number(column);
        if (!time) {
            return m_rows.cell(column) == "NA";
        }
        if (const double whole = *time + m_rows.number(m_wait).value_or(0); whole > 0) {
            capture.frames.points.append(whole);
            // A frame that the driver generates has no present of its own, and repeats the row of the game's.
            // The two share that interval.
            const std::string_view present = m_rows.cell(m_present);
            const bool isShared = std::exchange(stream.presentTime, present) == present && !present.empty();
            stream.rowsOfPresent =
                isShared && stream.rowsOfPresent < mostFramesOfPresent ? stream.rowsOfPresent + 1 : 1;
            std::fill(capture.frames.points.end() - stream.rowsOfPresent, capture.frames.points.end(),
                      whole / double(stream.rowsOfPresent));
            capture.dropped += isDropped() ? 1 : 0;
            capture.sensors.takeRow(m_rows, whole);
            if (const double onScreen = m_rows.number(m_onScreen).value_or(0); onScreen > 0) {
                stream.displayed.append(onScreen);
            }
            const std::string_view type = m_rows.cell(m_type);
            capture.generated += type.empty() || type == "Application" || type == "NA" ||
                                         type == "Unspecified" || type == "Repeated" || type == "Unknown"
                                     ? 0
                                     : 1;
        }
        return true;
    }

private:
    static constexpr int mostFramesOfPresent = 8;

    bool isDropped() const {
        const std::string_view mark = m_rows.cell(m_dropped);
        return m_dropped >= 0 ? mark == "1" || mark == "True" || mark == "TRUE"
                              : m_displayed >= 0 && m_rows.number(m_displayed).value_or(0) == 0;
    }

    const FrameRows& m_rows;
    int m_time;
    int m_busy;
    int m_wait;
    int m_dropped;
    int m_displayed;
    int m_onScreen;
    int m_type;
    int m_present;
};

/// OCAT and FrameView name the machine in the first row, CapFrameX above the headings, and FrameView the rest
/// in its summary.
Run machineOf(const FrameRows& rows, const Source& source) {
    const std::optional<Source> summary =
        rows.text("Resolution").isEmpty() ? std::nullopt : source.sibling("FrameView_Summary.csv");
    std::optional<FrameRows> summed;
    if (summary) {
        summed.emplace(*summary, QStringList{"Log Name"});
        bool isFound = false;
        while (!isFound && summed->hasHeadings() && summed->next()) {
            isFound = summed->text("Log Name") == source.name().section('/', -1);
        }
        if (!isFound) {
            summed.reset();
        }
    }
    const auto fact = [&](const QStringList& names) {
        QStringList found;
        for (const QString& name : names) {
            found << rows.text(name) << (summed ? summed->text(name) : QString());
            for (const QStringList& above : rows.preamble()) {
                found << (above.first().startsWith("//" + name + '=') ? above.first().section('=', 1)
                                                                      : QString());
            }
        }
        found.removeAll(QString());
        return found.value(0);
    };
    Run run;
    addProperty(run.hardware, "Processor", fact({"CPU", "Processor"}));
    addProperty(run.hardware, "Graphics", fact({"GPU"}));
    addProperty(run.hardware, "Motherboard", fact({"Motherboard"}));
    addProperty(run.hardware, "Memory", fact({"System RAM"}));
    addProperty(run.software, "OS", fact({"OS"}));
    addProperty(run.software, "Display Driver", fact({"Driver Package", "GPU Driver Package"}));
    addProperty(run.factors, "setting", fact({"Comment"}));
    return run;
}

/// The share of the frames that last over twice as long as both their neighbours, or under half as long.
double alternationOf(const QList<double>& times) {
    qsizetype turns = 0;
    for (qsizetype at = 1; at + 1 < times.size(); ++at) {
        const auto [shorter, longer] = std::minmax(times[at - 1], times[at + 1]);
        turns += times[at] > 2 * longer || 2 * times[at] < shorter ? 1 : 0;
    }
    return double(turns) / double(std::max<qsizetype>(times.size(), 1));
}

void chooseIntervals(Stream& game, const Source& source) {
    Capture& capture = game.capture;
    if (!source.frames.areDisplayed) {
        if (alternationOf(capture.frames.points) > 0.3 && !game.displayed.isEmpty() &&
            alternationOf(game.displayed) < 0.1) {
            capture.notes.append({NoteKind::Misleading,
                                  "Frames are presented in short and long turns but displayed evenly, as "
                                  "under frame generation, so the lows look worse than the screen did. For "
                                  "those, use --frames displayed, or File > Count frames as displayed."});
        }
    } else if (game.displayed.isEmpty()) {
        throw FileError(
            source.name(),
            "It does not record when frames were displayed, so it can be read only with --frames presented.");
    } else {
        capture.frames.points = game.displayed;
        capture.coverage = Capture::Coverage::Displayed;
        capture.dropped = 0;
    }
}

bool isOfProcess(const Stream& stream, const QString& process) {
    const QString name = QString::fromUtf8(stream.application);
    return QStringList{name, name.section('.', 0, -2), QString::fromUtf8(stream.process)}.contains(
        process, Qt::CaseInsensitive);
}

/// The desktop's compositor often presents more frames than the game.
Capture captureOfGame(QList<Stream> streams, const Source& source) {
    const QString& process = source.frames.process;
    QStringList programs =
        listOf(streams, [](const Stream& stream) { return QString::fromUtf8(stream.application); });
    if (programs.removeDuplicates(); !process.isEmpty() && streams.removeIf([&](const Stream& stream) {
            return !isOfProcess(stream, process);
        }) > 0 && streams.isEmpty()) {
        throw FileError(source.name(),
                        "It has no frames of " + quoted(process) + ", but of " + listed(programs, 10) + '.');
    }
    const auto weight = [](const Stream& stream) {
        static const QStringList desktop = {"dwm.exe",          "explorer.exe",  "presentmon.exe",
                                            "presentmonui.exe", "capframex.exe", "<error>"};
        return std::pair(!desktop.contains(QString::fromUtf8(stream.application), Qt::CaseInsensitive),
                         stream.capture.frames.points.size());
    };
    Stream game =
        streams.takeAt(std::ranges::max_element(std::as_const(streams), {}, weight) - streams.cbegin());
    game.capture.program = game.application == "<unknown>" ? QString() : QString::fromUtf8(game.application);
    chooseIntervals(game, source);
    Note others{NoteKind::LeftOut, "Only the program with the most frames was read, not counting the "
                                   "desktop. --process chooses another of:"};
    for (const Stream& stream : std::as_const(streams)) {
        others.subjects.append(QString::fromUtf8(stream.application) + " (" +
                               counted(stream.capture.frames.points.size(), "frame") + ')');
        if (weight(stream).first && weight(stream).second * 2 > weight(game).second) {
            others.kind = NoteKind::Misleading;
        }
    }
    if (!streams.isEmpty()) {
        game.capture.notes.append(others);
    }
    // It changes to WINDOWED and back within a capture.
    std::erase_if(game.resolutions,
                  [](const auto& one) { return one.first.find('x') == std::string_view::npos; });
    if (!game.resolutions.empty()) {
        const auto commonest =
            std::ranges::max_element(game.resolutions, {}, [](const auto& one) { return one.second; });
        addProperty(game.capture.run.factors, "resolution", QString::fromUtf8(commonest->first));
    }
    return game.capture;
}

bool recognizes(const Source& source) {
    return rowsOf(source).hasHeadings();
}

FileContents read(const Source& source) {
    FrameRows rows = rowsOf(source);
    const Layout layout(rows);
    if (!layout.hasFrameTimes()) {
        throw FileError(source.name(),
                        "It is a PresentMon capture without frame times. Record it with --v1_metrics.",
                        rows.line());
    }
    const int application = rows.column({"Application"});
    const int process = rows.column({"ProcessID"});
    const int swapChain = rows.column({"SwapChainAddress"});
    const int resolution = rows.column({"Resolution"});
    const Sensors sensors(rows);
    QList<Stream> streams;
    std::map<std::array<std::string_view, 3>, qsizetype> places;
    Run machine;
    int damagedLine = 0;
    while (rows.next()) {
        if (places.empty()) {
            machine = machineOf(rows, source);
        }
        const auto [place, isNew] = places.try_emplace(
            {rows.cell(application), rows.cell(process), rows.cell(swapChain)}, streams.size());
        Stream& stream = isNew ? streams.emplace_back(
                                     Stream{rows.cell(application), rows.cell(process), {.sensors = sensors}})
                               : streams[place->second];
        damagedLine = layout.addRowTo(stream) || damagedLine > 0 ? damagedLine : rows.line();
        if (resolution >= 0) {
            ++stream.resolutions[rows.cell(resolution)];
        }
    }
    streams.removeIf([](const Stream& stream) { return stream.capture.frames.points.isEmpty(); });
    Capture capture = streams.isEmpty() ? Capture() : captureOfGame(std::move(streams), source);
    // Where no frame has a time of display, the tool does not measure that.
    capture.dropped =
        capture.dropped == capture.frames.points.size() && rows.column({"Dropped"}) < 0 ? 0 : capture.dropped;
    machine.factors += capture.run.factors;
    capture.run = machine;
    capture.damagedLine = damagedLine;
    capture.isCutShort = rows.isCutShort();
    return contentsOfCapture(std::move(capture), source);
}

} // namespace

extern const Format format{"PresentMon, OCAT and FrameView", "*.csv", recognizes, read};

} // namespace benchloupe::presentmon
