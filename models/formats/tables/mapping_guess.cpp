#include "models/formats/tables/mapping_guess.h"

#include "models/formats/tables/companions.h"
#include "models/formats/tables/label_columns.h"
#include "models/formats/tables/name_words.h"
#include "models/formats/tables/value_roles.h"
#include "models/results/limits.h"
#include "models/statistics/steps.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

bool holdsOwnValues(const Column& column) {
    return column.role && holdsMeasurements(*column.role) && column.owner < 0;
}

/// The choices for all columns of values come first, so that those for one column outrank them.
QList<ColumnChoice> choicesFor(const Column& column, const TableChoices& choices, bool isValue) {
    QList<ColumnChoice> found;
    for (const ColumnChoice& choice : choices.columns) {
        if (isChoiceFor(choice, column.text, column.position)) {
            found.append(choice);
        } else if (isValue && choice.heading == u"*") {
            found.prepend(choice);
        }
    }
    return found;
}

/// A sum is unlike the cells above it.
Section withoutTotals(Section section) {
    constexpr qsizetype rowsLookedAt = 300;
    for (qsizetype at = section.rows.size() - 1, end = at - rowsLookedAt; at > 0 && at > end; --at) {
        if (isTotalLabel(section.rows.at(at).at(0))) {
            section.rows.removeAt(at);
        }
    }
    return section;
}

void takeChoices(QList<Column>& columns, const TableChoices& choices) {
    for (Column& column : columns) {
        for (const ColumnChoice& choice : choicesFor(column, choices, false)) {
            column.role = choice.role ? choice.role : column.role;
            column.isChosen = column.role.has_value();
            column.cellUnit = choice.unit.value_or(column.cellUnit);
        }
    }
}

void takeOwnColumns(QList<Column>& columns) {
    constexpr std::array leading = {ColumnRole::Test, ColumnRole::Version, ColumnRole::Option,
                                    ColumnRole::Unit, ColumnRole::Better};
    takeOwnCompanions(columns);
    for (Column* column : freeColumns(columns, [](const Column& one) { return !one.text.isEmpty(); })) {
        column->role =
            column->position < int(leading.size()) ? leading.at(column->position) : ColumnRole::RunValues;
    }
}

/// Turns the roles of the columns into names and metrics.
class MappingMaker {
public:
    MappingMaker(const QList<Column>& columns, Mapping& mapping) : m_columns(columns), m_mapping(mapping) {
        for (const Column& column : columns) {
            if (holdsOwnValues(column)) {
                m_values.append(&column);
            }
            m_hasTests = m_hasTests || column.role == ColumnRole::Test;
            m_hasPlainTests = m_hasPlainTests || (column.role == ColumnRole::Test && column.isKnownHeading);
        }
        for (const Column* column : std::as_const(m_values)) {
            m_allHaveUnits = m_allHaveUnits && (!column->label.unit.isEmpty() || column->filled == 0);
            m_allAreSizes = m_allAreSizes && (isSizeName(column->label.name) || column->filled == 0);
            m_knownMeasures += column->isKnownHeading ? 1 : 0;
            m_metricParts.insert(column->metricPart);
        }
    }

