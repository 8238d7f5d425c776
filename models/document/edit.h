#pragma once

#include "models/analysis/options/tied_options.h"
#include "models/analysis/view/view.h"
#include "models/document/source_batch.h"
#include "models/statistics/interval.h"

namespace benchloupe {

/// How a comparison is looked at and exported.
struct Settings {
    TiedOptions view;
    QVariantMap exports;

    /// These settings, with the differences between `before` and `after` applied to them.
    Settings withChange(const Settings& before, const Settings& after) const {
        return {view.withChange(before.view, after.view),
                benchloupe::withChange(exports, before.exports, after.exports)};
    }
};

/// One step of undo, as a plain value. It names its targets by their keys, so it can be made again after a
/// reload, on another thread, or by a program that read it from a saved file.
struct Edit {
    /// What is done to the results. The comment on each says what `values` holds.
    enum class Kind : std::uint8_t {
        None,       ///< Only the settings change.
        Retitle,    ///< "title", "description"
        ChangeRuns, ///< "runs": for each run, any of "name", "colour", "factors" and "clearsPrice"
        OrderRuns,
        RemoveRuns,
        PoolRuns,
        AddRuns,
        ReplaceRun, ///< "keepsEarlier"
        TakeNoise,
        ChangeResults, ///< Any of "annotation", "better" and "role"
        RemoveResults,
        RenameTest, ///< "from", "to"
        DefineLows, ///< "rule"
        MatchVersions,
        TrimFrames,   ///< "stretches": for each run, its "capture", "first" and "count"
        CorrectValue, ///< "value", as typed, and its "unit"
    };

    QString text; ///< As in "Undo Rename run".
    Kind kind = Kind::None;
    QVariantMap values;
    QList<QStringList> runs; ///< The keys of each target run.
    QStringList results;
    /// The runs that are added, the retest, or the runs that noise is taken from.
    std::shared_ptr<const ResultSet> data;
    /// The files that added runs came from, for reloading. A retest has none, since users overwrite its file.
    std::optional<SourceBatch> source;

    std::optional<std::pair<Settings, Settings>> settings; ///< Before and after.
    QString typedField; ///< Consecutive edits with the same non-empty value here are one undo step.
    int serial = 0;     ///< Rises with each edit of a document.

    /// A copy of the edit that targets these runs or results. Those that an arrangement made are mapped back
    /// to the source runs or results behind them.
    Edit of(const View& view, const QList<RunId>& ids) const;
    Edit of(const View& view, const QList<ResultId>& ids) const;
    bool readsFiles() const { return source && source->isRepeatable; }

    /// The edit as stored in a .benchloupe file. Paths are made relative to `folder`.
    QVariantMap savedForm(const QDir& folder) const;
    /// Throws FileError.
    static Edit fromSaved(const QVariantMap& saved, const QDir& folder);
};

/// An edit that makes the same change to each of the runs. Kind::ChangeRuns lists the keys of `change`.
Edit editOfRuns(const QString& text, const View& view, const QList<RunId>& runs, const QVariantMap& change);
Edit editOfDirection(const View& view, const QList<ResultId>& results, Direction direction);
/// An edit that replaces one shown value with `typed`. Nothing unless the value comes from exactly one source
/// measurement; a mean over a factor does not.
std::optional<Edit> editOfValue(const View& view, RowIndex row, RunIndex run, const QString& typed);
/// Cuts the frames that end within `seconds` out of these runs' series.
Edit editOfFrames(const View& view, ResultId frames, const QList<RunId>& runs, Interval seconds);

struct EditOutcome {
    ResultSet set;
    QString problem; ///< Why some or all of the edit could not be made, as a sentence.
};
/// Applies the edit to the targets that the set still has. Missing targets are reported, never substituted.
EditOutcome withEdit(const ResultSet& set, const Edit& edit);

} // namespace benchloupe
