#include "models/document/document.h"

#include "models/analysis/options/option_table.h"
#include "models/formats/saving.h"

#include <QFileInfo>
#include <QHash>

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
        // A reloaded file numbers its runs anew, so a name that both sets have is no renaming.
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

} // namespace

Opening openingOf(Reading reading, const Sources& sources, const OptionChange& overrides) {
    ViewOptions options = optionsFromSaved(reading.viewOptions);
    if (overrides) {
        overrides(options);
    }
    return {derive(std::move(reading.set), options), reading.exportSettings, sources, reading.isPartial};
}

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& text, Snapshot other)
        : QUndoCommand(text), m_document(document), m_other(std::move(other)) {}

    void redo() override { swapWithDocument(); }
    void undo() override { swapWithDocument(); }

private:
    void swapWithDocument() {
        m_document.restore(
            std::exchange(m_other, {m_document.m_view.set, m_document.m_sources, m_document.m_saves}));
    }

    Document& m_document;
    Snapshot m_other;
};

Document::Document(QObject* parent) : QObject(parent), m_view(derive(ResultSet())) {
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::updateModified);
}

Document::~Document() {
    // The stack reports itself clean as it is destroyed, after the members that follow it.
    m_undo.disconnect();
}

QString Document::title() const {
    if (!set().title.isEmpty() || !isOpen()) {
        return set().title;
    }
    const QStringList paths = sourcePaths();
    return paths.isEmpty() ? QString("Untitled") : QFileInfo(paths.first()).fileName();
}

void Document::setOptions(const ViewOptions& options) {
    if (options != m_view.options) {
        show(derive(m_view.set, options, &m_view));
        updateModified();
    }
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

void Document::open(Opening opening) {
    m_everRead.clear();
    setSources(opening.sources);
    const QStringList paths = sourcePaths();
    // Saving over a file that was read only in part would lose the rest.
    const bool isOwnFile = paths.size() == 1 && paths.first().endsWith(".benchloupe") &&
                           !paths.first().startsWith(':') && m_sources.first().isRepeatable &&
                           !opening.isPartial;
    m_savePath = isOwnFile ? paths.first() : QString();
    m_exportSettings = opening.exportSettings;
    m_savedExportSettings = m_exportSettings;
    m_savedOptions = opening.view.options;
    show(std::move(opening.view));
    m_undo.clear();
    updateModified();
    emit exportSettingsChanged();
    emit opened();
}

void Document::setReading(Reading reading, const Sources& sources, const OptionChange& overrides) {
    open(openingOf(std::move(reading), sources, overrides));
}

void Document::close() {
    setReading({});
}

void Document::edit(const QString& text, ResultSet edited) {
    edit(text, std::move(edited), m_sources);
}

void Document::edit(const QString& text, ResultSet edited, const Sources& sources) {
    if (edited != set()) {
        m_undo.push(
            new Edit(*this, text, {std::make_shared<const ResultSet>(std::move(edited)), sources, m_saves}));
    }
}

void Document::reload(ResultSet reloaded) {
    if (hasUnsavedEdits()) {
        edit("Reload", std::move(reloaded));
        m_undo.setClean();
    } else if (reloaded != set()) {
        show(derive(std::make_shared<const ResultSet>(std::move(reloaded)), options(), &m_view));
        m_undo.clear();
    }
}

QStringList Document::sourcePaths() const {
    QStringList paths;
    for (const SourceBatch& batch : m_sources) {
        paths += batch.paths;
    }
    return paths;
}

BackgroundJob::Work Document::savingTo(const QString& path, const std::function<void()>& afterwards) {
    return [=, this, view = m_view, settings = m_exportSettings,
            sources = m_everRead](const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        saveFile(path, {*view.set, savedForm(view.options), settings}, sources, [&] { return progress(0); });
        return [=, this] {
            // Otherwise the file is of results that are no longer the document's.
            if (view.set == m_view.set) {
                if (path.endsWith(".benchloupe")) {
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
    ++m_saves;
    setSources({{{m_savePath}}});
    m_undo.setClean();
    updateModified();
    emit saved();
}

void Document::restore(const Snapshot& snapshot) {
    if (snapshot.saves == m_saves) {
        setSources(snapshot.sources);
    }
    const View next = derive(snapshot.set, followingRenames(options(), set(), *snapshot.set), &m_view);
    const ViewOptions kept = keepingBaseline(m_view, next);
    show(kept == next.options ? next : derive(next.set, kept, &next));
    updateModified();
}

void Document::show(View next) {
    emit viewAboutToChange();
    // The old view lives until the signal is through, for those who still hold references into it.
    std::swap(m_view, next);
    emit viewChanged();
}

void Document::setSources(const Sources& sources) {
    const bool differs = std::exchange(m_sources, sources) != sources;
    m_everRead += sourcePaths();
    m_everRead.removeDuplicates();
    if (differs) {
        emit sourcesChanged();
    }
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
