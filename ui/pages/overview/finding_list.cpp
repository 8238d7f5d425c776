#include "ui/pages/overview/finding_list.h"

#include "ui/theme/colours.h"
#include "ui/widgets/labels.h"

#include <QPainter>
#include <QVBoxLayout>

namespace benchloupe {

FindingList::FindingList(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(fontMetrics().height() + 4, 0, 0, 0);
    column->setSpacing(4);
}

void FindingList::showFindings(const QList<Finding>& findings) {
    m_findings = findings;
    while (m_lines.size() < findings.size()) {
        auto* line = new TextLabel(Tone::Plain, "finding" + QString::number(m_lines.size() + 1), this);
        connect(line, &QLabel::linkActivated, this,
                [this, index = m_lines.size()] { emit followed(Finding(m_findings[index])); });
        layout()->addWidget(line);
        m_lines.append(line);
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        m_lines[index]->displayLinking(findings.value(index).text, findings.value(index).subject);
    }
    setVisible(!findings.isEmpty());
    update();
}

void FindingList::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours(palette());
    QPainter painter(this);
    painter.setFont(scaledFont(font(), 1, QFont::Bold));
    for (qsizetype index = 0; index < m_findings.size(); ++index) {
        const Finding& finding = m_findings[index];
        painter.setPen(finding.isWarning()
                           ? colours.warning
                           : verdictColour(finding.verdict.value_or(Verdict::Untested), colours.theme));
        painter.drawText(QRect(0, m_lines[index]->y(), fontMetrics().height(), fontMetrics().height()),
                         Qt::AlignCenter, findingSymbol(finding));
    }
}

} // namespace benchloupe
