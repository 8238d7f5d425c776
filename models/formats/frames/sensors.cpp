#include "models/formats/frames/sensors.h"

#include <cmath>

namespace benchloupe {
namespace {

struct SensorKind {
    QString name;
    QString unit;
    MetricRole role;
    QStringList headings; ///< The column's names in PresentMon, FrameView and MangoHud.
};

/// The two latencies are separate metrics: PC latency starts when the game reads the input, and display
/// latency at the start of the frame.
const QList<SensorKind> sensorKinds = {
    {"GPU power",
     "W",
     MetricRole::Cost,
     {"GPUPower", "PCAT Power Total(W)", "NV Pwr(W) (API)", "AMDPwr(W) (API)", "gpu_power"}},
    {"CPU power", "W", MetricRole::Cost, {"CPUPower", "CPU Package Power(W)", "cpu_power"}},
    {"PC latency", "ms", MetricRole::Detail, {"MsPCLatency"}},
    {"Display latency", "ms", MetricRole::Detail, {"DisplayLatency"}},
    {"GPU busy", "ms", MetricRole::Detail, {"MsGPUBusy", "GPUBusy", "msGPUActive"}},
    {"GPU temperature", "°C", MetricRole::Info, {"GPUTemperature", "GPU0Temp(C)", "gpu_temp"}},
    {"CPU temperature", "°C", MetricRole::Info, {"CPUTemperature", "CPU Package Temp(C)", "cpu_temp"}},
    {"GPU clock", "MHz", MetricRole::Info, {"GPUFrequency", "GPU0Clk(MHz)", "gpu_core_clock"}}};

} // namespace

Sensors::Sensors(FrameRows& rows) {
    for (qsizetype kind = 0; kind < sensorKinds.size(); ++kind) {
        // FrameView has a column for each way of measuring power, and fills only some.
        for (const QString& heading : sensorKinds[kind].headings) {
            if (const int column = rows.column({heading}); column >= 0) {
                m_sensors.append({kind, column});
            }
        }
    }
}

void Sensors::takeRow(const FrameRows& rows, double milliseconds) {
    // Temperatures and clocks change about once a second, so keep only every 50th reading.
    constexpr qsizetype framesOfPoint = 50;
    for (Sensor& sensor : m_sensors) {
        const MetricRole role = sensorKinds[sensor.kind].role;
        if (role == MetricRole::Info && sensor.readings++ % framesOfPoint != 0) {
            continue;
        }
        if (const double value = rows.number(sensor.column).value_or(0); value > 0) {
            // Power is averaged over time, so it is weighted by the frame's duration. Latencies are averaged
            // per frame.
            const double weight = role == MetricRole::Cost ? milliseconds : 1;
            sensor.sum += value * weight;
            sensor.weight += weight;
            if (role == MetricRole::Info) {
                sensor.course.append(value);
            }
        }
    }
}

void Sensors::addTo(ResultSetBuilder& builder, double framesPerSecond) const {
    // Copy these, since adding a result may invalidate references to the others.
    const QString game = builder.set().results.first().title;
    const ResultId average = builder.set().results.first().id;
    const QString workload = builder.set().results.first().arguments;
    const auto add = [&](const SensorKind& kind, const Outcome& outcome) {
        const bool isSeries = kind.role == MetricRole::Info;
        builder.add({.title = game,
                     .arguments = workload,
                     .options = Options{{{}, kind.name}},
                     .metric = {kind.name, kind.unit, isSeries ? Direction::Neither : Direction::Lower, false,
                                kind.role},
                     .kind = isSeries ? ResultKind::Series : ResultKind::Bar,
                     .parent = isSeries ? std::optional(average) : std::nullopt},
                    builder.run({}), {outcome});
    };
    qsizetype last = -1;
    for (const Sensor& sensor : m_sensors) {
        const double mean = sensor.sum / sensor.weight;
        if (!std::isfinite(mean / framesPerSecond) || std::exchange(last, sensor.kind) == sensor.kind) {
            continue;
        }
        const SensorKind& kind = sensorKinds[sensor.kind];
        add(kind, kind.role == MetricRole::Info ? Outcome(Series{sensor.course}) : Measured{mean});
        if (sensor.kind == 0) {
            add({"GPU energy per frame", "J", MetricRole::Cost}, Measured{mean / framesPerSecond});
        }
    }
}

} // namespace benchloupe
