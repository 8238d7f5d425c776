#pragma once

#include "models/formats/frames/sensors.h"
#include "models/formats/io/file_contents.h"
#include "models/formats/io/source.h"

namespace benchloupe {

/// What a reader finds in one file.
struct Capture {
    enum class Coverage : quint8 {
        EveryFrame,
        Displayed, ///< The times are between changes of the display, not between Present calls.
        Sampled,   ///< The log has one frame per logging interval, not every frame.
        Rates,     ///< The log has only smoothed frame rates, from which evenly spaced frames were made.
    };

    QString program; ///< The game or its executable. Empty where the file does not say.
    Run run;         ///< Its factors are the settings that the file names, such as a resolution.
    Series frames;   ///< In milliseconds.
    Sensors sensors;
    qsizetype dropped = 0;
    qsizetype generated = 0;
    Coverage coverage = Coverage::EveryFrame;
    bool isCutShort = false;
    int damagedLine = 0; ///< The first line without a readable frame time, or 0.
    QList<Note> notes;
};

/// Whether a time between changes of the display is real. Tools write 0 for a dropped frame, and now and then
/// an overflow such as 1.8e15.
inline bool isTimeOnScreen(double milliseconds) {
    return milliseconds > 0 && milliseconds < 1e9;
}

/// Replaces the presented frames by the times between changes of the display. Throws FileError if those do
/// not cover the same stretch of time.
void takeDisplayedFrames(Capture& capture, Series displayed, const Source& source);

/// Turns the capture into a set with one run. Throws FileError if it has no frames.
FileContents contentsOfCapture(Capture capture, const Source& source);

} // namespace benchloupe
