#pragma once

#include <QString>

#include <functional>

/// What only Unix lets a test set up. On Windows the functions do nothing, so call SKIP_ON_WINDOWS first.
namespace benchloupe::testing {

/// Runs the work while no file can grow past 100 bytes.
void withFullDisk(const std::function<void()>& work);
/// Runs the work while no file can be made in the folder. False if this system cannot be made to refuse that.
bool withLockedFolder(const QString& folder, const std::function<void()>& work);
void withStandardInput(const QByteArray& bytes, const std::function<void()>& work);
bool makeNamedPipe(const QString& path);

} // namespace benchloupe::testing

#define SKIP_ON_WINDOWS(reason)                                                                              \
    if (QSysInfo::productType() == u"windows") {                                                             \
        QSKIP(reason);                                                                                       \
    }
