#include "models/wording/history_words.h"

#include "models/analysis/summaries/history_gate.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace benchloupe {
namespace {

/// A dated run's time, as the clock showed it where the run was made.
QDateTime clockTimeOf(const View& view, qsizetype place) {
    static const QDateTime epoch = QDateTime::fromString("1970-01-01T00:00:00Z", Qt::ISODate);
    return epoch.addSecs(qint64(view.history->timeline.moments[place]) +
                         runInHistory(view, place).time.utcOffset.value_or(0));
}

QString dayWords(const View& view, qsizetype place, const QString& form = "d MMM yyyy") {
    return view.history->timeline.moments.isEmpty() ? QString()
                                                    : QLocale::c().toString(clockTimeOf(view, place), form);
}

qsizetype countWithGateVerdict(const View& view, const QList<RowIndex>& rows, GateVerdict verdict) {
    return std::ranges::count(rows, verdict,
                              [&](RowIndex row) { return historyOfRow(view, row).newest.verdict; });
}

QString newestRunSentence(const View& view, const QList<RowIndex>& rows, const QList<NewestLoss>& losses) {
    const auto failures = std::ranges::count(losses, NewestLoss::Kind::Failed, &NewestLoss::kind);
    const auto missing = std::ranges::count(losses, NewestLoss::Kind::Missing, &NewestLoss::kind);
    const qsizetype regressions =
        countWithGateVerdict(view, rows, GateVerdict::Regression) + losses.size() - failures - missing;
    const qsizetype suspects = countWithGateVerdict(view, rows, GateVerdict::Suspect);
    if (regressions > 0) {
        return "The newest run is a regression in " + counted(regressions, "result") + '.';
    }
    if (failures > 0) {
        return "The newest run failed " + counted(failures, "test") + '.';
    }
    if (suspects > 0) {
        return "The newest run is suspect in " + counted(suspects, "result") + ": run it again.";
    }
    return countWithGateVerdict(view, rows, GateVerdict::Pass) > 0
               ? "The newest run passes" +
                     (missing > 0 ? ", but lacks " + counted(missing, "test") : QString()) + '.'
               : QString("It takes %1 runs of a result to judge the newest.").arg(fewestRunsForGate);
}

/// The part of a step or a drift that later changes did not reverse. `sign` is 1 for losses, -1 for gains.
double lastingPartOf(const View& view, const HistoryEvent::Member& member, HistoryEvent::Kind kind,
                     double sign) {
    const ResultHistory& history = historyOfRow(view, member.row);
    const QList<double> levels = listOf(history.levels, [sign](double level) { return sign * level; });
    const Step& change = changesOf(history, kind)[member.step];
    const bool isStep = kind == HistoryEvent::Kind::Step;
    return std::max(std::ranges::min(levels.mid(isStep ? change.index : change.last)) -
                        levels[isStep ? change.index - 1 : change.first],
                    0.0);
}

/// The results that are worse than at their best (sign 1) or better than at first (sign -1), and the sum of
/// their changes.
struct ChangedResults {
    double sign = 1;
    QList<RowIndex> rows;
    double total = 0;
};

/// The event that caused more than half of the total change, if there is one.
std::optional<HistoryEvent> originOf(const View& view, const ChangedResults& movers) {
    for (const HistoryEvent& event : movers.rows.isEmpty()
                                         ? QList<HistoryEvent>()
                                         : eventsOf(view) + eventsOf(view, HistoryEvent::Kind::Drift)) {
        double lasting = 0;
        for (const HistoryEvent::Member& member : event.members) {
            lasting += std::ranges::binary_search(movers.rows, member.row)
                           ? lastingPartOf(view, member, event.kind, movers.sign)
                           : 0;
        }
        if (lasting * 2 > movers.total) {
            return event;
        }
    }
    return std::nullopt;
}

QString stateWords(const View& view, const QList<RowIndex>& rows, const ChangedResults& worse,
                   const ChangedResults& better) {
    const auto share = [&](qsizetype count) {
        return (count == rows.size() && count > 1
                    ? (count == 2 ? "Both results" : "All " + counted(count, "result"))
                : rows.size() == 1 ? resultWords(view, rows.first())
                                   : displayNumber(double(count)) + " of " + counted(rows.size(), "result"));
    };
    if (better.total > worse.total) {
        const QString gains =
            share(better.rows.size()) + (better.rows.size() == 1 ? " has" : " have") + " improved";
        if (worse.rows.isEmpty()) {
            return gains + (better.rows.size() == rows.size() ? "" : ", and none is worse than at its best");
        }
        // A result can be better than at first, and yet have lost some of that since.
        const bool areOthers = std::ranges::find_first_of(worse.rows, better.rows) == worse.rows.end();
        return gains +
               (areOthers ? ", but " + counted(worse.rows.size(), "other")
                          : ", though " + displayNumber(double(worse.rows.size()))) +
               (worse.rows.size() == 1 ? " is worse than at its best" : " are worse than at their best");
    }
    if (worse.rows.size() == 1) {
        return resultWords(view, worse.rows.first()) +
               " is worse than at its best: " + sizeWords(view, worse.rows.first(), worse.total);
    }
    if (!worse.rows.isEmpty()) {
        return share(worse.rows.size()) + " are worse than at their best";
    }
    if (const qsizetype stepped = std::ranges::count_if(
            rows, [&](RowIndex row) { return historyOfRow(view, row).changeCount() > 0; })) {
        return share(stepped) + " changed, and none is still worse than at its best";
    }
    // With few runs, the rank test seldom finds a step, so "no step was found" would mislead.
    const qsizetype runs = view.history->timeline.allRunCount();
    const int needed = view.options.strictSteps ? 40 : 20;
    return runs < needed ? QString("It takes about %1 runs to find a step, and there are ").arg(needed) +
                               QString::number(runs)
                         : "No step was found in " + counted(rows.size(), "result");
}

} // namespace

