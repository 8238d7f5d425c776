#include "models/analysis/history/timeline.h"

#include "models/statistics/steps.h"
#include "models/text/phrases.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

QStringList factOfEach(const ResultSet& set, const QList<RunPosition>& runs, const QString& name) {
    return listOf(runs, [&](RunPosition run) {
        return name == u"name" ? set.runs[run].name : machineOf(set.runs[run], {name});
    });
}

QStringList factNamesOf(const Run& run) {
    return listOf(lastingFactsOf(run), &Property::name);
}

/// Converts to seconds since 1970. Empty if any timestamp is not a valid date.
QList<double> secondsOf(const QList<Timestamp>& times) {
    QList<double> seconds;
    for (const Timestamp& time : times) {
        const QDateTime moment = time.moment();
        if (!moment.isValid()) {
            return {};
        }
        seconds.append(double(moment.toSecsSinceEpoch()));
    }
    return seconds;
}

struct Dating {
    QList<double> moments; ///< Seconds since 1970 for each run. Empty if the runs have no dates.
    QStringList orders;    ///< "date", or for ambiguous dates the possible readings, the chosen one first.
    bool isOfNames = false;
};

/// Reads a date from each text. For ambiguous dates such as 03/04/26, the order `asked` is used if it fits,
/// or else the reading that spans the least time.
Dating datingOf(const QStringList& texts, const QString& asked) {
    QList<std::pair<DateOrder, QList<double>>> readings;
    for (const DateOrder order : possibleDateOrders(texts)) {
        readings.append({order, secondsOf(datesIn(texts, order))});
    }
    readings.removeIf([](const auto& reading) { return reading.second.isEmpty(); });
    std::ranges::stable_sort(readings, {}, [&](const auto& reading) {
        return dateOrderWords[int(reading.first)] == asked.toLower()
                   ? -1
                   : std::ranges::max(reading.second) - std::ranges::min(reading.second);
    });
    return {readings.value(0).second,
            readings.size() < 2 ? QStringList{alongDate} : listOf(readings, [](const auto& reading) {
                return dateOrderWords[int(reading.first)];
            })};
}

/// Dates the runs by their names or their recorded times. If the two disagree, the names usually win, because
/// a recorded time may only say when a file was copied.
Dating datingOf(const ResultSet& set, const QList<RunPosition>& runs, const QString& asked) {
    const QList<Timestamp> stated = listOf(runs, [&](RunPosition run) { return set.runs[run].time; });
    const QStringList written = listOf(stated, &Timestamp::text);
    const auto variety = [](const Dating& dating) {
        return QSet<double>(dating.moments.begin(), dating.moments.end()).size();
    };
    Dating own{secondsOf(stated), {alongDate}};
    const bool isCertain = !own.moments.isEmpty();
    own = !isCertain && !written.contains(QString()) ? datingOf(written, asked) : own;
    const Dating named = datingOf(factOfEach(set, runs, "name"), asked);
    const bool agree = std::ranges::equal(own.moments, named.moments, [](double one, double other) {
        return std::abs(one - other) < 2 * 86'400;
    });
    const bool prefersNames = variety(named) > 1 && (!agree || variety(named) > variety(own)) &&
                              !(isCertain && variety(own) > 1 && named.orders.size() > 1);
    Dating best = prefersNames ? named : own;
    best.isOfNames = variety(named) > 1;
    return variety(best) > 1 ? best : Dating();
}

bool isByDate(const Timeline& timeline) {
    return timeline.along == alongDate || dateOrderWords.contains(timeline.along);
}

/// Whether the names differ only in numbers that rise, as "build-9" and "build-10" do, and hashes do not.
bool areNumberedInOrder(const QStringList& names) {
    static const QRegularExpression number(R"(\d++)");
    return distinctCount(QStringList(names).replaceInStrings(number, "0")) == 1 &&
           std::ranges::is_sorted(names, naturalLess);
}

QString doubtOfDates(const ResultSet& set, const Timeline& timeline, const Dating& dating) {
    if (dating.orders.size() > 1) {
        return "The dates can be read in more than one way. Say which with --along " +
               dating.orders.join(" or --along ") + '.';
    }
    const qsizetype count = timeline.runs.size();
    const QStringList last = factOfEach(set, timeline.runs.mid(count - 2), "name");
    const bool isTie = count > 1 && timeline.moments[count - 1] == timeline.moments[count - 2] &&
                       set.runs[timeline.runs.last()].isNamedByPath && !areNumberedInOrder(last) &&
                       !last[1].startsWith(last[0]);
    return isTie ? quoted(last[0]) + " and " + quoted(last[1]) +
                       " have the same date, so the newest run is not known. Put the time into their names, "
                       "or give the files oldest first with --along order."
                 : QString();
}

