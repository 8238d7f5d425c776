#pragma once

#include "models/wording/findings.h"
#include "models/wording/headline.h"

#include <QWidget>

namespace benchloupe {

class Document;
class FindingList;
class TextLabel;
class VerdictChip;
struct View;

/// The text at the top of the Overview: the headline, its caveats, the verdict counts, and whether the
/// systems are alike.
class HeadlineBlock : public QWidget {
    Q_OBJECT

public:
    HeadlineBlock(Document& document, QWidget* parent);

    void showView(const View& view, const Headline& headline);

signals:
    void systemsRequested();
    void findingFollowed(const benchloupe::Finding& finding);
    void moreRunsRequested();

private:
    QWidget* makeDirectionButtons();
    void showDetails();

    Document& m_document;
    TextLabel* m_title;
    TextLabel* m_details;
    TextLabel* m_warnings;
    QWidget* m_directions = nullptr;
    QWidget* m_counts;
    QList<VerdictChip*> m_chips;
    TextLabel* m_otherCounts;
    TextLabel* m_fairness;
    TextLabel* m_unlikeSystems;
    FindingList* m_findings = nullptr;
    Headline m_headline;
    bool m_showsWorkings = false;
};

} // namespace benchloupe
