#include "ui/pages/overview/verdict_chip.h"

#include "models/items/item_roles.h"
#include "models/text/number_text.h"
#include "models/wording/headline.h"
#include "models/wording/sentences.h"
#include "models/wording/view_words.h"
#include "ui/theme/colours.h"

#include <QPainter>

namespace benchloupe {
namespace {

constexpr int chipPadding = 10;

} // namespace

VerdictChip::VerdictChip(Verdict verdict, QWidget* parent) : QAbstractButton(parent), m_verdict(verdict) {
    setObjectName(verdictWord(verdict) + "Chip");
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

VerdictFilter VerdictChip::filter() const {
    switch (m_verdict) {
    case Verdict::Better:
        return VerdictFilter::Better;
    case Verdict::Worse:
        return VerdictFilter::Worse;
    case Verdict::Same:
        return VerdictFilter::Same;
    case Verdict::Unclear:
        return VerdictFilter::Unclear;
    case Verdict::Untested:
        return VerdictFilter::Untested;
    }
    return VerdictFilter::Any;
}

void VerdictChip::showCount(const View& view) {
    const QString words = verdictCountText(view, m_verdict, view.verdicts[m_verdict]);
    m_figure = (verdictSymbol(m_verdict) + ' ' + displayNumber(view.verdicts[m_verdict])).trimmed();
    m_words = ' ' + verdictCountWords(view, m_verdict);
    setText(words);
    setChecked(view.options.onlyVerdict == filter());
    // "0 worse" is news, unless nothing could be tested.
    setVisible(isChecked() || view.verdicts[m_verdict] > 0 ||
               (isRealDifference(m_verdict) && testedCount(view.verdicts) > 0));
    const QString meaning =
        verdictMeaning(m_verdict, view.options) +
        (m_verdict == Verdict::Untested ? QString() : " It rests on " + footingWords(view) + '.');
    setAccessibleDescription(meaning);
    setToolTip(
        toolTipOf({words, meaning,
                   isChecked() ? "Click to show the other results again." : "Click to show only these."}));
    updateGeometry();
}

QSize VerdictChip::sizeHint() const {
    const int figure = QFontMetrics(scaledFont(font(), 1, QFont::Bold)).horizontalAdvance(m_figure);
    return {figure + fontMetrics().horizontalAdvance(m_words) + 2 * chipPadding, fontMetrics().height() + 10};
}

void VerdictChip::paintEvent(QPaintEvent* /*event*/) {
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

} // namespace benchloupe
