#include "models/analysis/summaries/systems.h"

#include "models/analysis/view/view_tables.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace benchloupe {
namespace {

/// "cpu-scaling-governor" becomes "Scaling governor".
QString headingOfDetail(const QString& key) {
    static const QHash<QString, QString> headings = {{"cpu-scaling-governor", "Scaling governor"},
                                                     {"cpu-microcode", "CPU microcode"},
                                                     {"cpu-thermald", "Thermald"},
                                                     {"cpu-pm", "CPU power management"},
                                                     {"cpu-smt", "SMT (threads per core)"},
                                                     {"kernel-extra-details", "Kernel details"},
                                                     {"graphics-aa", "Anti-aliasing"},
                                                     {"graphics-af", "Anisotropic filtering"},
                                                     {"graphics-oc", "Graphics overclock"},
                                                     {"bar1-visible-vram", "BAR1 / visible vRAM"},
                                                     {"vbios-version", "vBIOS version"},
                                                     {"security", "Security mitigations"}};
    QString heading = headings.value(key, QString(key).replace('-', ' ').replace('_', ' '));
    if (!headings.contains(key) && !heading.isEmpty()) {
        heading[0] = heading[0].toUpper();
    }
    return heading;
}

/// Such a detail differs between any two runs, and says nothing of their systems.
bool isCircumstance(const Property& detail) {
    return detail.name == u"File" || detail.name == u"Load average";
}

QList<Property> notesOf(const Run& run) {
    QList<Property> notes;
    for (const Property& detail : run.details) {
        if (!isCircumstance(detail)) {
            notes.append({headingOfDetail(detail.name), detail.value});
        }
    }
    notes.append({"Notes", run.notes});
    return notes;
}

QList<Property> circumstancesOf(const View& view, RunIndex run) {
    const Run& data = view.runData(run);
    const std::optional<double> duration = view.runs[run].duration;
    QList<Property> facts = {{"Date", data.time.text},
                             {"Test duration", duration ? displayDuration(*duration) : QString()},
                             {"Cost", data.cost ? displayNumber(*data.cost) : QString()},
                             {"User", data.user},
                             {"PTS version", data.clientVersion}};
    std::copy_if(data.details.begin(), data.details.end(), std::back_inserter(facts), isCircumstance);
    return facts;
}

QList<SystemRow> allSystemRows(const View& view) {
    QList<SystemRow> rows;
    for (const QString section : {"Hardware", "Software", "Notes", "Run"}) {
        QHash<QString, qsizetype> rowNamed;
        for (const RunIndex run : view.runs.indexes()) {
            const Run& data = view.runData(run);
            const QList<Property> facts = section == u"Hardware"   ? data.hardware
                                          : section == u"Software" ? data.software
                                          : section == u"Notes"    ? notesOf(data)
                                                                   : circumstancesOf(view, run);
            for (const Property& fact : facts) {
                if (fact.value.trimmed().isEmpty()) {
                    continue;
                }
                if (!rowNamed.contains(fact.name)) {
                    rowNamed.insert(fact.name, rows.size());
                    rows.append({section, fact.name, QStringList(view.runs.size())});
                }
                QString& value = rows[rowNamed[fact.name]].values[run];
                value += (value.isEmpty() ? "" : ", ") + fact.value.trimmed();
            }
        }
    }
    for (SystemRow& row : rows) {
        row.differs = row.section != u"Run" && row.values.count(row.values.first()) < row.values.size();
    }
    return rows;
}

QList<TextSpan> wordSpansOf(const QString& text) {
    static const QRegularExpression word(R"([^\s,;]+)");
    QList<TextSpan> spans;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        spans.append({int(match.capturedStart()), int(match.capturedLength())});
    }
    return spans;
}

/// Each word with the heading of its item, so that in "mds: Vulnerable + l1tf: Not affected" a word that
/// moves from one item to another counts as a difference.
QStringList qualifiedWords(const QString& text, const QList<TextSpan>& spans) {
    QStringList words;
    QString heading;
    bool startsItem = true;
    for (const TextSpan span : spans) {
        const QString word = text.mid(span.start, span.length);
        if (startsItem) {
            heading = word.endsWith(':') ? word : QString();
        }
        startsItem = word == u"+";
        words.append(startsItem ? word : heading + word);
    }
    return words;
}

/// The runs and baselines that the view's figures are about.
QList<std::pair<RunIndex, RunIndex>> comparedPairs(const View& view) {
    const bool isChosen =
        view.comparedRun >= 0 && view.runs[view.comparedRun].name == view.options.comparedRun;
    QList<std::pair<RunIndex, RunIndex>> pairs;
    for (const RunIndex run : view.comparedRuns()) {
        if (!isChosen || run == view.comparedRun) {
            pairs.append({run, view.runs[run].baseline});
        }
    }
    return pairs;
}

int resultsBuiltDifferently(const View& view, const QList<std::pair<RunIndex, RunIndex>>& pairs) {
    return int(std::count_if(view.rows.begin(), view.rows.end(), [&](ResultPosition position) {
        const Measurements& measurements = view.set->results[position].measurements;
        return view.tables->facts->results[position].hasSeveralBuilds &&
               std::ranges::any_of(pairs, [&](const std::pair<RunIndex, RunIndex>& pair) {
                   const Build& one = measurements[view.runs[pair.first].position].remarks->build;
                   const Build& other = measurements[view.runs[pair.second].position].remarks->build;
                   return !one.compiler.isEmpty() && !other.compiler.isEmpty() && one != other;
               });
    }));
}

} // namespace

