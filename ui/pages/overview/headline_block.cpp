#include "ui/pages/overview/headline_block.h"

#include "models/analysis/summaries/summaries.h"
#include "models/analysis/view/view.h"
#include "models/document/document.h"
#include "models/items/item_roles.h"
#include "models/items/run_list_model.h"
#include "models/text/number_text.h"
#include "models/wording/count_words.h"
#include "models/wording/sentences.h"
#include "models/wording/view_words.h"
#include "ui/theme/colours.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAbstractButton>
#include <QPainter>
#include <QPushButton>

#include <array>

namespace benchloupe {

/// "✓ 5 better": a count that filters by its verdict when clicked.
class VerdictChip : public QAbstractButton {
public:
    VerdictChip(Verdict verdict, QWidget* parent) : QAbstractButton(parent), m_verdict(verdict) {
        setObjectName(verdictWord(verdict) + "Chip");
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    VerdictFilter filter() const {
        // In the order of Verdict.
        constexpr std::array byVerdict = {VerdictFilter::Better, VerdictFilter::Worse, VerdictFilter::Same,
                                          VerdictFilter::Unclear, VerdictFilter::Untested};
        return byVerdict.at(size_t(m_verdict));
    }

    void showCount(const View& view) {
        const QString words = verdictCountText(view, m_verdict, view.verdicts[m_verdict]);
        m_figure = (verdictSymbol(m_verdict) + ' ' + displayNumber(view.verdicts[m_verdict])).trimmed();
        m_words = ' ' + verdictCountWords(view, m_verdict);
        setText(words);
        setChecked(view.options.onlyVerdict == filter());
        // A zero count is hidden, except "0 better" and "0 worse", which are informative if any result was
        // tested.
        setVisible(isChecked() || view.verdicts[m_verdict] > 0 ||
                   (isRealDifference(m_verdict) && testedCount(view.verdicts) > 0));
        const QString meaning = verdictMeaning(m_verdict, view.options) +
                                (m_verdict == Verdict::Untested ? QString() : ' ' + footingSentence(view));
        setAccessibleDescription(meaning);
        setToolTip(toolTipOf(
            {words, meaning,
             isChecked() ? "Click to show the other results again." : "Click to show only these."}));
        updateGeometry();
    }

    QSize sizeHint() const override {
        const int figure = QFontMetrics(scaledFont(font(), 1, QFont::Bold)).horizontalAdvance(m_figure);
        return {figure + fontMetrics().horizontalAdvance(m_words) + 2 * chipPadding,
                fontMetrics().height() + 10};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours colours(palette());
        const bool isReal = isRealDifference(m_verdict);
        const QColor ink = isReal ? verdictColour(m_verdict, colours.theme) : colours.text;
        const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(isChecked() ? ink : verdictBackground(m_verdict, colours.theme));
        painter.setPen(showsFocus     ? QPen(colours.accent, 2)
                       : underMouse() ? QPen(colours.theme.tint(ink, 0.5), 1)
                                      : QPen(Qt::NoPen));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);
        painter.setPen(isChecked() ? colours.paper : ink);
        painter.setFont(scaledFont(font(), 1, QFont::Bold));
        painter.drawText(rect().adjusted(chipPadding, 0, 0, 0), Qt::AlignVCenter, m_figure);
        const int wordsAt = chipPadding + painter.fontMetrics().horizontalAdvance(m_figure);
        painter.setFont(font());
        painter.drawText(rect().adjusted(wordsAt, 0, 0, 0), Qt::AlignVCenter, m_words);
    }

private:
    static constexpr int chipPadding = 10;

    Verdict m_verdict;
    QString m_figure; ///< The symbol and the count, drawn in bold.
    QString m_words;
};

/// The headline's findings. Each line has a symbol in front and a link to its evidence.
class FindingList : public QWidget {
public:
    explicit FindingList(HeadlineBlock* block) : QWidget(block), m_block(*block) {
        newLayout<QVBoxLayout>(this, {.margins = {fontMetrics().height() + 4, 0, 0, 0}, .spacing = 4});
    }

