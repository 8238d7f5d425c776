#include "models/formats/tables/guess/mapping_maker.h"

#include "models/formats/tables/guess/heading_runs.h"
#include "models/formats/tables/name_words.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QRegularExpression>
#include <QSet>

namespace benchloupe::tables {
namespace {

bool holdsOwnValues(const Column& column) {
    return column.role && holdsMeasurements(*column.role) && column.owner < 0;
}

/// The user's choices for a column. Those for "*" come first, so that the column's own override them.
QList<ColumnChoice> choicesFor(const Column& column, const TableChoices& choices) {
    QList<ColumnChoice> found;
    for (const ColumnChoice& choice : choices.columns) {
        if (isChoiceFor(choice, column.text, column.position)) {
            found.append(choice);
        } else if (choice.heading == u"*") {
            found.prepend(choice);
        }
    }
    return found;
}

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
            m_knownMeasures += column->isKnownHeading && column->isMeasure() ? 1 : 0;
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
                 .isSwitch = column.role == ColumnRole::Run && column.hint != Hint::Run &&
                             ((column.hasGaps && column.position > 0) || column.content == Content::Setting),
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
                                       column.role == ColumnRole::Run ||
                                       (!column.runPart.isEmpty() && column.metricPart.isEmpty());
        }
        linkCompanions();
        for (const Column* column : std::as_const(m_values)) {
            MappedColumn& mapped = m_mapping.columns[column->position];
            describeValues(*column, mapped);
            for (const ColumnChoice& choice : choicesFor(*column, choices)) {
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
            mapped.metric.role = mapped.metric.role == MetricRole::Info ? std::nullopt : mapped.metric.role;
        }
        mapped.metric.role = choice.metricRole ? choice.metricRole : mapped.metric.role;
    }

    void describeValues(const Column& column, MappedColumn& mapped) const {
        const QString name = column.label.name.isEmpty() ? column.text : column.label.name;
        if (m_mapping.isOwn) {
            mapped.run = column.text;
            return;
        }
        mapped.skipMark = column.skipMark();
        if (column.role == ColumnRole::RunValues) {
            describeRun(column, mapped);
        } else if (column.role == ColumnRole::TestValues) {
            (m_hasTests || m_allAreSizes ? mapped.option : mapped.test) = name;
            describeMeasure(column, name, mapped, false);
        } else if (column.role == ColumnRole::Metric) {
            const bool isSole =
                m_values.size() == 1 || (m_knownMeasures == 1 && column.isKnownHeading && column.isMeasure());
            mapped.test = m_hasTests ? QString() : name;
            mapped.option = m_hasTests && !isSole ? column.label.name : QString();
            describeMeasure(column, name, mapped, m_values.size() > 1);
            // The row's Unit and Better cells apply to its "Value" column, not to a count beside it.
            mapped.standsApart = m_knownMeasures > 0 && !column.isMeasure() && !sumsUpOthers(&column);
            if (isCountBesidePerformance(column, mapped.metric)) {
                mapped.metric.role = MetricRole::Info;
                mapped.metric.direction =
                    column.content == Content::Context ? Direction::Neither : mapped.metric.direction;
            }
        }
        if (column.label.direction != Direction::Unstated) {
            mapped.metric.direction = column.label.direction;
            mapped.metric.isDirectionInferred = false;
        }
    }

    /// Whether the column is only for information: context, or a count or size without a direction beside a
    /// time or a rate, such as "Total requests" or "Data (MB)".
    bool isCountBesidePerformance(const Column& column, const Metric& metric) const {
        return column.content == Content::Context ||
               ((column.unit().isEmpty()
                     ? !column.hasFractions && column.hint != Hint::Value && metric.unit.isEmpty()
                     : Unit::of(column.unit()).family == Unit::of("MB").family) &&
                !metric.hasDirection() && std::ranges::any_of(m_values, &Column::isTimeOrRate));
    }

    void describeMeasure(const Column& column, const QString& name, MappedColumn& mapped,
                         bool isOneOfSeveral) const {
        QString unit = column.label.unit;
        // "1% Low" and "Max" are in the unit of the values before them.
        for (const Column* other :
             column.unit().isEmpty() && (column.words.contains("% low") || sumsUpOthers(&column))
                 ? m_values
                 : QList<const Column*>()) {
            unit = other->position < column.position && !other->unit().isEmpty() &&
                           (other->unit().compare("fps", Qt::CaseInsensitive) == 0 ||
                            areOfOneSize(column, *other))
                       ? other->unit()
                       : unit;
        }
        // With one value column beside a column of tests, only the heading says what was measured, so keep it
        // as the fallback unit.
        const bool isOnlyName = m_hasTests && m_values.size() == 1 && column.role == ColumnRole::Metric &&
                                column.hint != Hint::Value && !sumsUpOthers(&column) &&
                                !isPlaceholderHeading(column.text);
        if (isOnlyName || (column.hint == Hint::Metric && column.isKnownHeading)) {
            mapped.fallbackUnit = name;
        }
        if (isOneOfSeveral || namesMeasure(headingWords(name)) || namesAmountOfData(headingWords(name)) ||
            column.holdsRatios()) {
            mapped.metric = metricCalled(name, unit.isEmpty() ? column.cellUnit : unit);
            mapped.metric.name = isOneOfSeveral ? name : QString();
            // A median is a secondary metric beside a mean, and otherwise the main one.
            const auto isMean = [&](const Column* one) {
                const QString statistic = statisticIn(one->words);
                return one->unit() == column.unit() &&
                       (QStringList{"mean", "avg", "average"}.contains(statistic) ||
                        (one->isMeasure() && statistic.isEmpty()));
            };
            const bool isMain = m_values.size() == 1 || (statisticIn(headingWords(name)) == u"median" &&
                                                         mapped.metric.role == MetricRole::Detail &&
                                                         std::ranges::none_of(m_values, isMean));
            mapped.metric.role = isMain ? std::nullopt : mapped.metric.role;
            // In a table copied from Go's output, ns/op is the main metric.
            mapped.metric.role = isOneOfSeveral && unit == u"ns/op"
                                     ? mapped.metric.role.value_or(MetricRole::Performance)
                                     : mapped.metric.role;
        }
        mapped.metric.unit = unit;
        mapped.unitOfCells =
            column.withUnits == column.numbers && !column.mixesUnits ? column.cellUnit : QString();
    }

    void describeRun(const Column& column, MappedColumn& mapped) const {
        static const QRegularExpression valueEnding("[ _](?:mean|avg|average|value)$",
                                                    QRegularExpression::CaseInsensitiveOption);
        // A unit is stripped from the runs' names only if every run has one. Otherwise it is part of the
        // name.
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
            const bool mayBeResults = (column.content == Content::Measurement && !sumsUpOthers(&column)) ||
                                      (column.content == Content::Other && column.hint != Hint::Derived &&
                                       (column.numbers + column.nearNumbers) * 2 > column.filled);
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

} // namespace

Mapping makeMapping(const QList<Column>& columns, const TableChoices& choices, bool isOwn) {
    Mapping mapping{.isOwn = isOwn};
    MappingMaker(columns, mapping).make(choices);
    noteUnreadColumns(columns, mapping);
    return mapping;
}

} // namespace benchloupe::tables
