#pragma once

#include "charts/export/export_settings.h"
#include "charts/kinds/chart_ref.h"

#include <QImage>
#include <QMimeData>

namespace benchloupe {

/// Charts for another program: the first as an image, and all of them as PNG files that last until
/// Benchloupe exits. With files on offer, each form is made only when it is asked for.
class ChartMimeData : public QMimeData {
public:
    enum class Offer : std::uint8_t { Image, ImageAndFiles };

    /// There must be at least one chart.
    ChartMimeData(View view, QList<ChartRef> charts, ExportSettings settings, Offer offer);

    QStringList formats() const override;

protected:
    QVariant retrieveData(const QString& format, QMetaType type) const override;

private:
    void drawImage() const;
    void writeFiles() const;

    View m_view;
    QList<ChartRef> m_charts;
    ExportSettings m_settings;
    Offer m_offer;
    mutable ChartSpec m_spec;
    mutable QImage m_image;
    mutable QByteArray m_png;
    mutable QVariantList m_urls;
};

} // namespace benchloupe
