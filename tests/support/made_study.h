#pragma once

#include <QString>

namespace benchloupe::testing {

/// Two packers on 4 MB, at three levels, with one thread or two, three times each. In the middle repeat quick
/// takes `level` / 10 seconds on one thread and slow three times that. Two threads take 5/8 of the time. The
/// other repeats take 0.8 and 1.6 times as long.
inline QByteArray studyTable() {
    QString table = "tool,level,threads,input_bytes,rep,time_s,size_bytes\n";
    for (const auto& [tool, slowness, size] : {std::tuple{"quick", 1, 1'000'137}, {"slow", 3, 800'137}}) {
        for (const int level : {1, 2, 4}) {
            for (const int threads : {1, 2}) {
                for (const int repeat : {1, 2, 3}) {
                    const double time = level / 10.0 * slowness * (threads == 1 ? 1 : 0.625) *
                                        (repeat == 1   ? 0.8
                                         : repeat == 2 ? 1
                                                       : 1.6);
                    table += QString("%1,%2,%3,4000000,%4,%5,%6\n")
                                 .arg(tool)
                                 .arg(level)
                                 .arg(threads)
                                 .arg(repeat)
                                 .arg(time)
                                 .arg(size - level * 100'000);
                }
            }
        }
    }
    return table.toUtf8();
}

} // namespace benchloupe::testing
