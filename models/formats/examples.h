#pragma once

#include <QList>
#include <QString>

namespace benchloupe {

/// A comparison that comes with the program.
struct Example {
    QString title;
    QString description;
    QString path; ///< A Qt resource, which loadFiles reads.
};

/// The bundled examples. The first is the one to show to a new user.
const QList<Example>& examples();

} // namespace benchloupe
