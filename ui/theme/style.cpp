#include "ui/theme/style.h"

#include "charts/spec/chart_theme.h"
#include "ui/theme/colours.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QIcon>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#include <algorithm>

namespace benchloupe {
namespace {
namespace flat {

QColor accent(const QStyleOption& option) {
    return option.palette.color(QPalette::Active, QPalette::Highlight);
}

QColor outline(const QStyleOption& option, double strength) {
    return blended(option.palette.color(QPalette::Window), option.palette.color(QPalette::WindowText),
                   strength);
}

bool isHovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

void drawBox(QPainter& painter, const QRectF& rect, const QBrush& fill, const QColor& line,
             double radius = 4) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, const QPolygonF& points, const QColor& colour, double width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

void drawChevron(QPainter& painter, const QStyleOption& option, const QRectF& area, double towards) {
    const QPolygonF chevron({{-3, -1.5 * towards}, {0, 1.5 * towards}, {3, -1.5 * towards}});
    drawStroke(painter, chevron.translated(area.center()), Colours(option.palette).quiet, 1.4);
}

void drawButton(QPainter& painter, const QStyleOption& option, bool isDefault = false) {
    const bool isOn = option.state.testFlag(QStyle::State_On);
    QColor fill = isOn ? Colours(option.palette).selection : option.palette.color(QPalette::Button);
    if (option.state.testFlag(QStyle::State_Sunken) || isHovered(option)) {
        fill = blended(fill, accent(option), option.state.testFlag(QStyle::State_Sunken) ? 0.18 : 0.08);
    }
    const bool isMarked = isOn || isDefault || option.state.testFlag(QStyle::State_HasFocus);
    drawBox(painter, option.rect, fill, isMarked ? accent(option) : outline(option, 0.22));
}

void drawField(QPainter& painter, const QStyleOption& option) {
    drawBox(painter, option.rect, option.palette.base(),
            option.state.testFlag(QStyle::State_HasFocus) ? accent(option) : outline(option, 0.22));
}

/// Draws a check box or, if `isRound`, a radio button.
void drawIndicator(QPainter& painter, const QStyleOption& option, bool isRound) {
    const double side = std::min(option.rect.width(), option.rect.height());
    const double radius = isRound ? side / 2 : 3;
    QRectF box(0, 0, side, side);
    box.moveCenter(QRectF(option.rect).center());
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const bool isPartlyOn = !isRound && option.state.testFlag(QStyle::State_NoChange);
    if (!isOn && !isPartlyOn) {
        drawBox(painter, box, option.palette.base(),
                isHovered(option) ? accent(option) : outline(option, 0.55), radius);
        return;
    }
    const QColor fill = option.state.testFlag(QStyle::State_Enabled) ? accent(option) : outline(option, 0.7);
    const QColor ink = option.palette.color(QPalette::Active, QPalette::HighlightedText);
    drawBox(painter, box, fill, fill, radius);
    if (isRound) {
        drawBox(painter, box - (QMarginsF() + side * 0.3), ink, ink, radius);
    } else {
        const QPolygonF mark = isOn ? QPolygonF({{0.25, 0.53}, {0.43, 0.7}, {0.75, 0.32}})
                                    : QPolygonF(QList<QPointF>{{0.28, 0.5}, {0.72, 0.5}});
        drawStroke(painter, QTransform(side, 0, 0, side, box.left(), box.top()).map(mark), ink, 1.8);
    }
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    const QRect rect = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(rect, option.palette.base());
        painter.fillRect(QRect(rect.left(), rect.top(), rect.width(), 2), accent(option));
    } else if (isHovered(option)) {
        painter.fillRect(rect.adjusted(0, 0, 0, -1), outline(option, 0.05));
    }
}

void drawBottomLine(QPainter& painter, const QStyleOption& option) {
    const QRect rect = option.rect;
    painter.fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), Colours(option.palette).hairline);
}

} // namespace flat

