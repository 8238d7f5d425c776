#pragma once

#include "charts/layout/typeface.h"

#include <QColor>
#include <QHash>
#include <QRectF>

#include <cstdint>
#include <limits>
#include <vector>

namespace benchloupe {

enum class TextStyle : std::uint8_t {
    Headline,
    HeadlineVersion,
    Title,
    Version,
    Label,
    LabelStrong,
    Body,
    BodyStrong,
    Small,
    SmallStrong
};

struct StyledText {
    QString text;
    TextStyle style = TextStyle::Body;
    QColor colour;
};

/// Text on one line, in one style.
struct TextPiece : StyledText {
    QRectF rect;
    bool isTurned = false; ///< Rotated to read upward.
    /// Identifies this text when the user replaces it in the Article tab: a part such as chart_part::title,
    /// or else the whole original text. Empty if the user cannot edit it.
    QString key;
};

/// Wrapped text, with its top left corner at the origin.
struct TextBlock {
    QList<TextPiece> pieces;
    double width = 0;
    double height = 0;
};

/// Measures and wraps text.
class Typesetter {
public:
    /// An empty family, or one that is not installed, gives the usual font.
    explicit Typesetter(const QString& family = {});

    /// Sets replacements by original text. Later calls measure and wrap the replacement instead.
    void setRewrites(const QHash<QString, QString>& rewrites) { m_rewrites = rewrites; }

    const QFont& fontFor(const StyledText& text) const {
        return m_faces[size_t(text.style)].type.fontFor(text.text);
    }
    static double lineHeight(TextStyle style);
    /// The distance from the top of a line to its baseline.
    static double baseline(TextStyle style);

    double width(const QString& text, TextStyle style) { return measured(rewritten(text), style); }
    double width(const StyledText& text) { return width(text.text, text.style); }
    double longestWord(const QString& text, TextStyle style);

    /// Joins the parts with spaces and wraps them. A word that is too long for a line is broken.
    TextBlock wrap(const QList<StyledText>& parts, double most, Qt::Alignment alignment = Qt::AlignLeft);
    TextBlock wrap(const StyledText& text, double most, Qt::Alignment alignment = Qt::AlignLeft);
    TextBlock line(const StyledText& text) { return wrap(text, std::numeric_limits<double>::max()); }

private:
    struct Face {
        Typeface type;
        QHash<QString, double> widths;
    };

    QString rewritten(const QString& text) const {
        return m_rewrites.isEmpty() ? text : m_rewrites.value(text.trimmed(), text);
    }
    double measured(const QString& text, TextStyle style);
    QStringList linesOf(const QString& text, TextStyle style, double firstRoom, double room);

    std::vector<Face> m_faces;
    QHash<QString, QString> m_rewrites;
};

} // namespace benchloupe
