#pragma once

#include <QByteArray>
#include <QList>

/// What benchmark tools print, for made-up times in nanoseconds. Each benchmark has five samples within 0.2%.
namespace benchloupe::made {

using Times = QList<std::pair<QByteArray, double>>;

/// `row` gets the name and one sample.
template <typename Row>
QByteArrayList rowsOf(const Times& times, const Row& row) {
    QByteArrayList rows;
    for (const auto& [name, time] : times) {
        for (const double factor : {0.998, 1.001, 1.0, 0.999, 1.002}) {
            rows.append(row(name, QByteArray::number(time * factor, 'g', 8)));
        }
    }
    return rows;
}

inline QByteArray goText(const Times& times) {
    return rowsOf(times,
                  [](const QByteArray& name, const QByteArray& time) -> QByteArray {
                      return "Benchmark" + name + "-8 \t100\t" + time + " ns/op\n";
                  })
               .join() +
           "PASS\n";
}

inline QByteArray googleJson(const Times& times, const QByteArray& unit = "ns", int processors = 8) {
    return R"({"context": {"num_cpus": )" + QByteArray::number(processors) + R"(}, "benchmarks": [)" +
           rowsOf(times,
                  [&](const QByteArray& name, const QByteArray& time) -> QByteArray {
                      return R"({"name": ")" + name + R"(", "real_time": )" + time + R"(, "time_unit": ")" +
                             unit + "\"}";
                  })
               .join(",\n") +
           "]}\n";
}

inline QByteArray googleConsole(const Times& times, const QByteArray& unit = "ns") {
    return "Benchmark   Time   CPU   Iterations\n" +
           rowsOf(times, [&](const QByteArray& name, const QByteArray& time) -> QByteArray {
               return name + "   " + time + ' ' + unit + "   " + time + ' ' + unit + "   100\n";
           }).join();
}

inline QByteArray dotnetJson(const QByteArray& space, const QByteArray& type, double time) {
    return R"({"HostEnvironmentInfo": {}, "Benchmarks": [{"Namespace": ")" + space + R"(", "Type": ")" +
           type + R"(", "Method": "Run", "Statistics": {"N": 9, "StandardDeviation": 0.5, "Mean": )" +
           QByteArray::number(time) + "}}]}";
}

} // namespace benchloupe::made
