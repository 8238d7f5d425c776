#include "models/items/item_roles.h"

namespace benchloupe {

QString toolTipOf(const QStringList& lines) {
    // Qt squeezes rich text into a narrow column, so lines of up to this length are told not to wrap.
    constexpr int longestUnwrapped = 70;
    constexpr int longestLine = 1200;
    QStringList shown = lines;
    shown.removeAll(QString());
    QString html;
    for (const QString& line : std::as_const(shown)) {
        QString text = line.size() > longestLine ? line.left(longestLine) + u'…' : line;
        text = text.toHtmlEscaped().replace('\n', "<br>");
        html += QString("<div style='white-space:%1'>%2</div>")
                    .arg(line.size() > longestUnwrapped ? "normal" : "pre",
                         html.isEmpty() && shown.size() > 1 ? "<b>" + text + "</b>" : text);
    }
    return html;
}

} // namespace benchloupe
