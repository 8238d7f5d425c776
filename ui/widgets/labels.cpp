#include "ui/widgets/labels.h"

#include "models/items/item_roles.h"
#include "ui/theme/colours.h"

#include <QEvent>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace benchloupe {
namespace {

/// A short link stays on one line.
QString unbroken(QString link) {
    return link.size() > 30 ? link : link.replace(' ', QChar::Nbsp);
}

} // namespace

TextLabel::TextLabel(Tone tone, const QString& objectName, QWidget* parent) : QLabel(parent), m_tone(tone) {
    setObjectName(objectName);
    setWordWrap(true);
    // applyColours() overrides the foreground role, so it must be one that Colours does not read. The roles
    // that Colours reads then keep following the application's palette.
    setForegroundRole(QPalette::WindowText);
    // One very long word must not widen the window.
    setMinimumWidth(1);
    if (tone == Tone::Title) {
        setFont(scaledFont(font(), 1.55, QFont::Bold));
    } else if (tone == Tone::Footnote) {
        setFont(scaledFont(font(), 0.88));
    }
    display({});
}

void TextLabel::displayWithLink(const QString& plainText, const QString& linkText, const QString& target) {
    m_target = target;
    showParts(linkText.isEmpty() || plainText.isEmpty() ? plainText : plainText + ' ', linkText, {});
}

void TextLabel::displayLinking(const QString& plainText, const QString& words) {
    const qsizetype start = plainText.indexOf(words);
    m_target = "#";
    start < 0 || words.isEmpty()
        ? display(plainText)
        : showParts(plainText.left(start), words, plainText.mid(start + words.size()));
}

void TextLabel::showParts(const QString& before, const QString& linkText, const QString& after) {
    if (before != m_text || linkText != m_linkText || after != m_after) {
        m_heights.clear();
    }
    m_text = before;
    m_linkText = linkText;
    m_after = after;
    const bool hasLink = !linkText.isEmpty();
    setTextFormat(hasLink ? Qt::RichText : Qt::PlainText);
    setTextInteractionFlags(hasLink ? Qt::TextBrowserInteraction : Qt::TextSelectableByMouse);
    applyColours();
    // Showing a label that has no parent yet would open a window.
    if (const bool isEmpty = before.isEmpty() && !hasLink; parentWidget() != nullptr) {
        setHidden(isEmpty);
    }
}

int TextLabel::heightForWidth(int width) const {
    if (!m_heights.contains(width)) {
        m_heights.insert(width, QLabel::heightForWidth(width));
    }
    return m_heights[width];
}

void TextLabel::changeEvent(QEvent* event) {
    m_heights.clear();
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        applyColours();
    }
}

void TextLabel::applyColours() {
    const Colours colours(palette());
    const QColor colour = m_tone == Tone::Warning                          ? colours.warning
                          : m_tone == Tone::Plain || m_tone == Tone::Title ? colours.text
                                                                           : colours.muted;
    if (palette().color(QPalette::WindowText) != colour) {
        QPalette own = palette();
        own.setColor(QPalette::WindowText, colour);
        setPalette(own);
    }
    setText(m_linkText.isEmpty()
                ? m_text
                : QString("%1<a href=\"%2\" style='color:%3'>%4</a>%5")
                      .arg(m_text.toHtmlEscaped(), m_target.toHtmlEscaped(), colours.link.name(),
                           unbroken(m_linkText).toHtmlEscaped(), m_after.toHtmlEscaped()));
}

LineLabel::LineLabel(const QString& text, Tone tone, QWidget* parent) : QLabel(parent), m_tone(tone) {
    setTextFormat(Qt::PlainText);
    setText(text.simplified());
}

bool LineLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), toolTipOf({text()}), this);
        return true;
    }
    return QLabel::event(event);
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(m_tone == Tone::Muted ? Colours(palette()).quiet : palette().color(QPalette::WindowText));
    const QRect area = contentsRect();
    // Widths are rounded, so text that just fits would be shortened without the spare pixel.
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1);
    painter.drawText(area, int(alignment()) | Qt::TextSingleLine, shown);
}

LineLabel* boldLine(const QString& text, double scale) {
    auto* label = new LineLabel(text);
    label->setFont(scaledFont(label->font(), scale, QFont::Bold));
    return label;
}

TextLabel* plainParagraph(const QString& text) {
    auto* label = new TextLabel(Tone::Plain);
    label->display(text);
    return label;
}

} // namespace benchloupe
