#pragma once

#include <QMap>
#include <QString>

namespace benchloupe::testing {

/// A file that reads "link to PATH" becomes a hard link.
QByteArray packed(const QMap<QString, QByteArray>& files, const char* format, const char* filter = nullptr);

} // namespace benchloupe::testing
