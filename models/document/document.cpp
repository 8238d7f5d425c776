#include "models/document/document.h"

#include "models/analysis/options/option_table.h"
#include "models/combining/merging.h"
#include "models/formats/saving.h"

#include <QFileInfo>

#include <algorithm>

namespace benchloupe {
namespace {

ViewOptions followingRenames(ViewOptions options, const ResultSet& before, const ResultSet& after) {
    QHash<RunId, QString> oldNames;
    for (const Run& run : before.runs) {
        oldNames.insert(run.id, run.name);
    }
    const QStringList formerNames = before.runNames();
    const QStringList newNames = after.runNames();
    for (const Run& run : after.runs) {
        const QString oldName = oldNames.value(run.id, run.name);
        if (oldName != run.name && !newNames.contains(oldName) && !formerNames.contains(run.name)) {
            options = withRunRenamed(std::move(options), oldName, run.name);
        }
    }
    return options;
}

/// The default baseline goes by names, and a new name must not turn the comparison round.
ViewOptions keepingBaseline(const View& before, const View& after) {
    ViewOptions options = after.options;
    const auto baseline = std::ranges::find(before.runs, true, &ViewRun::isBaseline);
    if (options.baseline.isEmpty() && baseline != before.runs.end() &&
        before.runs.size() == after.runs.size()) {
        const auto same = std::ranges::find(after.runs, baseline->id, &ViewRun::id);
        if (same != after.runs.end() && !same->isBaseline) {
            options.baseline = same->name;
        }
    }
    return options;
}

View viewAfterEdit(const std::shared_ptr<const ResultSet>& set, const ViewOptions& options,
                   const View& before) {
    const View next = derive(set, followingRenames(options, *before.set, *set));
    const ViewOptions kept = keepingBaseline(before, next);
    return kept == next.options ? next : derive(set, kept, &next);
}

qsizetype cellCount(const ResultSet& set) {
    return set.runs.size() * set.results.size();
}

} // namespace

Opening openingOf(FileContents contents, SourceBatch batch, const OptionChange& overrides) {
    ViewOptions options = optionsFromSaved(contents.viewOptions);
    if (overrides) {
        overrides(options);
    }
    batch.files = contents.sources;
    return {derive(std::exchange(contents.set, {}), options), contents, batch};
}

/// It is pushed once its edit is in place, and holds the state on the other side of it.
class Document::UndoStep : public QUndoCommand {
public:
    UndoStep(Document& document, const QString& text, State before)
        : QUndoCommand(text), m_document(document), m_other(std::move(before)) {}

    void redo() override {
        if (std::exchange(m_isPushed, true)) {
            undo();
        }
    }
    void undo() override {
        m_document.setState(std::exchange(m_other, m_document.m_state));
        m_document.refresh();
    }

private:
    Document& m_document;
    State m_other;
    bool m_isPushed = false;
};

Document::Document(QObject* parent) : QObject(parent), m_view(derive(ResultSet())) {
    m_state.set = m_view.set;
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::updateModified);
    connect(&m_analysis, &BackgroundJob::failed, this, [this](const QString& message) {
        if (!std::exchange(m_pendingEdits, {}).isEmpty()) {
            refresh();
        }
        emit editFailed(message);
    });
}

Document::~Document() {
    // The stack reports itself clean as it is destroyed, after the members that follow it.
    m_undo.disconnect();
}

void Document::settle() {
    while (m_analysis.isRunning()) {
        m_analysis.waitBriefly(1000);
    }
}

void Document::setOptions(const ViewOptions& options) {
    if (std::exchange(m_options, options) != options) {
        refresh();
    }
}

void Document::open(Opening opening) {
    m_analysis.cancel();
    m_pendingEdits.clear();
    const SourceBatch& batch = opening.batch;
    // Saving over a file that was read only in part would lose the rest.
    const bool isOwnFile = opening.contents.isOwnFormat && !opening.contents.isPartial &&
                           batch.isRepeatable && batch.paths.value(0).endsWith(".benchloupe") &&
                           !batch.paths.first().startsWith(':');
    m_savePath = isOwnFile ? batch.paths.first() : QString();
    m_everRead = isOwnFile ? SourceFiles() : batch.files;
    setState({opening.view.set, batch.paths.isEmpty() && batch.isRepeatable ? Sources() : Sources{batch},
              m_state.saves});
    m_savedExportSettings = m_exportSettings = opening.contents.exportSettings;
    m_savedOptions = m_options = opening.view.options;
    show(std::move(opening.view));
    m_undo.clear();
    updateModified();
    emit exportSettingsChanged();
    emit opened();
}

void Document::setContents(FileContents contents) {
    open(openingOf(std::move(contents)));
}

void Document::close() {
    setContents({});
}

void Document::edit(const QString& text, const SetChange& change) {
    m_pendingEdits.append({text, change});
    refresh();
}

void Document::addRuns(const ResultSet& added, const SourceBatch& batch) {
    m_everRead.add(batch.files);
    m_pendingEdits.append({"Add runs", [added](const ResultSet& open) { return withRunsAdded(open, added); },
                           batch, cellCount(added)});
    refresh();
}

