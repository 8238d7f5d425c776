#pragma once

#include "charts/export/export_settings.h"
#include "charts/kinds/chart_ref.h"

#include <QAbstractListModel>

namespace benchloupe {

/// One row per chart of a view's gallery.
class GalleryModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setView(const View& view, const ExportSettings& settings);
    const View& view() const { return m_view; }
    const ExportSettings& settings() const { return m_settings; }
    const ChartRef& chart(int row) const { return m_charts[row]; }
    int rowOf(const ChartRef& ref) const { return int(m_charts.lastIndexOf(ref)); }
    QStringList titles() const;
    /// A few words that distinguish a chart from others with the same title, such as "GET" for Redis.
    QString optionsOf(int row) const;
    /// The first chart that shows a row of the view, or -1.
    int chartShowing(RowIndex viewRow) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    View m_view;
    ExportSettings m_settings;
    QList<ChartRef> m_charts;
};

} // namespace benchloupe
