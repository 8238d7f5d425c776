// A libFuzzer entry point. BENCHLOUPE_FUZZ_FORMAT picks one reader by part of its name in the registry;
// without it the input goes through the whole loader. With "formulas", each line of the input is a formula.

#include "models/formats/io/source.h"
#include "models/formats/loader.h"
#include "models/formats/native/benchloupe_writer.h"
#include "models/formats/pts/xml/xml_writer.h"
#include "models/formats/registry.h"
#include "models/formats/saving.h"
#include "models/output/terminal.h"
#include "tests/support/sound_set.h"

#include <cstdint>

namespace benchloupe {
namespace {

const Format* chosenFormat() {
    const QString wanted = qEnvironmentVariable("BENCHLOUPE_FUZZ_FORMAT");
    QStringList names;
    const Format* chosen = nullptr;
    for (const Format* format : formats()) {
        names.append(format->name);
        if (names.last() == wanted ||
            (chosen == nullptr && names.last().contains(wanted, Qt::CaseInsensitive))) {
            chosen = format;
        }
    }
    if (chosen == nullptr) {
        qFatal("No such format. There are: %s", qPrintable(names.join("; ")));
    }
    return wanted.isEmpty() ? nullptr : chosen;
}

FileContents readFuzzInput(const QByteArray& bytes) {
    static const Format* const format = chosenFormat();
    if (format == nullptr) {
        // A recipe, a line of four equals signs and the text that it is to read.
        const qsizetype divider = bytes.startsWith("{") ? bytes.indexOf("\n====\n") : -1;
        return divider < 0 ? loadBytes(bytes, "fuzz")
                           : loadBytes(bytes.mid(divider + 6), "fuzz",
                                       {.recipes = {recipes::parseRecipe(bytes.left(divider), "recipe")}});
    }
    const Source source("fuzz", bytes);
    return format->recognizes(source) ? format->read(source) : FileContents();
}

void applyFuzzedFormulas(const QByteArray& bytes) {
    static const ResultSet set =
        loadBytes("Run,Test,Threads,Time (s),Size (MB)\na,x,1,2,3\na,x,2,0,3\nb,x,1,4,5\nb,x,2,1,-5\n",
                  "fuzz")
            .set;
    terminalReport(derive(set, {.formulas = QString::fromUtf8(bytes).split('\n')}));
}

} // namespace
} // namespace benchloupe

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace benchloupe;
    if (qgetenv("BENCHLOUPE_FUZZ_FORMAT") == "formulas") {
        applyFuzzedFormulas(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
        return 0;
    }
    try {
        const FileContents reading =
            readFuzzInput(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
        if (const QString broken = testing::brokenPromiseOf(reading.set); !broken.isEmpty()) {
            qFatal("%s", qPrintable(broken));
        }
        // Whatever was read must be fit to save and to analyse.
        toBenchloupe(reading);
        toPtsXml(reading.set);
        terminalReport(derive(reading.set));
    } catch (const FileError&) {
        // A refusal is a right answer.
    }
    return 0;
}