void Document::reload(ResultSet reloaded, const Sources& sources) {
    settle();
    const State before = m_state;
    const bool differs = reloaded != *before.set;
    setState({differs ? std::make_shared<const ResultSet>(std::move(reloaded)) : before.set, sources,
              before.saves});
    if (m_savePath.isEmpty()) {
        m_everRead.add(sources.first().files);
    }
    if (differs && hasUnsavedEdits()) {
        m_undo.push(new UndoStep(*this, "Reload", before));
    } else if (differs) {
        m_undo.clear();
    }
    m_undo.setClean();
    m_isReloaded = true;
    refresh();
}

void Document::refresh() {
    const BackgroundJob::Work work =
        [this, first = m_state.set, edits = m_pendingEdits, options = m_options, before = m_view,
         isReloaded = m_isReloaded](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
        std::shared_ptr<const ResultSet> set = first;
        QList<std::shared_ptr<const ResultSet>> edited;
        for (const PendingEdit& edit : edits) {
            if (ResultSet next = edit.change(*set); next != *set) {
                set = std::make_shared<const ResultSet>(std::move(next));
            }
            edited.append(set);
        }
        const View view = set == before.set || isReloaded ? derive(set, options, &before)
                                                          : viewAfterEdit(set, options, before);
        return [this, edited, view] { takeRefreshed(edited, view); };
    };
    qsizetype cells = cellCount(*m_state.set);
    for (const PendingEdit& edit : std::as_const(m_pendingEdits)) {
        cells += edit.addedSize;
    }
    constexpr qsizetype mostCellsAtOnce = 20'000;
    constexpr int unnoticedMilliseconds = 40;
    if (cells <= mostCellsAtOnce) {
        m_analysis.runHere(work);
    } else {
        m_analysis.start(work);
        m_analysis.waitBriefly(unnoticedMilliseconds);
    }
    updateModified();
}

void Document::takeRefreshed(const QList<std::shared_ptr<const ResultSet>>& edited, View view) {
    const QList<PendingEdit> edits = std::exchange(m_pendingEdits, {});
    for (qsizetype at = 0; at < edits.size(); ++at) {
        if (const State before = m_state; edited[at] != before.set) {
            setState({edited[at],
                      edits[at].added ? before.sources + Sources{*edits[at].added} : before.sources,
                      before.saves});
            m_undo.push(new UndoStep(*this, edits[at].text, before));
        }
    }
    m_options = view.options;
    m_isReloaded = false;
    show(std::move(view));
    updateModified();
    if (std::ranges::any_of(edits, [](const PendingEdit& edit) { return edit.added.has_value(); })) {
        emit runsAdded();
    }
}

void Document::setState(State state) {
    if (state.saves < m_state.saves) {
        state = {state.set, m_state.sources, m_state.saves};
    }
    if (std::exchange(m_state, state).sources != state.sources) {
        emit sourcesChanged();
    }
}

SourceFiles Document::protectedFiles() const {
    SourceFiles files = m_everRead;
    files.addUnwatched(m_savePath);
    return files;
}

BackgroundJob::Work Document::savingTo(const QString& path, const std::function<void()>& afterwards) {
    settle();
    const bool isOwnFormat = path.endsWith(".benchloupe");
    return [=, this, view = m_view, settings = m_exportSettings,
            sources = isOwnFormat ? m_everRead : protectedFiles()](
               const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        saveFile(path,
                 {.set = *view.set,
                  .viewOptions = savedForm(view.options),
                  .exportSettings = settings,
                  .sources = sources},
                 [&] { return progress(0); });
        return [=, this] {
            // Otherwise the file is of results that are no longer the document's.
            if (view.set == m_state.set) {
                if (isOwnFormat) {
                    markSaved(path, view, settings);
                }
                afterwards();
            }
        };
    };
}

void Document::markSaved(const QString& path, const View& view, const QVariantMap& exportSettings) {
    m_savePath = QFileInfo(path).absoluteFilePath();
    m_savedOptions = view.options;
    m_savedExportSettings = exportSettings;
    SourceBatch own{{m_savePath}};
    own.files.add(m_savePath);
    setState({m_state.set, {own}, m_state.saves + 1});
    m_undo.setClean();
    updateModified();
    emit saved();
}

QString Document::title() const {
    if (!set().title.isEmpty() || !isOpen()) {
        return set().title;
    }
    const QStringList paths = sourcePaths();
    return paths.isEmpty() ? QString("Untitled") : QFileInfo(paths.first()).fileName();
}

void Document::changeOptions(const OptionChange& change) {
    ViewOptions changed = options();
    change(changed);
    setOptions(changed);
}

void Document::setExportSettings(const QVariantMap& settings) {
    if (settings != m_exportSettings) {
        m_exportSettings = settings;
        emit exportSettingsChanged();
        updateModified();
    }
}

QStringList Document::sourcePaths() const {
    QStringList paths;
    for (const SourceBatch& batch : sources()) {
        paths += batch.paths;
    }
    return paths;
}

void Document::show(View next) {
    emit viewAboutToChange();
    // The old view lives until the signal is through, for those who still hold references into it.
    std::swap(m_view, next);
    emit viewChanged();
}

void Document::updateModified() {
    const bool isViewModified =
        !m_savePath.isEmpty() && (options() != m_savedOptions || m_exportSettings != m_savedExportSettings);
    const bool isModified = hasUnsavedEdits() || isViewModified;
    if (std::exchange(m_isModified, isModified) != isModified) {
        emit modifiedChanged(isModified);
    }
}

} // namespace benchloupe
