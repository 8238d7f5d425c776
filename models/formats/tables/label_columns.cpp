#include "models/formats/tables/label_columns.h"

#include "models/formats/tables/name_words.h"
#include "models/formats/tables/value_columns.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

constexpr int mostColumnsTried = 32;

template <typename Condition>
Column* firstOf(const Columns& columns, Condition holds) {
    const auto found = std::ranges::find_if(columns, [&](const Column* one) { return holds(*one); });
    return found == columns.end() ? nullptr : *found;
}

bool namesRows(const Column& column) {
    return column.role == ColumnRole::Run || column.role == ColumnRole::Test ||
           column.role == ColumnRole::Option;
}

bool holdsMeasure(const Column& column) {
    return column.isMeasure() && column.filled > 0;
}

/// Whether a column of numbers holds names, given the rows that the labels so far tell apart.
bool isNumericLabel(const Column& column, const Columns& numeric, const Columns& labels, const RowGroups& all,
                    const RowGroups& key) {
    const qsizetype after = numeric.size() - 1 - numeric.indexOf(&column);
    const auto isValue = [](const Column& one) {
        return holdsMeasure(one) ||
               (one.hint == Hint::Unknown && (one.hasFractions || !one.unit().isEmpty()));
    };
    const Column* firstValue = firstOf(numeric, isValue);
    const bool comesFirst = after > 0 && (firstValue == nullptr || firstValue->position >= column.position);
    const bool hasMeasures = firstOf(numeric, holdsMeasure) != nullptr;
    // Slow for a column of a million different values, of which it is seldom asked.
    const auto refines = [&] { return !key.determines(column); };
    const bool isWhole = !column.hasFractions && column.verdicts == 0;
    switch (column.hint) {
    case Hint::Test:
        return column.isKnownHeading && testLabelOf(labels) == nullptr;
    case Hint::Name:
        return column.position == 0;
    case Hint::Options:
        return numeric.size() > 1;
    case Hint::Specification:
        return numeric.size() > 1 &&
               (refines() || testLabelOf(labels) == nullptr || runLabelOf(labels) != nullptr);
    case Hint::Run:
        return (column.position == 0 && after > 0) ||
               (hasMeasures && (column.words.startsWith("run") ||
                                (refines() && (numeric.size() == 2 || all.repeatsItself(column)))));
    case Hint::Parameter:
    case Hint::Count:
        if (column.words == u"cores" || column.words == u"threads") {
            return numeric.size() > 1;
        }
        // Beside the names of runs, a size that each has for itself is what they achieved.
        return numeric.size() > 1 &&
               (refines() ? comesFirst || all.repeatsItself(column) || (column.isKnownHeading && isWhole)
                : all.by(column).count() == 1
                    ? comesFirst || column.isKnownHeading
                    : comesFirst && (testLabelOf(labels) != nullptr || all.repeatsItself(column)));
    case Hint::Unknown: {
        if (isUsualRunName(column.words) || !column.label.unit.isEmpty() || !comesFirst) {
            return false;
        }
        if (labels.isEmpty()) {
            return column.position == 0 && (isWhole || column.text.isEmpty());
        }
        const bool isSwitch = column.hasGaps && runLabelOf(labels) != nullptr && all.by(column).count() <= 3;
        return refines() && (hasMeasures || isSwitch ? isWhole || all.repeatsItself(column)
                                                     : isWhole && after > 1 && all.repeatsItself(column) &&
                                                           !areOfOneSize(column, *numeric.last()));
    }
    default:
        return false;
    }
}

class LabelSorter {
public:
    LabelSorter(const Section& section, QList<Column>& columns, Columns labels, QList<Note>& notes)
        : m_section(section), m_columns(columns), m_labels(std::move(labels)), m_notes(notes), m_all(section),
          m_runs(section) {}

