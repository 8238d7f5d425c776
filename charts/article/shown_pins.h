#pragma once

#include "charts/article/article.h"
#include "charts/kinds/chart_ref.h"

namespace benchloupe {

/// A pin evaluated against the current results.
struct ShownPin {
    View view;              ///< Has been through publishedView().
    QList<ChartRef> charts; ///< One chart, or several for a job. Empty if the chart no longer exists.
    ExportSettings settings;
    mutable QString knownFigures; ///< Kept by figures(), which has to build the charts.

    /// A digest of the numbers in its charts, ignoring the user's texts and marks. Only the first 20 charts
    /// of a job count.
    QString figures() const;
    /// Lines that describe the view: "1440p only · 8 of 10 runs" and "Baseline Red 880 XT".
    QStringList description() const;
};

/// Evaluates pins against one comparison. Derived views are cached, and shared by pins that differ only in
/// their texts and marks.
class PinViews {
public:
    PinViews() = default;
    explicit PinViews(const View& now) { follow(now); }

    const View& now() const { return m_now; }
    /// One key for each of the current runs, for Pin::knownRuns.
    const QStringList& runKeys() const { return m_runKeys; }
    /// Sets the current view. The cache is cleared if the results have changed or it has grown large.
    void follow(const View& now);

    /// The pin's view options, updated for renamed runs. A run that was added after pinning and is now
    /// unticked is hidden too.
    ViewOptions optionsOf(const Pin& pin) const;
    /// Saves `options` as the pin's view, along with the keys of the runs that they name.
    Pin withView(Pin pin, const ViewOptions& options) const;
    ShownPin show(const Article& article, const Pin& pin);
    /// Removes the user's texts that mention any of these runs: by name, by an earlier name, or by a model
    /// number that no other run has.
    ViewOptions withoutWordsNaming(const Pin& pin, ViewOptions options, const QStringList& runs) const;
    /// The runs that are now unticked, and that any of the pins would show or name.
    QStringList untickedRunsShownBy(const Article& article);

private:
    View m_now;
    RunDirectory m_runs;
    QStringList m_runKeys;
    QList<View> m_known;
};

/// The names of the view's unticked runs, and of the source runs that those were made from.
QStringList untickedRuns(const View& view);

/// Drops the earlier reference lines if the axis changed its unit. A line at 60 FPS would otherwise end up at
/// 60%.
ViewOptions withoutMisplacedLines(ViewOptions options, const ViewOptions& before);
/// Whether the text contains a number. "4K" and "1440p" do not count.
bool holdsNumber(const QString& text);
/// The user's titles and other texts on the pin's chart that hold a number.
QStringList textsWithNumbers(const Pin& pin);
/// Whether the user wrote a number on the chart, and its figures have changed since.
bool needsRereading(const Pin& pin, const ShownPin& shown);

} // namespace benchloupe
