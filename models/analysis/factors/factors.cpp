#include "models/analysis/factors/factors.h"

#include "models/analysis/facts/run_groups.h"
#include "models/combining/command_comparison.h"
#include "models/results/edits.h"
#include "models/results/metric_roles.h"
#include "models/text/phrases.h"
#include "models/units/amount.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace benchloupe {
namespace {

/// Collects the factors of one kind, in order of first appearance. An `owner` is a run's or result's
/// position.
class FactorGatherer {
public:
    FactorGatherer(Factor::Kind kind, qsizetype owners) : m_kind(kind), m_owners(owners) {}

    void put(const QString& name, int owner, const QString& value) {
        constexpr qsizetype mostFactors = 500;
        if (value.isEmpty() || (m_factors.size() >= mostFactors && !m_places.contains(name))) {
            return;
        }
        const int place = numberOf(m_places, name);
        if (place == m_factors.size()) {
            m_factors.append({.kind = m_kind, .name = name, .valueOf = QList<int>(m_owners, -1)});
            m_values.emplaceBack();
        }
        Factor& factor = m_factors[place];
        // A run may record two facts of one name. The first counts, so that each value has an owner.
        if (factor.valueOf[owner] >= 0) {
            return;
        }
        factor.valueOf[owner] = numberOf(m_values[place], value);
        if (factor.valueOf[owner] == factor.values.size()) {
            factor.values.append(value);
        }
    }

    void putAll(const QString& name, const QStringList& values) {
        for (int owner = 0; owner < values.size(); ++owner) {
            put(name, owner, values[owner]);
        }
    }

    QList<Factor> take(bool areNamed = true) {
        for (Factor& factor : m_factors) {
            factor.isNamed = areNamed;
            factor.isNumeric =
                m_kind != Factor::Kind::Run && m_kind != Factor::Kind::Test && factor.values.size() > 1 &&
                std::ranges::all_of(factor.values,
                                    [](const QString& value) { return optionAmount(value).has_value(); });
            if (factor.isNumeric) {
                sortValues(factor);
            }
        }
        return std::move(m_factors);
    }

private:
    static void sortValues(Factor& factor) {
        const QStringList before = factor.values;
        sortBySize(factor.values);
        QHash<QString, int> places;
        for (const QString& value : std::as_const(factor.values)) {
            places.insert(value, int(places.size()));
        }
        for (int& value : factor.valueOf) {
            value = value < 0 ? value : places.value(before[value]);
        }
    }

