#pragma once

#include "models/formats/frames/frame_rows.h"
#include "models/results/result_set_builder.h"

namespace benchloupe {

/// What a capture holds beside its frames: power, latency, busy time, temperatures and clocks.
class Sensors {
public:
    Sensors() = default;
    /// Finds the sensors' columns. Construct before reading the rows, as FrameRows::column() requires.
    explicit Sensors(FrameRows& rows);

    /// Adds the current row's readings. `milliseconds` is the frame's duration. It is only a weight, so any
    /// unit will do.
    void takeRow(const FrameRows& rows, double milliseconds);
    /// Adds a result for each sensor: its mean, or a series for a temperature or a clock. Sensors that never
    /// read above zero are left out.
    void addTo(ResultSetBuilder& builder, double framesPerSecond) const;

private:
    struct Sensor {
        qsizetype kind = 0;
        int column = -1;
        double sum = 0;
        double weight = 0;
        QList<double> course;
        qsizetype readings = 0;
    };

    QList<Sensor> m_sensors;
};

} // namespace benchloupe
