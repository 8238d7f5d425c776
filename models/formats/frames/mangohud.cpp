#include "models/formats/frames/capture.h"
#include "models/formats/frames/frame_rows.h"
#include "models/formats/io/format.h"
#include "models/statistics/samples.h"

#include <QRegularExpression>

#include <numeric>

namespace benchloupe::mangohud {

namespace {

const QStringList neededHeadings = {"fps", "cpu_load", "gpu_load"};

/// The values are not quoted, so a comma in the name of the GPU adds a cell.
void readMachine(const QList<QStringList>& preamble, Run& run) {
    const auto names =
        std::ranges::find_if(preamble, [](const QStringList& row) { return row.first().toLower() == u"os"; });
    const auto found = std::find_if(names + (names == preamble.end() ? 0 : 1), preamble.end(),
                                    [](const QStringList& row) { return !row.join(QString()).isEmpty(); });
    QStringList cells = found == preamble.end() ? QStringList() : *found;
    while (cells.size() > 4 && !cells[3].isEmpty() && cells[3].toLongLong() < 100'000) {
        cells[2] += ", " + cells.takeAt(3);
    }
    addFact(run.hardware, "Processor", cells.value(1));
    addFact(run.hardware, "Graphics", cells.value(2));
    if (const double kibibytes = cells.value(3).toDouble(); kibibytes > 0) {
        addFact(run.hardware, "Memory", QString("%1 GB").arg(std::ceil(kibibytes / (1 << 20))));
    }
    addFact(run.software, "OS", cells.value(0));
    addFact(run.software, "Kernel", cells.value(4));
    addFact(run.software, "Display Driver", cells.value(5));
    addFact(run.software, "CPU governor", cells.value(6));
}

/// Up to 0.6.8 frame times are in microseconds, under the same heading. Only the rate beside them tells.
double millisecondsPerUnit(const QList<double>& products) {
    return !products.isEmpty() && median(products) > 30'000 ? 0.001 : 1;
}

void placeInTime(Capture& capture, QList<double> seconds) {
    QList<double>& times = capture.frames.points;
    if (seconds.size() != times.size() || times.size() < 2 || !std::ranges::is_sorted(seconds)) {
        return;
    }
    if (times.first() / 1000 > seconds.first() + 1) {
        capture.notes.append(
            {NoteKind::LeftOut, "The first frame began long before the log did, and was left out."});
        times.removeFirst();
        seconds.removeFirst();
    }
    const double span = seconds.last() - seconds.first();
    capture.isSampled = std::accumulate(times.cbegin() + 1, times.cend(), 0.0) / 1000 < 0.8 * span;
    capture.frames.seconds = capture.isSampled ? seconds : QList<double>();
}

bool recognizes(const Source& source) {
    return FrameRows(source, neededHeadings).hasHeadings() &&
           FrameRows(source, {"elapsed", "fps"}).hasHeadings();
}

FileContents read(const Source& source) {
    FrameRows rows(source, neededHeadings);
    const int rate = rows.column({"fps"});
    const int time = rows.column({"frametime"});
    const int elapsed = rows.column({"elapsed"});
    static const QRegularExpression usualName(R"(^(.+)_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d)");
    Capture capture{.program = usualName.match(source.name().section('/', -1)).captured(1)};
    if (capture.program == u"mangoapp") {
        capture.program.clear();
    }
    readMachine(rows.preamble(), capture.run);

    QList<double> products;
    QList<double> seconds;
    while (rows.next()) {
        const std::optional<double> value = rows.number(time >= 0 ? time : rate);
        if (!value) {
            capture.damagedLine = capture.damagedLine > 0 ? capture.damagedLine : rows.line();
        } else if (*value > 0) {
            capture.frames.points.append(time >= 0 ? *value : 1000 / *value);
            // Before frame times were logged, the clock counted microseconds.
            seconds.append(rows.number(elapsed).value_or(0) / (time >= 0 ? 1e9 : 1e6));
            if (products.size() < 200) {
                products.append(capture.frames.points.last() * rows.number(rate).value_or(0));
            }
        }
    }
    const double scale = millisecondsPerUnit(products);
    std::ranges::for_each(capture.frames.points, [scale](double& point) { point *= scale; });
    placeInTime(capture, seconds);
    capture.isCutShort = rows.isCutShort();
    return contentsOfCapture(std::move(capture), source);
}

} // namespace

extern const Format format{"MangoHud", "*.csv", recognizes, read};

} // namespace benchloupe::mangohud