    void make(const TableChoices& choices) {
        static const QRegularExpression prefix("^param[: _]+", QRegularExpression::CaseInsensitiveOption);
        for (const Column& column : m_columns) {
            const bool isWhole = column.role == ColumnRole::Option &&
                                 (column.hint == Hint::Options || column.hint == Hint::Name);
            m_mapping.columns.append(
                {.heading = column.text,
                 .role = column.role.value_or(ColumnRole::Ignore),
                 .name = isWhole ? QString() : QString(column.text).remove(prefix),
                 .metric = {.unit = m_mapping.isOwn ? QString() : column.label.unit},
                 .plusMinus = column.plusMinus,
                 .isSwitch = column.role == ColumnRole::Run && column.hasGaps && column.hint != Hint::Run &&
                             column.position > 0,
                 .isListOfSamples = column.role == ColumnRole::Sample && column.owner >= 0,
                 .optionOrder = !column.isKnownHeading                 ? 2
                                : column.hint == Hint::Parameter       ? 1
                                : isWhole || column.hint == Hint::Test ? 0
                                                                       : 2});
            if (column.role == ColumnRole::Better) {
                m_mapping.directionOfYes = directionOfWord(column.words).value_or(Direction::Unstated);
            }
            m_mapping.rowsAreFrames = m_mapping.rowsAreFrames ||
                                      (column.role == ColumnRole::Repeat && column.words.startsWith("frame"));
            m_mapping.expectsRepeats = m_mapping.expectsRepeats || column.role == ColumnRole::Repeat ||
                                       column.role == ColumnRole::Date || column.role == ColumnRole::Sample ||
                                       (column.role == ColumnRole::Run && m_hasTests) ||
                                       (!column.runPart.isEmpty() && column.metricPart.isEmpty());
        }
        linkCompanions();
        for (const Column* column : std::as_const(m_values)) {
            MappedColumn& mapped = m_mapping.columns[column->position];
            describeValues(*column, mapped);
            for (const ColumnChoice& choice : choicesFor(*column, choices, true)) {
                applyChoice(choice, mapped);
                m_mapping.hasChosenRoles = m_mapping.hasChosenRoles || choice.metricRole;
            }
        }
    }

private:
    void linkCompanions() {
        for (const Column& column : m_columns) {
            if (column.owner < 0) {
                continue;
            }
            MappedColumn& owner = m_mapping.columns[column.owner];
            owner.error = column.role == ColumnRole::Error ? column.position : owner.error;
            owner.deviation = column.role == ColumnRole::Deviation ? column.position : owner.deviation;
            owner.count = column.role == ColumnRole::Count ? column.position : owner.count;
            owner.samples = column.role == ColumnRole::Sample ? column.position : owner.samples;
        }
        // One plain "N" counts the samples of every column that has a spread.
        const QList<int> counts = m_mapping.all(ColumnRole::Count);
        const bool isShared = counts.size() == 1 && !m_mapping.isOwn &&
                              (!m_columns[counts[0]].words.contains(' ') || m_columns[counts[0]].isChosen);
        for (MappedColumn& mapped : m_mapping.columns) {
            if (isShared && (mapped.error >= 0 || mapped.deviation >= 0 ||
                             mapped.plusMinus != Hint::Unknown || m_values.size() == 1)) {
                mapped.count = counts[0];
            }
        }
    }

    static void applyChoice(const ColumnChoice& choice, MappedColumn& mapped) {
        mapped.metric.unit = choice.unit.value_or(mapped.metric.unit);
        if (choice.direction != Direction::Unstated) {
            mapped.metric.direction = choice.direction;
            mapped.metric.isDirectionInferred = false;
            mapped.isDirectionChosen = true;
        }
        mapped.metric.role = choice.metricRole ? choice.metricRole : mapped.metric.role;
    }

    void describeValues(const Column& column, MappedColumn& mapped) const {
        const QString name = column.label.name.isEmpty() ? column.text : column.label.name;
        if (m_mapping.isOwn) {
            mapped.run = column.text;
            return;
        }
        if (column.role == ColumnRole::RunValues) {
            describeRun(column, mapped);
        } else if (column.role == ColumnRole::TestValues) {
            (m_hasTests || m_allAreSizes ? mapped.option : mapped.test) = name;
            describeMeasure(column, name, mapped, false);
        } else if (column.role == ColumnRole::Metric) {
            const bool isSole = m_values.size() == 1 || (m_knownMeasures == 1 && column.isKnownHeading);
            mapped.test = m_hasTests ? QString() : name;
            mapped.option = m_hasTests && !isSole ? column.label.name : QString();
            describeMeasure(column, name, mapped, m_values.size() > 1);
        }
        if (column.label.direction != Direction::Unstated) {
            mapped.metric.direction = column.label.direction;
            mapped.metric.isDirectionInferred = false;
        }
    }

    void describeMeasure(const Column& column, const QString& name, MappedColumn& mapped,
                         bool isOneOfSeveral) const {
        QString unit = column.label.unit;
        // "1% Low" is by definition in the unit of the frame rate.
        if (column.unit().isEmpty() && column.words.contains("% low")) {
            const auto rate = std::ranges::find_if(m_values, [](const Column* one) {
                return one->unit().compare("fps", Qt::CaseInsensitive) == 0;
            });
            unit = rate == m_values.end() ? unit : (*rate)->unit();
        }
        if (column.hint == Hint::Metric && column.isKnownHeading) {
            mapped.fallbackUnit = name;
        }
        if (isOneOfSeveral || namesMeasure(headingWords(name))) {
            mapped.metric = metricCalled(name, unit.isEmpty() ? column.cellUnit : unit);
            mapped.metric.name = isOneOfSeveral ? name : QString();
            mapped.metric.role = m_values.size() > 1 ? mapped.metric.role : std::nullopt;
        }
        mapped.metric.unit = unit;
        mapped.unitOfCells =
            column.withUnits == column.numbers && !column.mixesUnits ? column.cellUnit : QString();
    }