QString runWords(const View& view, qsizetype place) {
    static const QRegularExpression hash("^[0-9a-f]{12,}$");
    const Timeline& timeline = view.history->timeline;
    const Run& run = runInHistory(view, place);
    if (const QString version = machineOf(run, {timeline.along});
        !version.isEmpty() && timeline.moments.isEmpty()) {
        return version;
    }
    if (!run.commit.isEmpty()) {
        return run.commit.contains(hash) ? run.commit.left(7) : run.commit;
    }
    if (timeline.moments.isEmpty() || !timeline.isNamedByDate) {
        return run.name;
    }
    const auto sharesDay = [&](qsizetype other) {
        return other >= 0 && other < timeline.runs.size() &&
               clockTimeOf(view, other).date() == clockTimeOf(view, place).date();
    };
    return sharesDay(place - 1) || sharesDay(place + 1) ? dayWords(view, place, "d MMM yyyy HH:mm")
                                                        : dayWords(view, place);
}

QString datedRunWords(const View& view, qsizetype place) {
    const QString day = dayWords(view, place);
    const QString run = runWords(view, place);
    return run.startsWith(day) ? run : day + " · " + run;
}

QString sizeWords(const View& view, RowIndex row, double size) {
    const bool risesIfBetter = row < 0 || view.result(row).metric.direction == Direction::Higher;
    const double ratio = std::exp(risesIfBetter ? -size : size);
    const bool isTime = row >= 0 && isTimeTaken(view.result(row).metric);
    if (ratio >= largestPercentRatio) {
        return multipleWords(ratio, isTime);
    }
    const double percent = std::abs(ratio - 1) * 100;
    return displayNumber(percent, percent < 9.95 || (ratio < 1 && percent > 99) ? 1 : 0) + "% " +
           (isTime      ? (ratio > 1 ? "more time" : "less time")
            : ratio > 1 ? "higher"
                        : "lower");
}

