#include "ui/widgets/plain_text.h"

namespace benchloupe {

QString asPlainCaption(const QString& text, int longest) {
    return asShortLine(text, longest).replace('&', "&&");
}

QString asShortLine(const QString& text, int longest) {
    const QString line = text.simplified();
    return line.size() <= longest ? line : line.left(longest / 2) + "…" + line.right((longest - 1) / 2);
}

} // namespace benchloupe
