#pragma once

#include "models/statistics/interval.h"

#include <QString>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace benchloupe {

enum class Verdict : std::uint8_t { Better, Worse, Same, Unclear, Untested };
constexpr std::array allVerdicts = {Verdict::Better, Verdict::Worse, Verdict::Same, Verdict::Unclear,
                                    Verdict::Untested};

/// The verdict in lower case, such as "better".
inline QString verdictWord(Verdict verdict) {
    static const std::array<QString, allVerdicts.size()> words = {
        QStringLiteral("better"), QStringLiteral("worse"), QStringLiteral("same"), QStringLiteral("unclear"),
        QStringLiteral("untested")};
    return words[size_t(verdict)];
}

/// "✓", "✗", "=", "?", or nothing for Untested. The symbols spare readers from relying on colour. They are
/// not arrows, because a time that goes up is worse.
inline QString verdictSymbol(Verdict verdict) {
    static const std::array<QString, allVerdicts.size()> symbols = {"✓", "✗", "=", "?", ""};
    return symbols[size_t(verdict)];
}

struct VerdictCounts {
    std::array<int, allVerdicts.size()> counts{};

    int& operator[](Verdict verdict) { return counts[size_t(verdict)]; }
    int operator[](Verdict verdict) const { return counts[size_t(verdict)]; }
};

/// Better or worse: a difference that is not noise.
inline bool isRealDifference(std::optional<Verdict> verdict) {
    return verdict == Verdict::Better || verdict == Verdict::Worse;
}

inline int testedCount(const VerdictCounts& counts) {
    return counts[Verdict::Better] + counts[Verdict::Worse] + counts[Verdict::Same] +
           counts[Verdict::Unclear];
}

inline bool hasAnyVerdict(const VerdictCounts& counts) {
    return testedCount(counts) + counts[Verdict::Untested] > 0;
}

/// Performance as a multiple of a reference's. Above 1 is always better: 10 s against 20 s is 2.
struct Ratio {
    double ratio = 1;
    std::optional<Interval> interval; ///< The 95% interval of the ratio.

    double change() const { return ratio - 1; }
    /// How far the winner is ahead. Ratios of 1.25 and 0.8 both give 0.25.
    double lead() const { return std::max(ratio, 1 / ratio) - 1; }
};

/// One run against its baseline, in one result.
struct Comparison : Ratio {
    std::optional<double> p;
    std::optional<double> q;
    Verdict verdict = Verdict::Untested;
    /// Outliers were removed from either run. The ratio then excludes them, and has no interval.
    bool isTrimmed = false;
    /// A sample of the result lies far from the others, so the ratio is that of the medians.
    bool isOfMedians = false;
    /// The change in performance that the test estimated, which scripts get as `change`. It differs from
    /// change() only where medians are shown.
    double estimatedChange = 0;
    /// A rank test was used, so `estimatedChange` and the interval are those of medianShift().
    bool isByRank = false;

    bool isReal() const { return isRealDifference(verdict); }
};

/// Replaces a Comparison when a cost or a rate rises from zero or falls to zero, which gives no ratio.
struct ZeroChange {
    double before = 0;
    double after = 0;
    std::optional<double> p;
    std::optional<double> q;
    Verdict verdict = Verdict::Untested;
};

} // namespace benchloupe
