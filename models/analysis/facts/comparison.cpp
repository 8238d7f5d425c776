#include "models/analysis/facts/comparison.h"

namespace benchloupe {

QString verdictWord(Verdict verdict) {
    static const std::array<QString, allVerdicts.size()> words = {
        QStringLiteral("better"), QStringLiteral("worse"), QStringLiteral("same"), QStringLiteral("unclear"),
        QStringLiteral("untested")};
    return words[size_t(verdict)];
}

QString verdictSymbol(Verdict verdict) {
    static const std::array<QString, allVerdicts.size()> symbols = {"✓", "✗", "=", "?", ""};
    return symbols[size_t(verdict)];
}

} // namespace benchloupe
