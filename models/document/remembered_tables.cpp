#include "models/document/remembered_tables.h"

#include <QSettings>

namespace benchloupe {
namespace {

constexpr const char* rememberedKey = "tables/remembered";
constexpr qsizetype mostRemembered = 100;

} // namespace

tables::RememberedChoices rememberedTables() {
    tables::RememberedChoices remembered;
    for (const QVariant& stored : QSettings().value(rememberedKey).toList()) {
        const QVariantMap entry = stored.toMap();
        remembered.insert(entry["headings"].toStringList(),
                          tables::TableChoices::fromArguments(entry["flags"].toStringList()));
    }
    return remembered;
}

void rememberTable(const QStringList& headings, const tables::TableChoices& choices) {
    QSettings settings;
    QVariantList stored = settings.value(rememberedKey).toList();
    stored.removeIf(
        [&](const QVariant& entry) { return entry.toMap().value("headings").toStringList() == headings; });
    // Keep only the columns and the decimal mark. The table's location applies to one file only.
    if (const QStringList flags = tables::TableChoices{choices.columns, choices.decimal}.arguments();
        !flags.isEmpty()) {
        stored.prepend(QVariantMap{{"headings", headings}, {"flags", flags}});
    }
    settings.setValue(rememberedKey, stored.mid(0, mostRemembered));
}

} // namespace benchloupe
