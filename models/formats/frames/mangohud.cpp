#include "models/files/file_error.h"
#include "models/formats/frames/capture.h"
#include "models/formats/frames/frame_rows.h"
#include "models/formats/io/format.h"
#include "models/results/limits.h"
#include "models/statistics/samples.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <numeric>

namespace benchloupe::mangohud {

namespace {

const QStringList neededHeadings = {"fps", "cpu_load", "gpu_load", "elapsed"};

/// For MangoHud 0.4, which writes the four neededHeadings columns below the machine's details, without
/// headings.
FrameRows rowsWithoutHeadings(const Source& source) {
    FrameRows rows(source, {"kernel", "os", "cpu", "gpu", "ram", "driver"});
    if (rows.hasHeadings()) {
        rows.assumeHeadings(neededHeadings);
    }
    return rows;
}

/// Reads the machine's details above the headings. They are not quoted, so a comma in the GPU's name adds a
/// cell.
void readMachine(const QList<QStringList>& preamble, Run& run) {
    const auto names =
        std::ranges::find_if(preamble, [](const QStringList& row) { return row.first().toLower() == u"os"; });
    const auto found = std::find_if(names + (names == preamble.end() ? 0 : 1), preamble.end(),
                                    [](const QStringList& row) { return !row.join(QString()).isEmpty(); });
    QStringList cells = found == preamble.end() ? QStringList() : *found;
    while (cells.size() > 4 && !cells[3].isEmpty() && cells[3].toLongLong() < 100'000) {
        cells[2] += ", " + cells.takeAt(3);
    }
    addProperty(run.hardware, "Processor", cells.value(1));
    addProperty(run.hardware, "Graphics", cells.value(2));
    if (const double kibibytes = cells.value(3).toDouble(); kibibytes > 0) {
        addProperty(run.hardware, "Memory", QString("%1 GB").arg(std::ceil(kibibytes / (1 << 20))));
    }
    addProperty(run.software, "OS", cells.value(0));
    addProperty(run.software, "Kernel", cells.value(4));
    addProperty(run.software, "Display Driver", cells.value(5));
    addProperty(run.software, "CPU governor", cells.value(6));
}

/// The factor from logged frame times to ms. Up to 0.6.8 they are in microseconds, under the same heading.
/// `products` are frame time × FPS: about 1,000 for ms, and 1,000,000 for microseconds.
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
    if (std::accumulate(times.cbegin() + 1, times.cend(), 0.0) / 1000 < 0.8 * span) {
        capture.coverage = Capture::Coverage::Sampled;
        capture.frames.seconds = seconds;
    }
}

void noteDamage(Capture& capture, int line) {
    capture.damagedLine = capture.damagedLine > 0 ? capture.damagedLine : line;
}

void readFrameTimes(FrameRows& rows, Capture& capture) {
    const int rate = rows.column({"fps"});
    const int time = rows.column({"frametime"});
    const int elapsed = rows.column({"elapsed"});
    capture.sensors = Sensors(rows);
    QList<double> products;
    QList<double> seconds;
    while (rows.next()) {
        const std::optional<double> value = rows.number(time);
        if (!value) {
            noteDamage(capture, rows.line());
        } else if (*value > 0) {
            capture.frames.points.append(*value);
            capture.sensors.takeRow(rows, *value);
            seconds.append(rows.number(elapsed).value_or(0) / 1e9);
            if (products.size() < 200) {
                products.append(*value * rows.number(rate).value_or(0));
            }
        }
    }
    const double scale = millisecondsPerUnit(products);
    std::ranges::for_each(capture.frames.points, [scale](double& point) { point *= scale; });
    placeInTime(capture, seconds);
}

/// Reads logs from before 0.6, whose rows have only the recent FPS and the elapsed microseconds. Each row
/// becomes as many frames as its rate gives since the row before: 60 FPS for 0.1 s is six frames. Counted as
/// one frame each, slow rows would weigh too much.
void readRates(FrameRows& rows, Capture& capture, const Source& source) {
    const int rate = rows.column({"fps"});
    const int elapsed = rows.column({"elapsed"});
    QList<double>& times = capture.frames.points;
    std::optional<double> before;
    double frames = 0;
    while (rows.next()) {
        const std::optional<double> perSecond = rows.number(rate);
        const std::optional<double> now = rows.number(elapsed);
        if (!perSecond || !now || *perSecond < 0) {
            noteDamage(capture, rows.line());
            continue;
        }
        frames += *perSecond * std::max(0.0, *now - before.value_or(*now)) / 1e6;
        before = now;
        if (!(frames <= limits::framesFromRates)) {
            throw FileError(source.name(),
                            "Its rates come to more than " + counted(limits::framesFromRates, "frame") +
                                ", which is the limit.",
                            rows.line());
        }
        times.insert(times.size(), qRound(frames) - times.size(), 1000 / *perSecond);
    }
    capture.coverage = Capture::Coverage::Rates;
}

bool recognizes(const Source& source) {
    if (FrameRows(source, neededHeadings).hasHeadings()) {
        return true;
    }
    FrameRows rows = rowsWithoutHeadings(source);
    if (!rows.hasHeadings() || !rows.next()) {
        return false;
    }
    const QStringList cells = rows.texts();
    return cells.size() - cells.count(QString()) == neededHeadings.size() && rows.number(0) && rows.number(3);
}

/// The program in a name such as "game_2024-01-31_12-00-00.csv". "mangoapp" is the Steam Deck's overlay, not
/// a game.
QString programNamedIn(const QString& path) {
    static const QRegularExpression usualName(R"(^(?!mangoapp_)(.+)_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d)");
    return usualName.match(path.section('/', -1)).captured(1);
}

FileContents read(const Source& source) {
    FrameRows headed(source, neededHeadings);
    const bool hasHeadings = headed.hasHeadings();
    FrameRows rows = hasHeadings ? std::move(headed) : rowsWithoutHeadings(source);
    // In version 0.4 the file's name begins with text of the user's choice, not with the program.
    Capture capture{.program = hasHeadings ? programNamedIn(source.name()) : QString()};
    readMachine(rows.preamble(), capture.run);
    if (rows.column({"frametime"}) >= 0) {
        readFrameTimes(rows, capture);
    } else {
        readRates(rows, capture, source);
    }
    capture.isCutShort = rows.isCutShort();
    return contentsOfCapture(std::move(capture), source);
}

} // namespace

extern const Format format{"MangoHud", "*.csv", recognizes, read};

} // namespace benchloupe::mangohud
