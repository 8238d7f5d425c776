#include "models/analysis/options/tied_options.h"

#include "models/analysis/options/option_table.h"
#include "models/combining/run_naming.h"

namespace benchloupe {
namespace {

/// Replaces each run name in the options by what `rename` returns; an empty string removes the mention.
/// `rename` must return nullopt for text that names no run: in "a=1=note" the run may be "a" or "a=1".
void renameRuns(ViewOptions& options, const std::function<std::optional<QString>(const QString&)>& rename) {
    for (QString* name : {&options.baseline, &options.comparedRun, &options.winner, &options.loser,
                          &options.sortRun, &options.firstColour, &options.capture}) {
        *name = rename(*name).value_or(*name);
    }
    for (QStringList* names : {&options.hiddenRuns, &options.highlightedRuns}) {
        std::ranges::for_each(*names, [&](QString& name) { name = rename(name).value_or(name); });
        names->removeAll(QString());
    }
    // The entries are "RUN=TEXT". Either side may contain '=', so each one is tried as the separator.
    for (QStringList* pairs :
         {&options.addedSteps, &options.dismissedSteps, &options.stepNotes, &options.callouts}) {
        for (QString& pair : *pairs) {
            for (qsizetype sign = pair.indexOf('='); sign >= 0; sign = pair.indexOf('=', sign + 1)) {
                if (const std::optional<QString> name = rename(pair.left(sign))) {
                    pair = name->isEmpty() ? QString() : *name + pair.mid(sign);
                    break;
                }
            }
        }
        pairs->removeAll(QString());
    }
    for (QString& entry : options.kept) {
        if (entry.startsWith("run=", Qt::CaseInsensitive)) {
            entry = entry.left(4) + rename(entry.mid(4)).value_or(entry.mid(4));
        }
    }
    for (const auto& [name, price] : std::exchange(options.prices, {}).asKeyValueRange()) {
        options.prices.insert(rename(name).value_or(name), price);
    }
    options.prices.remove({});
}

} // namespace

ViewOptions withRunsRenamed(ViewOptions options, const QHash<QString, QString>& newNames) {
    renameRuns(options, [&](const QString& name) {
        return newNames.contains(name) ? std::optional(newNames[name]) : std::nullopt;
    });
    return options;
}

ViewOptions withOnlyRuns(ViewOptions options, const QSet<QString>& names) {
    renameRuns(options, [&](const QString& text) -> std::optional<QString> {
        const bool beginsName = std::ranges::any_of(
            names, [start = text + '='](const QString& name) { return name.startsWith(start); });
        return names.contains(text) ? std::optional(text)
               : beginsName         ? std::nullopt
                                    : std::optional(QString());
    });
    return options;
}

RunDirectory TiedOptions::namedRuns() const {
    RunDirectory named;
    ViewOptions searched = options;
    renameRuns(searched, [&](const QString& name) {
        return runs.contains(name) ? std::optional(named.insert(name, runs[name]).key()) : std::nullopt;
    });
    return named;
}

TiedOptions TiedOptions::following(RunDirectory now) const {
    const RunFinder finder(now);
    QSet<QString> taken(now.keyBegin(), now.keyEnd());
    const QSet<QString> hidden(options.hiddenRuns.begin(), options.hiddenRuns.end());
    QHash<QString, QString> newNames;
    QStringList alsoHidden;
    for (const auto& [name, keys] : namedRuns().asKeyValueRange()) {
        const QStringList found = finder.namesWith(keys);
        newNames.insert(name,
                        found.isEmpty() ? now.insert(takeFreeName(name, taken), keys).key() : found.first());
        alsoHidden += hidden.contains(name) ? found.mid(1) : QStringList();
    }
    TiedOptions followed{withRunsRenamed(options, newNames), now};
    (followed.options.hiddenRuns += alsoHidden).removeDuplicates();
    return followed;
}

TiedOptions TiedOptions::withChange(const TiedOptions& before, const TiedOptions& after) const {
    const TiedOptions from = before.following(runs);
    const TiedOptions to = after.following(from.runs);
    return {optionsFromSaved(
                benchloupe::withChange(savedForm(options), savedForm(from.options), savedForm(to.options))),
            to.runs};
}

QVariantMap withChange(QVariantMap saved, const QVariantMap& before, const QVariantMap& after) {
    QStringList keys = before.keys() + after.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString& key) { return before[key] == after[key]; });
    for (const QString& key : std::as_const(keys)) {
        QVariant& own = saved[key];
        const int type = before.value(key, after[key]).typeId();
        if (own != before[key] && type == QMetaType::QVariantMap) {
            own = withChange(own.toMap(), before[key].toMap(), after[key].toMap());
        } else if (own != before[key] &&
                   (type == QMetaType::QVariantList || type == QMetaType::QStringList)) {
            const QVariantList from = before[key].toList();
            const QVariantList to = after[key].toList();
            QVariantList items = own.toList();
            items.removeIf([&](const QVariant& item) { return from.contains(item) != to.contains(item); });
            std::ranges::copy_if(to, std::back_inserter(items),
                                 [&](const QVariant& item) { return !from.contains(item); });
            own = items;
        } else {
            own = after[key];
        }
    }
    saved.removeIf([](const auto& entry) { return !entry.value().isValid(); });
    return saved;
}

} // namespace benchloupe
