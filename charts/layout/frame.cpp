#include "charts/layout/layouts.h"

#include <cmath>

#include <QRegularExpression>

namespace benchloupe {
namespace {

/// Gives every piece of the block the rewrite key `part`, so that the user edits it as one text.
TextBlock withRewriteKey(const QString& part, TextBlock block) {
    std::ranges::for_each(block.pieces, [&](TextPiece& piece) { piece.key = part; });
    return block;
}

/// Places the logo at `sheet.y` if it belongs at this edge (top or bottom). Returns the x range left free
/// beside it.
Interval placeLogo(Sheet& sheet, bool isTop) {
    const RenderOptions& options = sheet.options;
    if (options.logo.isNull() || (options.logoCorner <= Corner::TopLeft) != isTop) {
        return {sheet.left, sheet.right};
    }
    const bool isLeft = options.logoCorner == Corner::TopLeft || options.logoCorner == Corner::BottomLeft;
    const QSizeF size = QSizeF(options.logo.size())
                            .scaled(std::min(options.logoHeight * 4.7, sheet.width() / 4), options.logoHeight,
                                    Qt::KeepAspectRatio);
    const QRectF logo(QPointF(isLeft ? sheet.left : sheet.right - size.width(), sheet.y), size);
    sheet.scene.logo = logo;
    if (options.logoPlate.isValid()) {
        sheet.scene.backdrops.append({logo.adjusted(-4, -3, 4, 3), options.logoPlate, 4});
    }
    return isLeft ? Interval{logo.right() + 14, sheet.right} : Interval{sheet.left, logo.left() - 14};
}

void layOutHeading(const ChartSpec& spec, Sheet& sheet) {
    const Interval room = placeLogo(sheet, true);
    const TextBlock title = sheet.type.wrap(
        {sheet.plain(spec.title, spec.isClean ? TextStyle::Headline : TextStyle::Title),
         sheet.muted(spec.version, spec.isClean ? TextStyle::HeadlineVersion : TextStyle::Version)},
        room.high - room.low);
    sheet.put(withRewriteKey(chart_part::title, title), room.low, sheet.y);
    sheet.y += title.height + 1;
    const TextBlock subtitle = sheet.type.wrap(
        sheet.muted(spec.isClean ? QString() : spec.subtitle, TextStyle::Label), room.high - room.low);
    sheet.put(withRewriteKey(chart_part::subtitle, subtitle), room.low, sheet.y);
    const double belowLogo = sheet.scene.logo.isEmpty() ? 0 : sheet.scene.logo.bottom() + 8;
    sheet.y = std::ceil(std::max(sheet.y + subtitle.height + (spec.isClean ? 0 : 4), belowLogo));
}

/// The line with the unit. In the Clean style it also holds the subtitle.
TextBlock unitLineOf(const ChartSpec& spec, Sheet& sheet) {
    if (spec.isClean) {
        return withRewriteKey(
            chart_part::subtitle,
            sheet.type.wrap(sheet.muted(wordsOf(spec, chart_part::subtitle), TextStyle::Label),
                            sheet.width()));
    }
    const QString note =
        spec.unit.isEmpty() || spec.unitNote.isEmpty() ? spec.unitNote : "· " + spec.unitNote;
    return withRewriteKey(chart_part::unit, sheet.type.wrap({sheet.plain(spec.unit, TextStyle::BodyStrong),
                                                             sheet.muted(note, TextStyle::Body)},
                                                            sheet.width()));
}

/// The legend shares the unit's line where both fit.
void layOutUnitAndLegend(const ChartSpec& spec, Sheet& sheet) {
    constexpr double swatchRoom = 16;
    constexpr double gap = 18;
    const TextBlock unit = unitLineOf(spec, sheet);
    sheet.put(unit, sheet.left, sheet.y);

    QList<TextBlock> labels;
    double legendWidth = -gap;
    for (const LegendEntry& entry : spec.legend) {
        labels.append(sheet.type.wrap(sheet.plain(entry.label, TextStyle::Body), sheet.width() - swatchRoom));
        legendWidth += swatchRoom + labels.last().width + gap;
    }
    double x = sheet.right - legendWidth;
    double bottom = sheet.y + unit.height;
    if (!labels.isEmpty() && x < sheet.left + unit.width + 24) {
        x = sheet.left;
        sheet.y = bottom + 4;
    }
    for (qsizetype index = 0; index < labels.size(); ++index) {
        if (x + swatchRoom + labels[index].width > sheet.right + 0.5) {
            x = sheet.left;
            sheet.y = bottom + 2;
        }
        if (labels[index].pieces.isEmpty()) {
            continue;
        }
        sheet.swatch(x, sheet.y + 8, inkColour(spec.legend[index].ink, sheet.theme));
        sheet.put(labels[index], x + swatchRoom, sheet.y);
        bottom = std::max(bottom, sheet.y + labels[index].height);
        x += swatchRoom + labels[index].width + gap;
    }
    sheet.y = bottom + (spec.isClean ? 11 : 8);
}

void layOutPlot(const Message& message, Sheet& sheet) {
    const TextBlock text =
        sheet.type.wrap(sheet.plain(message.text, TextStyle::Label), sheet.width() - 32, Qt::AlignHCenter);
    const double height = sheet.stretched(text.height + 36, 1, text.height + 12, text.height + 400);
    sheet.scene.backdrops.append(
        {{sheet.left, sheet.y, sheet.width(), height}, toneColour(0, sheet.theme), 4});
    sheet.putCentred(text, sheet.left + sheet.width() / 2, sheet.y + (height - text.height) / 2);
    sheet.y += height;
}

void layOutPlot(const BarPlot& plot, Sheet& sheet) {
    (plot.isVertical ? layOutVerticalBars : layOutHorizontalBars)(plot, sheet);
}

void layOutFooter(const ChartSpec& spec, Sheet& sheet) {
    if (!spec.footer.isEmpty() || !spec.footnotes.isEmpty()) {
        sheet.y += 8;
    }
    const qsizetype textsAbove = sheet.scene.texts.size();
    sheet.paragraph(sheet.muted(spec.footer.join(' ')));
    for (const QString& footnote : spec.footnotes) {
        sheet.paragraph(sheet.muted(footnote));
    }
    std::for_each(sheet.scene.texts.begin() + textsAbove, sheet.scene.texts.end(),
                  [](TextPiece& piece) { piece.key = chart_part::footnote; });
    const TextBlock credit =
        sheet.type.wrap(sheet.muted(sheet.options.credit), sheet.width(), Qt::AlignRight);
    if (credit.height == 0) {
        return;
    }
    const bool sharesLine = spec.isClean && sheet.scene.texts.size() > textsAbove &&
                            credit.pieces.size() == 1 &&
                            sheet.scene.texts.last().rect.right() + 24 < sheet.right - credit.width;
    sheet.y += sharesLine ? 0 : credit.height + 4;
    sheet.put(credit, sheet.right - credit.width, sheet.y - credit.height);
}

void layOutLowerLogo(Sheet& sheet) {
    if (sheet.scene.logo.isEmpty() && !sheet.options.logo.isNull()) {
        sheet.y += 8;
        placeLogo(sheet, false);
        sheet.y = sheet.scene.logo.bottom();
    }
}

/// Finds the texts that are numbers, clears their rewrite keys (they come from the data, so the user may not
/// edit them) and applies the decimal comma. Run names such as "6.1" are left alone.
void finishFigures(const ChartSpec& spec, Scene& scene) {
    static const QRegularExpression figure(
        R"(^(?:(?:S[ED] ± |[A-Z]{3}\x{a0})?[^\p{L}]*\d[^\p{L}]*(?:, n = [\d,]+|\x{a0}W)?|n = [\d,]+)$)");
    static const QRegularExpression gap(R"(^[+−]?[\d.,]+[×%] (?:faster|slower|ahead|behind|as fast)\b)");
    for (TextPiece& piece : scene.texts) {
        const bool mayBeFigure = !piece.key.isEmpty() && (piece.key.size() < 2 || !piece.key[1].isLower());

        const bool startsWithFigure = piece.text.contains(gap);
        if (!mayBeFigure || spec.names.contains(piece.key) ||
            !(startsWithFigure || piece.key.contains(figure))) {
            continue;
        }
        piece.key.clear();
        for (qsizetype at = 1; spec.hasDecimalComma && at + 1 < piece.text.size(); ++at) {
            if (const QChar mark = piece.text[at]; piece.text[at + 1].isDigit()) {
                piece.text[at] = mark == u'.' ? QChar(u',') : mark == u',' ? QChar(u'.') : mark;
            }
        }
    }
}

} // namespace

Scene layOutChart(const ChartSpec& spec, Room room, Typesetter& type, const ChartTheme& theme,
                  const RenderOptions& options) {
    const double margin = Sheet::margin + (spec.isClean ? 6 : 0);
    Sheet sheet{type,
                theme,
                options,
                margin,
                std::floor(room.width) - margin,
                margin - 5,
                room.stretch,
                spec.isClean,
                {.font = options.font},
                spec.lines};
    type.setRewrites(spec.rewrites);
    layOutHeading(spec, sheet);
    layOutUnitAndLegend(spec, sheet);
    sheet.scene.headingHeight = sheet.y - 4;
    const double above = std::floor(room.padding / 2);
    sheet.y += above + roomForLineLabels(spec, sheet);
    std::visit([&](const auto& plot) { layOutPlot(plot, sheet); }, spec.plot);
    layOutReferenceLines(sheet);
    sheet.y += room.padding - above;
    layOutFooter(spec, sheet);
    layOutLowerLogo(sheet);
    if (spec.hasDecimalComma || options.tellsFiguresApart) {
        finishFigures(spec, sheet.scene);
    }
    sheet.scene.height = std::ceil(sheet.y) + 12;
    return std::move(sheet.scene);
}

} // namespace benchloupe