/// Fusion without its gradients and bevels, and with more room. Every colour comes from the palette.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        switch (element) {
        case PE_PanelButtonCommand:
        case PE_PanelButtonTool:
            flat::drawButton(*painter, *option,
                             button != nullptr &&
                                 button->features.testFlag(QStyleOptionButton::DefaultButton));
            return;
        case PE_PanelLineEdit:
            if (frame != nullptr && frame->lineWidth > 0) {
                flat::drawField(*painter, *option);
                return;
            }
            break;
        case PE_IndicatorCheckBox:
        case PE_IndicatorItemViewItemCheck:
        case PE_IndicatorRadioButton:
            flat::drawIndicator(*painter, *option, element == PE_IndicatorRadioButton);
            return;
        case PE_PanelTipLabel:
        case PE_PanelMenu:
            painter->fillRect(option->rect, flat::outline(*option, 0.3));
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), option->palette.base());
            return;
        case PE_FrameFocusRect:
            if (option->state.testFlag(State_KeyboardFocusChange)) {
                flat::drawBox(*painter, option->rect, Qt::NoBrush, flat::accent(*option), 3);
            }
            return;
        case PE_FrameTabBarBase:
            flat::drawBottomLine(*painter, *option);
            return;
        case PE_PanelStatusBar:
            painter->fillRect(QRect(0, 0, option->rect.width(), 1), Colours(option->palette).hairline);
            return;
        case PE_FrameStatusBarItem:
            return;
        default:
            break;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        switch (element) {
        case CE_TabBarTabShape:
            flat::drawTab(*painter, *option);
            return;
        case CE_ToolBar:
            flat::drawBottomLine(*painter, *option);
            return;
        case CE_Splitter:
            painter->fillRect(option->rect, Colours(option->palette).hairline);
            return;
        case CE_ComboBoxLabel:
            if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
                QStyleOptionComboBox shortened = *box;
                const int room = subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width() - 2;
                shortened.currentText = box->fontMetrics.elidedText(box->currentText, Qt::ElideMiddle, room);
                QProxyStyle::drawControl(element, &shortened, painter, widget);
            }
            return;
        case CE_MenuBarEmptyArea:
            return;
        case CE_MenuBarItem:
            if (option->state.testFlag(State_Selected)) {
                flat::drawBox(*painter, option->rect, Colours(option->palette).selection,
                              Colours(option->palette).selection);
            }
            if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
                drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                             item->state.testFlag(State_Enabled), item->text, QPalette::WindowText);
            }
            return;
        default:
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const auto area = [&](SubControl part) {
            return QRectF(subControlRect(control, option, part, widget));
        };
        if (control == CC_ComboBox) {
            flat::drawButton(*painter, *option);
            flat::drawChevron(*painter, *option, area(SC_ComboBoxArrow), 1);
        } else if (control == CC_SpinBox) {
            flat::drawField(*painter, *option);
            if (!area(SC_SpinBoxUp).isEmpty()) {
                flat::drawChevron(*painter, *option, area(SC_SpinBoxUp).translated(0, 1), -1);
                flat::drawChevron(*painter, *option, area(SC_SpinBoxDown).translated(0, -1), 1);
            }
        } else if (control == CC_ScrollBar) {
            const bool isUsed = flat::isHovered(*option) || option->state.testFlag(State_Sunken);
            const QColor thumb = flat::outline(*option, isUsed ? 0.5 : 0.3);
            painter->fillRect(option->rect, option->palette.window());
            if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
                bar != nullptr && bar->maximum > bar->minimum) {
                flat::drawBox(*painter, area(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), thumb, thumb, 3);
            }
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const int controlHeight = option == nullptr ? 0 : option->fontMetrics.height() + 12;
        switch (type) {
        case CT_PushButton:
            return (size + QSize(8, 0)).expandedTo({0, controlHeight});
        case CT_ComboBox:
            return (size + QSize(6, 0)).expandedTo({0, controlHeight});
        case CT_LineEdit:
        case CT_SpinBox:
            return size.expandedTo({0, controlHeight});
        case CT_TabBarTab:
            return {size.width() + 12, controlHeight + 6};
        case CT_MenuBarItem:
            return size + QSize(2, 4);
        case CT_MenuItem:
            return size + QSize(8, 2);
        default:
            return size;
        }
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (control == CC_ScrollBar && bar != nullptr) {
            // Remove the arrow buttons: lay out a bar that is longer by one button at each end, so that the
            // buttons fall outside the widget.
            const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
            const QPoint along = bar->orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
            QStyleOptionSlider longer = *bar;
            longer.rect.adjust(0, 0, 2 * along.x(), 2 * along.y());
            return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-along);
        }
        const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
        return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(3, 0, 0, 0) : rect;
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_ScrollBarExtent:
            return 12;
        case PM_ToolTipLabelFrameWidth:
            return 5;
        case PM_SplitterWidth:
            return 1;
        case PM_TabBarTabShiftVertical:
        case PM_TabBarTabOverlap:
            return 0;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_ItemView_ActivateItemOnSingleClick:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, returned);
        }
    }
};

/// Uses Inter, the font of the charts, if the desktop names no font of its own.
void chooseFont() {
    if (QApplication::font().family() == "Sans Serif" && QFontDatabase::hasFamily("Inter")) {
        QFont font("Inter");
        font.setPointSizeF(std::max(9.75, QApplication::font().pointSizeF()));
        // With text shaping, Inter would show the microcode version 0x417 as 0×417.
        font.setStyleStrategy(QFont::PreferNoShaping);
        QApplication::setFont(font);
    }
}

} // namespace

void applyApplicationStyle(QApplication& /*application*/) {
    // Replace only Qt's two built-in styles. A style that the desktop provides is kept.
    if (QStringList{"fusion", "windows"}.contains(QApplication::style()->name())) {
        QApplication::setStyle(new FlatStyle);
    }
    chooseFont();
    applyTheme(rememberedTheme());
    QApplication::setWindowIcon(QIcon(":/icons/benchloupe.svg"));
}

} // namespace benchloupe
