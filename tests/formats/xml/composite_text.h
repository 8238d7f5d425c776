#pragma once

#include "models/formats/loader.h"

/// Small composite.xml files for tests.
namespace benchloupe::testing {

inline QByteArray entryXml(const QByteArray& run, const QByteArray& value, const QByteArray& more = {}) {
    return "<Entry><Identifier>" + run + "</Identifier><Value>" + value + "</Value>" + more + "</Entry>\n";
}

inline QByteArray resultXml(const QByteArray& title, const QByteArray& entries, const QByteArray& more = {}) {
    return "<Result><Title>" + title + "</Title><Scale>ms</Scale><Proportion>LIB</Proportion>" + more +
           "<Data>\n" + entries + "</Data></Result>\n";
}

/// The first line has the root element and the system of the run.
inline QByteArray compositeXml(const QByteArray& results, const QByteArray& run = "A") {
    return "<PhoronixTestSuite><System><Identifier>" + run + "</Identifier></System>\n" + results +
           "</PhoronixTestSuite>\n";
}

inline QByteArray oneValueXml(const QByteArray& run, const QByteArray& value = "1") {
    return compositeXml(resultXml("T", entryXml(run, value)), run);
}

/// The message of the FileError that the work throws.
template <typename Work>
QString failureOf(Work work) {
    try {
        work();
    } catch (const FileError& error) {
        return error.message();
    }
    return "There was no failure.";
}

inline QString refusalOfBytes(const QByteArray& bytes) {
    return failureOf([&] { loadBytes(bytes, "in"); });
}

inline QString refusalOfPath(const QString& path) {
    return failureOf([&] { loadFiles({path}); });
}

inline QString notesOf(const ResultSet& set) {
    QStringList lines;
    for (const Note& note : set.notes) {
        lines.append(note.toString());
    }
    return lines.join('\n');
}

} // namespace benchloupe::testing

#define VERIFY_SAYS(text, part)                                                                              \
    do {                                                                                                     \
        const QString& said = text;                                                                          \
        QVERIFY2(said.contains(part), qUtf8Printable(said));                                                 \
    } while (false)