    Factor::Kind m_kind;
    qsizetype m_owners;
    QList<Factor> m_factors;
    QHash<QString, int> m_places;
    QList<QHash<QString, int>> m_values;
};

QStringList pairedTexts(QStringList left, const QStringList& right, const QString& between) {
    for (qsizetype at = 0; at < left.size(); ++at) {
        left[at] += between + right[at];
    }
    return left;
}

QList<QStringList> partsBetween(const QStringList& names, const QRegularExpression& divider) {
    constexpr qsizetype mostParts = 24;
    QList<QStringList> columns;
    QStringList shape;
    for (const QString& name : names) {
        QStringList dividers;
        for (const QRegularExpressionMatch& match : divider.globalMatch(name)) {
            dividers.append(match.captured());
        }
        if ((!columns.isEmpty() && dividers != shape) || dividers.size() > mostParts) {
            return {};
        }
        shape = dividers;
        const QStringList pieces = name.split(divider);
        columns.resize(pieces.size());
        for (qsizetype at = 0; at < pieces.size(); ++at) {
            columns[at].append(pieces[at]);
        }
    }
    QList<QStringList> parts;
    for (qsizetype at = 0; at < columns.size(); ++at) {
        const qsizetype count = distinctCount(columns[at]);
        // Columns where one determines the other are joined: "gcc 13" and "clang 17" are one part, not two.
        const auto together = std::ranges::find_if(parts, [&](const QStringList& part) {
            const qsizetype both = distinctCount(pairedTexts(part, columns[at], "\n"));
            return both == count || both == distinctCount(part);
        });
        if (count > 1 && together == parts.end()) {
            parts.append(columns[at]);
        } else if (count > 1) {
            *together = pairedTexts(*together, columns[at], shape[at - 1]);
        }
    }
    double cells = 1;
    for (const QStringList& part : std::as_const(parts)) {
        cells *= double(distinctCount(part));
    }
    const qsizetype distinct = distinctCount(names);
    const bool repeatsValues =
        std::ranges::all_of(parts, [&](const QStringList& part) { return distinctCount(part) < distinct; });
    const bool isDesign =
        repeatsValues && parts.size() > 1 && cells <= 2.0 * double(distinct) && distinct > 3;
    return isDesign ? parts : QList<QStringList>();
}

/// Splits names of one pattern, such as "boxA/gcc-O2", and returns each varying part's value in every name.
/// Empty unless there are four names or more, two or more parts vary independently, and the names cover at
/// least half of the combinations.
QList<QStringList> varyingParts(const QStringList& names) {
    // Try the finest split first. The later ones allow for dashes and spaces inside a value.
    static const std::array dividers = {QRegularExpression(R"([-/_ ,:()=+]+)"),
                                        QRegularExpression(R"([/_ ,:()]+)"),
                                        QRegularExpression(R"([/,:()]+ ?| - )")};
    for (const QRegularExpression& divider : dividers) {
        if (const QList<QStringList> parts = partsBetween(names, divider); !parts.isEmpty()) {
            return parts;
        }
    }
    return {};
}

/// The first word of each name. Empty if the words are all the same or all different.
QStringList firstWords(const QStringList& names) {
    static const QRegularExpression end("[ /:_-]");
    const QStringList words =
        listOf(names, [](const QString& name) { return name.section(end, 0, 0, QString::SectionSkipEmpty); });
    return distinctCount(words) > 1 && distinctCount(words) < names.size() ? words : QStringList();
}

QList<Factor> designFactors(const ResultSet& set) {
    FactorGatherer list(Factor::Kind::Design, set.runs.size());
    QStringList files;
    for (const RunPosition run : set.runs.indexes()) {
        for (const Property& factor : set.runs[run].factors) {
            list.put(factor.name, run, factor.value);
        }
        files.append(propertyValue(set.runs[run].details, "File"));
    }
    if (std::ranges::any_of(set.runs, [](const Run& run) { return !run.factors.isEmpty(); })) {
        return list.take();
    }
    if (groupSideOf(addressesOf(set.runs), Grouping::Auto) != Grouping::Off) {
        for (const RunPosition run : set.runs.indexes()) {
            const NameSides sides = sidesOf(set.runs[run].name).value_or(NameSides());
            list.put("prefix", run, sides.prefix);
            list.put("suffix", run, sides.suffix);
        }
        return list.take(false);
    }
    QList<QStringList> parts = varyingParts(set.runNames());
    parts = parts.isEmpty() ? varyingParts(files) : parts;
    for (qsizetype at = 0; at < parts.size(); ++at) {
        list.putAll("part" + QString::number(at + 1), parts[at]);
    }
    return list.take(false);
}

QList<Factor> recordedFactors(const ResultSet& set) {
    FactorGatherer list(Factor::Kind::Recorded, set.runs.size());
    for (const RunPosition position : set.runs.indexes()) {
        const Run& run = set.runs[position];
        for (const Property& fact : run.hardware + run.software + run.details) {
            // Go's files have a line "date:" with the time of day, but the factor is the day.
            const bool isReplaced = (fact.name == u"date" && !run.time.day().isEmpty()) ||
                                    (fact.name == u"commit" && !run.commit.isEmpty());
            if (fact.name != commandDetail() && !isReplaced) {
                list.put(fact.name, position, fact.value);
            }
        }
        list.put("date", position, run.time.day());
        list.put("commit", position, run.commit);
    }
    return list.take();
}

/// Makes the factor "class" from titles like "Kryo.encode". Empty unless the classes share methods: on
/// average, each method's name must occur in 1.5 classes or more.
QList<Factor> classFactors(const Factor& titles) {
    QSet<QString> methods;
    for (const QString& title : titles.values) {
        const QString method = title.section('.', -1);
        if (method == title || method.isEmpty() || !method[0].isLetter()) {
            return {};
        }
        methods.insert(method);
    }
    FactorGatherer classes(Factor::Kind::Class, titles.valueOf.size());
    for (int at = 0; at < titles.valueOf.size() && methods.size() * 3 <= titles.values.size() * 2; ++at) {
        classes.put("class", at, titles.valueAt(at).section('.', 0, -2));
    }
    return classes.take();
}

QList<Factor> resultFactors(const ResultSet& set) {
    FactorGatherer tests(Factor::Kind::Test, set.results.size());
    FactorGatherer options(Factor::Kind::Option, set.results.size());
    const auto parents = parentPositions(set);
    for (const ResultPosition position : set.results.indexes()) {
        // A series, such as sensor readings, takes the factor values of its parent result.
        const Result& result = set.results[parents[position] < 0 ? position : parents[position]];
        tests.put("test", position, result.title);
        const QList<Property> named = result.options.named();
        for (qsizetype at = 0; at < named.size(); ++at) {
            if (at != metricOptionOf(result)) {
                options.put(named[at].name, position, named[at].value);
            }
        }
    }
    const QList<Factor> titles = tests.take();
    return classFactors(titles.value(0)) + titles + options.take();
}

} // namespace

