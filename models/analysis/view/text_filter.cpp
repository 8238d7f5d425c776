#include "models/analysis/view/text_filter.h"

#include "models/analysis/view/view_tables.h"
#include "models/results/metric_roles.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace benchloupe {
namespace {

/// Without what a tool's console adds: Go's processor count, Google Benchmark's statistic, and JMH's
/// shortened packages.
QString bareName(QString name) {
    static const QRegularExpression added(R"(^(?:\w\.)++|·|_(?:mean|median|stddev|cv)$)");
    static const QRegularExpression processors(R"(^benchmark.*\K-\d+$)");
    return name.toCaseFolded().remove(added).remove(processors);
}

/// hyperfine prints each command with its parameters filled in.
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

/// A whole name finds only its own results: "BM_Copy/8" is not "BM_Copy/8192".
QSet<ResultPosition> resultsNamed(const ResultSet& set, const QString& term) {
    // A plain word would be found in every "Benchmark" and in every package.
    static const QRegularExpression nameLike(R"([/\[:.<]|^benchmark.|_(?:mean|median|stddev|cv)$|\S \S)");
    QSet<ResultPosition> named;
    if (!term.contains(nameLike)) {
        return named;
    }
    const QString bare = bareName(term);
    for (const ResultPosition position : set.results.indexes()) {
        const Result& result = set.results[position];
        if (result.name.isEmpty()) {
            if (term.contains(' ') && commandsOf(set, result).contains(term, Qt::CaseInsensitive)) {
                named.insert(position);
            }
            continue;
        }
        const QString name = result.name.toCaseFolded();
        const QString own = bareName(name);
        const auto endsAs = [&](const QString& whole) {
            return whole.endsWith(bare) &&
                   (whole.size() == bare.size() ||
                    QStringView(u".:").contains(whole[whole.size() - bare.size() - 1]));
        };
        if (name == term || own == term || endsAs(own) ||
            own == "benchmark" + bareName("benchmark" + term).mid(9) ||
            endsAs(own + ':' + result.metric.name.toCaseFolded()) || own.startsWith(bare + '/')) {
            named.insert(position);
        }
    }
    return named;
}

} // namespace

TextFilter::TextFilter(const View& view, const QString& text) : m_view(view) {
    // A name may hold commas itself, as "BM_Map<int, 8>" does.
    m_named =
        text.contains(',') ? resultsNamed(*view.set, text.trimmed().toCaseFolded()) : QSet<ResultPosition>();
    m_terms = m_named.isEmpty() ? termsOf(text) : QStringList();
    static const QRegularExpression ofWorkload("^@[0-9a-f]{8}$");
    QSet<QString> workloads;
    for (const QString& term : std::as_const(m_terms)) {
        if (term.contains(ofWorkload)) {
            workloads.insert(term);
        } else {
            m_named.unite(resultsNamed(*view.set, term));
        }
    }

    for (ResultPosition result = 0; !workloads.isEmpty() && result < view.set->results.size(); ++result) {
        if (workloads.contains(workloadTerm(view.set->results[result]))) {
            m_named.insert(result);
        }
    }
}

bool TextFilter::matches(ResultPosition result) const {
    const QString& text = m_view.tables->facts->results[result].searchText;
    return m_named.contains(result) ||
           std::ranges::any_of(m_terms, [&](const QString& term) { return text.contains(term); });
}

QString workloadTerm(const Result& result) {
    return '@' + QString::fromLatin1(
                     QCryptographicHash::hash(workloadKeyOf(result).toUtf8(), QCryptographicHash::Sha1)
                         .toHex()
                         .left(8));
}

} // namespace benchloupe
