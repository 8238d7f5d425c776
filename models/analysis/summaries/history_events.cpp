#include "models/analysis/summaries/history_events.h"

#include "models/results/result_set_builder.h"

#include <cmath>

namespace benchloupe {
namespace {

/// Up to ten runs that have the result, walking from `from` in the direction of `stride` (1 or -1). Stops at
/// any step that is not part of the event.
QList<qsizetype> runsBesideEvent(const ResultHistory& history, const HistoryEvent& event, qsizetype from,
                                 qsizetype stride) {
    QList<qsizetype> places;
    const auto isParted = [&](qsizetype place) {
        return std::ranges::any_of(history.steps, [&](const Step& step) {
            const qsizetype run = history.runs[step.index];
            const bool isEvents =
                history.runs[step.first] <= event.run && event.run <= history.runs[step.last];
            return !isEvents && std::min(from, place) < run && run <= std::max(from, place);
        });
    };
    for (qsizetype place = from;
         place >= 0 && place <= history.runs.last() && places.size() < 10 && !isParted(place);
         place += stride) {
        if (std::ranges::binary_search(history.runs, place)) {
            places.append(place);
        }
    }
    std::ranges::sort(places);
    return places;
}

} // namespace

const ResultHistory& historyOfRow(const View& view, RowIndex row) {
    return view.history->of(view.rows[row]);
}

const Run& runInHistory(const View& view, qsizetype place) {
    return view.set->runs[view.history->timeline.runs[place]];
}

QList<RowIndex> countedInHistory(const View& view) {
    QList<RowIndex> rows = view.allRows();
    rows.removeIf([&](RowIndex row) {
        return historyOfRow(view, row).points.isEmpty() || view.factsOf(row).role == MetricRole::Info;
    });
    const auto isDetail = [&](RowIndex row) { return view.factsOf(row).role == MetricRole::Detail; };
    if (!std::ranges::all_of(rows, isDetail)) {
        rows.removeIf(isDetail);
    }
    return rows;
}

bool isStillWorse(const View& view, RowIndex row) {
    const ResultHistory& history = historyOfRow(view, row);
    return history.loss() > view.history->rules().margin &&
           history.runs.last() >= view.history->timeline.runs.size() - 5;
}

QString noteOnStep(const View& view, const Step& step) {
    QStringList notes;
    for (qsizetype place = step.first; place <= step.last && !view.options.stepNotes.isEmpty(); ++place) {
        notes += valuesForRun(view.options.stepNotes, runInHistory(view, place).name);
    }
    return notes.join(' ');
}

QStringList changesBetween(const View& view, qsizetype before, qsizetype after, Changes which) {
    const Run& whole = runInHistory(view, after);
    const Run part = which == Changes::All
                         ? whole
                         : Run{.hardware = whole.hardware,
                               .software = which == Changes::System ? whole.software : QList<Property>()};
    const QList<Property> earlier = lastingFactsOf(runInHistory(view, before));
    QStringList changes;
    for (const Property& fact : lastingFactsOf(part)) {
        if (const QString old = propertyValue(earlier, fact.name);
            !old.isEmpty() && !earlier.contains(fact) &&
            !view.history->timeline.restlessFacts.contains(fact.name)) {
            changes.append(old.size() + fact.value.size() > 120
                               ? fact.name
                               : fact.name + ": " + old + " → " + fact.value);
        }
    }
    return changes;
}

const QList<Step>& changesOf(const Course& course, HistoryEvent::Kind kind) {
    return kind == HistoryEvent::Kind::Step    ? course.steps
           : kind == HistoryEvent::Kind::Drift ? course.drifts
                                               : course.episodes;
}

QList<HistoryEvent> allEventsOf(const View& view) {
    return eventsOf(view, HistoryEvent::Kind::Episode) + eventsOf(view, HistoryEvent::Kind::Drift) +
           eventsOf(view);
}

QList<HistoryEvent> eventsOf(const View& view, HistoryEvent::Kind kind) {
    const bool isStep = kind == HistoryEvent::Kind::Step;
    const QList<RowIndex> rows = countedInHistory(view);
    const QList<QList<Step>> steps = listOf(rows, [&](RowIndex row) {
        const ResultHistory& history = historyOfRow(view, row);
        return listOf(changesOf(history, kind), [&](const Step& step) { return history.inRuns(step); });
    });

    QList<HistoryEvent> events;
    for (const StepGroup& group : groupSteps(steps)) {
        // The range of a step event is the intersection of its members' ranges. For drifts and episodes it is
        // their union.
        HistoryEvent event{.run = group.run,
                           .before = isStep ? 0 : group.run,
                           .last = isStep ? view.history->timeline.runs.size() : group.run,
                           .kind = kind};
        for (const auto& [series, step] : group.steps) {
            const ResultHistory& history = historyOfRow(view, rows[series]);
            const Step& change = steps[series][step];
            event.members.append({rows[series], step, change.size});
            event.before = isStep ? std::max(event.before, history.runs[history.steps[step].first - 1])
                                  : std::min(event.before, change.first - 1);
            event.last = isStep ? std::min(event.last, change.last) : std::max(event.last, change.last);
        }
        std::ranges::stable_sort(event.members, std::greater(),
                                 [](const HistoryEvent::Member& one) { return std::abs(one.size); });
        const qsizetype before = std::max<qsizetype>(event.before, 0);
        event.alsoChanged = changesBetween(view, before, event.last, Changes::All);
        event.changesHardware = !changesBetween(view, before, event.last, Changes::Hardware).isEmpty();
        event.note = isStep ? noteOnStep(view, {event.run, event.before + 1, event.last}) : QString();
        events.append(event);
    }
    return events;
}

MeanHistory meanHistoryOf(const View& view) {
    const qsizetype count = view.history->timeline.runs.size();
    QList<double> sums(count);
    QList<int> present(count);
    MeanHistory mean;
    for (const ResultPosition voter : view.voters) {
        const ResultHistory& history = view.history->of(voter);
        if (history.points.size() * 10 < count * 9) {
            continue;
        }
        ++mean.used;
        for (qsizetype point = 0; point < history.points.size(); ++point) {
            sums[history.runs[point]] += history.points[point] - history.levels.first();
            ++present[history.runs[point]];
        }
    }
    for (qsizetype run = 0; run < count && mean.used > 0; ++run) {
        if (present[run] == mean.used) {
            mean.series.runs.append(run);
            mean.series.points.append(sums[run] / mean.used);
        }
    }
    mean.series.follow(view.history->rules());
    return mean;
}

ResultSet beforeAndAfter(const View& view, const HistoryEvent& event) {
    ResultSetBuilder builder({});
    const std::array sides = {std::tuple{"before", event.before, -1}, std::tuple{"after", event.last, 1}};
    builder.set().title = "Before and after " + runInHistory(view, event.run).name;
    for (const auto& [name, from, stride] : sides) {
        const RunPosition position = builder.run(name);
        Run run = runInHistory(view, from);
        run.id = builder.runAt(position).id;
        run.name = name;
        run.factors.clear();
        // A side stands for several runs, so the date of one would mislead.
        run.time = {};
        builder.runAt(position) = run;
    }
    for (const RowIndex row : view.rows.indexes()) {
        Result result = view.result(row);
        result.measurements = {};
        result.parent.reset();
        ResultPosition position;
        for (int side = 0; side < 2 && !historyOfRow(view, row).points.isEmpty(); ++side) {
            QList<Repeat> repeats;
            for (const qsizetype place :
                 runsBesideEvent(historyOfRow(view, row), event, std::get<1>(sides.at(side)),
                                 std::get<2>(sides.at(side)))) {
                repeats.append(Repeat{
                    view.result(row).measurements[view.history->timeline.runs[place]].measured()->value});
            }
            if (!repeats.isEmpty()) {
                position = position < 0 ? builder.appendResult(result) : position;
                builder.add(
                    position, RunPosition(side),
                    {repeats.size() > 1 ? Measured::fromRepeats(repeats) : Measured{repeats.first().value}});
            }
        }
    }
    builder.note(NoteKind::Combined, "Up to ten runs on each side of the step are its repeats. The step was "
                                     "found in these same runs, so a small difference may be chance.");
    return builder.finish();
}

} // namespace benchloupe
