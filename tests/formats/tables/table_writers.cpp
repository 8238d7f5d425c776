#include "tests/formats/tables/table_writers.h"

#include <QLocale>

#include <algorithm>

namespace benchloupe::table_testing {
namespace {

using Grid = QList<QStringList>;

QString writtenNumber(double value, const Dialect& dialect) {
    QString text = QLocale(QLocale::English).toString(value, 'f', 2);
    return text.replace(',', '_').replace('.', dialect.decimalMark).replace("_", dialect.groupMark);
}

QString writtenValue(const Measurement& measurement, const Dialect& dialect) {
    return measurement.measured() != nullptr ? writtenNumber(measurement.measured()->value, dialect)
                                             : QString();
}

QByteArray writtenGrid(Grid grid, const Dialect& dialect) {
    qsizetype width = 0;
    for (const QStringList& row : grid) {
        width = std::max(width, row.size());
    }
    QString text;
    for (QStringList& row : grid) {
        row.resize(dialect.pads ? width : row.size());
        for (QString& cell : row) {
            if (dialect.quotesAll || cell.contains(dialect.delimiter) || cell.contains('"')) {
                cell = '"' + cell.replace("\"", "\"\"") + '"';
            }
        }
        text += row.join(dialect.delimiter) + '\n';
    }
    return text.toUtf8();
}

const char* byDirection(const Result& result, const char* higher, const char* lower) {
    return result.metric.direction == Direction::Higher ? higher : lower;
}

QStringList withValues(QStringList row, const ResultSet& set, const Result& result, const Dialect& dialect) {
    for (const RunPosition run : set.runs.indexes()) {
        row.append(writtenValue(result.measurements[run], dialect));
    }
    return row;
}

QByteArray writeWide(const ResultSet& set, const Dialect& dialect) {
    Grid grid = {
        {set.title}, {}, QStringList{"Benchmark", "Unit", "Version", "Better", "Options"} + set.runNames()};
    for (const Result& result : set.results) {
        grid.append(withValues({result.title, result.metric.unit, result.version,
                                byDirection(result, "Higher", "Lower"), result.options.text()},
                               set, result, dialect));
    }
    return writtenGrid(grid, dialect);
}

QByteArray writeLong(const ResultSet& set, const Dialect& dialect) {
    Grid grid = {{"run", "test", "version", "options", "value", "unit", "better"}};
    for (const RunPosition run : set.runs.indexes()) {
        for (const Result& result : set.results) {
            const Measured* measured = result.measurements[run].measured();
            for (const double sample : measured != nullptr ? measured->samples : QList<double>()) {
                grid.append({set.runs[run].name, result.title, result.version, result.options.text(),
                             writtenNumber(sample, dialect), result.metric.unit,
                             byDirection(result, "higher", "lower")});
            }
        }
    }
    return writtenGrid(grid, dialect);
}

QByteArray writePtsCsv(const ResultSet& set, const Dialect& dialect) {
    const QStringList header = QStringList{" ", ""} + set.runNames();
    Grid grid = {{"", set.title, ""},
                 {},
                 header,
                 QStringList{"Processor", ""} + QStringList(set.runs.size(), "Acme X1"),
                 {},
                 header};
    for (const Result& result : set.results) {
        grid.append(
            withValues({result.title + " - " + result.options.text() + " (" + result.metric.unit + ')',
                        byDirection(result, "HIB", "LIB")},
                       set, result, dialect));
    }
    return writtenGrid(grid + Grid(1), dialect);
}

QByteArray writeSampleCsv(const ResultSet& set, const Dialect& dialect) {
    Grid grid = {{set.title, ""}, {}};
    for (const Result& result : set.results) {
        grid += Grid{{result.title + ' ' + result.version + " - " + result.options.text(), ""},
                     {byDirection(result, "Higher Results Are Better", "Lower Results Are Better")},
                     {}};
        for (const RunPosition run : set.runs.indexes()) {
            if (const Measured* measured = result.measurements[run].measured()) {
                grid.append({set.runs[run].name});
                for (const double sample : measured->samples) {
                    grid.last().append(writtenNumber(sample, dialect));
                }
            }
        }
        grid.append(QStringList());
    }
    return writtenGrid(grid, dialect);
}

QByteArray writeText(const ResultSet& set, const Dialect& /*dialect*/) {
    QString text = set.title + "\nSome tests.\n\n\n";
    for (const Run& run : set.runs) {
        text += run.name + ": \n\n\tProcessor: Acme X1\n\n\tOS: Debian 12, File-System: ext4\n\n";
    }
    for (const Result& result : set.results) {
        text += '\n' + result.title + ' ' + result.version + '\n' + result.options.text() + '\n' +
                result.metric.unit + byDirection(result, " > Higher Is Better\n", " < Lower Is Better\n");
        for (const RunPosition run : set.runs.indexes()) {
            if (result.measurements[run].succeeded()) {
                const QString& name = set.runs[run].name;
                text += name + ' ' + QString(30 - name.toUtf8().size(), '.') + ' ' +
                        writtenValue(result.measurements[run], {}) + " |====\n";
            }
        }
        text += '\n';
    }
    return text.toUtf8();
}

QByteArray writeJson(const ResultSet& set, const Dialect& /*dialect*/) {
    const auto string = [](QString text) { return '"' + text.replace("\"", "\\\"") + '"'; };
    QStringList systems;
    for (const Run& run : set.runs) {
        systems.append(string(run.name) + R"(:{"user":"u"})");
    }
    QStringList results;
    for (const Result& result : set.results) {
        QStringList entries;
        for (const RunPosition run : set.runs.indexes()) {
            if (result.measurements[run].succeeded()) {
                entries.append(string(set.runs[run].name) + R"(:{"value":)" +
                               writtenValue(result.measurements[run], {}) + '}');
            }
        }
        results.append(
            QString(
                R"("%1":{"title":%2,"app_version":%3,"description":%4,"scale":%5,"proportion":"%6","results":{%7}})")
                .arg(QString::number(results.size()), string(result.title), string(result.version),
                     string(result.options.text()), string(result.metric.unit),
                     byDirection(result, "HIB", "LIB"), entries.join(',')));
    }
    return (R"({"title":"T","last_modified":"2024","systems":{)" + systems.join(',') + R"(},"results":{)" +
            results.join(',') + "}}")
        .toUtf8();
}

} // namespace

ResultSet generatedSet(QRandomGenerator& random) {
    QStringList names = {"base", "No base", "new, \"quoted\"",  "a; b",
                         "6.1",  "Grüße",   "Xeon: Linux 4.19", "-O2"};
    const QStringList titles = {"Redis", "7-Zip Compression", "Dota 2", "Homemade Load"};
    const QStringList units = {"Seconds", "MB/s", "Requests Per Second", "Score"};
    std::shuffle(names.begin(), names.end(), random);
    ResultSet set{.title = "Generated"};
    for (const QString& name : names.first(random.bounded(1, 5))) {
        set.runs.append({.name = name});
    }
    for (int count = random.bounded(1, 5); count > 0; --count) {
        Result result{.title = titles[random.bounded(4)],
                      .version = "1." + QString::number(random.bounded(20)),
                      .options =
                          Options::fromText("Threads: " + QString::number(count) + " - Mode: Read, Write"),
                      .metric = {.unit = units[random.bounded(4)],
                                 .direction = random.bounded(2) == 0 ? Direction::Higher : Direction::Lower}};
        const int size = 1000 << random.bounded(20);
        for (const RunPosition run : set.runs.indexes()) {
            const int cents = random.bounded(size, size * 2);
            const Measured measured{
                .value = cents / 100.0,
                .samples = {(cents - 70) / 100.0, (cents + 20) / 100.0, (cents + 50) / 100.0}};
            const bool isMissing = run > 0 && count > 1 && !set.results.isEmpty() && random.bounded(4) == 0;
            result.measurements.set(RunPosition(run), isMissing ? Measurement() : Measurement{measured});
        }
        set.results.append(result);
    }
    return set;
}

const QList<Writer>& writers() {
    static const QList<Writer> all = {
        {.name = "wide", .write = writeWide, .isExport = false},
        {.name = "long", .write = writeLong, .isExport = false},
        {.name = "CSV export", .write = writePtsCsv, .keepsVersion = false},
        {.name = "sample CSV", .write = writeSampleCsv, .keepsUnit = false},
        {.name = "text", .write = writeText},
        {.name = "text on one line",
         .write = [](const ResultSet& set,
                     const Dialect& dialect) { return writeText(set, dialect).simplified(); }},
        {.name = "JSON", .write = writeJson},
    };
    return all;
}

const QList<Dialect>& dialects() {
    static const QList<Dialect> all = {
        {},
        {.groupMark = ",", .pads = true},
        {.decimalMark = ',', .quotesAll = true},
        {.delimiter = ';', .decimalMark = ',', .groupMark = ".", .pads = true},
        {.delimiter = ';', .groupMark = "'"},
        {.delimiter = '\t', .decimalMark = ',', .groupMark = QChar(0xa0), .pads = true},
        {.delimiter = '\t', .groupMark = ","},
    };
    return all;
}

} // namespace benchloupe::table_testing