QString markedSizeWords(const View& view, RowIndex row, double size) {
    return (size > 0 ? "✗ " : "✓ ") + sizeWords(view, row, size);
}

QString changeWords(const View& view, RowIndex row, const Step& inRuns, HistoryEvent::Kind kind) {
    const qsizetype runs = inRuns.last - inRuns.first;
    const double rate = std::expm1(std::abs(inRuns.size) / double(std::max<qsizetype>(runs, 1))) * 100;
    return markedSizeWords(view, row, inRuns.size) +
           (kind == HistoryEvent::Kind::Drift ? ", drifting " +
                                                    displayNumber(rate, rate < 0.095  ? 3
                                                                        : rate < 0.95 ? 2
                                                                                      : 1) +
                                                    "% a run"
            : kind == HistoryEvent::Kind::Episode && inRuns.first == 0 ? ", then back"
            : kind == HistoryEvent::Kind::Episode ? " for " + counted(runs + 1, "run") + ", then back"
                                                  : QString());
}

QString rangeWords(const View& view, qsizetype before, qsizetype last, double size) {
    const QString form = size <= 0           ? "Changed after %1, by %2"
                         : last > before + 1 ? "Still good at %1, bad by %2"
                                             : "Last good %1, first bad %2";
    return form.arg(runWords(view, before), runWords(view, last));
}

QString isoDayOfRun(const View& view, qsizetype place) {
    return dayWords(view, place, "yyyy-MM-dd");
}

QString rangeToBisect(const View& view, qsizetype before, qsizetype last) {
    // The range is quoted, because the user pastes it into a shell.
    const auto id = [&](qsizetype place) {
        const Run& run = runInHistory(view, place);
        return run.commit.isEmpty() ? run.name : run.commit;
    };
    return shellText({id(before) + ".." + id(last)});
}

QString eventTitle(const View& view, const HistoryEvent& event) {
    const QString first = runWords(view, event.before + 1);
    const QString last = runWords(view, event.last);
    const QString day =
        first.startsWith(dayWords(view, event.before + 1))
            ? QString()
            : dayWords(view, event.kind == HistoryEvent::Kind::Step ? event.run : event.before + 1) + " · ";
    // A step's title lists the runs that may have caused it. A bare "A to B" would be taken for git's A..B,
    // which leaves out A.
    const bool isStep = event.kind == HistoryEvent::Kind::Step;
    return day + (last == first                    ? first
                  : !isStep                        ? first + " to " + last
                  : event.last == event.before + 2 ? first + " or " + last
                                                   : "one of " + first + " to " + last);
}

QString eventSummary(const View& view, const HistoryEvent& event) {
    const qsizetype all = event.members.size();
    const qsizetype worse =
        std::ranges::count_if(event.members, [](const HistoryEvent::Member& one) { return one.size > 0; });
    const QString kind = event.kind == HistoryEvent::Kind::Drift     ? "Drift: "
                         : event.kind == HistoryEvent::Kind::Episode ? "Came and went: "
                                                                     : "";
    if (worse > 0 && worse < all) {
        return kind + QString("✓ %1 better, ✗ %2 worse").arg(all - worse).arg(worse);
    }
    return kind + (worse > 0 ? "✗ " : "✓ ") + counted(all, "result") + (all > 1 ? ", up to " : ", ") +
           sizeWords(view, event.members.first().row, event.members.first().size);
}

QStringList eventRemarks(const HistoryEvent& event) {
    const QString changes = "Also changed: " + event.alsoChanged.mid(0, 4).join("; ") +
                            (event.alsoChanged.size() > 4 ? "; and more" : "");
    return nonEmptyTexts({event.alsoChanged.isEmpty() ? QString() : changes, event.note});
}

