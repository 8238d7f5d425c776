#include "models/results/components.h"

namespace benchloupe {

QList<Property> parseComponents(const QString& text) {
    QList<Property> components;
    if (text.trimmed().isEmpty()) {
        return components;
    }
    for (const QString& piece : text.trimmed().split(", ")) {
        const qsizetype colon =
            piece.endsWith(':') && !piece.contains(": ") ? piece.size() - 1 : piece.indexOf(": ");
        const bool insideBrackets =
            !components.isEmpty() && piece.left(colon).contains(')') && !piece.left(colon).contains('(');
        if (colon > 0 && !insideBrackets) {
            components.append({piece.left(colon).trimmed(), piece.mid(colon + 2).trimmed()});
        } else if (components.isEmpty()) {
            components.append({"System", piece});
        } else {
            components.last().value += ", " + piece;
        }
    }
    return components;
}

QString joinComponents(const QList<Property>& components) {
    return listOf(components, [](const Property& one) { return one.name + ": " + one.value; }).join(", ");
}

bool isSoftwareComponent(const QString& name) {
    static const QStringList software = {
        "OS",     "Kernel",   "Desktop",      "Display Server", "Display Driver",    "OpenGL",      "OpenCL",
        "Vulkan", "Compiler", "X.Org Server", "File-System",    "Screen Resolution", "System Layer"};
    return software.contains(name);
}

} // namespace benchloupe
