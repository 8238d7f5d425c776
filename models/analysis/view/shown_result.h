#pragma once

#include "models/analysis/view/view.h"
#include "models/text/number_text.h"

namespace benchloupe {

struct Cell {
    /// With outliers removed and values normalized, where the view says so.
    Measurement measurement;
    std::optional<Comparison> comparison;
    std::optional<ZeroChange> zeroChange; ///< Set in place of `comparison` for a change from or to zero.

    int outliersRemoved = 0;
    int repeats = 1;
    /// Why a run that has a value shows none here ("no baseline value"); its outcome is then Missing.
    QString withheld;
};

/// One row of a view with its figures as they are to be shown. It is made on demand.
struct ShownResult {
    ResultId id{};
    QString title;
    QString version;
    Options options;
    QString shortOptions;
    /// The metric of the values in `cells`. After normalizing, its direction is Higher but its unit is still
    /// the original one.
    Metric metric;
    ResultKind kind = ResultKind::Bar;
    bool isNormalized = false;
    bool showsMedians = false;
    std::optional<int> supportedDecimals; ///< The decimal places that the noise justifies, if that is known.
    QString annotation;
    QStringList remarks; ///< Sentences for a chart's footer, such as why it is not normalized.
    ByRun<Cell> cells;
    QList<RunIndex> runOrder; ///< Indexes into `cells`: best first when runs are sorted by performance.

    /// The unit, or "Relative performance (MB/s)".
    QString unitText() const;
};

/// The row for display: scaled to a readable unit, rounded to its noise, and with medians where those were
/// compared.
ShownResult shownResult(const View& view, RowIndex row);
/// As shownResult(), but unrounded and in the file's unit, for a chart that puts several results on one
/// scale.
ShownResult unscaledResult(const View& view, RowIndex row);
/// The row for machine formats: in the file's unit, and never replaced by medians.
ShownResult exactResult(const View& view, RowIndex row);
/// The row with medians in place of means where medians were compared, so that the changes match the values.
ShownResult comparedResult(const View& view, RowIndex row);
/// As shownResult(), but ignoring Normalize, for a sentence that quotes the values. It has no `runOrder`.
ShownResult absoluteResult(const View& view, RowIndex row);
/// As exactResult(), but ignoring Normalize. It has no `runOrder`.
ShownResult exactAbsoluteResult(const View& view, RowIndex row);

/// The ends of a whisker in the measurement's unit, where the measurement has that kind of spread.
std::optional<Interval> whiskerOf(const Measured& measured, Whiskers kind);
/// "± standard error", for a chart's footer.
QString whiskerWords(Whiskers kind);

/// "2,824,130", "1.057", "failed", "PASS", a series' mean, or nothing for a missing one.
QString cellText(const ShownResult& result, RunIndex run);
QString cellTextWithUnit(const ShownResult& result, RunIndex run);

/// "1,516 against 1,372 ns", or "medians 31.7 against 29.2 ms".
QString valuesText(const ShownResult& result, RunIndex run, RunIndex baseline);
std::optional<Verdict> verdictIn(const Cell& cell);

/// The run's value over its baseline's, as they are shown.
std::optional<double> valueRatioOf(const ShownResult& result, RunIndex run);
/// The change against the baseline as text: "+5.7%", "12.3×", "0 to 2", or an empty string.
QString changeText(const ShownResult& result, RunIndex run, Notation notation = Notation::Percent);

} // namespace benchloupe