/// The names of the facts that tell machines apart. Host names and arbitrary factors count only if their
/// values average three runs each, so CI hosts that get a new name for each run are one machine.
QStringList machineFactsOf(const ResultSet& set, const QList<RunPosition>& runs, const QString& along) {
    static const QRegularExpression named = anyCasePattern("^(?:machine|environment|env|suite|runner)$");
    static const QRegularExpression host = anyCasePattern("^(?:host|node|machine)(?:[ _-]?name)?$");
    const Run& last = set.runs[runs.last()];
    const QStringList names = factNamesOf(last);
    const bool namesMachine = names.contains("Machine");
    QStringList facts;
    for (const QString& name : names) {
        const bool isFactor = !propertyValue(last.factors, name).isEmpty();
        const bool isModel =
            !namesMachine && (name == u"Graphics" ||
                              (name == u"Processor" &&
                               !propertyValue(last.hardware, name).section(" @", 0, 0).endsWith(" CPUs")));
        if (name == along || !(isFactor || isModel || name.contains(named) || name.contains(host))) {
            continue;
        }
        const qsizetype count = distinctCount(factOfEach(set, runs, name));
        if (count > 1 && (isModel || name.contains(named) || count * 3 <= runs.size())) {
            facts.append(name);
        }
    }
    return facts;
}

/// A key that sorts versions as plain text: 6.1-rc2 comes before 6.1, and 6.1 before 6.1.1.
QString versionKey(QString version) {
    static const QRegularExpression early =
        anyCasePattern(R"((?<=\d)[-.~ ]?(?=(?:rc|alpha|beta|pre|dev|a|b)\.?\d*+(?![a-z])))");
    static const QRegularExpression number(R"(\d++)");
    version.replace(early, "\x01");
    QString key;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(version)) {
        key += version.mid(done, match.capturedStart() - done) + match.captured().rightJustified(12, '0');
        done = match.capturedEnd();
    }
    return key + version.mid(done) + '\x02';
}

/// The names of the facts that hold six or more versions of one thing, such as "GCC 9.1" to "GCC 14.2".
QStringList versionFactsOf(const ResultSet& set, const QList<RunPosition>& runs) {
    static const QRegularExpression version(R"(^(\D*+)\d++\.\d)");
    QStringList facts;
    for (const QString& name : factNamesOf(set.runs[runs.last()]) + QStringList{"name"}) {
        const QString newest = factOfEach(set, {runs.last()}, name).first();
        const QString stem = version.match(newest).captured(1);
        const auto isVersion = [&](const QString& value) {
            const QRegularExpressionMatch match = version.match(value);
            return match.hasMatch() && match.captured(1) == stem;
        };
        if (!isVersion(newest) || !propertyValue(set.runs[runs.last()].hardware, name).isEmpty()) {
            continue;
        }
        if (const QStringList values = factOfEach(set, runs, name);
            std::ranges::all_of(values, isVersion) && distinctCount(values) >= fewestPointsForSteps &&
            !datesIn({values.first()}).first().moment().isValid()) {
            facts.append(name);
        }
    }
    return facts;
}

void putInOrder(Timeline& timeline, const ResultSet& set, const QList<double>& moments) {
    QList<qsizetype> order(timeline.runs.size());
    std::iota(order.begin(), order.end(), 0);
    if (!moments.isEmpty() && timeline.along != alongReading) {
        // Runs with equal dates keep their file order, reversed if the file lists the newest first.
        if (std::ranges::is_sorted(moments, std::greater())) {
            std::ranges::reverse(order);
        }
        std::ranges::stable_sort(order, {}, [&](qsizetype at) { return moments[at]; });
    }
    if (!isByDate(timeline) && timeline.along != alongReading) {
        QStringList keys = factOfEach(set, timeline.runs, timeline.along);
        std::ranges::transform(keys, keys.begin(), versionKey);
        std::ranges::stable_sort(order, {}, [&](qsizetype at) -> const QString& { return keys.at(at); });
    }
    timeline.runs = listOf(order, [&](qsizetype at) { return timeline.runs.at(at); });
    if (isByDate(timeline)) {
        timeline.moments = listOf(order, [&](qsizetype at) { return moments[at]; });
    }
}

