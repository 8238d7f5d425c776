#pragma once

#include "charts/article/article.h"
#include "charts/kinds/chart_ref.h"

namespace benchloupe {

/// A pin as the comparison now gives it.
struct ShownPin {
    View view;              ///< As published.
    QList<ChartRef> charts; ///< One, or a job's many. None where its chart is gone.
    ExportSettings settings;

    /// A digest of what its charts show, whatever their words and marks. Of a job, only the first few count.
    QString figures() const;
    /// "1440p only · 8 of 10 runs · Baseline Red 880 XT", a line for each part.
    QStringList description() const;
};

/// Shows pins of one comparison. Pins with the same view, but for their words, share the work.
class PinViews {
public:
    explicit PinViews(View now = {}) : m_now(std::move(now)) {}

    const View& now() const { return m_now; }
    /// Keeps the views that are known, if the results are the same.
    void follow(const View& now);

    /// In the names that the runs now have. A run that came later and is unticked stays out.
    ViewOptions optionsOf(const Pin& pin) const;
    ShownPin show(const Article& article, const Pin& pin);
    /// The runs that are now unticked, and that any of the pins would show or name.
    QStringList untickedRunsShownBy(const Article& article);

private:
    View m_now;
    QList<View> m_known;
};

/// The pin with these options as its view.
Pin withView(Pin pin, const ViewOptions& options, const View& now);

/// The runs that are unticked in a view, by their names there and in its source.
QStringList untickedRuns(const View& view);

/// Without the texts that name any of these runs.
ViewOptions withoutWordsNaming(ViewOptions options, const QStringList& runs);
/// "4K" and "1440p" are words.
bool holdsNumber(const QString& text);
/// Whether the user wrote a number on the chart, and its figures have changed since.
bool needsRereading(const Pin& pin, const QString& figures);

} // namespace benchloupe