QString timelineWords(const View& view) {
    const Timeline& timeline = view.history->timeline;
    const QString machine = machineOf(runInHistory(view, 0), timeline.machineFacts);
    const qsizetype last = timeline.runs.size() - 1;
    const auto end = [&](qsizetype place) {
        return timeline.moments.isEmpty() ? runWords(view, place) : dayWords(view, place);
    };
    return (timeline.earlierRuns.isEmpty() ? counted(timeline.runs.size(), "run")
                                           : "The last " + displayNumber(double(timeline.runs.size())) +
                                                 " of " + counted(timeline.allRunCount(), "run")) +
           (machine.isEmpty() ? QString() : " of " + machine) + ", " +
           (end(0) == end(last) ? end(0) : end(0) + " to " + end(last)) +
           (timeline.along == alongReading ? ", in the order of the file"
            : dateOrderWords.contains(timeline.along)
                ? ", with dates read " + QString(timeline.along).replace('-', ' ')
                : QString()) +
           (timeline.hiddenRuns > 0 ? "; " + displayNumber(timeline.hiddenRuns) + " left out" : QString());
}

HistoryHeadline historyHeadlineOf(const View& view) {
    QList<RowIndex> rows = countedInHistory(view);
    if (rows.isEmpty()) {
        return {"No shown result can be followed over time",
                view.rows.isEmpty()
                    ? "The filters hide every result."
                    : "A result needs values above zero, and it must be known which way is better."};
    }
    const QList<NewestLoss> losses = lossesOfNewestRun(view);
    const QString newest = newestRunSentence(view, rows, losses);
    const bool failsCheck = countWithGateVerdict(view, rows, GateVerdict::Regression) > 0 ||
                            std::ranges::any_of(losses, [](const NewestLoss& loss) {
                                return loss.kind != NewestLoss::Kind::Missing;
                            });
    rows.removeIf([&](RowIndex row) {
        return historyOfRow(view, row).points.size() + view.history->timeline.earlierRuns.size() <
               fewestPointsForSteps;
    });
    if (rows.isEmpty()) {
        return {"There are too few runs to find a step", "That takes six or more of a result."};
    }
    ChangedResults worse;
    ChangedResults better{-1};
    for (const RowIndex row : std::as_const(rows)) {
        const ResultHistory& history = historyOfRow(view, row);
        if (isStillWorse(view, row)) {
            worse.rows.append(row);
            worse.total += history.loss();
        }
        if (const double gain = history.levels.first() - history.levels.last();
            gain > view.history->rules().margin) {
            better.rows.append(row);
            better.total += gain;
        }
    }
    const bool isOfGains = better.total > worse.total;
    QString state = stateWords(view, rows, worse, better) +
                    (view.history->timeline.earlierRuns.isEmpty() ? "" : " within these runs");
    QString detail;
    if (const std::optional<HistoryEvent> origin = originOf(view, isOfGains ? better : worse)) {
        state += origin->changesHardware ? ", but the hardware changed too" : "";
        detail = origin->kind == HistoryEvent::Kind::Drift
                     ? QString(" Most of what was %1 came slowly, with no one step.")
                           .arg(isOfGains ? "won" : "lost")
                     : QString(" Most of what was %1 came %2 %3%4.")
                           .arg(isOfGains ? "won" : "lost",
                                origin->last > origin->before + 1          ? "around"
                                : view.history->timeline.moments.isEmpty() ? "with"
                                                                           : "on",
                                datedRunWords(view, origin->run).replace(" · ", ", "),
                                origin->alsoChanged.isEmpty() || origin->changesHardware
                                    ? ""
                                    : ", when the system changed too");
    }
    if (!isOfGains && !better.rows.isEmpty()) {
        detail += ' ' + counted(better.rows.size(), "result is", "results are") + " better than at first.";
    }
    if (failsCheck) {
        return {newest.chopped(1), worse.total + better.total > 0 ? state + '.' + detail : QString()};
    }
    return {state, newest + detail};
}

} // namespace benchloupe
