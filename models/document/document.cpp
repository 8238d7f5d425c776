#include "models/document/document.h"

#include "models/document/next_view.h"
#include "models/files/atomic_file.h"
#include "models/formats/saving.h"
#include "models/threads/in_parallel.h"

namespace benchloupe {

bool isLarge(const View& view) {
    return view.set->runs.size() * view.set->results.size() > mostCellsAtOnce;
}

void letGoOf(View view) {
    if (isLarge(view)) {
        freeOnAnotherThread(std::move(view));
    }
}

Document::Document(QObject* parent) : QObject(parent) {
    close();
    connect(&m_analysis, &BackgroundJob::failed, this, [this](const QString& message) {
        if (m_newEdit != 0 && std::exchange(m_newEdit, 0) == lastSerial()) {
            m_state.edits.removeLast();
            refresh();
        }
        emit editFailed(message);
    });
}

void Document::settle() {
    while (!isSettled()) {
        m_analysis.waitBriefly(1000);
    }
}

QString Document::title() const {
    const QString file = QFileInfo(savePath().isEmpty() ? sourcePaths().value(0) : savePath()).fileName();
    return !set().title.isEmpty() || !isOpen() ? set().title : file.isEmpty() ? "Untitled" : file;
}

void Document::open(Opening opening) {
    m_analysis.cancel();
    m_state = std::move(opening.state);
    m_savedSettings = m_state.settings;
    m_savedSerial = opening.isRecovered ? -1 : 0;
    m_newEdit = 0;
    m_isReread = m_hasNewData = false;
    m_problems.clear();
    m_isOpening = true;
    show(std::move(opening.view));
    m_isOpening = false;
    announceChanges();
    emit opened();
}

void Document::setOptions(const ViewOptions& wanted, const QString& typedField) {
    if (wanted == options()) {
        return;
    }
    Settings after = m_state.settings;
    after.view.options = withLookOf(withArrangementOf(options(), wanted), wanted);
    if (after.view.options != options()) {
        record({.text = withArrangementOf(options(), wanted) != options() ? "Arrange" : "Edit charts",
                .typedField = typedField},
               after);
    }
    m_state.settings.view.options = wanted;
    refresh();
}

void Document::changeOptions(const OptionChange& change) {
    ViewOptions changed = options();
    change(changed);
    setOptions(changed);
}

void Document::setExportSettings(const QVariantMap& settings, const OptionChange& change) {
    m_state.settings.exports = settings;
    if (change) {
        change(m_state.settings.view.options);
    }
    change ? refresh() : announceChanges();
}

void Document::edit(Edit edit, const OptionChange& change) {
    Settings after = m_state.settings;
    if (change) {
        change(after.view.options);
    }
    if (edit.kind != Edit::Kind::None || after.view.options != options()) {
        record(std::move(edit), after);
        refresh();
    }
}

void Document::editExportSettings(const QString& text, const QVariantMap& settings,
                                  const OptionChange& change, const QString& typedField) {
    Settings after{m_state.settings.view, settings};
    if (change) {
        change(after.view.options);
    }
    const bool changesView = after.view.options != options();
    if (changesView || settings != exportSettings()) {
        record({.text = text, .typedField = typedField}, after);
        m_newEdit = 0;
        // A running job has an older copy of the edit list and would restore it, so it must be restarted.
        changesView || !isSettled() ? refresh() : announceChanges();
    }
}

void Document::record(Edit edit, const Settings& after) {
    if (after.view.options != options() || after.exports != exportSettings()) {
        edit.settings = {m_state.settings, after};
    }
    if (const Edit* last = edits().toUndo(); last != nullptr && !edit.typedField.isEmpty() &&
                                             last->typedField == edit.typedField &&
                                             last->serial != m_savedSerial) {
        edit.settings->second = last->settings->second.withChange(edit.settings->first, after);
        edit.settings->first = last->settings->first;
        m_state.edits.removeLast();
    }
    m_newEdit = edit.serial = ++m_serials;
    m_state.edits.add(edit);
    m_state.settings = after;
}

void Document::undo() {
    if (const Edit* last = edits().toUndo()) {
        if (last->settings) {
            m_state.settings = m_state.settings.withChange(last->settings->second, last->settings->first);
        }
        m_state.edits.undo();
        m_newEdit = 0;
        refresh();
    }
}

void Document::redo() {
    if (const Edit* next = edits().toRedo()) {
        if (next->settings) {
            m_state.settings = m_state.settings.withChange(next->settings->first, next->settings->second);
        }
        m_state.edits.redo();
        refresh();
    }
}

void Document::reload(const Sources& sources, const QList<EditList::Set>& sets) {
    m_newEdit = 0;
    m_state.edits.takeReread(sources, sets);
    m_isReread = true;
    refresh();
}

bool Document::takeSavedVersion(const Opening& theirs) {
    const QList<Edit> mine = edits().edits();
    if (m_savedSerial != 0 && std::ranges::count(mine, m_savedSerial, &Edit::serial) == 0) {
        return false;
    }
    DocumentState next = theirs.state;
    next.edits.keepIdsOf(edits());
    Settings settings = next.settings;
    for (Edit edit : mine) {
        if (edit.serial <= m_savedSerial) {
            continue;
        }
        // Rebase the edit's settings, so that undoing it restores those of the adopted version.
        if (edit.settings) {
            edit.settings = {settings, settings.withChange(edit.settings->first, edit.settings->second)};
            settings = edit.settings->second;
        }
        next.edits.add(edit);
    }
    next.everRead.add(m_state.everRead);
    next.settings = next.settings.withChange(m_savedSettings, m_state.settings);
    // The options must keep the present view's run names until the next view is ready.
    next.settings.view = next.settings.view.following(m_state.settings.view.runs);
    m_state = next;
    m_savedSettings = theirs.state.settings;
    m_savedSerial = m_newEdit = 0;
    m_hasNewData = false;
    m_isReread = true;
    refresh();
    return true;
}

void Document::refresh() {
    const BackgroundJob::Work work = [this, list = edits(), tied = m_state.settings.view, before = m_view](
                                         const BackgroundJob::Progress&) mutable -> BackgroundJob::Delivery {
        const View view = nextView(list.workOut(), tied, before);
        return [this, list, tied, view] { takeRefreshed(list, tied, view); };
    };
    constexpr int unnoticedMilliseconds = 40;
    m_analysis.startIfLarge(edits().cellCount() > mostCellsAtOnce, work);
    m_analysis.waitBriefly(unnoticedMilliseconds);
    announceChanges();
}

void Document::takeRefreshed(const EditList& list, const TiedOptions& options, View view) {
    m_state.edits = list;
    m_state.settings.view = options;
    const bool isReread = std::exchange(m_isReread, false);
    // After takeSavedVersion() no source was read, so setsOfFiles() is empty and nothing counts as new data.
    m_hasNewData |= isReread && !list.setsOfFiles().isEmpty() && view.source != m_view.source &&
                    *view.source != *m_view.source;
    const bool isNew = m_newEdit != 0 && std::exchange(m_newEdit, 0) == lastSerial();
    const bool hadEffect = isNew && (list.lastChangedSet() || list.toUndo()->settings);
    if (isNew && !hadEffect) {
        m_state.edits.removeLast();
    }
    show(std::move(view));
    announceChanges();
    if (isReread) {
        m_problems.clear();
        emit reloaded();
    }
    if (hadEffect && list.toUndo()->kind == Edit::Kind::AddRuns) {
        emit runsAdded();
    } else if (isNew && !hadEffect && !list.lastProblem().isEmpty()) {
        emit editFailed(list.lastProblem());
    }
    const QStringList before = std::exchange(m_problems, edits().problems());
    if (std::ranges::any_of(m_problems, [&](const QString& problem) {
            return m_problems.count(problem) > before.count(problem);
        })) {
        emit editsLost(m_problems);
    }
}

void Document::announceChanges() {
    emit editsChanged();
    if (const Sources now = sources(); std::exchange(m_sources, now) != now) {
        for (const SourceBatch& batch : now) {
            protect(batch.files);
            for (const tables::TableFile& table : batch.tables) {
                m_state.readings.insert(table.path, table.choices.arguments());
            }
        }
        m_state.readings.remove({});
        emit sourcesChanged();
    }
    if (std::exchange(m_exportSettings, exportSettings()) != exportSettings()) {
        emit exportSettingsChanged();
    }
    const bool differsFromFile =
        !savePath().isEmpty() &&
        (m_hasNewData || exportSettings() != m_savedSettings.exports ||
         options() != m_savedSettings.view.following(m_state.settings.view.runs).options);
    if (const bool isModified = differsFromFile || lastSerial() != m_savedSerial;
        std::exchange(m_isModified, isModified) != isModified) {
        emit modifiedChanged(isModified);
    }
}

void Document::show(View next) {
    emit viewAboutToChange();
    // `next` keeps the old view alive during the signal, as receivers may still hold references into it.
    std::swap(m_view, next);
    emit viewChanged();
    letGoOf(std::move(next));
}

QStringList Document::sourcePaths() const {
    QStringList paths;
    std::ranges::for_each(sources(), [&](const SourceBatch& batch) { paths += batch.paths; });
    return paths;
}

SourceFiles Document::protectedFiles() const {
    SourceFiles files = m_state.everRead;
    files.addUnwatched(savePath());
    return files;
}

bool Document::wasSavedElsewhere() const {
    return fingerprintOfFile(savePath()).value_or(m_state.file.fingerprint) != m_state.file.fingerprint;
}

BackgroundJob::Work Document::savingTo(const QString& path, const std::function<void()>& afterwards) {
    settle();
    const bool isOwnFormat = path.endsWith(".benchloupe", Qt::CaseInsensitive);
    DocumentState state = m_state;
    state.everRead = isOwnFormat ? state.everRead : protectedFiles();
    return [=, this, agreed = fingerprintOfFile(path), serial = lastSerial(),
            set = m_view.source](const BackgroundJob::Progress& isWanted) -> BackgroundJob::Delivery {
        const QByteArray bytes = bytesToSave(path, contentsToSave(state, path));
        if (fingerprintOfFile(path) != agreed) {
            throw FileError(
                path, "Another window or program wrote it just now. Save again to decide what to keep.");
        }
        if (isWanted(1)) {
            writeAtomically(path, bytes);
        }
        return [=, this, fingerprint = fingerprintOf(bytes)] {
            // If the results changed while saving, the file is out of date and the document stays modified.
            if (set != m_view.source) {
                return;
            }
            if (isOwnFormat) {
                m_state.file = {QDir::cleanPath(QFileInfo(path).absoluteFilePath()), fingerprint};
                m_savedSerial = serial;
                m_savedSettings = state.settings;
                m_hasNewData = false;
                announceChanges();
                emit saved();
            }
            afterwards();
        };
    };
}

} // namespace benchloupe