    void showFindings(const QList<Finding>& findings) {
        m_findings = findings;
        while (m_lines.size() < findings.size()) {
            auto* line = new TextLabel(Tone::Plain, "finding" + QString::number(m_lines.size() + 1), this);
            connect(line, &QLabel::linkActivated, this, [this, index = m_lines.size()] {
                emit m_block.findingFollowed(Finding(m_findings[index]));
            });
            layout()->addWidget(line);
            m_lines.append(line);
        }
        for (qsizetype index = 0; index < m_lines.size(); ++index) {
            m_lines[index]->displayLinking(findings.value(index).text, findings.value(index).subject);
        }
        setVisible(!findings.isEmpty());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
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

private:
    HeadlineBlock& m_block;
    QList<Finding> m_findings;
    QList<TextLabel*> m_lines;
};

HeadlineBlock::HeadlineBlock(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_title(new TextLabel(Tone::Title, "headline", this)),
      m_details(new TextLabel(Tone::Muted, "headlineDetails", this)),
      m_warnings(new TextLabel(Tone::Warning, "headlineWarnings", this)), m_counts(new QWidget(this)) {
    auto* counts = newLayout<QHBoxLayout>(m_counts, {.margins = {0, 2, 0, 2}, .spacing = 5});
    for (const Verdict verdict : allVerdicts) {
        auto* chip = new VerdictChip(verdict, m_counts);
        connect(chip, &VerdictChip::clicked, this, [this, chip](bool isChosen) {
            m_document.changeOptions([&](ViewOptions& options) {
                options.onlyVerdict = isChosen ? chip->filter() : VerdictFilter::Any;
            });
        });
        m_chips.append(chip);
        counts->addWidget(chip);
    }
    m_otherCounts = new TextLabel(Tone::Muted, "otherCounts", m_counts);
    counts->addSpacing(6);
    counts->addWidget(m_otherCounts, 100);
    counts->addStretch(1);
    m_unlikeSystems = new TextLabel(Tone::Warning, "unlikeSystems", this);
    m_fairness = new TextLabel(Tone::Muted, "fairness", this);

    m_directions = makeDirectionButtons();
    m_findings = new FindingList(this);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(7);
    for (QWidget* part : QWidgetList{m_title, m_details, m_warnings, m_unlikeSystems, m_directions, m_counts,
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
    connect(m_warnings, &QLabel::linkActivated, this, [this] {
        m_document.setOptions(withRunShown(m_document.options(), m_headline.sparseRun, false));
    });
    for (const TextLabel* label : {m_fairness, m_unlikeSystems}) {
        connect(label, &QLabel::linkActivated, this, &HeadlineBlock::systemsRequested);
    }
}

QWidget* HeadlineBlock::makeDirectionButtons() {
    auto* buttons = new QWidget(this);
    auto* row = newLayout<QHBoxLayout>(buttons);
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

void HeadlineBlock::showView(const View& view, const Headline& headline) {
    m_headline = headline;
    m_title->display(headline.title);
    showDetails();
    m_findings->showFindings(headline.findings);
    m_warnings->displayWithLink(headline.warnings.join(' '),
                                m_headline.sparseRun.isEmpty() ? QString() : "Hide " + m_headline.sparseRun);
    const bool lacksDirection = view.comparedRun >= 0 && !view.geomean && !undirectedResults(view).isEmpty();
    m_directions->setVisible(lacksDirection);
    // The chips are for one pair of runs. With more runs, the ranking chart shows each run's counts.
    m_counts->setVisible(view.isAboutOnePair() && (!lacksDirection || hasAnyVerdict(view.verdicts)));
    for (VerdictChip* chip : std::as_const(m_chips)) {
        chip->showCount(view);
    }
    m_otherCounts->display(view.isAboutOnePair() ? otherMetricsSentence(view, view.comparedRun) : QString());
    for (TextLabel* label : {m_fairness, m_unlikeSystems}) {
        const bool isShown =
            (label == m_unlikeSystems) == headline.systems.isWarning && !headline.systems.sentence.isEmpty();
        label->displayWithLink(isShown ? headline.systems.sentence : QString(),
                               isShown ? "Compare the systems" : "");
    }
}

} // namespace benchloupe
