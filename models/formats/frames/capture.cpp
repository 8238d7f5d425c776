#include "models/formats/frames/capture.h"

#include "models/files/file_error.h"
#include "models/formats/frames/capture_names.h"
#include "models/results/frames.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <numeric>

namespace benchloupe {

namespace {

/// Adds a note for anything that makes the figures misleading. Returns a short footnote for the charts.
QString noteCaveats(const Capture& capture, ResultSetBuilder& builder) {
    const QList<double>& times = capture.frames.points;
    const auto count = double(times.size());
    const double total = std::accumulate(times.begin(), times.end(), 0.0);
    QStringList remarks;
    if (capture.coverage == Capture::Coverage::Displayed) {
        remarks.append("frames as displayed");
    } else if (capture.coverage == Capture::Coverage::Sampled) {
        builder.note(NoteKind::Misleading, "A log holds a frame now and then, not every frame, so it may "
                                           "have missed a stutter. For true lows set log_interval=0.");
        remarks.append("sampled, not every frame");
    } else if (capture.coverage == Capture::Coverage::Rates) {
        builder.note(NoteKind::Misleading,
                     "A log holds smoothed frame rates and no frame times, so its lows hide stutter. For "
                     "true lows record with MangoHud 0.6.9 or later.");
        remarks.append("from smoothed rates, not frame times");
    }
    if (capture.dropped > 0) {
        const double share = double(capture.dropped) / count;
        builder.note(NoteKind::Conditions,
                     QString("%1 of %2 were not displayed, and still count. %3 FPS were displayed.")
                         .arg(displayNumber(double(capture.dropped)), counted(times.size(), "frame"),
                              displayNumber(1000 * (count - double(capture.dropped)) / total, 1)));
        if (share >= 0.05) {
            builder.note(NoteKind::Misleading,
                         "Frames that were never displayed count in the figures. The notes give how many.");
            remarks.append(QString("%1% of frames not displayed").arg(qRound(share * 100)));
        }
    }
    if (capture.generated > 0) {
        builder.note(NoteKind::Misleading,
                     "Generated frames count in the figures, like those that the game drew.");
        remarks.append(
            QString("%1% of frames generated").arg(qRound(double(capture.generated) / count * 100)));
    }
    if (const double longest = std::ranges::max(times); longest >= 500 && longest >= total * 0.02) {
        builder.note(NoteKind::Misleading, "A single frame lasts half a second or more. If that is a loading "
                                           "screen, enlarge the chart of frame times and trim it.");
    }
    if (times.size() < 1000) {
        builder.note(NoteKind::Conditions,
                     "With fewer than 1,000 frames, the 0.1% low is just the slowest frame.");
    }
    return remarks.join(", ");
}

} // namespace

void takeDisplayedFrames(Capture& capture, Series displayed, const Source& source) {
    const auto lengthOf = [](const Series& frames) {
        return std::accumulate(frames.points.begin(), frames.points.end(), 0.0);
    };
    if (std::abs(lengthOf(displayed) - lengthOf(capture.frames)) > 0.1 * lengthOf(capture.frames) + 100 ||
        displayed.points.isEmpty()) {
        throw FileError(source.name(), QString(displayed.points.isEmpty()
                                                   ? "It does not record when frames were displayed"
                                                   : "Its times of display do not add up to its length") +
                                           ", so it can be read only with --frames presented.");
    }
    capture.frames = std::move(displayed);
    capture.coverage = Capture::Coverage::Displayed;
    capture.dropped = 0;
}

FileContents contentsOfCapture(Capture capture, const Source& source) {
    if (capture.frames.points.isEmpty()) {
        throw FileError(source.name(),
                        capture.isCutShort ? "It is cut short before its first whole frame."
                                           : "It is a frame capture without a frame.",
                        capture.damagedLine);
    }
    ResultSetBuilder builder(source.name());
    if (source.frames.areDisplayed && capture.coverage != Capture::Coverage::Displayed) {
        builder.note(
            NoteKind::Misleading,
            "A capture has no times of display that Benchloupe reads, so its frames count as presented.");
    }
    const RunPosition run = builder.run({});
    capture.run.id = builder.runAt(run).id;
    capture.run.time = capture.run.time.text.isEmpty() ? datesIn({source.name().section('/', -1)}).first()
                                                       : capture.run.time;
    builder.runAt(run) = capture.run;
    for (Note& note : capture.notes) {
        note.file = source.name();
    }
    builder.set().notes = capture.notes;
    if (capture.isCutShort) {
        builder.note(NoteKind::CutShort, "The file is cut short, so only its whole frames were read.");
    }
    if (capture.damagedLine > 0) {
        builder.note(NoteKind::Unread,
                     "This row has no frame time. It was left out, as were any others like it.",
                     capture.damagedLine);
    }
    static const QRegularExpression ending = anyCasePattern(R"((?:-Win64-Shipping)?\.(?:exe|x86_64|bin)$)");
    const QString game = capture.program.remove(ending);
    const Remarks remarks{.footnote = noteCaveats(capture, builder)};
    capture.frames.points.squeeze();
    addCaptures(builder, {.title = game.isEmpty() ? unnamedGame : game},
                {Measurement{.outcome = capture.frames, .remarks = remarks}});
    if (const Measured* average = builder.set().results.first().measurements[run].measured()) {
        capture.sensors.addTo(builder, average->value);
    }
    return {
        .set = builder.finish(), .isPartial = capture.isCutShort, .part = {"captures", nameCaptures, true}};
}

} // namespace benchloupe
