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
    double thickness = 0; ///< In place of the panel's.
};

struct WhiskerMark {
    double key = 0;
    Interval ends;
    QColor colour; ///< Invalid for the text's.
};

struct BoxMark {
    double key = 0;
    BoxStatistics box;
    QColor outline;
    QColor fill;
};

/// Keys ascend in both of these.
struct DotMarks {
    QList<double> keys;
    QList<double> values;
    QColor colour;
    double size = 5;
};

struct CurveMark {
    QList<double> keys;
    QList<double> values;
    /// A band around the values, or both empty.
    QList<double> lows;
    QList<double> highs;
    QColor colour;
    double width = 1.5;
};

/// A pair of axes with a grid at their ticks, and marks in their units.
struct Panel {
    bool valuesRunAcross = true;
    Scale keys;
    Scale values;
    double thickness = 0; ///< Of bars and boxes, in the unit of the keys.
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
    QPainterPath path; ///< Narrows the rectangle, unless it is empty.
};

/// A chart laid out at one size. Its parts are painted in the order of the members.
struct Scene {
    QList<Patch> backdrops;
    QList<Panel> panels;
    QList<Patch> patches;
    QList<Shape> shapes;
    QList<TextPiece> texts;
    QRectF logo;
    QString font; ///< The family of all its text.

    QList<qsizetype> blockEnds; ///< Of a table, the column at which each block of columns ends.
    double headingHeight = 0;
    double height = 0;
    QList<HitArea> hits; ///< Later ones lie on top.
};

} // namespace benchloupe
