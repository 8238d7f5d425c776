// Usage: write_seeds FOLDER. Writes one small file for every reader, since some have no fixture on disk.

#include "models/files/atomic_file.h"
#include "tests/bench/made_files.h"
#include "tests/bench/made_results.h"

int main(int /*argc*/, char** argv) {
    using namespace benchloupe;
    const ResultSet set = bench::madeResults(2, 2);
    int number = 0;
    for (const bench::FileKind& kind : bench::fileKinds()) {
        writeAtomically(QString("%1/%2").arg(argv[1]).arg(++number), kind.write(set));
    }
    return 0;
}
