#pragma once

#include <QHeaderView>

namespace benchloupe {

/// Up to three tiers: the groups, the columns' headings, and the geometric mean, which stays put by being
/// here.
class ResultHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit ResultHeader(QWidget* parent);

    /// The width at which a column's heading takes no more than about three lines.
    int headingWidth(int column) const;
    /// For the present widths of its sections.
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
