#include "models/document/document.h"

#include "models/analysis/options/option_table.h"
#include "models/combining/merging.h"
#include "models/formats/saving.h"
#include "models/threads/in_parallel.h"

#include <QFileInfo>

#include <algorithm>
#include <functional>

namespace benchloupe {
namespace {

OptionChange settingPrices(const QMap<QString, double>& prices, bool areHourly) {
    return [=](ViewOptions& options) {
        options.prices = prices;
        options.pricesAreHourly = areHourly;
    };
}

qsizetype cellCount(const ResultSet& set) {
    return set.runs.size() * set.results.size();
}

} // namespace

bool isLarge(const View& view) {
    return cellCount(*view.set) > mostCellsAtOnce;
}

void letGoOf(View view) {
    if (isLarge(view)) {
        freeOnAnotherThread(std::move(view));
    }
}

/// It is pushed once its edit is in place.
class Document::UndoStep : public QUndoCommand {
public:
    UndoStep(Document& document, const Edit& edit)
        : QUndoCommand(edit.text), m_document(document), m_edit(edit),
          m_before(document.m_history.done() - 1), m_after(m_before + 1) {}

    void redo() override {
        if (std::exchange(m_isPushed, true)) {
            goTo(true);
        }
    }
    void undo() override { goTo(false); }

    int id() const override { return m_edit.typedField.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* next) override {
        const auto& step = *static_cast<const UndoStep*>(next);
        if (step.m_edit.typedField != m_edit.typedField) {
            return false;
        }
        m_after = step.m_after;
        m_edit.redoOptions = step.m_edit.redoOptions;
        return true;
    }

private:
    void goTo(bool isDone) {
        m_document.m_history.goTo(isDone ? m_after : m_before);
        if (const OptionChange& change = isDone ? m_edit.redoOptions : m_edit.undoOptions) {
            change(m_document.m_options);
        }
        if (m_edit.exportSettings) {
            m_document.setExportSettings(isDone ? m_edit.exportSettings->second
                                                : m_edit.exportSettings->first);
        }
        m_document.followSources();
        m_document.refresh();
    }

