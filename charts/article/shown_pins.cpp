#include "charts/article/shown_pins.h"

#include "charts/export/chart_files.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/options/tied_options.h"
#include "models/analysis/view/published_view.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"

#include <QRegularExpression>

namespace benchloupe {
namespace {

/// The user's own texts on a chart, each as "KEY=TEXT".
QStringList ownTextsOf(const ViewOptions& options) {
    return options.rewrites + options.callouts + options.chartTitles + options.chartSubtitles +
           options.captions + options.footnotes;
}

/// The words with digits by which a name is often shortened: "880" of "Red 880 XT".
QStringList modelNumbersIn(const QString& name) {
    static const QRegularExpression number(R"(^(?=.*\d)\w{3,}$)");
    return name.split(' ').filter(number);
}

} // namespace

QString ShownPin::figures() const {
    if (!knownFigures.isEmpty()) {
        return knownFigures;
    }
    View plain = view;
    plain.options = withWordsOf(view.options, {});
    QStringList figures;
    for (const ChartRef& chart : charts.mid(0, 20)) {
        // Only numeric cells count, and they are sorted, so that renaming or reordering runs keeps the
        // digest.
        for (const QStringList& row : chartData(buildChart(plain, chart)).mid(1)) {
            std::ranges::copy_if(row, std::back_inserter(figures),
                                 [](const QString& cell) { return parseNumber(cell).has_value(); });
        }
    }
    figures.sort();
    return knownFigures = shortDigest(figures.join(' '), 12);
}

QStringList ShownPin::description() const {
    const QStringList values = fixedValues(view);
    QStringList lines = {
        joinedWords({values.isEmpty() ? QString() : listed(values) + " only",
                     view.runs.size() < view.allRuns.size()
                         ? QString::number(view.runs.size()) + " of " + counted(view.allRuns.size(), "run")
                         : counted(view.runs.size(), "run")})};
    return view.comparedRun < 0 ? lines : lines << "Baseline " + baselineWords(view);
}

void PinViews::follow(const View& now) {
    constexpr qsizetype mostKept = 64;
    if (now.source != m_now.source || m_known.size() > mostKept) {
        m_known.clear();
    }
    if (now.source != m_now.source) {
        m_runs = directoryOf(*now.source);
        m_runKeys.clear();
        std::ranges::for_each(now.source->runs, [&](const Run& run) { m_runKeys += run.keys.mid(0, 1); });
    }
    m_now = now;
}

ViewOptions PinViews::optionsOf(const Pin& pin) const {
    const TiedOptions tied{optionsFromSaved(pin.view), pin.runs};
    ViewOptions options = withSharedOf(tied.following(m_runs).options, m_now.options);
    const auto isKnown = [&](RunId id) {
        const QStringList keys = m_now.source->runs[m_now.source->positionOf(id)].keys;
        return keys.isEmpty() || std::ranges::find_first_of(keys, pin.knownRuns) != keys.end();
    };
    for (const ViewRun& run :
         options.invertHiding || pin.knownRuns.isEmpty() ? QList<ViewRun>() : m_now.allRuns) {
        if (const QList<RunId> sources = run.isVisible ? QList<RunId>() : m_now.sourcesOf(QList{run.id});
            !sources.isEmpty() && std::ranges::none_of(sources, isKnown)) {
            options.hiddenRuns << run.name;
            std::ranges::for_each(sources, [&](RunId id) {
                options.hiddenRuns << m_now.source->runs[m_now.source->positionOf(id)].name;
            });
        }
    }
    options.hiddenRuns.removeDuplicates();
    return options;
}

ShownPin PinViews::show(const Article& article, const Pin& pin) {
    const ViewOptions options = optionsOf(pin);
    const ViewOptions wordless = withWordsOf(options, {});
    const auto known = std::ranges::find(m_known, wordless, &View::options);
    ShownPin shown{.view = known != m_known.end()
                               ? *known
                               : m_known.emplace_back(publishedView(derive(m_now.source, wordless, &m_now))),
                   .settings = article.settingsOf(pin)};
    shown.view.options = options;
    shown.charts = shown.view.runs.isEmpty() ? QList<ChartRef>() : chartsToExport(shown.view, shown.settings);
    if (shown.view.runs.size() == 2 && shown.settings.chosenCharts == QStringList{chart_kind::ranking.key}) {
        // The Overview has no ranking for two runs, but a pinned ranking must survive when only two are left.
        shown.charts = {{.kind = &chart_kind::ranking}};
    }
    shown.charts = pin.fileName.isEmpty() ? shown.charts : shown.charts.mid(0, 1);
    return shown;
}

QStringList PinViews::untickedRunsShownBy(const Article& article) {
    QStringList unticked = untickedRuns(m_now);
    QSet<QString> shown;
    for (const Pin& pin : unticked.isEmpty() ? QList<Pin>() : article.pins) {
        const View view = show(article, pin).view.whole();
        const QSet<RunId> sources = view.shownSourceRuns();
        const ViewOptions options = optionsOf(pin);
        for (const QString& run : std::as_const(unticked)) {
            shown.insert(withoutWordsNaming(pin, options, {run}) != options ? run : QString());
        }
        std::ranges::for_each(view.runs, [&](const ViewRun& run) { shown.insert(run.name); });
        std::ranges::for_each(m_now.source->runs, [&](const Run& run) {
            shown.insert(sources.contains(run.id) ? run.name : QString());
        });
    }
    unticked.removeIf([&](const QString& name) { return !shown.contains(name); });
    return unticked;
}

Pin PinViews::withView(Pin pin, const ViewOptions& options) const {
    const ViewOptions own = withSharedOf(options, {});
    pin.view = savedForm(own);
    const QString words = listOf(ownTextsOf(own) + own.lines, valueOfPair).join('\n');
    RunDirectory mentioned = words.isEmpty() ? RunDirectory() : m_runs;
    mentioned.insert(pin.runs);
    mentioned.removeIf([&](const auto& run) {
        return std::ranges::none_of(modelNumbersIn(run.key()) << run.key(), [&](const QString& term) {
            return words.contains(term, Qt::CaseInsensitive);
        });
    });
    mentioned.insert(TiedOptions{own, m_runs}.namedRuns());
    pin.runs = mentioned;
    return pin;
}

QStringList untickedRuns(const View& view) {
    QStringList names;
    for (const ViewRun& run : view.allRuns) {
        const QList<RunId> sources = run.isVisible ? QList<RunId>() : view.sourcesOf(QList{run.id});
        std::ranges::for_each(
            sources, [&](RunId id) { names.append(view.source->runs[view.source->positionOf(id)].name); });
        names += run.isVisible ? QStringList() : QStringList{run.name};
    }
    for (const RunPosition run : view.arranged->droppedRuns) {
        if (!view.options.invertHiding && view.options.hiddenRuns.contains(view.source->runs[run].name)) {
            names.append(view.source->runs[run].name);
        }
    }
    names.removeDuplicates();
    return names;
}

ViewOptions PinViews::withoutWordsNaming(const Pin& pin, ViewOptions options, const QStringList& runs) const {
    if (ownTextsOf(options).isEmpty() && options.lines.isEmpty()) {
        return options;
    }
    for (const QString& run : runs) {
        // A text may use the name that the run had when the text was written.
        QStringList names = {run};
        const QStringList ownKeys = m_runs.value(run);
        for (const auto& [name, keys] : pin.runs.asKeyValueRange()) {
            if (std::ranges::find_first_of(keys, ownKeys) != keys.end()) {
                names.append(name);
            }
        }
        QStringList numbers = modelNumbersIn(names.join(' '));
        numbers.removeIf([&](const QString& number) {
            return std::any_of(m_runs.keyBegin(), m_runs.keyEnd(), [&](const QString& other) {
                return other.contains(number) && !runs.contains(other);
            });
        });
        // Names of one or two letters are ignored: a run called "a" would match ordinary words.
        for (const QString& term :
             itemsWhere(names + numbers, [](const QString& one) { return one.size() > 2; })) {
            const QRegularExpression pattern = anyCasePattern(wholeWordPattern(term));
            for (QStringList* pairs :
                 {&options.rewrites, &options.callouts, &options.chartTitles, &options.chartSubtitles,
                  &options.captions, &options.footnotes, &options.lines}) {
                pairs->removeIf([&](const QString& pair) {
                    return keyOfPair(pair) != run && valueOfPair(pair).contains(pattern);
                });
            }
        }
    }
    return options;
}

ViewOptions withoutMisplacedLines(ViewOptions options, const ViewOptions& before) {
    if (options.summary != before.summary || options.normalize != before.normalize ||
        options.frameAxis != before.frameAxis) {
        options.lines.removeIf([&](const QString& line) { return before.lines.contains(line); });
    }
    return options;
}

bool holdsNumber(const QString& text) {
    static const QRegularExpression number(R"((?<![\w.,])\d++(?:[.,]\d++)*+(?![\dpK]))");
    return text.contains(number);
}

QStringList textsWithNumbers(const Pin& pin) {
    return itemsWhere(ownTextsOf(optionsFromSaved(pin.view)),
                      [](const QString& pair) { return holdsNumber(valueOfPair(pair)); });
}

bool needsRereading(const Pin& pin, const ShownPin& shown) {
    return !pin.wordedFigures.isEmpty() && !textsWithNumbers(pin).isEmpty() &&
           pin.wordedFigures != shown.figures();
}

} // namespace benchloupe
