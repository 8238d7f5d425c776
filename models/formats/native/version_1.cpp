#include "models/formats/native/benchloupe_file.h"

// Migration from version 1 of the format. Keys not named here mean the same in version 2.
namespace benchloupe::benchloupe_file {
namespace {

/// Some version 1 notes have no kind. These two notes need one, because adding runs replaces them by kind.
void giveNotesKinds(QList<Note>& notes) {
    for (Note& note : notes) {
        if (note.kind == NoteKind::Other && note.statement.endsWith("pass --match-versions.")) {
            note.kind = NoteKind::VersionsApart;
        } else if (note.kind == NoteKind::Other &&
                   note.statement.startsWith("The runs have no result in common.")) {
            note.kind = NoteKind::NothingInCommon;
        }
    }
}

/// In version 1, `chosen` lists charts by file name and `chartIds` maps the names to ids. Version 2 lists the
/// id wherever it is known.
QVariantMap withChartsChosenById(QVariantMap settings) {
    const QVariantMap ids = settings.take("chartIds").toMap();
    if (!ids.isEmpty()) {
        QVariantList chosen = settings["chosen"].toList();
        std::ranges::for_each(chosen, [&](QVariant& chart) { chart = ids.value(chart.toString(), chart); });
        settings["chosen"] = chosen;
    }
    return settings;
}

/// Converts a saved export's `runIds` (run name to id) into version 2's `runKeys` (run name to keys).
QVariantMap withRunsTiedByKey(QVariantMap saved, ResultSet& set) {
    QVariantMap keys;
    for (const auto& [name, id] : saved.take("runIds").toMap().asKeyValueRange()) {
        if (const RunPosition run = set.positionOf(RunId(id.toInt())); run >= 0) {
            set = withRunKeys(std::move(set));
            keys.insert(name, QVariant(set.runs[run].keys).toList());
        }
    }
    saved["runKeys"] = keys;
    return saved;
}

/// Converts a saved export into a pin. An export shares the comparison's titles; a pin holds its own copy.
QVariantMap asPin(QVariantMap saved, const QVariantMap& viewOptions) {
    QVariantMap view = saved["view"].toMap();
    for (const char* texts : {"chart-title", "chart-subtitle", "caption"}) {
        if (viewOptions.contains(texts)) {
            view[texts] = viewOptions[texts];
        }
    }
    saved["view"] = view;
    saved["settings"] = withChartsChosenById(saved["settings"].toMap());
    return saved;
}

} // namespace

void migrateFromVersion1(FileContents& contents) {
    giveNotesKinds(contents.set.notes);
    // A version 1 recovery copy keeps the paths of its sources among the view options.
    if (contents.viewOptions.contains("recovery-protects")) {
        contents.provenance["protects"] = contents.viewOptions.take("recovery-protects");
    }
    contents.exportSettings = withChartsChosenById(contents.exportSettings);
    QVariantList pins;
    for (const QVariant& entry : contents.exportSettings.take("exports").toList()) {
        if (const QVariantMap saved = entry.toMap();
            !saved["name"].toString().isEmpty() && !saved["folder"].toString().isEmpty()) {
            pins.append(asPin(withRunsTiedByKey(saved, contents.set), contents.viewOptions));
        }
    }
    if (!pins.isEmpty()) {
        contents.exportSettings["article"] = QVariantMap{{"pins", pins}};
    }
}

} // namespace benchloupe::benchloupe_file
