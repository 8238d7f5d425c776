#include "models/analysis/facts/suites.h"

#include <QFile>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace benchloupe {
namespace {

struct SuiteTable {
    QList<Suite> suites;
    QHash<QString, QList<int>> byTest;
    QHash<QString, QList<int>> byTitle;
};

SuiteTable readSuiteTable() {
    QFile file(":/suites/suites.json");
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("The suite table was not built into the program.");
    }
    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    const QJsonObject titles = root["titles"].toObject();
    SuiteTable table;
    for (const auto entry : root["suites"].toArray()) {
        const QJsonObject suite = entry.toObject();
        const QJsonArray tests = suite["tests"].toArray();
        const auto index = int(table.suites.size());
        table.suites.append({suite["id"].toString(), suite["title"].toString(), int(tests.size())});
        for (const auto test : tests) {
            table.byTest[test.toString()].append(index);
            for (const auto title : titles[test.toString()].toArray()) {
                if (QList<int>& suites = table.byTitle[title.toString()]; !suites.contains(index)) {
                    suites.append(index);
                }
            }
        }
    }
    return table;
}

const SuiteTable& suiteTable() {
    static const SuiteTable table = readSuiteTable();
    return table;
}

} // namespace

const QList<Suite>& knownSuites() {
    return suiteTable().suites;
}

QList<int> suitesOf(const Result& result) {
    if (result.identifier.isEmpty()) {
        return suiteTable().byTitle.value(result.title);
    }
    static const QRegularExpression version(R"(-\d+(\.[\dx]+)+$)");
    const QString test = QString(result.identifier).remove(version);
    // Old files omit the repository prefix "pts/".
    return suiteTable().byTest.value(test.contains('/') ? test : "pts/" + test);
}

} // namespace benchloupe
