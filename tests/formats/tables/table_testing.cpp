#include "tests/formats/tables/table_testing.h"

#include "models/formats/io/source.h"
#include "models/formats/registry.h"
#include "models/text/number_text.h"
#include "tests/support/messages.h"

namespace benchloupe::table_testing {
namespace {

QString outlineOfMeasurement(const Measurement& measurement) {
    if (const Measured* measured = measurement.measured()) {
        QString text = exactNumber(measured->value);
        if (measured->standardError) {
            text += "±" + QString::number(*measured->standardError, 'g', 3);
        }
        return measured->count > 0 ? text + "/n" + QString::number(measured->count) : text;
    }
    if (const Failed* failed = measurement.failed()) {
        return "failed(" + failed->reason + ')';
    }
    return measurement.text() != nullptr     ? measurement.text()->text
           : measurement.series() != nullptr ? QString("series")
                                             : QString("-");
}

} // namespace

FileContents readText(const QByteArray& text) {
    return readSource({"input", text});
}

QString refusalOf(const QByteArray& text) {
    return testing::fileErrorOf([&] { readText(text); });
}

QString outline(const ResultSet& set) {
    QStringList lines;
    for (const Result& result : set.results) {
        QString line = result.title;
        line += result.version.isEmpty() ? QString() : " v" + result.version;
        line += result.options.text().isEmpty() ? QString() : " (" + result.options.text() + ')';
        line += result.metric.unit.isEmpty() ? QString() : " [" + result.metric.unit + ']';
        line += result.metric.direction == Direction::Higher  ? " higher:"
                : result.metric.direction == Direction::Lower ? " lower:"
                                                              : ":";
        for (const RunPosition run : set.runs.indexes()) {
            line += ' ' + set.runs[run].name + '=' + outlineOfMeasurement(result.measurements[run]);
        }
        lines.append(line);
    }
    return lines.join('\n');
}

QString outlineOf(const QByteArray& text) {
    const QString refusal = refusalOf(text);
    return refusal.isEmpty() ? outline(readText(text).set) : refusal;
}

QString notesOf(const QByteArray& text) {
    QStringList lines;
    for (const Note& note : readText(text).set.notes) {
        lines.append(note.toString());
    }
    return lines.join('\n');
}

} // namespace benchloupe::table_testing
