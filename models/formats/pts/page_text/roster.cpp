#include "models/formats/pts/page_text/roster.h"

#include "models/formats/pts/page_text/names.h"
#include "models/results/limits.h"
#include "models/text/phrases.h"

namespace benchloupe::page {
namespace {

constexpr qsizetype mostLabelTexts = 24;

/// The labels of some charts, and the number of bars that go with them.
struct LabelText {
    QString text;
    int count = 0;
};

bool hasLabels(const ChartText& chart) {
    return chart.drawing == Drawing::Bars || chart.drawing == Drawing::Boxes;
}

/// The number of bars, or 0. Whole numbers have no decimal points to count, so take the fewest bars that fit
/// the axis (no bar exceeds 6.7 steps), and at least one bar for each error.
int likelyBarCount(const ChartText& chart) {
    if (chart.barCount() > 0) {
        return chart.barCount();
    }
    const int first = std::max(1, int(chart.errors.size()));
    const int longest = int(QString::number(qint64(std::min(chart.step * 6.7, 1e17))).size());
    const int fewest = std::max(first, int(chart.figures.size() - 3) / longest);
    for (int count = fewest; count <= std::min(2 * fewest + 2, 200); ++count) {
        if (!splitFigures(figuresOf(chart, count, count)).found.isEmpty()) {
            return count;
        }
    }
    return 0;
}

/// The distinct label texts, longest first, each with the bar count that most of its charts have.
QList<LabelText> tallyLabelTexts(const QList<ChartText>& charts,
                                 const std::function<QString(const ChartText&)>& textOf) {
    QStringList order;
    QHash<QString, std::map<int, int>> votes;
    for (const ChartText& chart : charts) {
        const bool isUsable = chart.reachesEnd ? charts.size() == 1 : hasLabels(chart);
        const QString text = isUsable ? textOf(chart).trimmed() : QString();
        if (text.isEmpty()) {
            continue;
        }
        if (!votes.contains(text)) {
            order.append(text);
        }
        votes[text][likelyBarCount(chart)] += chart.barCount() > 0 ? 1'000 : 1;
    }
    QList<LabelText> texts;
    for (const QString& text : order) {
        const auto most =
            std::ranges::max_element(votes[text], {}, [](const auto& vote) { return vote.second; });
        texts.append({text, most->first});
    }
    std::ranges::stable_sort(texts, std::greater(), [](const LabelText& text) { return text.text.size(); });
    return texts.mid(0, mostLabelTexts);
}

Spacing spacingOf(const QList<ChartText>& charts) {
    const auto hasLines = [](const ChartText& chart) { return chart.isSpaced && chart.head.contains('\n'); };
    if (std::ranges::any_of(charts, hasLines)) {
        return Spacing::Line;
    }
    return std::ranges::any_of(charts, &ChartText::isSpaced) ? Spacing::Space : Spacing::None;
}

/// Possible run names from the notes under the system table ("- name: text" or "- one, two: text") and from
/// the failure messages under charts.
QSet<QString> mentionedNames(const QString& preamble, const QList<ChartText>& charts) {
    static const QRegularExpression failure(R"(^(.{1,128}?): (?:The test|Test failed))",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression entry(R"((?=- ([^:]{1,600}): ([^:]{1,128}: )?))");
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : entry.globalMatch(preamble)) {
        names.insert(match.captured(1));
        names.insert(match.captured(2).chopped(match.capturedLength(2) > 0 ? 2 : 0));
        for (const QString& name : match.captured(1).split(", ")) {
            names.insert(name);
        }
    }
    for (const ChartText& chart : charts) {
        for (const QRegularExpressionMatch& match : failure.globalMatch(chart.after)) {
            names.insert(match.captured(1));
        }
    }
    return names;
}

FoundNames namesIn(const QList<LabelText>& texts, const NameClues& clues) {
    FoundNames all;
    const QStringList plain = listOf(texts, [&](const LabelText& text) { return withoutBreaks(text.text); });
    for (qsizetype index = 0; index < texts.size(); ++index) {
        if (clues.spacing == Spacing::Line) {
            all.names += texts[index].text.split('\n');
        } else if (index == 0) {
            all = findNames(plain.first(), texts.first().count, plain.mid(1), clues);
        } else if (!all.names.isEmpty() && splitIntoNames(plain[index], all.names).isEmpty()) {
            // This chart has runs that the first lacks. Remove the known names and split what remains.
            QString rest = plain[index];
            int count = texts[index].count;
            for (const QString& name : all.names) {
                count -= rest.contains(name) ? 1 : 0;
                rest.replace(name, "\n");
            }
            const QStringList pieces = rest.split('\n', Qt::SkipEmptyParts);
            const FoundNames more = pieces.size() == count ? FoundNames{pieces, false}
                                    : pieces.size() == 1   ? findNames(pieces.first(), count, {}, clues)
                                                           : FoundNames();
            for (const QString& name : more.names) {
                all.names.append(name.trimmed());
            }
            all.isInferred = all.isInferred || more.isInferred;
        }
    }
    all.names.removeAll(QString());
    all.names.removeDuplicates();
    return all;
}

/// Whether the header has a column named `half`. The last name runs into the figures:
/// " Stock Tuned12.3511.96".
bool hasColumn(const QString& header, const QString& half) {
    static const QRegularExpression figures(R"([\d.]{8,}+$)");
    const qsizetype last = header.lastIndexOf(' ' + half);
    return last >= 0 &&
           (header.contains(' ' + half + ' ') ||
            (half.back().isLetter() && matchAt(figures, header, last + 1 + half.size()).hasMatch()));
}

/// Splits a chart's labels, such as "StockTuned", into halves with the help of the table's header, which has
/// a space before each half: " Stock Tuned Stock Tuned".
QStringList halvesShownBy(const QString& header, const QString& labels) {
    QStringList halves;
    for (qsizetype start = 0; start < labels.size();) {
        qsizetype length = std::min<qsizetype>(128, labels.size() - start);
        while (length > 0 && !hasColumn(header, labels.mid(start, length))) {
            --length;
        }
        if (length == 0) {
            return {};
        }
        halves.append(labels.mid(start, length));
        start += length;
    }
    return halves;
}

QString labelsAfterHeading(const ChartText& chart) {
    return chart.heading.labelsStart < 0 ? QString() : chart.head.mid(chart.heading.labelsStart);
}

/// Finds the labels on a page without headings, as the suffix that the heads of all charts share: "OldNew" in
/// "Redis 6.0Test: GETOldNew" and "Redis 6.0Test: LPOPOldNew".
QList<LabelText> labelsAtEnds(const QList<ChartText>& charts, const NameClues& clues) {
    if (clues.spacing == Spacing::Line) {
        return tallyLabelTexts(charts, [](const ChartText& chart) {
            const bool hasRoom = chart.head.count('\n') >= chart.barCount();
            return hasRoom ? chart.head.section('\n', -chart.barCount()) : QString();
        });
    }
    std::optional<QString> ending;
    QString head;
    bool hasTitle = false;
    for (const ChartText& chart : charts) {
        if (hasLabels(chart)) {
            head = withoutBreaks(chart.head).mid(chart.heading.title.size());
            hasTitle = !chart.heading.title.isEmpty();
            const QString shared = ending.value_or(head);
            ending = shared.right(
                std::mismatch(shared.rbegin(), shared.rend(), head.crbegin(), head.crend(), std::equal_to())
                    .first -
                shared.rbegin());
        }
    }
    const qsizetype earliest =
        std::max(head.size() - ending.value_or(QString()).size(), head.lastIndexOf(": ") + 1);
    QList<qsizetype> starts = seamsIn(head, true);
    starts.removeIf([&](qsizetype start) { return start < earliest; });
    // With neither version nor options, the labels begin where the title ends.
    if (earliest == 0 && hasTitle && !head.startsWith(' ')) {
        starts.prepend(0);
    }
    const QString labels = starts.isEmpty() ? head.mid(earliest) : head.mid(starts.first());
    return charts.size() == 1 && starts.isEmpty()
               ? QList<LabelText>()
               : tallyLabelTexts(charts, [&](const ChartText&) { return labels; });
}

void noteInference(const QStringList& names, Roster& roster) {
    roster.note = "The names of the runs run together on the page and were inferred from their spelling: " +
                  listed(listOf(names, quoted), 12) + ".";
}

/// Splits the legends into group names, trying several counts until the table's header fits those groups and
/// roster.halves. Returns whether it succeeded.
bool findGroups(QList<LabelText> legends, int mostBars, const ResultTable& table, const NameClues& clues,
                Roster& roster) {
    const int fewest = roster.halves.isEmpty() ? 0 : int((mostBars - 1) / roster.halves.size()) + 1;
    for (int count = std::max(fewest, 2); fewest > 0 && count <= std::min(mostBars, fewest + 3); ++count) {
        for (LabelText& legend : legends) {
            legend.count = count;
        }
        const FoundNames groups = namesIn(legends, clues);
        roster.tables = readGroupedTable(table, groups.names, roster.halves, {});
        if (!roster.tables.isEmpty()) {
            roster.groups = groups.names;
            roster.runs = roster.tables.first().runs;
            if (groups.isInferred) {
                noteInference(groups.names, roster);
            }
            return true;
        }
    }
    return false;
}

void findGroupedRuns(const QList<ChartText>& charts, const ResultTable& table, const NameClues& clues,
                     Roster& roster) {
    QList<LabelText> labels = tallyLabelTexts(charts, [](const ChartText& chart) {
        return chart.heading.legend.isEmpty() ? QString() : labelsAfterHeading(chart);
    });
    const QList<LabelText> legends =
        tallyLabelTexts(charts, [](const ChartText& chart) { return chart.heading.legend; });
    int mostBars = 0;
    for (const LabelText& text : labels) {
        roster.halves += clues.spacing == Spacing::Line
                             ? text.text.split('\n')
                             : halvesShownBy(table.header(), withoutBreaks(text.text));
        mostBars = std::max(mostBars, text.count);
    }
    roster.halves.removeDuplicates();
    const bool isSpaced = clues.spacing == Spacing::Space;
    if (!isSpaced) {
        findGroups(legends, mostBars, table, clues, roster);
    }
    // With spaces between all items, the header's spaces do not mark the halves, so try each count of halves.
    for (int count = 2; isSpaced && roster.runs.isEmpty() && count <= std::min(mostBars / 2, 12); ++count) {
        for (LabelText& text : labels) {
            text.count = count;
        }
        const FoundNames halves = namesIn(labels, clues);
        roster.halves = halves.names;
        if (findGroups(legends, mostBars, table, clues, roster) && halves.isInferred) {
            noteInference(roster.runs, roster);
        }
    }
}

void findPlainRuns(const QList<ChartText>& charts, const NameClues& clues, Roster& roster) {
    QList<LabelText> texts = tallyLabelTexts(charts, labelsAfterHeading);
    const bool lacksHeadings = texts.isEmpty();
    texts = lacksHeadings ? labelsAtEnds(charts, clues) : texts;
    const FoundNames found = namesIn(texts, clues);
    roster.runs = found.names;
    if (!found.names.isEmpty() && (found.isInferred || (lacksHeadings && clues.spacing != Spacing::Line))) {
        noteInference(found.names, roster);
    } else if (found.names.isEmpty() && !texts.isEmpty() && !lacksHeadings) {
        roster.unsplitLabels = withoutBreaks(texts.first().text);
        for (int number = 1; number <= std::min(texts.first().count, limits::runs); ++number) {
            roster.runs.append("Run " + QString::number(number));
        }
        roster.note =
            "The names of the runs run together on the page and cannot be told apart, so the runs are "
            "numbered in the order of " +
            quoted(roster.unsplitLabels) + ".";
    }
}

Roster listedRoster(const QStringList& listed, const ResultTable& table) {
    Roster roster{.runs = listed};
    if (listed.size() > 1 &&
        std::ranges::all_of(listed, [](const QString& name) { return name.count(':') == 1; })) {
        for (const QString& name : listed) {
            roster.groups.append(name.section(':', 0, 0).trimmed());
            roster.halves.append(name.section(':', 1).trimmed());
        }
        roster.groups.removeDuplicates();
        roster.halves.removeDuplicates();
        roster.tables = readGroupedTable(table, roster.groups, roster.halves, listed);
    } else {
        roster.tables = readPlainTable(table, listed);
    }
    return roster;
}

} // namespace

Roster findRoster(const QList<ChartText>& charts, const ResultTable& table, const QStringList& listed,
                  const QString& preamble) {
    if (!listed.isEmpty()) {
        return listedRoster(listed, table);
    }
    const NameClues clues{mentionedNames(preamble, charts), spacingOf(charts)};
    qsizetype legends = 0;
    qsizetype headed = 0;
    for (const ChartText& chart : charts) {
        if (hasLabels(chart) && chart.heading.labelsStart >= 0) {
            legends += chart.heading.legend.isEmpty() ? 0 : 1;
            ++headed;
        }
    }
    Roster roster;
    if (legends > 0) {
        findGroupedRuns(charts, table, clues, roster);
    }
    if (roster.runs.isEmpty() && 2 * legends <= headed) {
        roster = {};
        findPlainRuns(charts, clues, roster);
        roster.tables = readPlainTable(table, roster.runs);
        // A chart with a single group has no legend, and its labels are only halves of names.
        return repeatsNames(table, roster.runs) && roster.unsplitLabels.isEmpty() ? Roster() : roster;
    }
    return roster;
}

Labels findLabels(const ChartText& chart, const Roster& roster) {
    const QString head = withoutBreaks(chart.head);
    const qsizetype stated = chart.heading.labelsStart;
    if (!roster.unsplitLabels.isEmpty()) {
        const qsizetype start = head.size() - roster.unsplitLabels.size();
        return head.endsWith(roster.unsplitLabels) ? Labels{start, roster.runs} : Labels();
    }
    const qsizetype earliest = stated >= 0 ? stated : chart.heading.title.size();
    QList<NameSequence> ways = namesAtEnd(QStringView(head).mid(earliest), roster.runs);
    ways.removeIf([&](const NameSequence& way) {
        // If spaces separate the items, a number just after the chart can look like one more value.
        const bool fitsCount =
            chart.barCount() == 0 || chart.barCount() == way.names.size() ||
            (chart.isSpaced && chart.barCount() == way.names.size() + 1 && chart.after.startsWith(' '));
        return (stated >= 0 && way.start > 0) || !fitsCount || way.names.size() < chart.errors.size();
    });
    if (ways.size() == 1 || (ways.size() > 1 && ways[0].start < ways[1].start)) {
        return {earliest + ways.first().start, ways.first().names};
    }
    if (roster.halves.isEmpty()) {
        return {};
    }
    const QList<NameSequence> halves = namesAtEnd(head, roster.halves);
    ways = halves + namesAtEnd(head, roster.groups);
    return {
        stated >= 0 || ways.isEmpty() ? stated : ways.first().start, {}, halves.isEmpty() && !ways.isEmpty()};
}

JoinedValues figuresOf(const ChartText& chart, int fewest, int most) {
    const QString text = chart.isSpaced ? chart.figures.section(' ', 0, most - 1) : chart.figures;
    const bool statesTwo = std::ranges::count(chart.errors, 2, &StatedError::count) > 0;
    return {text, chart.startsWithCount, chart.isSpaced, chart.step, fewest, most, statesTwo};
}

} // namespace benchloupe::page
