#pragma once

#include <QStringList>

namespace benchloupe {

/// A qint64 that identifies a row across views, so that the selection and the scroll position can follow it.
constexpr int rowKeyRole = Qt::UserRole + 100;

/// Builds a tooltip from plain lines, the first in bold if there are several. The text is escaped, because Qt
/// renders any tooltip that looks like HTML.
QString toolTipOf(const QStringList& lines);

} // namespace benchloupe
