#pragma once

#include <QHeaderView>

namespace benchloupe {

/// The header of the result table, in up to three tiers: group names, column headings and the geometric mean.
/// The mean is in the header so that it does not scroll away.
class ResultHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit ResultHeader(QWidget* parent);

    /// The width at which a column's heading takes no more than about three lines.
    int headingWidth(int column) const;
    /// The height that the header needs at the present column widths.
    int wantedHeight() const;
    QSize sizeHint() const override { return {length(), minimumHeight()}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QString heading(int column) const;
    QString groupOf(int column) const;
    int groupTierHeight() const;
    int geomeanTierHeight() const;

    QVariant dataOf(int column, int role) const { return model()->headerData(column, Qt::Horizontal, role); }
};

} // namespace benchloupe
