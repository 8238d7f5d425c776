#pragma once

#include <QString>

namespace benchloupe::testing {

/// The log of a made-up tool, with three tests whose rates are 1,200, 3,100 and 420 times `speed`.
inline QByteArray acmeLog(double speed) {
    QString log = "acme-load v2.1 starting\n\n";
    for (const auto& [test, clients, rate] :
         {std::tuple{"login", 10, 1200}, {"login", 50, 3100}, {"search", 10, 420}}) {
        log +=
            QString(
                "Target: %1, %2 clients\nwarming up for 5 s\nRate: %3 req/s\nLatency: avg=2.5ms p99=%4\n\n")
                .arg(test)
                .arg(clients)
                .arg(rate * speed)
                .arg(rate > 1000 ? "950us" : "1.5s");
    }
    return log.toUtf8();
}

} // namespace benchloupe::testing
