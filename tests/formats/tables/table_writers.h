#pragma once

#include "models/results/result_set.h"

#include <QRandomGenerator>

/// Generated result sets, written as PTS and spreadsheets write them.
namespace benchloupe::table_testing {

/// Every value has two decimals and is the mean of its three samples. The first run has every result.
ResultSet generatedSet(QRandomGenerator& random);

/// How a spreadsheet saves cells.
struct Dialect {
    char delimiter = ',';
    char decimalMark = '.';
    QString groupMark;
    bool pads = false;
    bool quotesAll = false;
};

struct Writer {
    const char* name;
    QByteArray (*write)(const ResultSet& set, const Dialect& dialect);
    bool keepsUnit = true;
    bool keepsVersion = true;
    /// PTS wrote it, so a cut in the middle of a number can be told.
    bool isExport = true;
};

const QList<Writer>& writers();
const QList<Dialect>& dialects();

} // namespace benchloupe::table_testing
