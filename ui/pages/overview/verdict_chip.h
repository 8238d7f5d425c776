#pragma once

#include "models/analysis/view/view.h"

#include <QAbstractButton>

namespace benchloupe {

/// "▲ 5 better": a count that filters by its verdict when clicked.
class VerdictChip : public QAbstractButton {
    Q_OBJECT

public:
    VerdictChip(Verdict verdict, QWidget* parent);

    VerdictFilter filter() const;
    void showCount(const View& view);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Verdict m_verdict;
    QString m_figure; ///< In bold.
    QString m_words;
};

} // namespace benchloupe
