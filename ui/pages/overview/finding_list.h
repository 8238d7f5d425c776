#pragma once

#include "models/wording/findings.h"

#include <QWidget>

namespace benchloupe {

class TextLabel;

/// The headline's findings, each behind its sign and with a link to its evidence.
class FindingList : public QWidget {
    Q_OBJECT

public:
    explicit FindingList(QWidget* parent);

    void showFindings(const QList<Finding>& findings);

signals:
    void followed(const benchloupe::Finding& finding);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Finding> m_findings;
    QList<TextLabel*> m_lines;
};

} // namespace benchloupe
