#pragma once

#include <QString>
#include <QtTest>

#include <functional>
#include <memory>

namespace benchloupe::testing {

/// A file below tests/fixtures.
QString fixture(const QString& name);
/// A file of the checkout.
QString sourceFile(const QString& name);
/// A file below the optional folder of real samples and expected figures, such as "samples/pages".
QString sharedFile(const QString& name);
QByteArray contentsOf(const QString& path);
/// Writes a file, making its folder, and returns its path.
QString writeFile(const QString& path, const QByteArray& contents);

/// Indexes of any kind as plain numbers, to compare with a literal list.
template <typename Indexes>
QList<int> numbers(const Indexes& indexes) {
    return {indexes.begin(), indexes.end()};
}

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make);

} // namespace benchloupe::testing

/// Makes a Qt Test class runnable under its file's name: `run_tests units/units_test [Qt Test options]`.
#define BENCHLOUPE_TEST(Class)                                                                               \
    [[maybe_unused]] const bool registered##Class =                                                          \
        benchloupe::testing::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(QString("%1 is %2, not %3")                                                          \
                            .arg(#actual)                                                                    \
                            .arg(double(actual), 0, 'g', 12)                                                 \
                            .arg(double(expected), 0, 'g', 12)))
