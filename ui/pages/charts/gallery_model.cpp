#include "ui/pages/charts/gallery_model.h"

#include "charts/spec/chart_spec.h"
#include "models/items/item_roles.h"

namespace benchloupe {

void GalleryModel::setView(const View& view, const ExportSettings& settings) {
    beginResetModel();
    m_view = view;
    m_settings = settings;
    m_charts = view.rows.isEmpty() || view.runs.isEmpty() ? QList<ChartRef>() : galleryCharts(view);
    endResetModel();
}

QStringList GalleryModel::titles() const {
    QStringList titles;
    titles.reserve(m_charts.size());
    for (const ChartRef& ref : m_charts) {
        // chartHeading() also builds the subtitle, which is too slow for 100,000 results.
        titles.append(ref.kind == &chart_kind::result ? m_view.result(ref.row).title
                                                      : chartHeading(m_view, ref).title);
    }
    return titles;
}

QString GalleryModel::optionsOf(int row) const {
    const ChartRef& ref = m_charts[row];
    return isSummary(ref) || ref.kind == &chart_kind::condensed ? chartHeading(m_view, ref).subtitle
                                                                : m_view.shortOptions(ref.row);
}

int GalleryModel::chartShowing(RowIndex viewRow) const {
    for (int row = 0; row < m_charts.size(); ++row) {
        if (showsRow(m_view, m_charts[row], viewRow)) {
            return row;
        }
    }
    return -1;
}

int GalleryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_charts.size());
}

QVariant GalleryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ChartRef& ref = m_charts[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return chartHeading(m_view, ref).title;
    case Qt::AccessibleTextRole:
        return (chartHeading(m_view, ref).title + ' ' + chartHeading(m_view, ref).subtitle).trimmed();
    case Qt::AccessibleDescriptionRole:
        return altText(buildChart(m_view, ref));
    case rowKeyRole:
        // The key is the id of the chart's first result, so that the scroll position survives switching "One
        // chart per test" on or off.
        if (ref.kind == &chart_kind::result || ref.kind == &chart_kind::condensed) {
            return qint64(m_view.result(ref.row).id);
        }
        return qint64(qHash(chartId(m_view, ref)));
    default:
        return {};
    }
}

Qt::ItemFlags GalleryModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

} // namespace benchloupe
