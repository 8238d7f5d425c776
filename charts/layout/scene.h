#pragma once

#include "charts/layout/render_options.h"
#include "charts/layout/scale.h"
#include "charts/layout/typesetter.h"
#include "charts/spec/chart_spec.h"
#include "charts/spec/chart_theme.h"

#include <QPainterPath>

namespace benchloupe {

struct BarMark {
    double key = 0;
    double value = 0;
    QColor colour;
    double thickness = 0; ///< Overrides Panel::thickness if above zero.
};

struct WhiskerMark {
    double key = 0;
    Interval ends;
    QColor colour; ///< Invalid for the theme's text colour.
};

struct BoxMark {
    double key = 0;
    BoxStatistics box;
    QColor outline;
    QColor fill;
};

/// In DotMarks and CurveMark, the keys must ascend.
struct DotMarks {
    QList<double> keys;
    QList<double> values;
    QColor colour;
    double size = 5;
};

struct CurveMark {
    QList<double> keys;
    QList<double> values;
    /// `lows` and `highs` bound a band around the values. Both are empty if there is no band.
    QList<double> lows;
    QList<double> highs;
    QColor colour;
    double width = 1.5;
};

/// A pair of axes with a grid, and the marks on them in axis units. As in QCustomPlot, `keys` is the
/// independent axis (which bar, or when) and `values` the measured one.
struct Panel {
    bool valuesRunAcross = true;
    Scale keys;
    Scale values;
    double thickness = 0; ///< The width of bars and boxes, in the unit of the keys.
    QList<BarMark> bars;
    QList<BoxMark> boxes;
    QList<CurveMark> curves;
    QList<DotMarks> dots;
    QList<WhiskerMark> whiskers;

    QRectF rect() const {
        const Scale& across = valuesRunAcross ? values : keys;
        const Scale& upright = valuesRunAcross ? keys : values;
        return QRectF(QPointF(across.from, upright.from), QPointF(across.to, upright.to)).normalized();
    }
};

struct Patch {
    QRectF rect;
    QColor colour;
    double radius = 0;
};

struct Shape {
    QPainterPath path;
    QColor colour;
    QColor outline; ///< Invalid for none.
};

struct HitArea {
    QRectF rect;
    ChartTarget target;
    QPainterPath path; ///< If not empty, a point must also lie inside this path.
};

/// A chart laid out at one size. It is painted in the order of the members, from `backdrops` to `logo`.
struct Scene {
    QList<Patch> backdrops;
    QList<Panel> panels;
    QList<Patch> patches;
    QList<Shape> shapes;
    QList<TextPiece> texts;
    QRectF logo;
    QString font; ///< The family of all its text.

    /// For a table that wraps into blocks of columns, the end index of each block.
    QList<qsizetype> blockEnds;
    double headingHeight = 0;
    double height = 0;
    QList<HitArea> hits; ///< What the pointer can be over. Where areas overlap, the later one wins.
};

} // namespace benchloupe