    Document& m_document;
    Edit m_edit;
    qsizetype m_before;
    qsizetype m_after;
    bool m_isPushed = false;
};

Document::Document(QObject* parent) : QObject(parent), m_view(derive(ResultSet())) {
    m_history = EditHistory(m_view.source);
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

void Document::setOptions(const ViewOptions& options, const QString& typedField) {
    const ViewOptions before = std::exchange(m_options, options);
    for (const auto& [text, withPartOf] :
         {std::pair{"Arrange", &withArrangementOf}, {"Edit charts", &withLookOf}}) {
        const auto like = [with = withPartOf](const ViewOptions& other) -> OptionChange {
            return [=](ViewOptions& changed) { changed = with(changed, other); };
        };
        if (withPartOf(before, options) != before) {
            m_pendingEdits.append({.text = text,
                                   .change = std::identity(),
                                   .redoOptions = like(options),
                                   .undoOptions = like(before),
                                   .isKept = true,
                                   .typedField = typedField});
        }
    }
    if (before != options) {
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
    m_history = EditHistory(opening.view.source,
                            batch.paths.isEmpty() && batch.isRepeatable ? Sources() : Sources{batch});
    followSources();
    m_savedReadings = opening.contents.readings;
    m_savedExportSettings = m_exportSettings = opening.contents.exportSettings;
    m_savedOptions = m_options = opening.view.options;
    m_isOpening = true;
    show(std::move(opening.view));
    m_isOpening = false;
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

void Document::editWithOptions(const QString& text, const SetChange& change, const OptionChange& redo,
                               const OptionChange& undo) {
    m_pendingEdits.append(
        {.text = text, .change = change, .redoOptions = redo, .undoOptions = undo, .isKept = true});
    redo(m_options);
    refresh();
}

void Document::setPrices(const QMap<QString, double>& prices, bool areHourly) {
    if (prices != m_options.prices || areHourly != m_options.pricesAreHourly) {
        editWithOptions("Set prices", std::identity(), settingPrices(prices, areHourly),
                        settingPrices(m_options.prices, m_options.pricesAreHourly));
    }
}

void Document::reload(const QList<ResultSet>& reread, const Sources& sources) {
    settle();
    for (const SourceBatch& batch : sources.mid(m_savePath.isEmpty() ? 0 : 1)) {
        m_everRead.add(batch.files);
    }
    if (const EditHistory::Replay replay = m_history.replayOn(reread, sources); replay.differs) {
        m_history = EditHistory(replay.read, sources);
        m_pendingEdits = replay.edits;
        m_undo.clear();
        m_isReloaded = true;
        followSources();
        refresh();
    } else {
        m_history.restamp(sources);
        followSources();
    }
}

void Document::refresh() {
    const BackgroundJob::Work work =
        [this, first = m_history.set(), edits = m_pendingEdits, options = m_options, before = m_view,
         isReloaded = m_isReloaded](const BackgroundJob::Progress&) -> BackgroundJob::Delivery {
        std::shared_ptr<const ResultSet> set = first;
        QList<std::shared_ptr<const ResultSet>> edited;
        for (const Edit& edit : edits) {
            if (ResultSet next = edit.change(*set); next != *set) {
                set = std::make_shared<const ResultSet>(std::move(next));
            }
            edited.append(set);
        }
        const View view =
            withHistoryWorkedOut(set == before.source || isReloaded ? derive(set, options, &before)
                                                                    : viewAfterEdit(set, options, before));
        return [this, edited, view] { takeRefreshed(edited, view); };
    };
    qsizetype cells = cellCount(*m_history.set());
    for (const Edit& edit : std::as_const(m_pendingEdits)) {
        cells += edit.addedSize;
    }

    constexpr int unnoticedMilliseconds = 40;
    m_analysis.startIfLarge(cells > mostCellsAtOnce, work);
    m_analysis.waitBriefly(unnoticedMilliseconds);
    updateModified();
}

void Document::takeRefreshed(const QList<std::shared_ptr<const ResultSet>>& edited, View view) {
    const QList<Edit> edits = std::exchange(m_pendingEdits, {});
    for (qsizetype at = 0; at < edits.size(); ++at) {
        if (edited[at] != m_history.set() || edits[at].isKept) {
            m_history.add(edits[at], edited[at]);
            m_undo.push(new UndoStep(*this, edits[at]));
        }
    }
    followSources();
    m_options = view.options;
    m_isReloaded = false;
    show(std::move(view));
    updateModified();
    if (std::ranges::any_of(edits, [](const Edit& edit) { return edit.added && !edit.isKept; })) {
        emit runsAdded();
    }
}

void Document::followSources() {
    if (const Sources now = m_history.sources(); std::exchange(m_sources, now) != now) {
        emit sourcesChanged();
    }
}

bool Document::wasSavedElsewhere() const {
    return !m_savePath.isEmpty() && QFileInfo::exists(m_savePath) && m_sources.value(0).files.haveChanged();
}

FileContents Document::contents() const {
    return {.set = *m_view.source,
            .viewOptions = savedForm(m_view.options),
            .exportSettings = m_exportSettings,
            .sources = m_everRead,
            .readings = readings()};
}

QVariantMap Document::readings() const {
    QVariantMap all = m_savedReadings;
    for (const SourceBatch& batch : m_sources) {
        for (const tables::TableFile& table : batch.tables) {
            if (!table.path.isEmpty()) {
                all.insert(table.path, table.choices.arguments());
            }
        }
    }
    return all;
}

SourceFiles Document::protectedFiles() const {
    SourceFiles files = m_everRead;
    files.addUnwatched(m_savePath);
    return files;
}

BackgroundJob::Work Document::savingTo(const QString& path, const std::function<void()>& afterwards) {
    settle();
    const bool isOwnFormat = path.endsWith(".benchloupe");
    return [=, this, view = m_view, settings = m_exportSettings, flags = readings(),
            sources = isOwnFormat ? m_everRead : protectedFiles()](
               const BackgroundJob::Progress& progress) -> BackgroundJob::Delivery {
        saveFile(path,
                 {.set = *view.source,
                  .viewOptions = savedForm(view.options),
                  .exportSettings = settings,
                  .sources = sources,
                  .readings = flags},
                 [&] { return progress(0); });
        return [=, this] {
            // Otherwise the file is of results that are no longer the document's.
            if (view.source == m_history.set()) {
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
    m_savedReadings = readings();
    m_savedExportSettings = exportSettings;
    SourceBatch own{{m_savePath}};
    own.files.add(m_savePath);
    m_history.markSaved(own);
    followSources();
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

void Document::editExportSettings(const QString& text, const QVariantMap& settings) {
    if (settings != m_exportSettings) {
        m_pendingEdits.append({.text = text,
                               .change = std::identity(),
                               .isKept = true,
                               .exportSettings = std::pair(m_exportSettings, settings)});
        setExportSettings(settings);
        refresh();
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
    letGoOf(std::move(next));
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
