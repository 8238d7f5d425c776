#include "charts/layout/layouts.h"

#include <cmath>

namespace benchloupe {
namespace {

void layOutHeading(const ChartSpec& spec, Sheet& sheet) {
    double room = sheet.width();
    if (const QImage& logo = sheet.options.logo; !logo.isNull()) {
        const QSizeF size = QSizeF(logo.size()).scaled(std::min(150.0, room / 4), 32, Qt::KeepAspectRatio);
        sheet.scene.logo = QRectF(QPointF(sheet.right - size.width(), sheet.y), size);
        room -= size.width() + 12;
    }
    const TextBlock title =
        sheet.type.wrap({sheet.plain(spec.title, spec.isClean ? TextStyle::Headline : TextStyle::Title),
                         sheet.muted(spec.isClean ? QString() : spec.version, TextStyle::Version)},
                        room);
    sheet.put(title, sheet.left, sheet.y);
    sheet.y += title.height + 1;
    const TextBlock subtitle =
        sheet.type.wrap(sheet.muted(spec.isClean ? QString() : spec.subtitle, TextStyle::Label), room);
    sheet.put(subtitle, sheet.left, sheet.y);
    sheet.y =
        std::ceil(std::max(sheet.y + subtitle.height, sheet.scene.logo.bottom())) + (spec.isClean ? 0 : 4);
}

/// A clean chart has its version and subtitle on this line too.
TextBlock unitLineOf(const ChartSpec& spec, Sheet& sheet) {
    if (spec.isClean) {
        const QString line = joinedWords({spec.version, spec.subtitle, unitLine(spec)});
        return sheet.type.wrap(sheet.muted(line, TextStyle::Label), sheet.width());
    }
    const QString note =
        spec.unit.isEmpty() || spec.unitNote.isEmpty() ? spec.unitNote : "· " + spec.unitNote;
    return sheet.type.wrap(
        {sheet.plain(spec.unit, TextStyle::BodyStrong), sheet.muted(note, TextStyle::Body)}, sheet.width());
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

} // namespace

Scene layOutChart(const ChartSpec& spec, Room room, Typesetter& type, const ChartTheme& theme,
                  const RenderOptions& options) {
    const double margin = Sheet::margin + (spec.isClean ? 6 : 0);
    Sheet sheet{type,       theme,        options,      margin, std::floor(room.width) - margin,
                margin - 5, room.stretch, spec.isClean, {}};
    layOutHeading(spec, sheet);
    layOutUnitAndLegend(spec, sheet);
    sheet.scene.headingHeight = sheet.y - 4;
    const double above = std::floor(room.padding / 2);
    sheet.y += above;
    std::visit([&](const auto& plot) { layOutPlot(plot, sheet); }, spec.plot);
    sheet.y += room.padding - above;
    layOutFooter(spec, sheet);
    sheet.scene.height = std::ceil(sheet.y) + 12;
    return std::move(sheet.scene);
}

} // namespace benchloupe
