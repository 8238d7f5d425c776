#pragma once

#include "charts/export/export_settings.h"
#include "charts/kinds/chart_ref.h"

#include <QImage>
#include <QMimeData>

namespace benchloupe {

/// Charts for another program.
class ChartMimeData : public QMimeData {
public:
    /// One image.
    ChartMimeData(ChartSpec spec, QImage image);
    /// The first chart as an image, and all of them as PNG files that last until Benchloupe exits. Each form
    /// is made only when it is asked for. There must be at least one chart.
    ChartMimeData(View view, QList<ChartRef> charts, ExportSettings settings);

    QStringList formats() const override;

protected:
    QVariant retrieveData(const QString& format, QMetaType type) const override;

private:
    void drawImage() const;
    void writeFiles() const;

    View m_view;
    QList<ChartRef> m_charts;
    ExportSettings m_settings;
    mutable ChartSpec m_spec;
    mutable QImage m_image;
    mutable QByteArray m_png;
    mutable QVariantList m_urls;
};

} // namespace benchloupe
