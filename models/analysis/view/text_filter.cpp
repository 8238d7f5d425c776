#include "models/analysis/view/text_filter.h"

#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe {
namespace {

/// The case-folded name without what a tool's console adds: Go's processor count ("-8"), Google Benchmark's
/// statistic ("_mean") and JMH's shortened packages ("o.e.").
QString bareName(QString name) {
    static const QRegularExpression added(R"(^(?:\w\.)++|·|_(?:mean|median|stddev|cv)$)");
    static const QRegularExpression processors(R"(^benchmark.*\K-\d+$)");
    return name.toCaseFolded().remove(added).remove(processors);
}

/// The result's commands as hyperfine prints them, with parameters filled in: "make -j {n}" gives "make -j
/// 4".
QStringList commandsOf(const ResultSet& set, const Result& result) {
    QStringList commands = {result.title};
    for (const RunPosition run : result.measurements.runs()) {
        commands.append(set.runs[run].name);
    }
    commands.removeIf([](const QString& command) { return !command.contains('{'); });
    for (const Property& option : commands.isEmpty() ? QList<Property>() : result.options.items()) {
        commands.replaceInStrings('{' + option.name + '}', option.value);
    }
    return commands;
}

/// Finds results by their whole names: "BM_Copy/8" is not "BM_Copy/8192".
class NameFinder {
public:
    explicit NameFinder(const ResultSet& set) : m_set(set) {}

    QSet<ResultPosition> resultsNamed(const QString& term) {
        // Only terms that look like full names are looked up. Plain words are left to the substring search.
        static const QRegularExpression nameLike(R"([/\[:.<]|^benchmark.|_(?:mean|median|stddev|cv)$|\S \S)");
        QSet<ResultPosition> named;
        if (!term.contains(nameLike)) {
            return named;
        }
        const QString bare = bareName(term);
        const QString ofGo = "benchmark" + bareName("benchmark" + term).mid(9);
        const QString family = bare + '/';
        const auto endsAs = [&](const QString& whole) {
            return whole.endsWith(bare) &&
                   (whole.size() == bare.size() ||
                    QStringView(u".:").contains(whole[whole.size() - bare.size() - 1]));
        };
        for (const Names& one : names()) {
            if (one.whole.isEmpty()
                    ? term.contains(' ') && one.commands.contains(term, Qt::CaseInsensitive)
                    : one.whole == term || one.bare == term || endsAs(one.bare) || one.bare == ofGo ||
                          endsAs(one.withMetric) || one.bare.startsWith(family)) {
                named.insert(one.result);
            }
        }
        return named;
    }

private:
    struct Names {
        ResultPosition result;
        QString whole;
        QString bare;
        QString withMetric;
        QStringList commands;
    };

    /// Built on first use and kept, as a named set may have thousands of terms.
    const QList<Names>& names() {
        if (!m_names) {
            m_names.emplace();
            const bool hasTemplateRuns =
                std::ranges::any_of(m_set.runs, [](const Run& run) { return run.name.contains('{'); });
            for (const ResultPosition position : m_set.results.indexes()) {
                const Result& result = m_set.results[position];
                if (const QString whole = result.name.toCaseFolded(); !whole.isEmpty()) {
                    const QString bare = bareName(whole);
                    m_names->append({position, whole, bare, bare + ':' + result.metric.name.toCaseFolded()});
                } else if (hasTemplateRuns || result.title.contains('{')) {
                    m_names->append({.result = position, .commands = commandsOf(m_set, result)});
                }
            }
        }
        return *m_names;
    }

    const ResultSet& m_set;
    std::optional<QList<Names>> m_names;
};

} // namespace

TextFilter::TextFilter(const View& view, const QString& text) : m_view(view) {
    NameFinder finder(*view.set);
    // Try the whole text as one name first, since a name like "BM_Map<int, 8>" contains commas.
    m_named =
        text.contains(',') ? finder.resultsNamed(text.trimmed().toCaseFolded()) : QSet<ResultPosition>();
    m_terms = m_named.isEmpty() ? termsOf(text) : QStringList();
    static const QRegularExpression ofWorkload("^@[0-9a-f]{8}$");
    QSet<QString> workloads;
    for (const QString& term : std::as_const(m_terms)) {
        if (term.contains(ofWorkload)) {
            workloads.insert(term);
        } else {
            m_named.unite(finder.resultsNamed(term));
        }
    }

    for (ResultPosition result = 0; !workloads.isEmpty() && result < view.set->results.size(); ++result) {
        if (workloads.contains(workloadTerm(view.set->results[result]))) {
            m_named.insert(result);
        }
    }
    // Drop terms that start with another term, as "redis" already covers "redis get". matches() can then use
    // binary search: only the last term that sorts at or before a text can be a prefix of it.
    m_terms.sort();
    for (const QString& term : std::exchange(m_terms, {})) {
        if (m_terms.isEmpty() || !term.startsWith(m_terms.last())) {
            m_terms.append(term);
        }
    }
}

bool TextFilter::matches(ResultPosition result) const {
    for (QStringView rest = m_view.tables->facts->results[result].searchText; !rest.isEmpty();
         rest = rest.sliced(1)) {
        const auto after = std::upper_bound(m_terms.begin(), m_terms.end(), rest,
                                            [](QStringView text, QStringView term) { return text < term; });
        if (after != m_terms.begin() && rest.startsWith(*std::prev(after))) {
            return true;
        }
    }
    return m_named.contains(result);
}

QString workloadTerm(const Result& result) {
    return '@' + shortDigest(workloadKeyOf(result.beforeRenaming()), 8);
}

} // namespace benchloupe