    void sort() {
        if (has(ColumnRole::RunValues)) {
            Column* main = mainLabelOf(m_labels);
            if (main != nullptr && !main->role && !has(ColumnRole::Test) &&
                (main->holdsText() || main->multiples > 0 || main->hint == Hint::Test ||
                 main->hint == Hint::Name || main->hint == Hint::Run || main->text.isEmpty())) {
                main->role = ColumnRole::Test;
            }
        } else {
            takeTest();
            takeRuns();
        }
        takeVersion();
        takeTheRest();
    }

private:
    bool has(ColumnRole role) const {
        return std::ranges::any_of(m_columns, [&](const Column& one) { return one.role == role; });
    }
    Columns with(ColumnRole role) const {
        Columns found;
        for (Column& column : m_columns) {
            if (column.role == role) {
                found.append(&column);
            }
        }
        return found;
    }
    Columns freeLabels() const {
        Columns found = m_labels;
        found.removeIf([](const Column* one) { return one->role.has_value(); });
        return found;
    }
    /// Whether most runs have several values of it.
    bool crossesRuns(const Column& column) const {
        return m_runs.by(column).count() * 2 >= m_runs.count() * 3;
    }

    /// In a table without a column of runs, its one label may be that column.
    bool namesRuns(const Column& label) const {
        if (has(ColumnRole::TestValues)) {
            return true;
        }
        const QStringList cells = firstCellsOf(m_section, label);
        const bool hasBaseline = std::ranges::any_of(
            cells, [](const QString& cell) { return isUsualRunName(headingWords(cell)); });
        const bool hasSpeedup = std::ranges::any_of(m_columns, [](const Column& one) {
            return one.hint == Hint::Derived &&
                   (one.words.contains("speed") || one.words.contains("relative"));
        });
        if (label.hint == Hint::Unknown && !label.text.isEmpty()) {
            return hasSpeedup || runLikeness(cells) > 0 ||
                   (runLikeness(cells) == 0 && with(ColumnRole::Metric).size() > 1 &&
                    m_all.by(label).tellsAllApart());
        }
        const bool countsRuns = std::ranges::any_of(with(ColumnRole::Repeat),
                                                    [](const Column* one) { return one->words == u"run"; });
        return (mayHeadEither(label.words) || label.hint == Hint::Name || label.text.isEmpty()) &&
               cells.size() > 1 && (hasBaseline || hasSpeedup || (countsRuns && mayHeadEither(label.words)));
    }

    void takeTest() {
        Column* main = has(ColumnRole::Test) ? nullptr : mainLabelOf(freeLabels());
        if (main == nullptr || main->hint == Hint::Run ||
            (main->holdsValues() && main->hint != Hint::Test && main->hint != Hint::Name)) {
            return;
        }
        const Column* run = runLabelOf(m_labels);
        if (run == nullptr) {
            main->role = namesRuns(*main) ? ColumnRole::Run : ColumnRole::Test;
            return;
        }
        const RowGroups runs = m_all.by(*run);
        const bool crosses = runs.by(*main).count() * 2 >= runs.count() * 3;
        if (main->hint == Hint::Test ||
            (!has(ColumnRole::TestValues) && namesTestsBeside(m_section, *main, *run))) {
            main->role = ColumnRole::Test;
        } else if (crosses && !main->hasGaps && m_all.by(*main).determines(*run) && !run->isChosen) {
            // Each model has its maker, so the makers describe the runs.
            main->role = ColumnRole::Run;
        }
    }

    void takeRuns() {
        Columns named = freeLabels();
        named.removeIf([](const Column* one) { return one->hint != Hint::Run; });
        const bool hasTests = has(ColumnRole::Test);
        QHash<const Column*, qsizetype> rank;
        for (const Column* column : std::as_const(named)) {
            // What comes first names the row, unless it is only a kind of thing.
            const qsizetype names = m_all.by(*column).count() * (column->position == 0 ? 3 : 2);
            rank[column] = column->words == u"run"       ? std::numeric_limits<qsizetype>::min()
                           : namesCommits(column->words) ? 1
                           : hasTests                    ? 0
                                                         : -names;
        }
        std::ranges::stable_sort(named, {}, [&](const Column* one) { return rank.value(one); });
        m_runs = m_all.by(with(ColumnRole::Run));
        for (Column* column : std::as_const(named)) {
            if (!has(ColumnRole::Run) || (hasTests ? !m_runs.determines(*column) : crossesRuns(*column))) {
                column->role = ColumnRole::Run;
                m_runs = m_runs.by(*column);
            } else {
                column->role = namesCommits(column->words) && m_runs.determines(*column) ? ColumnRole::Commit
                                                                                         : ColumnRole::Fact;
            }
        }
        const Columns runs = with(ColumnRole::Run);
        if (runs.size() == 1 && !runs[0]->isChosen && runs[0]->words.startsWith("run") &&
            runs[0]->holdsValues()) {
            m_notes.append({NoteKind::Assumed,
                            "The numbers in the column " + quoted(runs[0]->text) +
                                " were taken as names of runs. If they number repeats, head it “Repeat”."});
        }
    }

