#pragma once

#include "ui/widgets/rows_view.h"

namespace benchloupe {

/// Rows of different heights. Each is measured by its delegate as it comes into sight and is guessed until
/// then, so that 10,000 rows lay out at once. What is already on screen does not move when a guess is
/// corrected. QListView cannot do this: it asks for every row's size again whenever one changes.
class FittedRowsView : public RowsView {
    Q_OBJECT

public:
    explicit FittedRowsView(QWidget* parent);

    void placeRow(int row, int offset) override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    void reset() override;
    /// For when something other than the model or the width has changed the rows' heights.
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