    void describeRun(const Column& column, MappedColumn& mapped) const {
        static const QRegularExpression valueEnding("[ _](?:mean|avg|average|value)$",
                                                    QRegularExpression::CaseInsensitiveOption);
        // Brackets that only some runs have are part of their names.
        const bool isSplit = (m_allHaveUnits || column.label.unit.isEmpty()) && !column.label.name.isEmpty();
        mapped.run = isSplit ? column.label.name : column.text;
        if (!column.text.contains(column.label.unit + ')') && !isSplit) {
            mapped.metric.unit.clear();
        }
        if (mapped.error >= 0 || mapped.deviation >= 0) {
            mapped.run.remove(valueEnding);
        }
        const bool hasMetrics = m_metricParts.size() > 1 && !column.metricPart.isEmpty();
        if (!column.runPart.isEmpty() && (hasMetrics || column.metricPart.isEmpty() || !m_hasPlainTests)) {
            mapped.run = column.runPart;
        }
        if (isUnitText(column.metricPart)) {
            mapped.metric.unit = mapped.metric.unit.isEmpty() ? column.metricPart : mapped.metric.unit;
        } else if (!column.metricPart.isEmpty()) {
            describeMeasure(column, column.metricPart, mapped, hasMetrics);
        }
        if (hasMetrics) {
            (m_hasTests ? mapped.option : mapped.test) = column.metricPart;
        }
    }

    const QList<Column>& m_columns;
    Mapping& m_mapping;
    QList<const Column*> m_values;
    QSet<QString> m_metricParts;
    int m_knownMeasures = 0;
    bool m_hasTests = false;
    bool m_hasPlainTests = false;
    bool m_allHaveUnits = true;
    bool m_allAreSizes = true;
};

void noteUnreadColumns(const QList<Column>& columns, Mapping& mapping) {
    QStringList numbers;
    QStringList others;
    for (const Column& column : columns) {
        const bool isOrphan = column.owner >= 0 && !holdsOwnValues(columns[column.owner]);
        if ((mapping.columns[column.position].role == ColumnRole::Ignore || isOrphan) && column.filled > 0 &&
            !column.isChosen && !mapping.isOwn) {
            const bool mayBeResults =
                (column.holdsValues() || column.compounds > 0) && column.hint != Hint::Derived &&
                column.hint != Hint::Parameter && column.hint != Hint::Count && column.words != u"median" &&
                column.words != u"average" && column.words != u"mean" && column.words != u"avg";
            (mayBeResults ? numbers : others)
                .append(column.text.isEmpty() ? "column " + QString::number(column.position + 1)
                                              : column.text);
        }
    }
    if (!numbers.isEmpty()) {
        mapping.notes.append(
            {NoteKind::Unread, "These columns of numbers were not read: " + listed(numbers, 12) + "."});
    }
    if (!others.isEmpty()) {
        mapping.notes.append({NoteKind::LeftOut, "These columns were not read: " + listed(others, 12) + "."});
    }
}

/// The column of dates of a history: nothing else tells its runs apart, and it has many.
const Column* datesOfHistory(const Section& section, const QList<Column>& columns) {
    const auto count = [&](ColumnRole role) { return std::ranges::count(columns, role, &Column::role); };
    const auto date = std::ranges::find(columns, ColumnRole::Date, &Column::role);
    const bool headingsNameRuns = std::ranges::any_of(columns, [&](const Column& one) {
        return one.role == ColumnRole::RunValues && count(ColumnRole::RunValues) > 1 &&
               (one.isChosen || count(ColumnRole::Test) > 0 || isUsualRunName(one.words));
    });
    if (date == columns.end() || date->isChosen || count(ColumnRole::Run) > 0 || headingsNameRuns) {
        return nullptr;
    }
    const qsizetype dates = RowGroups(section).by(*date).count();
    return dates >= fewestPointsForSteps && dates <= limits::runs ? &*date : nullptr;
}

