#include "charts/layout/typeface.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QTextLayout>

#include <algorithm>

namespace benchloupe {
namespace {

QFont unhintedFont(int pixelSize, QFont::Weight weight, const QString& family, QFont::StyleStrategy shaping) {
    QFont font(!family.isEmpty() && QFontDatabase::hasFamily(family) ? family
               : QFontDatabase::hasFamily("Inter")
                   ? QStringLiteral("Inter")
                   : QFontDatabase::systemFont(QFontDatabase::GeneralFont).family());
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::StyleStrategy(shaping | QFont::NoSubpixelAntialias));
    font.setKerning(false);
    return font;
}

/// Whether the text has combining marks, a joined script, or right-to-left letters (only shaping mirrors the
/// brackets among those).
bool needsShaping(const QString& text) {
    constexpr char16_t firstMark = 0x300;
    return std::any_of(text.begin(), text.end(), [](QChar letter) {
        return letter.unicode() >= firstMark &&
               (letter.isMark() || letter.joiningType() != QChar::Joining_None ||
                letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL);
    });
}

} // namespace

Typeface::Typeface(int pixelSize, QFont::Weight weight, const QString& family)
    : m_shaped(unhintedFont(pixelSize, weight, family, QFont::PreferDefault)),
      m_unshaped(unhintedFont(pixelSize, weight, family, QFont::PreferNoShaping)), m_metrics(m_unshaped) {}

const QFont& Typeface::fontFor(const QString& text) const {
    return needsShaping(text) ? m_shaped : m_unshaped;
}

double Typeface::widthOf(const QString& text) const {
    return (needsShaping(text) ? QFontMetricsF(m_shaped) : m_metrics).horizontalAdvance(text);
}

QStringList brokenLines(const QString& text, const QFont& font, double firstRoom, double room) {
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(lines.isEmpty() ? firstRoom : room, 1.0));
        lines.append(text.mid(line.textStart(), line.textLength()));
    }
    return lines;
}

void useBundledFonts() {
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf"})) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

} // namespace benchloupe
