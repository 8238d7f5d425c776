#include "models/analysis/summaries/systems.h"

#include "models/text/number_text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <set>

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

/// Whether the detail is one that varies from run to run anyway, and so says nothing about the system.
bool isCircumstance(const Property& detail) {
    return detail.name == u"File" || detail.name == u"Load average";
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

/// The facts of these runs in one section. The values of several runs are joined: "RTX 4080 / RTX 4090".
QList<Property> factsOfRuns(const QList<const Run*>& runs, const QString& section) {
    const auto factsOf = [&](const Run& data) {
        return section == u"Hardware"   ? data.hardware
               : section == u"Software" ? data.software
                                        : systemNotesOf(data);
    };
    if (runs.size() == 1) {
        return factsOf(*runs.first());
    }
    QStringList names;
    QHash<QString, std::set<QString>> values;
    for (const Run* source : runs) {
        for (const Property& fact : factsOf(*source)) {
            if (!values.contains(fact.name)) {
                names.append(fact.name);
            }
            values[fact.name].insert(fact.value);
        }
    }
    return listOf(names, [&](const QString& name) {
        return Property{name, QStringList(values[name].begin(), values[name].end()).join(" / ")};
    });
}

QList<TextSpan> wordSpansOf(const QString& text) {
    static const QRegularExpression word(R"([^\s,;]+)");
    QList<TextSpan> spans;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        spans.append({int(match.capturedStart()), int(match.capturedLength())});
    }
    return spans;
}

/// Each word, together with the heading of its item. In "mds: Vulnerable + l1tf: Not affected", the heading
/// of "Vulnerable" is "mds". A word that moves to another item thus counts as a difference.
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

} // namespace

QList<Property> systemNotesOf(const Run& run) {
    QList<Property> notes;
    for (const Property& detail : run.details) {
        if (!isCircumstance(detail)) {
            notes.append({headingOfDetail(detail.name), detail.value});
        }
    }
    notes.append({"Notes", run.notes});
    return notes;
}

IndexedList<RunIndex, QList<const Run*>> runsAsRead(const View& view) {
    IndexedList<RunIndex, QList<const Run*>> runs;
    QHash<RunId, const Run*> sources;
    std::ranges::for_each(view.source->runs, [&](const Run& run) { sources.insert(run.id, &run); });
    const QList<RunId> shown = view.shownSourceRuns().values();
    for (const RunIndex run : view.runs.indexes()) {
        const QList<RunId> own = view.sourcesOf(QList{view.runs[run].id});
        QList<const Run*> read =
            view.arranged->hasOwnRuns
                ? listOf(own.isEmpty() ? shown : own, [&](RunId id) { return sources.value(id); })
                : QList{&view.runData(run)};
        std::ranges::sort(read);
        runs.append(read);
    }
    return runs;
}

QList<SystemRow> allSystemRows(const View& view) {
    QList<SystemRow> rows;
    const IndexedList<RunIndex, QList<const Run*>> asRead = runsAsRead(view);
    for (const QString section : {"Hardware", "Software", "Notes", "Run"}) {
        QHash<QString, qsizetype> rowNamed;
        for (const RunIndex run : view.runs.indexes()) {
            for (const Property& fact :
                 section == u"Run" ? circumstancesOf(view, run) : factsOfRuns(asRead[run], section)) {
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
    // Comparing every pair would take minutes for thousands of runs, so above 100 only three are sampled.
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
        // If a word occurs more often here than in the other text, mark the occurrences that follow a
        // different word than they do there.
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
