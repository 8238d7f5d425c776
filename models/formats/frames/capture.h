#pragma once

#include "models/formats/frames/sensors.h"
#include "models/formats/io/file_contents.h"
#include "models/formats/io/source.h"

namespace benchloupe {

/// What a reader finds in one file.
struct Capture {
    enum class Coverage : quint8 {
        EveryFrame,
        Displayed, ///< It has the intervals on the screen, and not those between presents.
        Sampled,   ///< It has only the latest frame at each of some moments.
        Rates,     ///< It has smoothed frame rates, for which even frames stand in.
    };

    QString program; ///< The game or its executable. Empty where the file does not say.
    Run run;         ///< Its factors are the settings that the file names, such as a resolution.
    Series frames;   ///< In milliseconds.
    Sensors sensors;
    qsizetype dropped = 0;
    qsizetype generated = 0;
    Coverage coverage = Coverage::EveryFrame;
    bool isCutShort = false;
    int damagedLine = 0; ///< The first that has no frame time.
    QList<Note> notes;
};

/// Throws FileError if it has no frames.
FileContents contentsOfCapture(Capture capture, const Source& source);

} // namespace benchloupe
