#pragma once

#include <QPaintDevice>

#include <memory>

class QPainter;

namespace benchloupe {

/// A paint device that forwards all drawing to another, already active painter. QCustomPlot needs its own
/// QCPPainter, and a device can have only one painter at a time. Clipping is ignored, as it is in SVG.
class RelayDevice : public QPaintDevice {
public:
    explicit RelayDevice(QPainter& target);
    ~RelayDevice() override;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace benchloupe
