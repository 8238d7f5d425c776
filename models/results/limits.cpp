#include "models/results/limits.h"

#include "models/files/file_error.h"

namespace benchloupe::limits {

void checkSize(qint64 runCount, qint64 resultCount, const QString& file, const QString& opening) {
    const auto check = [&](qint64 count, qint64 limit, const char* what) {
        if (count > limit) {
            throw FileError(file, opening + " more than " + counted(limit, what) +
                                      ", which is Benchloupe's limit.");
        }
    };
    check(runCount, runs, "run");
    check(resultCount, results, "result");
    check(runCount * resultCount, measurements, "measurement");
}

} // namespace benchloupe::limits
