#include "models/formats/registry.h"

#include "models/combining/merging.h"
#include "models/formats/io/decoding.h"
#include "models/formats/io/source.h"

// Each row names the namespace in which a reader defines `extern const Format format`.
// Exact formats come first, and those that accept loose text last.
#define BENCHLOUPE_FORMATS(ROW)                                                                              \
    /* Benchloupe, and what PTS saves */                                                                     \
    ROW(benchloupe_file)                                                                                     \
    ROW(pts_xml)                                                                                             \
    ROW(pts_json)                                                                                            \
    ROW(own_json_recipes)                                                                                    \
    ROW(own_text_recipes)                                                                                    \
    /* Other tools */                                                                                        \
    ROW(google_benchmark)                                                                                    \
    ROW(hyperfine)                                                                                           \
    ROW(jmh)                                                                                                 \
    ROW(pytest_benchmark)                                                                                    \
    ROW(criterion)                                                                                           \
    ROW(pyperf)                                                                                              \
    ROW(fio)                                                                                                 \
    ROW(benchmark_dotnet)                                                                                    \
    ROW(llama_bench)                                                                                         \
    ROW(asv)                                                                                                 \
    ROW(benchmark_action)                                                                                    \
    ROW(bencher)                                                                                             \
    ROW(go_benchmark)                                                                                        \
    ROW(rust_console)                                                                                        \
    ROW(google_benchmark_text)                                                                               \
    ROW(hyperfine_text)                                                                                      \
    ROW(jmh_text)                                                                                            \
    /* Frame captures */                                                                                     \
    ROW(mangohud)                                                                                            \
    ROW(presentmon)                                                                                          \
    ROW(capframex)                                                                                           \
    /* Load tests and other reports */                                                                       \
    ROW(jmeter_log)                                                                                          \
    ROW(json_recipes)                                                                                        \
    ROW(text_recipes)                                                                                        \
    /* Advice for what is not read */                                                                        \
    ROW(tool_reports)                                                                                        \
    /* Result pages */                                                                                       \
    ROW(html)                                                                                                \
    ROW(page)                                                                                                \
    /* Text and tables */                                                                                    \
    ROW(long_table)                                                                                          \
    ROW(pts_text)                                                                                            \
    ROW(pts_csv)                                                                                             \
    ROW(pts_sample_csv)                                                                                      \
    ROW(plain_table)

namespace benchloupe {

#define BENCHLOUPE_DECLARE_FORMAT(reader)                                                                    \
    namespace reader {                                                                                       \
    extern const Format format;                                                                              \
    }
BENCHLOUPE_FORMATS(BENCHLOUPE_DECLARE_FORMAT)

const QList<const Format*>& formats() {
#define BENCHLOUPE_LIST_FORMAT(reader) &reader::format,
    static const QList<const Format*> all = {BENCHLOUPE_FORMATS(BENCHLOUPE_LIST_FORMAT)};
    return all;
}

namespace {

[[noreturn]] void refuse(const Source& source) {
    if (source.bytes().startsWith("%PDF-")) {
        throw FileError{source.name(),
                        "It is a PDF, which Benchloupe cannot read. Open the composite.xml of the "
                        "result, or its text, CSV, JSON or HTML export."};
    }
    if (source.bytes().startsWith("\xd0\xcf\x11\xe0")) {
        throw FileError{source.name(),
                        "It is an Office file of the old kind (.xls), or one with a password. Save it "
                        "as .xlsx, .ods or CSV."};
    }
    if (loading::looksBinary(source.bytes())) {
        throw FileError{source.name(), "It is a binary file, not a benchmark result."};
    }
    if (const json_input::Parsed& json = source.json();
        !json.fault.isEmpty() && (json.root.is_object() || !json.root.empty())) {
        throw FileError{source.name(), json.fault, json.faultLine};
    }
    if (source.json().root.is_null() && QByteArrayView(source.text()).trimmed().isEmpty()) {
        throw FileError{source.name(), "It is empty."};
    }
    throw UnknownText(source.name(),
                      "It is not a benchmark result in a format that Benchloupe knows." +
                          (source.firstUndecodableLine() > 0 ? ' ' + source.encodingAdvice() : QString()),
                      source.text());
}

/// The first format that recognises the source. Throws FileError if there is none.
const Format& formatOf(const Source& source) {
    const auto found =
        std::ranges::find_if(formats(), [&](const Format* format) { return format->recognizes(source); });
    if (found == formats().end() || source.bytes().startsWith("%PDF-") ||
        ((*found)->syntax == Format::Syntax::Json && !source.json().fault.isEmpty())) {
        refuse(source);
    }
    return **found;
}

} // namespace

FileContents readSource(const Source& source) {
    // Many zero bytes at the start suggest UTF-16, where each Latin letter has one. No UTF-8 result has them.
    if (const QByteArray start = source.text().left(64); start.count('\0') * 4 > start.size()) {
        throw EncodingQuestion(source.name(),
                               "It is a binary file, or UTF-16 text without a byte-order mark. For "
                               "that, name the encoding, as in --encoding UTF-16LE.");
    }
    const Format& format = formatOf(source);
    FileContents contents = format.read(source);
    if (format.syntax != Format::Syntax::Json || source.json().nextDocument < 0) {
        return contents;
    }
    QList<ResultSet> documents = {contents.set};
    for (std::optional<Source> next = source.nextDocument(); next; next = next->nextDocument()) {
        contents.isPartial = next->json().isCutShort;
        try {
            documents.append(formatOf(*next).read(*next).set);
        } catch (const FileError&) {
            if (!contents.isPartial) {
                throw;
            }
            documents.last().notes.append({NoteKind::CutShort,
                                           "The file is cut short, so its last document was left out.",
                                           {},
                                           source.name()});
        }
    }
    contents.set = joinedDocuments(documents, source.name());
    return contents;
}

bool looksLikeResult(const Source& source) {
    try {
        return std::ranges::any_of(formats(),
                                   [&](const Format* format) { return format->recognizes(source); });
    } catch (const FileError&) {
        // A recipe threw while matching, so the file may well be a result.
        return true;
    }
}

} // namespace benchloupe
