#include "ui/pages/overview/headline_block.h"

#include "models/analysis/summaries/summaries.h"
#include "models/analysis/summaries/systems.h"
#include "models/document/document.h"
#include "models/items/run_list_model.h"
#include "models/wording/headline.h"
#include "ui/pages/overview/finding_list.h"
#include "ui/pages/overview/verdict_chip.h"
#include "ui/widgets/labels.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace benchloupe {
namespace {

/// With several compared runs, the counts do not say by themselves whose they are.
QString verdictCountsCaption(const View& view) {
    if (std::ranges::count_if(view.runs, &ViewRun::isCompared) < 2) {
        return {};
    }
    const ViewRun& run = view.runs[view.comparedRun];
    return "These counts are of " + run.name + " against " + view.runs[run.baseline].name + '.';
}

} // namespace

HeadlineBlock::HeadlineBlock(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_title(new TextLabel(Tone::Title, "headline", this)),
      m_details(new TextLabel(Tone::Muted, "headlineDetails", this)),
      m_warnings(new TextLabel(Tone::Warning, "headlineWarnings", this)), m_counts(new QWidget(this)) {
    auto* counts = new QHBoxLayout(m_counts);
    counts->setContentsMargins(0, 2, 0, 2);
    counts->setSpacing(5);
    for (const Verdict verdict : allVerdicts) {
        auto* chip = new VerdictChip(verdict, m_counts);
        connect(chip, &VerdictChip::clicked, this,
                [this, chip](bool isChosen) { filterBy(isChosen ? chip->filter() : VerdictFilter::Any); });
        m_chips.append(chip);
        counts->addWidget(chip);
    }
    counts->addStretch();
    m_countsCaption = new TextLabel(Tone::Footnote, "countsCaption", this);
    m_fairness = new TextLabel(Tone::Muted, "fairness", this);

    m_directions = makeDirectionButtons();
    m_findings = new FindingList(this);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(7);
    for (QWidget* part : QWidgetList{m_title, m_details, m_warnings, m_directions, m_counts, m_countsCaption,
                                     m_findings, m_fairness}) {
        layout->addWidget(part);
    }
    connect(m_details, &QLabel::linkActivated, this, [this] {
        if (m_document.view().allRuns.size() == 1) {
            emit moreRunsRequested();
        } else {
            m_showsWorkings = !m_showsWorkings;
            showDetails();
        }
    });
    connect(m_findings, &FindingList::followed, this, &HeadlineBlock::findingFollowed);
    connect(m_warnings, &QLabel::linkActivated, this, &HeadlineBlock::hideSparseRun);
    connect(m_fairness, &QLabel::linkActivated, this, &HeadlineBlock::systemsRequested);
}

QWidget* HeadlineBlock::makeDirectionButtons() {
    auto* buttons = new QWidget(this);
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    for (const Direction direction : {Direction::Higher, Direction::Lower}) {
        const bool isHigher = direction == Direction::Higher;
        auto* button = new QPushButton(isHigher ? "Higher is better" : "Lower is better", buttons);
        button->setObjectName(isHigher ? "higherIsBetter" : "lowerIsBetter");
        button->setToolTip("For every shown result without a direction. The Edit menu sets single results.");
        connect(button, &QPushButton::clicked, this, [this, direction] {
            m_document.edit(
                editOfDirection(m_document.view(), undirectedResults(m_document.view()), direction));
        });
        row->addWidget(button);
    }
    row->addStretch();
    return buttons;
}

void HeadlineBlock::showDetails() {
    m_details->displayWithLink(
        (m_showsWorkings ? m_headline.basis + m_headline.workings : m_headline.basis).join(' '),
        m_document.view().allRuns.size() == 1 ? "Add runs…"
        : m_headline.workings.isEmpty()       ? ""
        : m_showsWorkings                     ? "Less"
                                              : "How this was worked out");
}

void HeadlineBlock::showView(const View& view, const Headline& headline, const QString& fairness) {
    m_headline = headline;
    m_title->display(headline.title);
    showDetails();
    m_findings->showFindings(headline.findings);
    m_warnings->displayWithLink(headline.warnings.join(' '),
                                m_headline.sparseRun.isEmpty() ? QString() : "Hide " + m_headline.sparseRun);
    const bool lacksDirection = view.comparedRun >= 0 && !view.geomean && !undirectedResults(view).isEmpty();
    m_directions->setVisible(lacksDirection);
    m_counts->setVisible(view.comparedRun >= 0 && (!lacksDirection || hasAnyVerdict(view.verdicts)));
    for (VerdictChip* chip : std::as_const(m_chips)) {
        chip->showCount(view);
    }
    m_countsCaption->display(verdictCountsCaption(view));

    m_fairness->displayWithLink(fairness, fairness.isEmpty() ? QString() : "Compare the systems");
}

void HeadlineBlock::hideSparseRun() {
    m_document.setOptions(withRunShown(m_document.options(), m_headline.sparseRun, false));
}

void HeadlineBlock::filterBy(VerdictFilter filter) {
    const View& view = m_document.view();
    ViewOptions options = m_document.options();
    options.onlyVerdict = filter;
    if (filter == VerdictFilter::Any && std::exchange(m_choseRun, false)) {
        options.comparedRun.clear();
    } else if (filter != VerdictFilter::Any && options.comparedRun.isEmpty() &&
               !verdictCountsCaption(view).isEmpty()) {
        options.comparedRun = view.runs[view.comparedRun].name;
        m_choseRun = true;
    }
    m_document.setOptions(options);
}

} // namespace benchloupe
