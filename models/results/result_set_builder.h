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
    explicit ResultSetBuilder(QString file);

    /// For the title, description and the like. Add runs and results through the functions below.
    ResultSet& set() { return m_set; }

    /// The position of the run of that name, which is added if it is new.
    int run(const QString& name);
    bool hasRun(const QString& name) const { return m_runs.contains(name); }
    Run& runAt(int position) { return m_set.runs[position]; }

    /// The position of the result with the same title and identity, which is added if it is new.
    int result(Result result);
    /// Adds a result even if one with the same identity exists.
    int appendResult(Result result);
    Result& resultAt(int position) { return m_set.results[position]; }

    /// A second measurement of one run is pooled with the first, with a note.
    void add(int result, int run, Measurement measurement, int line = 0);
    void note(const QString& text, int line = 0);

    /// Gives every result one measurement per run, and infers the directions that are missing.
    ResultSet finish();

private:
    struct Repeats {
        QList<Measurement> later;
        int line = 0;
    };

    void checkLimits() const;
    void poolRepeats();
    void inferDirections();

    QString m_file;
    ResultSet m_set;
    QHash<QString, int> m_runs;
    QHash<QString, int> m_results;
    std::map<std::pair<int, int>, Repeats> m_repeats;
};

/// What makes two results the same: the identifier without its patch version (or else the title),
/// arguments, description, version and unit, joined by commas. Its SHA-1 is PTS's result key.
QString resultIdentity(const Result& result);

} // namespace benchloupe