    /// Where each run has a version of its own, that describes the run, and must not keep results apart.
    void takeVersion() {
        for (Column* column :
             freeColumns(m_columns, [](const Column& one) { return one.hint == Hint::Version; })) {
            const RowGroups tests = m_all.by(with(ColumnRole::Test));
            if (!has(ColumnRole::Run) && !has(ColumnRole::RunValues) &&
                (!tests.determines(*column) || has(ColumnRole::TestValues))) {
                column->role = ColumnRole::Run;
                m_runs = m_runs.by(*column);
            } else if (has(ColumnRole::Run) && (!has(ColumnRole::Test) ||
                                                (m_runs.determines(*column) && !tests.determines(*column)))) {
                column->role = ColumnRole::Fact;
            } else if (column->isKnownHeading && !has(ColumnRole::Version)) {
                column->role = ColumnRole::Version;
            } else {
                m_labels.append(column);
            }
        }
    }

    void takeTheRest() {
        const bool hasRuns = has(ColumnRole::Run);
        const bool hasTests = has(ColumnRole::Test);
        for (Column* column : freeLabels()) {
            const bool isNamedOption =
                column->isKnownHeading && (column->hint == Hint::Options || column->hint == Hint::Parameter ||
                                           column->hint == Hint::Name || column->hint == Hint::Test);
            if (isNamedOption &&
                (!hasRuns || hasTests || crossesRuns(*column) || m_all.by(*column).count() == 1)) {
                column->role = ColumnRole::Option;
            }
        }
        RowGroups key = m_runs.by(with(ColumnRole::Test) + with(ColumnRole::Version) +
                                  with(ColumnRole::Unit) + with(ColumnRole::Option));
        for (Column* column : freeLabels().mid(0, mostColumnsTried)) {
            const bool refines = !key.determines(*column);
            if (hasRuns && refines && !hasTests && column->hasGaps && m_all.by(*column).count() <= 3) {
                column->role = ColumnRole::Run;
                m_runs = m_runs.by(*column);
            } else if (hasRuns && (m_runs.determines(*column) || (!hasTests && !crossesRuns(*column)))) {
                column->role = ColumnRole::Fact;
            } else if (refines) {
                column->role = ColumnRole::Option;
                if (column->hint != Hint::Parameter && !column->text.isEmpty()) {
                    m_notes.append({NoteKind::Assumed, "The column " + quoted(column->text) +
                                                           " was taken as an option of the tests. If it only "
                                                           "numbers repeats, head it “Repeat”."});
                }
            }
            key = refines ? key.by(*column) : key;
        }
    }

    const Section& m_section;
    QList<Column>& m_columns;
    Columns m_labels;
    QList<Note>& m_notes;
    RowGroups m_all;
    RowGroups m_runs;
};

} // namespace