QString Factor::titleWithout(const QString& title) const {
    return kind == Kind::Test    ? QStringLiteral("Benchmark")
           : kind == Kind::Class ? title.section('.', -1)
                                 : title;
}

std::optional<QString> Factor::valueInPair(const QString& pair) const {
    for (const QString& own : {name, heading}) {
        if (!own.isEmpty() && pair.startsWith(own + '=', Qt::CaseInsensitive)) {
            return pair.mid(own.size() + 1);
        }
    }
    return std::nullopt;
}

qsizetype Factor::placeOfValue(const QString& value) const {
    const auto found = std::ranges::find_if(values, [&](const QString& own) {
        return own.compare(value, Qt::CaseInsensitive) == 0 ||
               (isNumeric && optionAmount(own) == optionAmount(value));
    });
    return values.contains(value)  ? values.indexOf(value)
           : found == values.end() ? -1
                                   : found - values.begin();
}

QString Factor::label() const {
    return !heading.isEmpty() ? heading
           : isNamed          ? name
                              : values.mid(0, 3).join(", ") + (values.size() > 3 ? ", …" : "");
}

Factors::Factors(const ResultSet& set) {
    FactorGatherer runs(Factor::Kind::Run, set.runs.size());
    FactorGatherer words(Factor::Kind::FirstWord, set.runs.size());
    runs.putAll("run", set.runNames());
    const QList<Factor> design = designFactors(set);
    words.putAll("first-word", design.isEmpty() ? firstWords(set.runNames()) : QStringList());
    for (Factor factor :
         runs.take() + design + words.take(false) + resultFactors(set) + recordedFactors(set)) {
        if (named(factor.name) != nullptr) {
            factor.option = factor.name;
            factor.name += factor.kind == Factor::Kind::Option     ? " option"
                           : factor.kind == Factor::Kind::Recorded ? " recorded"
                                                                   : " factor";
        }
        all.append(factor);
    }
    if (const QString heading = propertyValue(set.metadata, runHeadingKey);
        !all.isEmpty() && named(heading) == nullptr) {
        all.first().heading = heading;
    }
}

const Factor* Factors::named(const QString& name) const {
    const auto found = std::ranges::find_if(all, [&](const Factor& factor) {
        return factor.name.compare(name, Qt::CaseInsensitive) == 0 ||
               (!factor.heading.isEmpty() && factor.heading.compare(name, Qt::CaseInsensitive) == 0) ||
               (!factor.isNamed && factor.label() == name);
    });
    return found == all.end() ? nullptr : &*found;
}

QList<const Factor*> Factors::ofKind(Factor::Kind kind) const {
    QList<const Factor*> found = addressesOf(all);
    found.removeIf([&](const Factor* factor) { return factor->kind != kind || factor->values.size() < 2; });
    return found;
}

} // namespace benchloupe
