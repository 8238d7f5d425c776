#include "models/analysis/view/run_colours.h"

#include "models/text/phrases.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe {
namespace {

/// Readers cannot tell more colours than this apart.
constexpr int mostOwnColours = 8;

void giveOwnSlots(QList<ViewRun>& runs, const QString& first) {
    const bool isGrouped =
        std::ranges::any_of(std::as_const(runs), [](const ViewRun& run) { return !run.group.isEmpty(); });
    QHash<QString, int> slotOf;
    bool isPastFirst = false;
    for (const ViewRun* run : inOrderOfId(runs)) {
        isPastFirst = isPastFirst || run->variant == first;
        if (!slotOf.contains(run->variant)) {
            // Using the id as the slot keeps the other runs' colours when a run is removed.
            const int rank = isGrouped ? int(slotOf.size()) : std::clamp(int(run->id), 0, 1'000'000);
            slotOf.insert(run->variant, run->variant == first ? 0 : isPastFirst ? rank : rank + 1);
        }
    }
    for (ViewRun& run : runs) {
        run.colourSlot = slotOf.value(run.variant);
    }
}

/// The factor's value for each of View::allRuns. Empty for a run whose source runs differ in it.
QStringList valuesOfRuns(const View& view, const Factor& factor) {
    QHash<RunId, QString> ofSource;
    for (const RunPosition run : view.source->runs.indexes()) {
        ofSource.insert(view.source->runs[run].id, factor.valueAt(run));
    }
    QStringList values;
    for (const ViewRun& run : view.allRuns) {
        QSet<QString> own;
        for (const RunId source : view.sourcesOf(QList{run.id})) {
            own.insert(ofSource.value(source));
        }
        values.append(own.size() == 1 ? *own.cbegin() : QString());
    }
    return values;
}

/// The colours that readers expect, such as green for NVIDIA and red for "Red". Empty unless every value has
/// such a colour and no two have the same.
QStringList customaryColours(const QStringList& values) {
    const auto words = [](const char* pattern) {
        return anyCasePattern(QString(R"(\b(?:%1)\b)").arg(pattern));
    };
    static const QList<std::pair<QRegularExpression, QString>> customs = {
        {words("green|nvidia|geforce|[rg]tx"), "#2e8b57"},
        {words("red|amd|radeon|rx|ryzen|epyc|threadripper"), "#d1403a"},
        {words("blue|intel|arc|core|xeon"), "#2f6db5"}};
    QStringList colours;
    for (const QString& value : values) {
        const auto custom =
            std::ranges::find_if(customs, [&](const auto& one) { return value.contains(one.first); });
        if (custom == customs.end() || colours.contains(custom->second)) {
            return {};
        }
        colours.append(custom->second);
    }
    return colours;
}

void colourByFactor(View& view, const Factor& factor) {
    const QStringList values = valuesOfRuns(view, factor);
    const QStringList customary = customaryColours(factor.values);
    for (qsizetype at = 0; at < values.size(); ++at) {
        ViewRun& run = view.allRuns[at];
        run.ownSlot = std::exchange(run.colourSlot, int(factor.values.indexOf(values[at])));
        run.colour = customary.value(run.colourSlot);
        run.colourMeaning = values[at];
    }
}

void colourByName(QList<ViewRun>& runs, const QString& pair) {
    const QStringList terms = termsOf(keyOfPair(pair));
    const auto isNamed = [&](const ViewRun& run) {
        return std::ranges::any_of(terms, [name = run.name.toCaseFolded()](const QString& term) {
            return term == u"*" || name.contains(term);
        });
    };
    const bool isShared = std::ranges::count_if(runs, isNamed) > 1;
    for (ViewRun& run : runs) {
        if (isNamed(run)) {
            run.colour = valueOfPair(pair).toLower();
            run.colourMeaning.clear();
            run.ownSlot = !isShared ? -1 : run.ownSlot < 0 ? run.colourSlot : run.ownSlot;
        }
    }
}

void giveChosenColours(View& view) {
    QHash<QString, QString> ofVariant;
    for (const ViewRun* run : inOrderOfId(view.allRuns)) {
        if (QString& colour = ofVariant[run->variant]; colour.isEmpty()) {
            colour = view.set->runs[run->position].colour;
        }
    }
    for (ViewRun& run : view.allRuns) {
        if (const QString colour = ofVariant.value(run.variant); !colour.isEmpty()) {
            run.colour = colour;
            run.colourMeaning.clear();
            run.ownSlot = -1;
        }
    }
}

} // namespace

QList<const ViewRun*> inOrderOfId(const QList<ViewRun>& runs) {
    QList<const ViewRun*> ordered = addressesOf(runs);
    std::ranges::stable_sort(ordered, {}, &ViewRun::id);
    return ordered;
}

void colourRuns(View& view, const QString& first) {
    giveOwnSlots(view.allRuns, first);
    QSet<QString> shown;
    for (const ViewRun& run : std::as_const(view.allRuns)) {
        if (run.isVisible) {
            shown.insert(run.variant);
        }
    }
    if (const Factor* factor = view.factors->named(view.options.colourBy);
        factor != nullptr && factor->kind != Factor::Kind::Run && factor->isOfRuns()) {
        colourByFactor(view, *factor);
    } else if (factor == nullptr && shown.size() > mostOwnColours) {
        for (ViewRun& run : view.allRuns) {
            run.ownSlot = std::exchange(run.colourSlot, run.isHighlighted ? 1 : 0);
        }
    }
    for (const QString& pair : std::as_const(view.options.colours)) {
        colourByName(view.allRuns, pair);
    }
    giveChosenColours(view);
}

QList<const Factor*> colourFactors(const View& view) {
    QList<const Factor*> factors = addressesOf(view.factors->all);
    factors.removeIf([&](const Factor* factor) {
        const qsizetype values = factor->values.size();
        return !factor->isOfRuns() || values < 2 || values > mostOwnColours ||
               values >= view.source->runs.size();
    });
    return factors;
}

} // namespace benchloupe
