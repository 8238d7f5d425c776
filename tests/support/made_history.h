#pragma once

#include <QByteArray>
#include <QDate>

#include <functional>

namespace benchloupe::testing {

/// A table with a row for each night from 1 January 2026 on: commit c0, c1 and so on, and the seconds of the
/// tests Parse and Render. Parse takes `level` seconds and Render 5, both within 1%.
inline QByteArray nightlyTable(int nights, const std::function<double(int night)>& level) {
    QByteArray text = "Date,Commit,Test,Time (s)\n";
    for (int night = 0; night < nights; ++night) {
        const QByteArray start = QDate(2026, 1, 1).addDays(night).toString(Qt::ISODate).toUtf8() + ",c" +
                                 QByteArray::number(night);
        const double noise = 1 + (night * 7 % 5 - 2) * 0.005;
        text += start + ",Parse," + QByteArray::number(level(night) * noise) + '\n' + start + ",Render," +
                QByteArray::number(5 * noise) + '\n';
    }
    return text;
}

/// Parse takes a quarter longer from night 20 on.
inline QByteArray tableWithAStep() {
    return nightlyTable(40, [](int night) { return night < 20 ? 8 : 10; });
}

} // namespace benchloupe::testing