void takeRoles(const Section& section, QList<Column>& columns, const TableChoices& choices, Guess& guess) {
    takeCompanions(columns);
    takeDescriptions(columns);
    const Columns labels = findLabels(section, columns);
    const ValueDoubt doubt = takeValues(section, columns, labels, choices, guess.mapping.notes);
    takeLabels(section, columns, labels, guess.mapping.notes);
    guess.problem = doubt.cause;
    guess.readings = doubt.readings;
}

bool speaksOfBenchmarks(const Column& column) {
    const bool isValue = column.role && holdsMeasurements(*column.role);
    return column.role == ColumnRole::Unit || column.role == ColumnRole::Better ||
           (isValue &&
            ((!column.unit().isEmpty() && column.unit() != u"%" && !column.unit().startsWith(u'°')) ||
             (column.hint == Hint::Metric && column.words != u"score" && !column.words.startsWith("temp")) ||
             isUsualRunName(column.words) || (column.verdicts > 0 && column.numbers > 0)));
}

/// Any table has names and numbers, so one without a heading such as "Test" needs more to speak of
/// benchmarks.
bool looksLikeBenchmarks(const Section& section, const QList<Column>& columns) {
    static const QRegularExpression runWord(
        R"(\b(?:run|system|config|configuration|variant|cpu|gpu|backend|implementation|compiler|library|framework|runtime|engine)\b)");
    static const QRegularExpression benchmarkWord("bench|performance",
                                                  QRegularExpression::CaseInsensitiveOption);
    const auto any = [&](const auto& holds) { return std::ranges::any_of(columns, holds); };
    const auto has = [&](ColumnRole role) { return std::ranges::count(columns, role, &Column::role) > 0; };
    if (any([](const Column& one) {
            return one.hint == Hint::Test && one.isKnownHeading && one.filled > 0;
        })) {
        return true;
    }
    if (any([](const Column& one) { return one.hint == Hint::Foreign && one.role != ColumnRole::Option; }) &&
        std::ranges::count_if(columns, speaksOfBenchmarks) < 2) {
        return false;
    }
    const bool hasNames = has(ColumnRole::Test) || has(ColumnRole::Run) || has(ColumnRole::Option) ||
                          (has(ColumnRole::RunValues) && !has(ColumnRole::Unit));
    const bool namesRuns =
        (has(ColumnRole::Run) &&
         (has(ColumnRole::Test) || any([](const Column& one) { return one.hint == Hint::Metric; }))) ||
        any([](const Column& one) { return one.role == ColumnRole::Run && one.words.contains(runWord); });
    if (hasNames && (namesRuns || any(speaksOfBenchmarks) || section.direction != Direction::Unstated ||
                     section.title.contains(benchmarkWord) || any([](const Column& one) {
                         return one.role == ColumnRole::RunValues && soundsLikeRun(one.words);
                     }))) {
        return true;
    }
    // A bare grid: names down the side, and nothing but numbers beside them.
    return (columns[0].hint == Hint::Name || columns[0].text.isEmpty()) && columns[0].holdsText() &&
           columns.size() > 2 &&
           std::none_of(columns.begin() + 1, columns.end(), std::mem_fn(&Column::holdsText));
}

} // namespace

Guess guessMapping(const Section& table, const TableChoices& choices) {
    const Section section = withoutTotals(table);
    QList<Column> columns = describeColumns(section);
    takeChoices(columns, choices);
    Guess guess{.mapping = {.isOwn = isOwnHeader(section.header)}};
    if (guess.mapping.isOwn) {
        takeOwnColumns(columns);
    } else {
        const QList<Column> undecided = columns;
        takeRoles(section, columns, choices, guess);
        if (const Column* dates = datesOfHistory(section, columns)) {
            const int position = dates->position;
            columns = undecided;
            columns[position].role = ColumnRole::Run;
            columns[position].isChosen = true;
            guess = {};
            takeRoles(section, columns, choices, guess);
        }
    }
    MappingMaker(columns, guess.mapping).make(choices);
    noteUnreadColumns(columns, guess.mapping);
    if (choices.columns.isEmpty() && !looksLikeBenchmarks(section, columns)) {
        guess.problem = "It is a table, but it does not look like benchmark results.";
        guess.readings.clear();
    } else if (guess.mapping.values().isEmpty()) {
        guess.problem = "It is a table, but it has no column of numbers beside its names.";
    }
    return guess;
}

} // namespace benchloupe::tables