QList<SystemRow> systemRows(const View& view) {
    constexpr int longNote = 100;
    QList<SystemRow> rows = allSystemRows(view);
    if (!view.options.detailedSystems) {
        rows.removeIf([](const SystemRow& row) {
            return row.section == u"Notes" && !row.differs && row.values.first().size() > longNote;
        });
    }
    std::stable_partition(rows.begin(), rows.end(), [](const SystemRow& row) { return row.differs; });
    return rows;
}

QList<TextSpan> differingWords(const SystemRow& row, RunIndex run) {
    const QString& text = row.values[run];
    const QList<TextSpan> spans = wordSpansOf(text);
    const QStringList words = qualifiedWords(text, spans);
    QList<bool> differs(words.size(), false);
    // Each against each would take minutes for thousands of runs, and a few show which words vary.
    const QStringList others =
        row.values.size() <= 100
            ? row.values
            : QStringList{row.values.first(), row.values[row.values.size() / 2], row.values.last()};
    for (const QString& other : QSet<QString>(others.begin(), others.end())) {
        if (!row.differs || other.isEmpty() || other == text) {
            continue;
        }
        const QStringList theirs = qualifiedWords(other, wordSpansOf(other));
        QHash<QString, int> surplus;
        QSet<std::pair<QString, QString>> theirPairs;
        for (qsizetype index = 0; index < theirs.size(); ++index) {
            --surplus[theirs[index]];
            theirPairs.insert({theirs.value(index - 1), theirs[index]});
        }
        for (const QString& word : words) {
            ++surplus[word];
        }
        // Of a word that they have fewer times, the one after the same word is the shared one.
        for (qsizetype index = 0; index < words.size(); ++index) {
            differs[index] |=
                surplus[words[index]] > 0 && !theirPairs.contains({words.value(index - 1), words[index]});
        }
    }
    QList<TextSpan> differing;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (differs[index]) {
            differing.append(spans[index]);
        }
    }
    return differing;
}

Fairness fairnessOf(const View& view) {
    const QList<std::pair<RunIndex, RunIndex>> pairs = comparedPairs(view);
    Fairness fairness;
    if (pairs.isEmpty()) {
        return fairness;
    }
    QStringList oneSided;
    bool anyComparable = false;
    for (const SystemRow& row : allSystemRows(view)) {
        QStringList differingIn;
        bool isOneSided = false;
        for (const auto& [run, baseline] :
             row.section == u"Run" ? QList<std::pair<RunIndex, RunIndex>>() : pairs) {
            // The command that names a run is what is being compared, and no further difference.
            if (row.values[run] == view.runs[run].name && row.values[baseline] == view.runs[baseline].name) {
                continue;
            }
            const bool bothKnown = !row.values[run].isEmpty() && !row.values[baseline].isEmpty();
            anyComparable = anyComparable || bothKnown;
            isOneSided = isOneSided || (!bothKnown && row.values[run] != row.values[baseline]);
            if (bothKnown && row.values[run] != row.values[baseline]) {
                differingIn.append(view.isGrouped() ? view.runs[run].group : view.runs[run].name);
            }
        }
        const bool isEverywhere = differingIn.size() == pairs.size();
        differingIn.removeDuplicates();
        if (!differingIn.isEmpty()) {
            const QString where = differingIn.size() > 2
                                      ? counted(differingIn.size(), view.isGrouped() ? "group" : "run")
                                      : listed(differingIn);
            fairness.differences.append(isEverywhere ? row.name : row.name + " (" + where + ')');
        } else if (isOneSided) {
            oneSided.append(row.name);
        }
    }
    if (const int rebuilt = resultsBuiltDifferently(view, pairs); rebuilt > 0) {
        fairness.differences.append("Compiler flags (" + counted(rebuilt, "result") + ')');
    }
    fairness.sentence =
        !fairness.differences.isEmpty()
            ? "The compared runs differ in " + listed(fairness.differences, 8) + '.'
        : anyComparable ? "Nothing recorded differs between the compared runs."
                        : "The systems are not recorded for both sides, so it is unknown what else differs.";
    if (!oneSided.isEmpty() && anyComparable) {
        const QString partial = "Recorded for one side only: " + listed(oneSided, 4) + '.';
        fairness.sentence = fairness.differences.isEmpty()
                                ? partial + " Nothing else recorded differs between the compared runs."
                                : fairness.sentence + ' ' + partial;
    }
    return fairness;
}

std::optional<PublicResult> publicResultOf(const ResultSet& set) {
    static const QRegularExpression wellFormed(R"(\A\d{7}-[A-Za-z0-9]{1,8}-[A-Za-z0-9]{1,20}\z)");
    const QString id = set.referenceId.trimmed();
    if (!wellFormed.match(id).hasMatch()) {
        return std::nullopt;
    }
    return PublicResult{id, "https://openbenchmarking.org/result/" + id,
                        "phoronix-test-suite benchmark " + id};
}

std::optional<double> meanDuration(const View& view) {
    double total = 0;
    int timed = 0;
    for (const ViewRun& run : view.runs) {
        total += run.duration.value_or(0);
        timed += run.duration ? 1 : 0;
    }
    return timed > 0 ? std::optional(total / timed) : std::nullopt;
}

} // namespace benchloupe
