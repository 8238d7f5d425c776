#include "charts/layout/typesetter.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace benchloupe {
namespace {

struct FaceSize {
    int pixels;
    QFont::Weight weight;
    int lineHeight;
};

constexpr std::array<FaceSize, 10> faceSizes = {{{20, QFont::Bold, 26},
                                                 {20, QFont::Normal, 26},
                                                 {17, QFont::Bold, 22},
                                                 {17, QFont::Normal, 22},
                                                 {13, QFont::Normal, 16},
                                                 {13, QFont::DemiBold, 16},
                                                 {12, QFont::Normal, 16},
                                                 {12, QFont::DemiBold, 16},
                                                 {11, QFont::Normal, 14},
                                                 {11, QFont::DemiBold, 14}}};

void alignLines(TextBlock& block, Qt::Alignment alignment) {
    const double share = alignment == Qt::AlignRight ? 1 : alignment == Qt::AlignHCenter ? 0.5 : 0;
    double top = -1;
    double shift = 0;
    for (auto piece = block.pieces.rbegin(); piece != block.pieces.rend(); ++piece) {
        if (piece->rect.top() != top) {
            top = piece->rect.top();
            shift = (block.width - piece->rect.right()) * share;
        }
        piece->rect.translate(shift, 0);
    }
}

} // namespace

Typesetter::Typesetter(const QString& family) {
    for (const FaceSize& size : faceSizes) {
        m_faces.push_back({Typeface(size.pixels, size.weight, family), {}});
    }
}

double Typesetter::lineHeight(TextStyle style) {
    return faceSizes[size_t(style)].lineHeight;
}

double Typesetter::baseline(TextStyle style) {
    constexpr double capitalHeight = 0.72;
    return std::round((lineHeight(style) + capitalHeight * faceSizes[size_t(style)].pixels) / 2 - 0.1);
}

double Typesetter::measured(const QString& text, TextStyle style) {
    if (text.isEmpty()) {
        return 0;
    }
    Face& face = m_faces[size_t(style)];
    if (const auto known = face.widths.constFind(text); known != face.widths.cend()) {
        return *known;
    }
    constexpr qsizetype mostRemembered = 20'000;
    if (face.widths.size() > mostRemembered) {
        face.widths.clear();
    }
    return *face.widths.insert(text, face.type.widthOf(text));
}

double Typesetter::longestWord(const QString& text, TextStyle style) {
    double longest = 0;
    for (const QString& word : rewritten(text).simplified().split(u' ')) {
        longest = std::max(longest, measured(word, style));
    }
    return longest;
}

QStringList Typesetter::linesOf(const QString& text, TextStyle style, double firstRoom, double room) {
    if (measured(text, style) <= firstRoom) {
        return {text};
    }
    // A name may break after an underscore, and a separating dot stays with what follows it.
    constexpr QChar mayBreak(0x200b);
    const QString marked = QString(text).replace('_', QString('_') + mayBreak).replace("· ", "·\u00a0");
    QStringList lines = brokenLines(marked, fontFor({text, style}), firstRoom, room);
    for (QString& line : lines) {
        line = line.remove(mayBreak).simplified();
    }
    return lines;
}

TextBlock Typesetter::wrap(const QList<StyledText>& parts, double most, Qt::Alignment alignment) {
    TextBlock block;
    for (const StyledText& part : parts) {
        QString text = rewritten(part.text).simplified();
        if (text.removeIf([](QChar one) { return one.category() == QChar::Other_Control; }).isEmpty()) {
            continue;
        }
        const double height = lineHeight(part.style);
        QPointF pen = block.pieces.isEmpty()
                          ? QPointF()
                          : block.pieces.last().rect.topRight() + QPointF(std::ceil(height / 4), 0);
        if (pen.x() > 0 &&
            pen.x() + measured(text.section(' ', 0, text.startsWith(u"· ") ? 1 : 0), part.style) >
                most + 0.01) {
            pen = {0, block.height};
        }
        for (QString line : linesOf(text, part.style, most - pen.x() + 0.01, most + 0.01)) {
            // A line break already separates the parts, so a dot at the start of a line is dropped.
            line.remove(0, pen.x() == 0 && pen.y() > 0 && line.startsWith(u"· ") ? 2 : 0);
            const QRectF rect(pen, QSizeF(measured(line, part.style), height));
            block.pieces.append({{line, part.style, part.colour}, rect, false, part.text});
            block.width = std::max(block.width, rect.right());
            block.height = rect.bottom();
            pen = {0, block.height};
        }
    }
    alignLines(block, alignment);
    return block;
}

TextBlock Typesetter::wrap(const StyledText& text, double most, Qt::Alignment alignment) {
    // A fast path: most texts are numbers, which are a single word that fits.
    const bool isWord = !text.text.isEmpty() && !m_rewrites.contains(text.text) &&
                        std::none_of(text.text.begin(), text.text.end(),
                                     [](QChar one) { return one.isSpace() || one < u' '; });
    if (const double wanted = isWord ? measured(text.text, text.style) : 0; isWord && wanted <= most) {
        const double height = lineHeight(text.style);
        return {{{text, QRectF(0, 0, wanted, height), false, text.text}}, wanted, height};
    }
    return wrap(QList<StyledText>{text}, most, alignment);
}

} // namespace benchloupe
