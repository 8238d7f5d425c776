#pragma once

#include "ui/widgets/rows_view.h"

namespace benchloupe {

/// A list whose rows differ in height. A row's height is a guess until the row becomes visible and its
/// delegate measures it, so 10,000 rows lay out at once. Correcting a guess does not move what is on screen.
/// QListView cannot do this: it asks for every row's size again whenever one changes.
class FittedRowsView : public RowsView {
    Q_OBJECT

public:
    explicit FittedRowsView(QWidget* parent);

    void placeRow(int row, int offset) override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    void reset() override;
    /// Measures the rows again. Call it when something other than the model or the width changes their
    /// heights.
    void refit();

protected:
    /// Gives the columns their widths, before rows are measured.
    virtual void fitColumns(int width) = 0;

    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int fitRow(int row);
    void fitRowsInSight();

    QSet<int> m_fitted;
    int m_fittedWidth = 0;
    bool m_isFitting = false;
};

} // namespace benchloupe
