#pragma once

#include "models/results/result_set.h"

#include <QHash>

#include <map>

namespace benchloupe {

/// Assembles a result set under the rules that all formats share: ids, limits, pooling of repeats and
/// inferred directions. Throws FileError past a limit.
class ResultSetBuilder {
public:
    /// The file's name goes into notes and errors.
    explicit ResultSetBuilder(QString file) : m_file(std::move(file)) {}

    const QString& file() const { return m_file; }
    /// For the title, description and the like. Add runs and results through the functions below.
    ResultSet& set() { return m_set; }

    /// The run of that name, which is added if it is new.
    RunPosition run(const QString& name);
    bool hasRun(const QString& name) const { return m_runs.contains(name); }
    Run& runAt(RunPosition position) { return m_set.runs[position]; }

    /// The result with the same title and identity, which is added if it is new.
    ResultPosition result(Result result);
    /// Adds a result even if one with the same identity exists.
    ResultPosition appendResult(Result result);
    Result& resultAt(ResultPosition position) { return m_set.results[position]; }

    /// Stores a measurement. If the run already has one for the result, finish() pools them and adds a note.
    void add(ResultPosition result, RunPosition run, Measurement measurement, int line = 0);

    /// Finds or adds the result, whatever the scale of its unit, and stores the measurement. So 900 ns and
    /// 1.8 us of one test and metric are one result, in the unit that came first.
    void add(const Result& result, RunPosition run, const Measurement& measurement, int line = 0);
    ResultPosition resultInAnyUnit(const Result& result);

    /// A reader must account for everything that looks like a result: with add(), with setAside() if it is
    /// skipped on purpose, or with unread(), which keeps `check` from passing. `reason` works like `opening`
    /// in noteAbout().
    void setAside(const QString& reason, const QString& subject) {
        noteAbout(NoteKind::LeftOut, reason, subject);
    }
    void unread(const QString& text, int line = 0);

    void note(NoteKind kind, const QString& sentence, int line = 0);
    /// Calls with the same `opening` make one note that lists their subjects: "Left out: a and b".
    void noteAbout(NoteKind kind, const QString& opening, const QString& subject);

    /// Pools the repeats, and infers the directions that are not stated.
    ResultSet finish();

private:
    struct Repeats {
        QList<Measurement> later;
        int line = 0;
    };

    void poolRepeats();
    void inferDirections();

    QString m_file;
    ResultSet m_set;
    QHash<QString, RunPosition> m_runs;
    QHash<QString, ResultPosition> m_results;
    QHash<QString, ResultPosition> m_resultsInAnyUnit;
    int m_unreadCount = 0;
    std::map<std::pair<ResultPosition, RunPosition>, Repeats> m_repeats;
    QList<Note> m_gathered;
};

} // namespace benchloupe