/// Fills in `machines` and `newestMachines`. `machines` has the machine of each of the timeline's runs.
void listMachines(Timeline& timeline, const ResultSet& set, const QStringList& machines) {
    const bool hasSeveral = distinctCount(machines) > 1;
    QSet<QString> seen;
    const Run& last = set.runs[timeline.runs.last()];
    const QString& newest = last.commit;
    // "Machines" that are values of a table's factor, such as branches, all count as newest.
    const bool areFactors = std::ranges::all_of(timeline.machineFacts, [&](const QString& fact) {
        return !propertyValue(last.factors, fact).isEmpty();
    });
    for (qsizetype at = machines.size() - 1; at >= 0; --at) {
        if (hasSeveral && !seen.contains(machines[at])) {
            seen.insert(machines[at]);
            timeline.machines.append(machines[at]);
            if (at + 1 == machines.size() || areFactors ||
                (!newest.isEmpty() && set.runs[timeline.runs[at]].commit == newest)) {
                timeline.newestMachines.append(machines[at]);
            }
        }
    }
}

/// Keeps only the runs of the machine `wanted`. The default is the machine that ran last, among those with
/// enough runs to find steps.
void keepOneMachine(Timeline& timeline, const QStringList& machines, const QString& wanted) {
    const auto usual = std::ranges::find_if(
        timeline.machines, [&](const QString& one) { return machines.count(one) >= fewestPointsForSteps; });
    timeline.machine = timeline.machines.contains(wanted) ? wanted
                       : usual != timeline.machines.end() ? *usual
                                                          : machines.last();
    const QList<RunPosition> runs = std::exchange(timeline.runs, {});
    const QList<double> moments = std::exchange(timeline.moments, {});
    for (qsizetype at = 0; at < machines.size(); ++at) {
        if (machines[at] == timeline.machine) {
            timeline.runs.append(runs[at]);
            timeline.moments += moments.mid(at, 1);
        }
    }
}

QStringList restlessFactsOf(const ResultSet& set, const Timeline& timeline) {
    QMap<QString, int> changes;
    QList<Property> before = lastingFactsOf(set.runs[timeline.runs.first()]);
    for (const RunPosition run : timeline.runs) {
        const QList<Property> facts = lastingFactsOf(set.runs[run]);
        for (const Property& fact : facts) {
            changes[fact.name] += before.contains(fact) ? 0 : 1;
        }
        before = facts;
    }
    changes.removeIf(
        [&](const QMap<QString, int>::iterator& one) { return 2LL * one.value() <= timeline.runs.size(); });
    return changes.keys();
}

