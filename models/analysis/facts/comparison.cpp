#include "models/analysis/facts/comparison.h"

namespace benchloupe {

QString verdictWord(Verdict verdict) {
    static const std::array<QString, allVerdicts.size()> words = {"better", "worse", "same", "unclear",
                                                                  "untested"};
    return words[size_t(verdict)];
}

QString verdictSymbol(Verdict verdict) {
    static const std::array<QString, allVerdicts.size()> symbols = {"▲", "▼", "=", "?", ""};
    return symbols[size_t(verdict)];
}

} // namespace benchloupe
