#pragma once

#include "models/formats/frames/frame_rows.h"
#include "models/results/result_set_builder.h"

namespace benchloupe {

/// What a capture holds beside its frames: power, latency, busy time, temperatures and clocks.
class Sensors {
public:
    Sensors() = default;
    /// Finds their columns, so make it before the rows are read.
    explicit Sensors(FrameRows& rows);

    /// `milliseconds` is how long the present row's frame lasted, or any multiple of it.
    void takeRow(const FrameRows& rows, double milliseconds);
    /// A mean for each, or for a temperature or a clock its course. One that never read above zero was not
    /// measured.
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