void takeDescriptions(QList<Column>& columns) {
    static const QList<std::pair<Hint, ColumnRole>> single = {
        {Hint::Unit, ColumnRole::Unit},     {Hint::Better, ColumnRole::Better},
        {Hint::Status, ColumnRole::Status}, {Hint::Remark, ColumnRole::Remark},
        {Hint::Date, ColumnRole::Date},     {Hint::Price, ColumnRole::Price}};
    for (const std::pair<Hint, ColumnRole>& kind : single) {
        bool isTaken =
            std::ranges::any_of(columns, [&](const Column& one) { return one.role == kind.second; });
        for (Column* column :
             freeColumns(columns, [&](const Column& one) { return one.hint == kind.first; })) {
            if (kind.first == Hint::Unit && column->numbers > 0 && column->holdsValues()) {
                column->hint = Hint::Parameter; // "Scale" may be a size.
            } else {
                column->role = std::exchange(isTaken, true) ? ColumnRole::Ignore : kind.second;
            }
        }
    }
    const bool hasNames = !freeColumns(columns, [](const Column& one) {
                               return one.holdsText() && one.hint != Hint::Repeat;
                           }).isEmpty();
    // "Run" with numbers in it names the runs only where nothing else can.
    const bool hasOtherRuns =
        std::ranges::none_of(columns, holdsMeasure) || std::ranges::any_of(columns, [](const Column& one) {
            return one.role == ColumnRole::Run || (one.hint == Hint::Run && one.holdsText());
        });
    for (Column* column : freeColumns(columns, [](const Column&) { return true; })) {
        if (hasOtherRuns && column->hint == Hint::Run && column->words.startsWith("run") &&
            column->numbers == column->filled && !column->hasFractions &&
            (column->position > 0 || hasNames)) {
            column->hint = Hint::Repeat;
        }
        if (column->hint == Hint::Repeat && (hasNames || column->holdsValues() || column->words != u"id")) {
            column->role = ColumnRole::Repeat;
        } else if (column->hint == Hint::Derived || column->hint == Hint::Error ||
                   column->hint == Hint::Deviation || column->compounds * 2 > column->filled ||
                   (column->text.isEmpty() &&
                    (column->filled == 0 || (column->position > 0 && column->holdsValues())))) {
            column->role = ColumnRole::Ignore;
        } else if (column->lists * 2 > column->filled) {
            column->role = ColumnRole::Sample;
        }
    }
}

Columns findLabels(const Section& section, QList<Column>& columns) {
    Columns labels;
    for (Column& column : columns) {
        if (column.role ? namesRows(column) : column.holdsText() && column.hint != Hint::Version) {
            labels.append(&column);
        }
    }
    Columns numeric = freeColumns(columns, [](const Column& one) {
        return one.holdsValues() && one.numbers > 0 && one.hint != Hint::Version;
    });
    const RowGroups all(section);
    RowGroups key = all.by(labels.mid(0, mostColumnsTried));
    for (Column* column : numeric.mid(0, mostColumnsTried)) {
        if (isNumericLabel(*column, numeric, labels, all, key)) {
            labels.append(column);
            numeric.removeOne(column);
            key = key.by(*column);
        }
    }
    std::ranges::sort(labels, {}, &Column::position);
    for (Column* label : std::as_const(labels)) {
        label->followsValues = !numeric.isEmpty() && label->position > numeric.last()->position;
    }
    return labels;
}

Column* testLabelOf(const Columns& labels) {
    for (const auto& holds : std::initializer_list<bool (*)(const Column&)>{
             [](const Column& one) { return one.role == ColumnRole::Test; },
             [](const Column& one) {
                 return !one.role && one.hint == Hint::Test && one.isKnownHeading &&
                        !mayHeadEither(one.words);
             },
             [](const Column& one) { return !one.role && one.hint == Hint::Test; }}) {
        if (Column* found = firstOf(labels, holds)) {
            return found;
        }
    }
    return nullptr;
}

Column* runLabelOf(const Columns& labels) {
    Column* chosen = firstOf(labels, [](const Column& one) { return one.role == ColumnRole::Run; });
    return chosen != nullptr
               ? chosen
               : firstOf(labels, [](const Column& one) { return !one.role && one.hint == Hint::Run; });
}

Column* mainLabelOf(const Columns& labels) {
    for (Column* found :
         {testLabelOf(labels),
          firstOf(labels, [](const Column& one) { return !one.role && one.hint == Hint::Name; }),
          firstOf(labels,
                  [&](const Column& one) {
                      return !one.role && one.holdsText() &&
                             (one.hint == Hint::Unknown || one.hint == Hint::Repeat) &&
                             !(one.followsValues && &one != labels[0]);
                  }),
          runLabelOf(labels)}) {
        if (found != nullptr) {
            return found;
        }
    }
    return labels.value(0);
}

bool namesTestsBeside(const Section& section, const Column& label, const Column& run) {
    const RowGroups all(section);
    const qsizetype names = all.by(label).count();
    const qsizetype runs = all.by(run).count();
    const qsizetype pairs = all.by(run).by(label).count();
    return label.holdsText() && label.hint != Hint::Run && !label.hasGaps &&
           (names == 1 || runs == 1 || (pairs * 2 >= runs * 3 && names < pairs));
}

void takeLabels(const Section& section, QList<Column>& columns, const Columns& labels, QList<Note>& notes) {
    LabelSorter(section, columns, labels, notes).sort();
}

} // namespace benchloupe::tables
