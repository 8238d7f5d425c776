#include "models/formats/loading/like_tables.h"

#include "models/formats/tables/guess/mapping_guess.h"
#include "models/formats/tables/reading/table_reading.h"

#include <QSet>

namespace benchloupe::loading {
namespace {

using Attempts = QList<const Attempt*>;

const tables::TableFile& tableOf(const Attempt* attempt) {
    return attempt->contents.tables.first();
}

/// Whether at least a fifth of the values repeat a (run, result) pair of an earlier file.
bool measureTheSameThings(const Attempts& files) {
    QSet<std::pair<QString, QString>> seen;
    qsizetype figures = 0;
    for (const Attempt* file : files.mid(0, 64)) {
        const ResultSet& set = file->contents.set;
        for (const Result& result : set.results.mid(0, 200)) {
            for (const RunPosition run : result.measurements.runs()) {
                seen.insert({set.runs[run].name, result.label() + result.metric.unit});
                ++figures;
            }
        }
    }
    return (figures - seen.size()) * 5 >= figures;
}

/// The tables of the first eight files, joined by position: all first tables as one, all second tables as
/// one.
QList<tables::Section> joinedTables(const Attempts& files) {
    QList<tables::Section> joined;
    for (const Attempt* file : files.mid(0, 8)) {
        Source source(tableOf(file).name, tableOf(file).bytes, tableOf(file).encoding);
        source.choices = tableOf(file).choices;
        const tables::TableReading reading = tables::readTables(source);
        for (qsizetype at = 0; at < reading.read.size(); ++at) {
            const tables::Section& table = reading.tables[reading.read[at]];
            if (at < joined.size()) {
                joined[at].rows += table.rows;
            } else {
                joined.append(table);
            }
        }
    }
    return joined;
}

/// Whether to guess the column roles again from all files together. That is needed if the files disagree or
/// guessed their runs, or if each has one test of its own: in quicksort.csv and heapsort.csv, that "test" may
/// really be the run.
bool needJointGuess(const Attempts& files) {
    const auto differs = [&](const Attempt* one) {
        return tableOf(one).summary.areRunsGuessed ||
               tableOf(one).summary.roles != tableOf(files[0]).summary.roles;
    };
    const auto hasOneTest = [](const Attempt* one) {
        return one->contents.set.results.first().title == one->contents.set.results.last().title;
    };
    return std::ranges::any_of(files, differs) ||
           (std::ranges::all_of(files, hasOneTest) && !measureTheSameThings(files));
}

/// A file with "12,5" settles what "1.450" means in its fellows, unless another file proves the opposite.
void shareDecimalMark(const Attempts& files, QHash<const Attempt*, tables::TableChoices>& changes) {
    QSet<tables::DecimalMark> proven;
    for (const Attempt* file : files) {
        if (const auto mark = tableOf(file).summary.provenMark) {
            proven.insert(*mark);
        }
    }
    for (const Attempt* file : proven.size() == 1 ? files : Attempts()) {
        if (tableOf(file).summary.isMarkAssumed) {
            changes.insert(file, tableOf(file).choices)->decimal = *proven.cbegin();
        }
    }
}

} // namespace

QHash<const Attempt*, tables::TableChoices> choicesForLikeTables(const QList<QList<Attempt>>& attempts) {
    QHash<QStringList, Attempts> likes;
    for (const QList<Attempt>& group : attempts) {
        for (const Attempt& one : group) {
            if (one.file.isOpened && !one.contents.tables.isEmpty() &&
                !tableOf(&one).summary.sentence.isEmpty()) {
                likes[tableOf(&one).summary.headings].append(&one);
            }
        }
    }
    QHash<const Attempt*, tables::TableChoices> changes;
    for (const Attempts& files : std::as_const(likes)) {
        shareDecimalMark(files, changes);
        if (files.size() < 2 || !needJointGuess(files)) {
            continue;
        }
        const QList<tables::Section> joined = joinedTables(files);
        const bool filesAreRuns = measureTheSameThings(files);
        QList<tables::ColumnRole> roles;
        QList<tables::ColumnChoice> shared;
        for (const tables::Section& table : joined) {
            const tables::Mapping mapping =
                tables::guessMapping(table, tableOf(files[0]).choices, filesAreRuns).mapping;
            roles += listOf(mapping.columns, &tables::MappedColumn::role);
            shared += mapping.asChoices();
        }
        // Drop choices by position ("#3", "*"), which would apply to a document's other tables too, and
        // choices to ignore a column, which would suppress the note that names it.
        shared.removeIf([&](const tables::ColumnChoice& one) {
            return one.role == tables::ColumnRole::Ignore ||
                   (joined.size() > 1 && (one.heading == u"*" || one.heading.startsWith('#')));
        });
        for (const Attempt* file : files) {
            tables::TableChoices choices = changes.value(file, tableOf(file).choices);
            for (const tables::ColumnChoice& choice : std::as_const(shared)) {
                std::optional<tables::ColumnRole>& role = choices.column(choice.heading).role;
                role = role ? role : choice.role;
            }
            if (tableOf(file).summary.roles != roles) {
                changes.insert(file, choices);
            }
        }
    }
    return changes;
}

} // namespace benchloupe::loading