bool isClearlyHistory(const Timeline& timeline, const ResultSet& set, bool hasCommits) {
    QSet<qint64> days;
    for (const double moment : std::as_const(timeline.moments)) {
        days.insert(qint64(moment / 86'400));
    }
    // A hardware review also spans several days, but its run names differ in more than numbers and hashes.
    static const QRegularExpression digits(R"([0-9a-f]{7,}|\d++)");
    const bool areNumbered = std::ranges::all_of(timeline.runs, [&](RunPosition run) {
        return QString(set.runs[run].name).remove(digits) ==
               QString(set.runs[timeline.runs.first()].name).remove(digits);
    });
    return timeline.runs.size() >= 10 &&
           ((hasCommits && (areNumbered || !set.runs[timeline.runs.first()].isNamedByPath)) ||
            timeline.isNamedByDate || (areNumbered && days.size() * 2 >= timeline.runs.size()));
}

/// Applies --since and --last by moving older runs to `earlierRuns`. The newest two runs always stay.
void keepRange(Timeline& timeline, const ViewOptions& options) {
    qsizetype first = options.lastRuns.isEmpty() ? 0 : timeline.runs.size() - options.lastRuns.toInt();
    if (const QDateTime since = Timestamp::parse(options.since).moment(); since.isValid()) {
        first = std::max<qsizetype>(
            first, std::ranges::lower_bound(timeline.moments, double(since.toSecsSinceEpoch())) -
                       timeline.moments.begin());
    }
    first = std::max<qsizetype>(std::min(first, timeline.runs.size() - 2), 0);
    timeline.earlierRuns = timeline.runs.first(first);
    timeline.runs.remove(0, first);
    timeline.moments = timeline.moments.mid(first);
}

} // namespace

QList<Property> lastingFactsOf(const Run& run) {
    QList<Property> facts = run.factors + run.hardware + run.software + run.details;
    facts.removeIf([](const Property& fact) { return fact.name == u"File" || fact.name == u"Load average"; });
    for (Property& fact : facts) {
        // Drop the clock speed, which is a momentary reading.
        fact.value = fact.name == u"Processor" ? fact.value.section(" @ ", 0, 0) : fact.value;
    }
    return facts;
}

QString machineOf(const Run& run, const QStringList& facts) {
    QStringList values =
        listOf(facts, [&](const QString& name) { return propertyValue(lastingFactsOf(run), name); });
    values.removeAll(QString());
    return values.join(", ");
}

QString doubtOfReadingOrder(const ResultSet& set, const QList<RunPosition>& runs) {
    const QStringList names = factOfEach(set, runs, "name");
    const QStringList written = listOf(runs, [&](RunPosition run) { return set.runs[run].time.text; });
    for (const QStringList& texts : {names, written}) {
        const QList<Timestamp> dates = datesIn(texts, possibleDateOrders(texts).first());
        if (const qsizetype undated = dates.count(Timestamp()); undated > 0 && undated < dates.size()) {
            const QString& name = names[dates.indexOf(Timestamp())];
            return quoted(name) +
                   " has no date, and other runs have one, so their order is not known. Leave it out with " +
                   shellText({"--hide-run", name}) + ", or give the runs oldest first with --along order.";
        }
    }
    const bool areFiles =
        std::ranges::all_of(runs, [&](RunPosition run) { return set.runs[run].isNamedByPath; });
    return areFiles && !areNumberedInOrder(names)
               ? "Neither dates nor rising numbers put these files in order. Put the date into their names, "
                 "or give them oldest first with --along order."
               : QString();
}

QList<Timeline> timelinesOf(const ResultSet& set, const QList<RunPosition>& visible,
                            const ViewOptions& options, const QStringList& machines) {
    if (visible.isEmpty()) {
        return QList<Timeline>(machines.size());
    }
    const Dating dating = datingOf(set, visible, options.along);
    const QList<double>& moments = dating.moments;
    const bool hasCommits =
        std::ranges::none_of(visible, [&](RunPosition run) { return set.runs[run].commit.isEmpty(); }) &&
        set.runs[visible.first()].commit != set.runs[visible.last()].commit;
    Timeline timeline{.runs = visible, .orders = versionFactsOf(set, visible)};
    timeline.orders = dating.orders + timeline.orders;
    timeline.orders.insert(moments.isEmpty() && hasCommits ? 0 : timeline.orders.size(), alongReading);
    const auto asked = std::ranges::find_if(timeline.orders, [&](const QString& order) {
        return order.compare(options.along, Qt::CaseInsensitive) == 0;
    });
    timeline.along = asked != timeline.orders.end() ? *asked : timeline.orders.first();
    const bool isAsked = asked != timeline.orders.end();
    if (timeline.along == alongReading && !hasCommits && !isAsked) {
        return QList<Timeline>(machines.size());
    }
    putInOrder(timeline, set, moments);
    timeline.machineFacts = machineFactsOf(set, timeline.runs, timeline.along);
    timeline.isNamedByDate = dating.isOfNames;
    const auto machineAt = [&](const Run& run) { return machineOf(run, timeline.machineFacts); };
    const IndexedList<RunPosition, QString> ofEveryRun = listOf(set.runs, machineAt);
    const QStringList ofTimeline = listOf(timeline.runs, [&](RunPosition run) { return ofEveryRun[run]; });
    listMachines(timeline, set, ofTimeline);
    const QString doubtOfOrder =
        !isAsked && timeline.along == alongReading ? doubtOfReadingOrder(set, visible) : QString();
    return listOf(machines, [&](const QString& machine) {
        Timeline one = timeline;
        keepOneMachine(one, ofTimeline, machine);
        one.doubt = !isAsked && isByDate(one) ? doubtOfDates(set, one, dating) : doubtOfOrder;
        one.hiddenRuns = int(ofEveryRun.count(one.machine) - one.runs.size());
        one.restlessFacts = restlessFactsOf(set, one);
        one.isPlain = isAsked || isClearlyHistory(one, set, hasCommits);
        keepRange(one, options);
        return one;
    });
}

} // namespace benchloupe
