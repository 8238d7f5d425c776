// Usage: write_seeds FOLDER FIXTURES. Writes one small file for every reader, since some have no fixture on
// disk.

#include "models/files/atomic_file.h"
#include "models/formats/recipes/recipe.h"
#include "tests/bench/made_files.h"
#include "tests/bench/made_results.h"

#include <QDir>

int main(int /*argc*/, char** argv) {
    using namespace benchloupe;
    const ResultSet set = bench::madeResults(2, 2);
    int number = 0;
    for (const bench::FileKind& kind : bench::fileKinds()) {
        writeAtomically(QString("%1/%2").arg(argv[1]).arg(++number), kind.write(set));
    }
    // The whole loader takes a recipe and its text as one input.
    const QDir fixtures(argv[2] + QString("/recipes"));
    for (const auto& recipe : recipes::bundledRecipes()) {
        QFile text(
            fixtures.filePath(fixtures.entryList({QFileInfo(recipe->file).baseName() + ".*"}).value(0)));
        if (text.open(QIODevice::ReadOnly)) {
            writeAtomically(QString("%1/%2").arg(argv[1]).arg(++number),
                            QByteArray(recipe->json + "\n====\n" + text.readAll()));
        }
    }
    writeAtomically(QString("%1/formulas").arg(argv[1]),
                    "speed,MB/s,higher,performance=size / time\nscaled=max(speed, 1) * {Threads} ^ 2 > 3 ? "
                    "log(time) : -1e6");
    return 0;
}
